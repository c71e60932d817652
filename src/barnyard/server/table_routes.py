"""Starting, playing and putting away tables."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from barnyard.core.errors import IllegalMove
from barnyard.core.record import parse_record
from barnyard.seating import read_player
from barnyard.server.devices import HOST
from barnyard.server.hall import Hall
from barnyard.server.needs import Admitted, TheHall, Token, refusals
from barnyard.server.store import TableListed
from barnyard.tables import opening
from barnyard.tables.showing import Eyes, Frame, TableShown, finished_record, look_back, show
from barnyard.tables.table import Forbidden, Table

router = APIRouter(prefix="/api", responses=refusals(400, 401, 403, 404, 409, 413, 422, 503))

Seat = Annotated[int | Literal["public"] | None, Query(description="Whose view to show: a seat of yours, or `public`.")]
Since = Annotated[int | None, Query(description="Also give `frames` for the moves after this `seq`.")]


class _Body(BaseModel):
    model_config = ConfigDict(strict=True)


class NewTable(_Body):
    game: str
    seats: list[dict[str, Any]] = Field(max_length=16, description='Each is `{"name", "avatar"}` or `{"bot"}`.')
    rules: dict[str, Any] | str | None = Field(None, description="House rules, or a preset's name.")
    position: dict[str, Any] | None = None
    open_hands: bool = False


class NewLesson(_Body):
    game: str
    learner: dict[str, Any]


class Change(_Body):
    seq: int


class Move(Change):
    move: str = Field(max_length=200)


class Answer(Change):
    blocker: int | None = None


class HostKey(_Body):
    key: str


class Opened(TypedDict):
    id: str
    token: str


class Welcome(TypedDict):
    token: str


@router.post("/host")
async def become_host(body: HostKey, hall: TheHall, token: Token) -> Welcome:
    """Trades the key that `barnyard` gave the browser for the host's token. The caller's own games come along."""
    if not hall.devices.is_host_key(body.key):
        raise Forbidden("server.old_key")
    if token and (device := hall.devices.named_by(token)):
        hall.make_host(device)
        return {"token": token}
    return {"token": hall.devices.new_token(HOST)}


@router.get("/tables")
async def list_tables(hall: TheHall, token: Token) -> list[TableListed]:
    """The token's own tables."""
    return hall.store.tables_of(hall.device(token))


@router.post("/tables", status_code=201)
async def new_table(body: NewTable, hall: TheHall, token: Token) -> Opened:
    """Starts a game, with every named seat on the caller's device. A caller with no token gets a new one."""
    seating = [read_player(seat) for seat in body.seats]
    return _open(
        hall,
        token,
        lambda device: opening.new_table(device, body.game, seating, body.rules, body.position, body.open_hands),
    )


@router.post("/lessons", status_code=201)
async def new_lesson(body: NewLesson, hall: TheHall, token: Token) -> Opened:
    """Starts a guided first game."""
    learner = read_player(body.learner)
    return _open(hall, token, lambda device: opening.lesson_table(device, body.game, learner))


@router.post("/records", status_code=201)
async def open_record(request: Request, hall: TheHall, token: Token) -> Opened:
    """Makes a table from the record file that is the request's body."""
    record = parse_record(await request.body())
    return _open(hall, token, lambda device: opening.table_from_record(device, record))


@router.post("/tables/{table_id}/again", status_code=201)
async def play_again(table_id: str, _: Admitted, hall: TheHall, token: Token) -> Opened:
    """Starts a new game with the same players and rules, in which the next player starts."""
    return _open(hall, token, lambda _device: opening.next_table(hall.table(table_id)))


@router.get("/tables/{table_id}", response_model=TableShown)
async def get_table(table_id: str, device: Admitted, hall: TheHall, seat: Seat = None, since: Since = None) -> Any:
    """The table as the token sees it: by default its seat to move, or else its only seat, or else a spectator."""
    return JSONResponse(show(hall.table(table_id), device, seat, since))


@router.post("/tables/{table_id}/moves", response_model=TableShown)
async def make_move(table_id: str, body: Move, device: Admitted, hall: TheHall, seat: Seat = None) -> Any:
    """Makes a move, lets the bots reply, and answers once all of that is stored."""
    return _change(hall, table_id, device, seat, lambda table: table.play(device, body.seq, body.move))


@router.post("/tables/{table_id}/answers", response_model=TableShown)
async def answer(table_id: str, body: Answer, device: Admitted, hall: TheHall, seat: Seat = None) -> Any:
    """Answers an action or a Block for all of the token's seats at once: `blocker` blocks, or nobody does."""
    return _change(hall, table_id, device, seat, lambda table: table.answer(device, body.seq, body.blocker))


@router.post("/tables/{table_id}/undo", response_model=TableShown)
async def undo(table_id: str, body: Change, device: Admitted, hall: TheHall, seat: Seat = None) -> Any:
    """Takes back the last move, if it was the token's and neither chance nor another seat has acted since."""
    return _change(hall, table_id, device, seat, lambda table: table.undo(device, body.seq))


@router.get("/tables/{table_id}/record")
async def get_record(table_id: str, _: Admitted, hall: TheHall) -> dict[str, Any]:
    """The game's record. A Battle must be over."""
    return finished_record(hall.table(table_id))


@router.get("/tables/{table_id}/history", response_model=list[Frame])
async def get_history(table_id: str, _: Admitted, hall: TheHall, start: Annotated[int, Query(ge=0)] = 0) -> Any:
    """Up to 400 of the game's moves from number `start`, with every hand open. A Battle must be over."""
    return JSONResponse(look_back(hall.table(table_id), start))


@router.delete("/tables/{table_id}", status_code=204)
async def delete_table(table_id: str, hall: TheHall, token: Token) -> None:
    """Deletes a table. Only the device that started it may."""
    hall.admit(table_id, token, owner_only=True)
    hall.delete(table_id)


def _open(hall: Hall, token: str | None, make: Callable[[int], Table]) -> Opened:
    device = hall.device(token) if token else hall.devices.add()
    table = make(device)
    token = token or hall.devices.new_token(device)
    hall.add(table)
    return {"id": table.id, "token": token}


def _change(hall: Hall, table_id: str, device: int, eyes: Eyes, change: Callable[[Table], None]) -> JSONResponse:
    with hall.changing(table_id) as table:
        if isinstance(eyes, int) and eyes not in table.seats_of(device):
            raise Forbidden("table.not_your_seat")
        before = table.seq
        try:
            change(table)
        except IllegalMove as refusal:
            refusal.names = table.names
            raise
    return JSONResponse(show(table, device, eyes, before))
