"""The tables that are in memory. Every change goes through here: first to the disk, and then to those watching."""

import asyncio
from collections import OrderedDict, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from barnyard.core.errors import BarnyardError
from barnyard.server.database import Database, StorageError
from barnyard.server.devices import Devices
from barnyard.server.store import Store
from barnyard.tables.table import Forbidden, Table

MOST_IN_MEMORY = 200


class NoSuchTable(BarnyardError):  # noqa: N818
    pass


class UnknownDevice(BarnyardError):  # noqa: N818
    pass


class Hall:
    """It is used from the event loop only and never awaits in mid-change, so changes can't interleave."""

    def __init__(self, database: Database) -> None:
        self.devices = Devices(database)
        self.store = Store(database)
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self._watchers: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._bots_due: set[str] = set()

    def device(self, token: str | None) -> int:
        device = self.devices.named_by(token) if token else None
        if device is None:
            raise UnknownDevice("server.no_token")
        return device

    def admit(self, table_id: str, token: str | None, owner_only: bool = False) -> int:
        """The token's device, if it has a right to the table."""
        people = self.store.people_at(table_id)
        if people is None:
            raise NoSuchTable("server.no_such_table")
        owner, seated = people
        device = self.device(token)
        if device not in ({owner} if owner_only else seated):
            raise Forbidden("server.not_invited")
        return device

    def table(self, table_id: str) -> Table:
        table = self._tables.get(table_id) or self.store.load(table_id)
        self._keep(table)
        return table

    def add(self, table: Table) -> None:
        table.move_bots()
        self.store.save(table)
        self._keep(table)

    @contextmanager
    def changing(self, table_id: str) -> Iterator[Table]:
        """Lends the table out to be changed, then lets the bots reply and stores the lot in one transaction."""
        table = self.table(table_id)
        seq = table.seq
        try:
            yield table
            table.move_bots()
            self.store.save(table)
        except BaseException:
            # What isn't on the disk didn't happen: the table will be read back from there.
            if table.seq != seq:
                del self._tables[table_id]
            raise
        self._keep(table)
        self._wake(table_id)

    def delete(self, table_id: str) -> None:
        self.store.delete(table_id)
        self._tables.pop(table_id, None)
        self._wake(table_id)

    def make_host(self, device: int) -> None:
        self.devices.make_host(device)
        self._tables.clear()

    @contextmanager
    def watching(self, table_id: str) -> Iterator[asyncio.Event]:
        """An event that is set at each change. A slow watcher just finds it set, and holds nobody up."""
        changed = asyncio.Event()
        self._watchers[table_id].add(changed)
        try:
            yield changed
        finally:
            self._watchers[table_id].discard(changed)
            if not self._watchers[table_id]:
                del self._watchers[table_id]

    def _wake(self, table_id: str) -> None:
        for changed in self._watchers.get(table_id, ()):
            changed.set()

    def _keep(self, table: Table) -> None:
        self._tables[table.id] = table
        self._tables.move_to_end(table.id)
        if len(self._tables) > MOST_IN_MEMORY:
            self._tables.popitem(last=False)
        if table.bot_to_move and table.id not in self._bots_due:
            self._bots_due.add(table.id)
            asyncio.get_running_loop().call_later(0.002, self._move_bots, table.id)

    def _move_bots(self, table_id: str) -> None:
        # If the disk fails, the bots wait until somebody next looks at the table.
        with suppress(StorageError):
            try:
                if self.store.people_at(table_id):
                    with self.changing(table_id):
                        pass
            finally:
                self._bots_due.discard(table_id)
            if table_id in self._tables:
                self._keep(self._tables[table_id])
