"""The ways in which a table comes to be, and its lobby."""

import secrets
from collections.abc import Mapping
from typing import Any

from barnyard.coach.rewinding import rewound
from barnyard.core.errors import BarnyardError
from barnyard.core.game import Game
from barnyard.games import box_of, load, new_game
from barnyard.seating import NOBODY, Player, bot, distinct, seating_in
from barnyard.tables.company import Company, Seat
from barnyard.tables.refusals import Conflict, Forbidden
from barnyard.tables.table import MOST_STEPS, Table


def new_table(
    device: int,
    game: str,
    seating: list[Player],
    rules: Mapping[str, Any] | str | None,
    position: Mapping[str, Any] | None = None,
    open_hands: bool = False,
    wait_for_all: bool = False,
    coach: bool = True,
) -> Table:
    """With a free seat it is a lobby, and a device that takes no seat there is the shared board."""
    dealt, started = new_game(game, len(seating), None, rules, position), NOBODY not in seating
    options = {"open_hands": open_hands, "wait_for_all": wait_for_all, "coach": coach}
    table = _seated(device, dealt, seating, started=started, **options)
    table.company.make_board(device, not started and not table.company.seats_of(device))
    return table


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
    """The same players, devices and rules again, with the next one starting."""
    if not table.started:
        raise Conflict("table.not_started")
    company = table.company.starting_with(1)
    # Those who have left are left out. If too few remain, their seats wait in a lobby.
    staying = [seat for seat in company.seats if not seat.free]
    started = len(staying) in table.box.player_counts
    company.seats = staying if started else [Seat(NOBODY) if seat.free else seat for seat in company.seats]
    if all(seat.bot for seat in company.seats):
        company.seats = [Seat(seat.player, seat.device) for seat in company.seats]
    game = new_game(table.game.name, len(company.seats), rules=table.game.record()["rules"])
    return _table(game, company, started=started, **_options_of(table))


def branch(table: Table, moves: int) -> Table:
    """The same players go on from an earlier moment of a finished game, with new luck."""
    if not (table.over or table.stalled):
        raise Conflict("coach.not_over")
    game = rewound(table.game.record(), moves)
    return _table(game, table.company.starting_with(0), seq=1, **_options_of(table))


def take_seat(table: Table, device: int, number: int, player: Player, hosting: bool) -> None:
    """Anybody who was let in may take a free seat. In a lobby they may change their own, and its host any bot's."""
    seat = table.company.seat(number)
    if player.bot and not hosting:
        raise Forbidden("company.hosts_only")
    if table.started and (not player.name or table.over):
        raise Conflict("table.started")
    may_change = not table.started and (seat.device == device or (hosting and bool(seat.player.bot)))
    if not (seat.free or may_change):
        raise Conflict("company.seat_taken")
    others = [other for index, other in enumerate(table.company.seats) if index != number]
    # A child who can't read knows the players by their pictures.
    if player.avatar and any(other.player.avatar == player.avatar for other in others):
        raise Conflict("company.avatar_taken")
    table.company.sit(number, player, device if player.name else None)
    if table.started:
        table.company.announce_holder("sat", number, hosting)


def start(table: Table, first: int) -> None:
    """Deals to those who have sat down, beginning with seat `first`."""
    if table.started:
        raise Conflict("table.started")
    table.company.seat(first)
    company = table.company.starting_with(first)
    company.seats = [seat for seat in company.seats if not seat.free]
    if len(company.seats) < (fewest := table.box.player_counts[0]):
        raise Conflict("company.too_few", count=fewest)
    record = table.game.record()
    game = new_game(table.game.name, len(company.seats), rules=record["rules"], position=record["position"])
    table.company, table.started = company, True
    table.take_up(game)


def _options_of(table: Table) -> dict[str, bool]:
    return {"open_hands": table.open_hands, "wait_for_all": table.wait_for_all, "coach": table.coach}


def _seated(device: int, game: Game, seating: list[Player], **options: Any) -> Table:
    seats = [Seat(player, device if player.name else None) for player in distinct(seating)]
    return _table(game, Company(owner=device, seats=seats, devices={device}), **options)


def _table(game: Game, company: Company, **options: Any) -> Table:
    return Table(id=secrets.token_hex(8), game=game, company=company, **options)
