"""Sitting down, and ending the lobby."""

from barnyard.games import new_game
from barnyard.seating import Player
from barnyard.tables.errors import Conflict, Forbidden
from barnyard.tables.table import Table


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
