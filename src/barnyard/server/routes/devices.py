"""What a device is to the server, and the host's switch that lets other devices reach it."""

from fastapi import APIRouter
from pydantic import Field
from typing_extensions import TypedDict

from barnyard.server.context import REFUSALS, Body, TheCall
from barnyard.server.network import Address
from barnyard.tables.company import HOST
from barnyard.tables.errors import Conflict, Forbidden

router = APIRouter(prefix="/api", responses=REFUSALS)


class HostKey(Body):
    key: str = Field(max_length=200)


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


class Paired(TypedDict):
    device: int
    since: float


class NetworkShown(TypedDict):
    lan: bool
    public_url: str | None
    addresses: list[Address]
    address: str | None
    paired: list[Paired]


@router.post("/devices", status_code=201)
async def new_device(call: TheCall) -> Welcome:
    """A token that has no right to anything yet."""
    return {"token": call.devices.new_token(call.new_device())}


@router.get("/device")
async def get_standing(call: TheCall) -> Standing:
    """What the token is to this server, if there is one."""
    device, reachable = call.devices.named_by(call.token), call.services.reach.open
    paired = device != HOST and device in call.devices.family
    return {"known": device is not None, "host": device == HOST, "paired": paired, "reachable": reachable}


@router.post("/host")
async def become_host(body: HostKey, call: TheCall) -> Welcome:
    """Trades the key that `barnyard` gave the browser for the host's token. The caller's own games come along."""
    if not call.devices.is_host_key(body.key):
        raise Forbidden("server.old_key")
    if call.token and (device := call.devices.named_by(call.token)):
        call.tables.make_host(device)
        return {"token": call.token}
    return {"token": call.devices.new_token(HOST)}


@router.delete("/pairings/{device}", status_code=204)
async def unpair(device: int, call: TheCall) -> None:
    """Kills a paired device's token. The games that were on it alone go to the host."""
    call.require_host()
    if device not in call.devices.paired():
        raise Conflict("company.not_here")
    call.tables.unpair(device)


@router.get("/network")
async def get_network(call: TheCall) -> NetworkShown:
    """For the host: whether other devices can connect, at which address, and which are paired."""
    call.require_host()
    reach = call.services.reach
    return {
        "lan": reach.lan,
        "public_url": reach.public_url,
        "addresses": reach.addresses(),
        "address": reach.address(),
        "paired": [{"device": device, "since": since} for device, since in call.devices.paired().items()],
    }


@router.patch("/network")
async def set_network(body: NetworkChange, call: TheCall) -> NetworkShown:
    """The host turns other devices on or off, or chooses the address for invitations. Both are remembered."""
    call.require_host()
    if body.address is not None:
        call.services.reach.choose(body.address)
    if body.lan is not None:
        await call.services.switch_lan(body.lan)
        call.services.reach.remember_lan(body.lan)
    call.tables.watchers.wake_all()
    return await get_network(call)
