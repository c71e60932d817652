"""Pushes a table's changes to a device. Moves go the other way by HTTP."""

import asyncio
from contextlib import suppress
from typing import Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from barnyard.core.errors import BarnyardError
from barnyard.server.context import Services, TheServices
from barnyard.server.guard import address_of
from barnyard.server.limits import (
    SECONDS_TO_SAY_HELLO,
    SECONDS_TO_TAKE_A_MESSAGE,
    TooMany,
    new_message_allowance,
)

_POLICY_VIOLATION = 1008
_TRY_AGAIN_LATER = 1013

router = APIRouter()


class Hello(BaseModel):
    """The first message. The token comes this way, and not in the address, so that no log has it."""

    token: str
    seat: int | Literal["public"] | None = None
    since: int | None = None
    voice: bool | None = None


@router.websocket("/api/tables/{table_id}/socket")
async def watch_table(socket: WebSocket, table_id: str, services: TheServices) -> None:
    try:
        # RuntimeError is what using a socket that has just closed raises.
        with (
            services.sockets.one_more(address_of(socket.scope)),
            suppress(WebSocketDisconnect, RuntimeError, TimeoutError),
        ):
            await socket.accept()
            code = await _serve(socket, table_id, services)
            await asyncio.wait_for(socket.close(code), SECONDS_TO_TAKE_A_MESSAGE)
    except TooMany:
        await socket.close(_TRY_AGAIN_LATER)


async def _serve(socket: WebSocket, table_id: str, services: Services) -> int:
    """Returns the code to close with."""
    try:
        first = await asyncio.wait_for(socket.receive(), SECONDS_TO_SAY_HELLO)
        hello = Hello.model_validate_json(first.get("text") or "")
        device = services.tables.admit(table_id, hello.token)
        with services.tables.watching(table_id, device) as changed:
            if hello.voice is not None:
                services.tables.watchers.set_voice(table_id, device, hello.voice)
            jobs = (
                _push(socket, services, table_id, device, hello, changed),
                _listen(socket, services, table_id, device),
            )
            tasks = [asyncio.create_task(job) for job in jobs]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)
            done.pop().result()
    except (TimeoutError, TooMany):
        return _TRY_AGAIN_LATER
    except (ValidationError, BarnyardError):
        pass
    return _POLICY_VIOLATION


async def _push(
    socket: WebSocket, services: Services, table_id: str, device: int, hello: Hello, changed: asyncio.Event
) -> None:
    """The right to be here is checked before every message, because it can be taken away."""
    since, brief, tables = hello.since, False, services.tables
    while services.reach.listens_at(socket.scope["server"][0]) and tables.admit(table_id, hello.token) == device:
        changed.clear()
        seen, since = since, tables.table(table_id).seq
        await _send(socket, tables.show(table_id, device, hello.seat, seen, brief).decode())
        brief = True
        await changed.wait()


async def _listen(socket: WebSocket, services: Services, table_id: str, device: int) -> None:
    """A page can't see the protocol's own pings, so it sends its own to learn that a socket has died."""
    allowance = new_message_allowance()
    while (text := (await socket.receive()).get("text")) in ("ping", "voice"):
        allowance.take(device)
        if text == "voice":
            services.tables.watchers.set_voice(table_id, device, True)
        else:
            await _send(socket, "pong")


async def _send(socket: WebSocket, text: str) -> None:
    async with asyncio.timeout(SECONDS_TO_TAKE_A_MESSAGE):
        await socket.send_text(text)
