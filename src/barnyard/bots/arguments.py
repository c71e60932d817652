"""Checks what a bot or an analysis is handed."""

from barnyard.core.checking import whole_number
from barnyard.core.errors import BarnyardError, within
from barnyard.core.view import View

MOST_PLAYOUTS = 100_000_000


def check_view(view: object) -> None:
    if not isinstance(view, View):
        raise BarnyardError("game.not_a_view")
    if not view.legal_moves:
        raise BarnyardError("game.nothing_to_choose")


def check_seed(seed: object) -> int | None:
    return None if seed is None else whole_number(seed, "seed")


def check_playouts(playouts: object) -> int | None:
    if playouts is None:
        return None
    count = whole_number(playouts, "playouts")
    with within("playouts"):
        if count < 1:
            raise BarnyardError("input.too_low", ge=1)
        if count > MOST_PLAYOUTS:
            raise BarnyardError("input.too_high", le=MOST_PLAYOUTS)
    return count
