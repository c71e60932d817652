"""Pushes a table's changes to a device. Moves go the other way by HTTP."""

import asyncio
from contextlib import suppress
from typing import Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from barnyard.core.errors import BarnyardError
from barnyard.server.hall import Hall
from barnyard.server.needs import TheHall
from barnyard.tables.showing import show

LARGEST_MESSAGE = 1_000
SECONDS_TO_SAY_HELLO = 10
_POLICY_VIOLATION = 1008

router = APIRouter()


class Hello(BaseModel):
    """The first message. The token comes this way, and not in the address, so that no log has it."""

    token: str
    seat: int | Literal["public"] | None = None
    since: int | None = None


@router.websocket("/api/tables/{table_id}/socket")
async def watch_table(socket: WebSocket, table_id: str, hall: TheHall) -> None:
    await socket.accept()
    # RuntimeError is what using a socket that has just closed raises.
    with suppress(WebSocketDisconnect, RuntimeError):
        with suppress(TimeoutError, ValidationError, BarnyardError):
            first = await asyncio.wait_for(socket.receive(), SECONDS_TO_SAY_HELLO)
            hello = Hello.model_validate_json(first.get("text") or "")
            tasks = [asyncio.create_task(job) for job in (_push(socket, hall, table_id, hello), _echo(socket))]
            try:
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)
        await socket.close(_POLICY_VIOLATION)


async def _push(socket: WebSocket, hall: Hall, table_id: str, hello: Hello) -> None:
    since = hello.since
    with hall.watching(table_id) as changed:
        while True:
            changed.clear()
            device = hall.admit(table_id, hello.token)
            shown = show(hall.table(table_id), device, hello.seat, since)
            since = shown["seq"]
            await socket.send_json(shown)
            await changed.wait()


async def _echo(socket: WebSocket) -> None:
    """A page can't see the protocol's own pings, so it sends its own to learn that a socket has died."""
    while (await socket.receive()).get("text") == "ping":
        await socket.send_text("pong")
