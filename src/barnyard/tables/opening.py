"""The ways in which a table comes to be."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from barnyard.core.errors import BarnyardError
from barnyard.core.game import Game
from barnyard.games import box_of, load, new_game
from barnyard.seating import Player, bot, distinct, seating_in
from barnyard.tables.table import MOST_STEPS, Table


def new_table(
    device: int,
    game: str,
    seating: list[Player],
    rules: Mapping[str, Any] | str | None,
    position: Mapping[str, Any] | None = None,
    open_hands: bool = False,
) -> Table:
    return _seated(device, new_game(game, len(seating), None, rules, position), seating, open_hands=open_hands)


def lesson_table(device: int, game: str, learner: Player) -> Table:
    lesson = box_of(game).lesson
    seating = [learner, *map(bot, lesson.rivals)]
    return _seated(device, new_game(game, len(seating), position=lesson.position), seating, lesson=True)


def table_from_record(device: int, record: Mapping[str, Any]) -> Table:
    if isinstance(steps := record.get("steps"), list) and len(steps) > MOST_STEPS:
        raise BarnyardError("table.too_long", most=MOST_STEPS)
    game = load(record)
    # A table at seq 0 would play its whole past as its opening.
    return _seated(device, game, seating_in(record, game.players), seq=1)


def next_table(table: Table) -> Table:
    """The same players and rules again, with the next one starting."""
    game = new_game(table.game.name, table.game.players, rules=table.game.record()["rules"])
    seating, devices = table.seating[1:] + table.seating[:1], table.devices[1:] + table.devices[:1]
    return replace(_seated(table.owner, game, seating, open_hands=table.open_hands), devices=devices)


def _seated(device: int, game: Game, seating: list[Player], **options: Any) -> Table:
    devices = [None if player.bot else device for player in distinct(seating)]
    return Table(id=secrets.token_hex(8), game=game, seating=seating, devices=devices, owner=device, **options)
