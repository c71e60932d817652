"""Barnyard Battle and Barnyard Bunch: an exact, fast engine, and bots to play it."""

from barnyard.bots import Analysis, Bot, analyze, new_bot
from barnyard.core.errors import BarnyardError, IllegalMove
from barnyard.core.events import Event
from barnyard.core.game import Game
from barnyard.core.view import View
from barnyard.games import load, new_game
from barnyard.text import Message

__version__ = "0.1.0"

__all__ = [
    "Analysis",
    "BarnyardError",
    "Bot",
    "Event",
    "Game",
    "IllegalMove",
    "Message",
    "View",
    "analyze",
    "load",
    "new_bot",
    "new_game",
]
