"""Barnyard Battle and Barnyard Bunch: an exact, fast engine, and bots to play it."""

import importlib
import typing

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

if typing.TYPE_CHECKING:
    from barnyard.bots import Analysis, Bot, analyze, new_bot
    from barnyard.core.errors import BarnyardError, IllegalMove
    from barnyard.core.events import Event
    from barnyard.core.game import Game
    from barnyard.core.view import View
    from barnyard.games import load, new_game
    from barnyard.text import Message
else:
    # The command can't take charge of Ctrl-C until this file has run, so the engine is loaded at its first use.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'barnyard' has no attribute {name!r}")
        for home in ("bots", "core.errors", "core.events", "core.game", "core.view", "games", "text"):
            names = vars(importlib.import_module(f"barnyard.{home}"))
            globals().update({each: names[each] for each in __all__ if each in names})
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
