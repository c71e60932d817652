"""Playing at a table, and looking back at it."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from pydantic import Field
from pydantic_core import to_json

from barnyard.core.errors import IllegalMove
from barnyard.server.context import REFUSALS, Body, Call, TheCall
from barnyard.tables.errors import Forbidden
from barnyard.tables.looking_back import finished_record, look_back
from barnyard.tables.moment import Frame
from barnyard.tables.showing import Eyes, TableShown
from barnyard.tables.table import Table

router = APIRouter(prefix="/api/tables/{table_id}", responses=REFUSALS)

Viewer = Annotated[
    int | Literal["public"] | None, Query(description="Whose view to show: a seat of yours, or `public`.")
]
Since = Annotated[int | None, Query(description="Also give `frames` for the moves after this `seq`.")]


class Change(Body):
    seq: int


class Move(Change):
    move: str = Field(max_length=200)


class Answer(Change):
    blocker: int | None = None


@router.post("/moves", response_model=TableShown)
async def make_move(table_id: str, body: Move, call: TheCall, seat: Viewer = None) -> Response:
    """Makes a move, lets the bots reply, and answers once all of that is stored."""
    return _change(call, table_id, seat, lambda table, device: table.play(device, body.seq, body.move))


@router.post("/answers", response_model=TableShown)
async def answer(table_id: str, body: Answer, call: TheCall, seat: Viewer = None) -> Response:
    """Answers an action or a Block for all of the token's seats at once: `blocker` blocks, or none of them does."""
    return _change(call, table_id, seat, lambda table, device: table.answer(device, body.seq, body.blocker))


@router.post("/wait", response_model=TableShown)
async def wait(table_id: str, body: Change, call: TheCall, seat: Viewer = None) -> Response:
    """Stops a bystander's time from running out, until it answers or goes away."""
    return _change(call, table_id, seat, lambda table, device: table.hold(device, body.seq))


@router.post("/undo", response_model=TableShown)
async def undo(table_id: str, body: Change, call: TheCall, seat: Viewer = None) -> Response:
    """Takes back the last move, if it was the token's and neither chance nor another seat has acted since."""
    return _change(call, table_id, seat, lambda table, device: table.undo(device, body.seq))


@router.get("", response_model=TableShown)
async def get_table(table_id: str, call: TheCall, seat: Viewer = None, since: Since = None) -> Response:
    """The table as the token sees it: by default its seat to move, or else its only seat, or else a spectator."""
    return _json(call.tables.show(table_id, call.admit(table_id), seat, since))


@router.get("/record")
async def get_record(table_id: str, call: TheCall) -> dict[str, Any]:
    """The game's record. A Battle must be over."""
    call.admit(table_id)
    return finished_record(call.tables.table(table_id))


@router.get("/history", response_model=list[Frame])
async def get_history(table_id: str, call: TheCall, start: Annotated[int, Query(ge=0)] = 0) -> Response:
    """Up to 400 of the game's moves from number `start`, with every hand open. A Battle must be over."""
    call.admit(table_id)
    table = call.tables.table(table_id)
    call.services.rates.replayed_steps.take(call.address, times=table.steps.count())
    return _json(to_json(look_back(table, start)))


def _change(call: Call, table_id: str, eyes: Eyes, change: Callable[[Table, int], None]) -> Response:
    device = call.admit(table_id)
    with call.tables.changing(table_id) as table:
        if isinstance(eyes, int) and eyes not in table.company.seats_of(device):
            raise Forbidden("table.not_your_seat")
        before = table.seq
        try:
            change(table, device)
        except IllegalMove as refusal:
            refusal.names = table.names
            raise
    return _json(call.tables.show(table_id, device, eyes, before))


def _json(content: bytes) -> Response:
    """These answers are too frequent, or too large, for FastAPI to check them again."""
    return Response(content, media_type="application/json")
