"""The sockets at each table: whom to wake, and who counts as connected."""

import asyncio
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from barnyard.server.limits import MOST_SOCKETS_AT_A_TABLE, TooMany
from barnyard.tables.presence import Presence

# A reload, or a hand-over on a shared device, closes one socket and opens another. That isn't leaving.
SECONDS_UNTIL_AWAY = 2.0


@dataclass(slots=True)
class _Room:
    presence: Presence
    sockets: dict[asyncio.Event, int] = field(default_factory=dict)
    leaving: dict[int, asyncio.TimerHandle] = field(default_factory=dict)


class Watchers:
    def __init__(self, family: Container[int]) -> None:
        self._family = family
        self._rooms: dict[str, _Room] = {}

    def presence(self, table_id: str) -> Presence:
        return room.presence if (room := self._rooms.get(table_id)) else Presence(self._family)

    def wake(self, table_id: str) -> None:
        if room := self._rooms.get(table_id):
            room.presence.stamp += 1
            for changed in room.sockets:
                changed.set()

    def wake_all(self) -> None:
        for table_id in self._rooms:
            self.wake(table_id)

    def call_away(self, table_ids: Iterable[str], devices: set[int], next_id: str) -> None:
        for table_id in self._rooms.keys() & set(table_ids) - {next_id}:
            presence = self.presence(table_id)
            presence.called_to.update(dict.fromkeys(devices & presence.connected, next_id))
            self.wake(table_id)

    def set_voice(self, table_id: str, device: int, can_speak: bool) -> None:
        voices = self.presence(table_id).voices
        if can_speak != (device in voices):
            voices ^= {device}
            self.wake(table_id)

    @contextmanager
    def watching(self, table_id: str, device: int) -> Iterator[asyncio.Event]:
        """An event that is set at each change. A slow watcher just finds it set, and holds nobody up."""
        room = self._rooms.get(table_id) or _Room(Presence(self._family))
        if list(room.sockets.values()).count(device) >= MOST_SOCKETS_AT_A_TABLE:
            raise TooMany("server.too_many_sockets")
        self._rooms[table_id] = room
        if leaving := room.leaving.pop(device, None):
            leaving.cancel()
        if device not in room.presence.connected:
            room.presence.connected.add(device)
            self.wake(table_id)
        changed = asyncio.Event()
        room.sockets[changed] = device
        try:
            yield changed
        finally:
            del room.sockets[changed]
            if device not in room.sockets.values():
                later = asyncio.get_running_loop().call_later
                room.leaving[device] = later(SECONDS_UNTIL_AWAY, self._leave, table_id, device)

    def _leave(self, table_id: str, device: int) -> None:
        room = self._rooms[table_id]
        del room.leaving[device]
        room.presence.connected.remove(device)
        room.presence.voices.discard(device)
        room.presence.called_to.pop(device, None)
        if not room.presence.connected:
            del self._rooms[table_id]
        self.wake(table_id)
