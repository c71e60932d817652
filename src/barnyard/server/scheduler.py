"""When each table should next go on by itself. Bots that play alone share half of the server's time."""

import asyncio
import time
from collections.abc import Callable


class Scheduler:
    def __init__(self, run: Callable[[str], None]) -> None:
        self._run = run
        self._alarms: dict[str, asyncio.TimerHandle] = {}
        # A dict keeps its order, and so is a queue that can be left.
        self._queue: dict[str, None] = {}
        self._worker: asyncio.Task[None] | None = None

    def set_alarm(self, table_id: str, seconds: float) -> None:
        self.cancel(table_id)
        self._alarms[table_id] = asyncio.get_running_loop().call_later(seconds, self._ring, table_id)

    def queue(self, table_id: str) -> None:
        """For work that nobody is waiting on."""
        self.cancel(table_id)
        self._queue[table_id] = None
        if not self._worker or self._worker.done():
            self._worker = asyncio.create_task(self._work())

    def cancel(self, table_id: str) -> None:
        self._queue.pop(table_id, None)
        if alarm := self._alarms.pop(table_id, None):
            alarm.cancel()

    def _ring(self, table_id: str) -> None:
        del self._alarms[table_id]
        self._run(table_id)

    async def _work(self) -> None:
        while self._queue:
            start = time.monotonic()
            self.cancel(table_id := next(iter(self._queue)))
            self._run(table_id)
            await asyncio.sleep(time.monotonic() - start)
