"""Computer players. They are handed views, never games, so they can't cheat."""

from barnyard.bots.analysis import Analysis, analyze
from barnyard.bots.levels import LEVELS, Bot, new_bot

__all__ = ["LEVELS", "Analysis", "Bot", "analyze", "new_bot"]
