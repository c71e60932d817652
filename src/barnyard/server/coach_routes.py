"""Hints, the team's chances, and the review of a finished game."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from barnyard.coach.advice import hint, team_chance
from barnyard.coach.review import Review, review
from barnyard.server.needs import REFUSALS, Call, TheCall
from barnyard.tables.looking_back import finished_record
from barnyard.tables.refusals import Conflict, Forbidden
from barnyard.tables.table import Table

router = APIRouter(prefix="/api/tables/{table_id}", responses=REFUSALS)


class Advice(TypedDict):
    seq: int
    move: str
    text: str


class Chance(TypedDict):
    seq: int
    chance: float


@router.get("/hint")
async def get_hint(table_id: str, call: TheCall) -> Advice:
    """A good move and a reason for it, from the view of the seat to move, which must be the token's."""
    table, device = _coached(call, table_id)
    seq, names, view = table.seq, table.names, table.view_to_move(device)
    advice = await call.hall.study.think(hint, view)
    return {"seq": seq, "move": advice.move, "text": advice.reason.render(names)}


@router.get("/chance")
async def get_chance(table_id: str, call: TheCall) -> Chance:
    """The team's chance of winning, in a game that everybody plays together."""
    table, _ = _coached(call, table_id)
    if not table.box.one_team:
        raise Conflict("coach.no_meter")
    seq, view = table.seq, table.story.now.view(None)
    study = call.hall.study
    return {"seq": seq, "chance": await study.once(("chance", table_id, seq), lambda: study.think(team_chance, view))}


@router.get("/review")
async def get_review(table_id: str, call: TheCall) -> Review:
    """Each side's chances through a game that is over, and its turning points."""
    table, _ = _coached(call, table_id)
    if not (table.over or table.stalled):
        raise Conflict("coach.not_over")
    people = [number for number, player in enumerate(table.company.seating) if not player.bot]
    study, record, names = call.hall.study, finished_record(table), table.names
    return await study.once(("review", table_id, table.seq), lambda: study.review(review, record, names, people))


def _coached(call: Call, table_id: str) -> tuple[Table, int]:
    device = call.admit(table_id)
    table = call.hall.table(table_id)
    if not table.started:
        raise Conflict("table.not_started")
    if not table.coach:
        raise Forbidden("coach.off")
    call.house.rates.advice_of_device.take(device)
    return table, device
