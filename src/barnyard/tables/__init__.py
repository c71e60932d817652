"""A game with players at it, each on some device. Nothing here knows of HTTP or of a database."""
