"""Hints, the chances of a team, and what turned a finished game."""
