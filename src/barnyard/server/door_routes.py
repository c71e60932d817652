"""How a device gets in: the host key, invitations, pairing, and the switch that lets other devices reach the server."""

import segno
from fastapi import APIRouter
from pydantic import Field
from typing_extensions import TypedDict

from barnyard.server.codes import Purpose, is_key
from barnyard.server.company_routes import move_seat, require_running
from barnyard.server.needs import REFUSALS, Body, Call, TheCall
from barnyard.server.reach import Address
from barnyard.tables.company import HOST
from barnyard.tables.refusals import Conflict, Forbidden

router = APIRouter(prefix="/api", responses=REFUSALS)


class HostKey(Body):
    key: str = Field(max_length=200)


class Code(Body):
    code: str = Field(max_length=200, description="The short code, or the key after `#` in an invitation's link.")


class NetworkChange(Body):
    lan: bool | None = None
    address: str | None = Field(None, max_length=300)


class Welcome(TypedDict):
    token: str


class Standing(TypedDict):
    known: bool
    host: bool
    paired: bool
    reachable: bool
    """Whether other devices can connect."""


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


class Paired(TypedDict):
    device: int
    since: float


class Network(TypedDict):
    lan: bool
    public_url: str | None
    addresses: list[Address]
    address: str | None
    paired: list[Paired]


@router.post("/devices", status_code=201)
async def new_device(call: TheCall) -> Welcome:
    """A token that has no right to anything yet."""
    return {"token": call.hall.devices.new_token(call.new_device())}


@router.get("/device")
async def get_standing(call: TheCall) -> Standing:
    """What the token is to this server, if there is one."""
    device, reachable = call.hall.devices.named_by(call.token), call.house.reach.open
    paired = device != HOST and device in call.hall.devices.family
    return {"known": device is not None, "host": device == HOST, "paired": paired, "reachable": reachable}


@router.post("/host")
async def become_host(body: HostKey, call: TheCall) -> Welcome:
    """Trades the key that `barnyard` gave the browser for the host's token. The caller's own games come along."""
    if not call.hall.devices.is_host_key(body.key):
        raise Forbidden("server.old_key")
    if call.token and (device := call.hall.devices.named_by(call.token)):
        call.hall.make_host(device)
        return {"token": call.token}
    return {"token": call.hall.devices.new_token(HOST)}


@router.post("/join")
async def join(body: Code, call: TheCall) -> Joined:
    """Uses an invitation: to a table, to a seat that is being moved, or to pair."""
    hall, guesses, device, typed = call.hall, call.house.rates.guesses, call.device(), not is_key(body.code)
    if typed:
        guesses.check(call.address, device)
    if not (purpose := hall.codes.purpose_of(body.code)):
        if typed:
            guesses.wrong(call.address, device)
        raise Forbidden("server.wrong_code" if typed else "server.old_link")
    if purpose.table_id is None:
        if device != HOST:
            hall.codes.cancel(purpose)
            hall.devices.pair(device)
    elif purpose.seat is not None:
        move_seat(call, purpose.table_id, purpose.seat, device)
    else:
        with hall.changing(purpose.table_id, reseating=True) as table:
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
    require_running(table := call.hall.table(table_id))
    if table.company.seat(number).player.bot:
        raise Conflict("company.bots_seat")
    return _invitation(call, Purpose(table_id, number))


@router.post("/pairings")
async def invite_to_pair(call: TheCall) -> Invitation:
    """The first device to use this can start, resume and host all of the family's games."""
    _require_host(call)
    return _invitation(call, Purpose())


@router.delete("/pairings/{device}", status_code=204)
async def unpair(device: int, call: TheCall) -> None:
    """Kills a paired device's token. The games that were on it alone go to the host."""
    _require_host(call)
    if device not in call.hall.devices.paired():
        raise Conflict("company.not_here")
    call.hall.unpair(device)


@router.get("/network")
async def get_network(call: TheCall) -> Network:
    """For the host: whether other devices can connect, at which address, and which are paired."""
    _require_host(call)
    reach = call.house.reach
    return {
        "lan": reach.lan,
        "public_url": reach.public_url,
        "addresses": reach.addresses(),
        "address": reach.address(),
        "paired": [{"device": device, "since": since} for device, since in call.hall.devices.paired().items()],
    }


@router.patch("/network")
async def set_network(body: NetworkChange, call: TheCall) -> Network:
    """The host turns other devices on or off, or chooses the address for invitations. Both are remembered."""
    _require_host(call)
    if body.address is not None:
        call.house.reach.choose(body.address)
    if body.lan is not None:
        await call.house.switch_lan(body.lan)
        call.house.reach.remember_lan(body.lan)
    call.hall.rooms.wake_all()
    return await get_network(call)


def _require_host(call: Call) -> None:
    if call.device() != HOST:
        raise Forbidden("server.host_only")


def _invitation(call: Call, purpose: Purpose) -> Invitation:
    secret, url = call.hall.codes.issue(purpose), call.house.reach.url(call.request.headers["host"])
    # Trying all eight masks would hold up every table, and any of them scans.
    rows = segno.make_qr(f"{url}/join#{secret.key}", error="m", mask=2).matrix if url else ()
    return {"code": secret.code, "key": secret.key, "url": url, "qr": ["".join(map(str, row)) for row in rows]}
