"""The built-in bots."""

from typing import Protocol

from barnyard.core.chance import seeded
from barnyard.core.checking import whole_number
from barnyard.core.counts import MoveList
from barnyard.core.errors import BarnyardError, unknown, within
from barnyard.core.view import View
from barnyard.games import box_of

LEVELS = ("random", "easy", "normal")


class Bot(Protocol):
    """Anything that can choose a move."""

    def choose(self, view: View) -> str:
        """One of `view.legal_moves`."""


def new_bot(level: str, seed: int | None = None, playouts: int | None = None) -> Bot:
    """A bot for either game: `"random"`, `"easy"` or `"normal"`. With a `seed`, its choices are repeatable.

    `playouts` bounds a search. These levels don't search, so it changes nothing for them.
    """
    if not isinstance(level, str) or level not in LEVELS:
        raise unknown("level", level, LEVELS)
    if playouts is not None and whole_number(playouts, "playouts") < 1:
        with within("playouts"):
            raise BarnyardError("input.too_low", ge=1)
    return _BuiltInBot(level, None if seed is None else whole_number(seed, "seed"))


class _BuiltInBot:
    """Runs a game's own policy on a state imagined from the view, so bots and playouts share their code."""

    def __init__(self, level: str, seed: int | None) -> None:
        self._level = level
        self._whim = seeded(seed, "bot")
        self._imagination = seeded(seed, "imagination")

    def choose(self, view: View) -> str:
        if not isinstance(view, View):
            raise BarnyardError("game.not_a_view")
        if not view.legal_moves:
            raise BarnyardError("game.nothing_to_choose")
        if self._level == "random":
            return view.legal_moves[self._whim.below(len(view.legal_moves))]
        box = box_of(view.game)
        engine, state = box.imagine(view, self._imagination)
        moves = MoveList()
        engine.list_moves(state, moves)
        return engine.spell(box.policies[self._level].choose(state, moves, self._whim))

    def __repr__(self) -> str:
        return f"<Bot {self._level!r}>"
