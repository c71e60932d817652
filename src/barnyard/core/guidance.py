"""What a game tells a table that is played by pointing, so that the table needs to know no rule."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from barnyard.text import Message


@dataclass(frozen=True, slots=True)
class Gesture:
    """How a move is made by hand: pick up `source`, if there is one, and point at `target`.

    Both are *spots*, such as `hand:raid` or `barn:1:pig:0`. docs/api.md lists them.
    """

    move: str
    source: str | None
    target: str
    cards: tuple[str, ...] = ()
    """What to show when several moves have the same spots."""
    warning: Message | None = None
    """What to ask before making it."""


@dataclass(frozen=True, slots=True)
class Lesson:
    """A short first game, played by the real rules from a set position."""

    position: Mapping[str, Any]
    rivals: tuple[str, ...]
    """The levels of the bots that sit after the learner."""
    hints: tuple[tuple[str, str], ...]
    """The start of a move, and the key of what to say about it. The first that fits a legal move is shown."""
