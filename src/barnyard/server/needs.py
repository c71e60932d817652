"""What the routes share: the server's parts, who is calling, and the shape of a refusal."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict

from barnyard.server.guard import address_of
from barnyard.server.hall import Hall
from barnyard.server.limits import Rates, Sockets
from barnyard.server.reach import Reach


@dataclass(slots=True)
class Farmhouse:
    """One running server."""

    hall: Hall
    reach: Reach
    switch_lan: Callable[[bool], Awaitable[None]]
    passphrase: str | None = None
    rates: Rates = field(default_factory=Rates)
    sockets: Sockets = field(default_factory=Sockets)


@dataclass(frozen=True, slots=True)
class Call:
    """One request."""

    house: Farmhouse
    request: Request
    token: str | None

    @property
    def hall(self) -> Hall:
        return self.house.hall

    @property
    def address(self) -> str:
        return address_of(self.request.scope)

    def device(self) -> int:
        return self.hall.devices.require(self.token)

    def admit(self, table_id: str, hosts_only: bool = False) -> int:
        return self.hall.admit(table_id, self.token, hosts_only)

    def new_device(self) -> int:
        self.house.rates.devices_of_address.take(self.address)
        return self.hall.devices.add()


class _Caller(HTTPBearer):
    """One dependency, because each costs as much as making a move. It is async so that it runs in the event loop."""

    async def __call__(self, request: Request) -> Call:  # type: ignore[override]
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        return Call(request.app.state.house, request, token.strip() if scheme.lower() == "bearer" else None)


async def _house(connection: HTTPConnection) -> Farmhouse:
    house: Farmhouse = connection.app.state.house
    return house


TheHouse = Annotated[Farmhouse, Depends(_house)]
TheCall = Annotated[Call, Depends(_Caller(scheme_name="token"))]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class Refusal(BaseModel):
    """`error` is a key of the catalogue, and `detail` is its sentence."""

    error: str
    detail: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal} for status in (400, 401, 403, 404, 409, 413, 422, 429, 503)
}


# For routes that read a file as somebody saved it, which FastAPI can't see from their arguments.
A_FILE = {"requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}}
