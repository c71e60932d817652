"""What the routes share: the server's parts, who is calling, and the shape of a refusal."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict

from barnyard.server.codes import Codes
from barnyard.server.devices import Devices
from barnyard.server.guard import address_of
from barnyard.server.limits import Rates, Sockets
from barnyard.server.live_tables import LiveTables
from barnyard.server.network import Reach
from barnyard.tables.company import HOST
from barnyard.tables.errors import Forbidden


@dataclass(slots=True)
class Services:
    """One running server."""

    tables: LiveTables
    reach: Reach
    switch_lan: Callable[[bool], Awaitable[None]]
    passphrase: str | None = None
    rates: Rates = field(default_factory=Rates)
    sockets: Sockets = field(default_factory=Sockets)


@dataclass(frozen=True, slots=True)
class Call:
    """One request."""

    services: Services
    request: Request
    token: str | None

    @property
    def tables(self) -> LiveTables:
        return self.services.tables

    @property
    def devices(self) -> Devices:
        return self.tables.devices

    @property
    def codes(self) -> Codes:
        return self.tables.codes

    @property
    def address(self) -> str:
        return address_of(self.request.scope)

    def device(self) -> int:
        return self.devices.require(self.token)

    def admit(self, table_id: str, hosts_only: bool = False) -> int:
        return self.tables.admit(table_id, self.token, hosts_only)

    def require_host(self) -> None:
        if self.device() != HOST:
            raise Forbidden("server.host_only")

    def new_device(self) -> int:
        self.services.rates.devices_of_address.take(self.address)
        return self.devices.add()


class _Caller(HTTPBearer):
    """One dependency, because each costs as much as making a move. It is async so that it runs in the event loop."""

    async def __call__(self, request: Request) -> Call:  # type: ignore[override]
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        return Call(request.app.state.services, request, token.strip() if scheme.lower() == "bearer" else None)


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


TheServices = Annotated[Services, Depends(_services)]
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
