"""Codes and squares: to a table, to a seat, and to pair a device."""

import segno
from fastapi import APIRouter
from pydantic import Field
from typing_extensions import TypedDict

from barnyard.server.codes import Purpose, is_key
from barnyard.server.context import REFUSALS, Body, Call, TheCall
from barnyard.tables.company import HOST
from barnyard.tables.errors import Conflict, Forbidden

router = APIRouter(prefix="/api", responses=REFUSALS)


class Code(Body):
    code: str = Field(max_length=200, description="The short code, or the key after `#` in an invitation's link.")


class Joined(TypedDict):
    id: str | None
    """The table, or `null` if the device was paired."""


class Invitation(TypedDict):
    code: str
    key: str
    url: str | None
    """Where to type the code; `null` while other devices can't connect. The link is `{url}/join#{key}`."""
    qr: list[str]
    """The link as rows of 0 and 1."""


@router.post("/join")
async def join(body: Code, call: TheCall) -> Joined:
    """Uses an invitation: to a table, to a seat that is being moved, or to pair."""
    tables, guesses, device, typed = call.tables, call.services.rates.guesses, call.device(), not is_key(body.code)
    if typed:
        guesses.check(call.address, device)
    if not (purpose := tables.codes.purpose_of(body.code)):
        if typed:
            guesses.wrong(call.address, device)
        raise Forbidden("server.wrong_code" if typed else "server.old_link")
    if purpose.table_id is None:
        if device != HOST:
            tables.codes.cancel(purpose)
            tables.devices.pair(device)
    elif purpose.seat is not None:
        call.tables.move_seat(purpose.table_id, purpose.seat, device)
    else:
        with tables.changing(purpose.table_id, reseating=True) as table:
            table.company.let_in(device)
    return {"id": purpose.table_id}


@router.post("/tables/{table_id}/invitation")
async def invite(table_id: str, call: TheCall) -> Invitation:
    """The way to this table, for anybody at it to show."""
    call.admit(table_id)
    return _invitation(call, Purpose(table_id))


@router.post("/tables/{table_id}/seats/{number}/invitation")
async def invite_to_seat(table_id: str, number: int, call: TheCall) -> Invitation:
    """The host's way to move a seat: the first device to use this gets it, and the old one is shut out."""
    call.admit(table_id, hosts_only=True)
    table = call.tables.table(table_id)
    table.require_running()
    if table.company.seat(number).player.bot:
        raise Conflict("company.bots_seat")
    return _invitation(call, Purpose(table_id, number))


@router.post("/pairings")
async def invite_to_pair(call: TheCall) -> Invitation:
    """The first device to use this can start, resume and host all of the family's games."""
    call.require_host()
    return _invitation(call, Purpose())


def _invitation(call: Call, purpose: Purpose) -> Invitation:
    secret, url = call.codes.issue(purpose), call.services.reach.url(call.request.headers["host"])
    # Trying all eight masks would hold up every table, and any of them scans.
    rows = segno.make_qr(f"{url}/join#{secret.key}", error="m", mask=2).matrix if url else ()
    return {"code": secret.code, "key": secret.key, "url": url, "qr": ["".join(map(str, row)) for row in rows]}
