"""What the routes share: the hall, the caller's token, and the shape of a refusal."""

from typing import Annotated, Any

from fastapi import Depends
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel

from barnyard.server.hall import Hall


# These are async so that they run in the event loop, like everything else that touches the hall.
async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return bearer.credentials if bearer else None


TheHall = Annotated[Hall, Depends(_hall)]
Token = Annotated[str | None, Depends(_token)]


async def _admitted(table_id: str, hall: TheHall, token: Token) -> int:
    return hall.admit(table_id, token)


Admitted = Annotated[int, Depends(_admitted)]


class Refusal(BaseModel):
    """`error` is a key of the catalogue, and `detail` is its sentence."""

    error: str
    detail: str


def refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Refusal} for status in statuses}
