"""Opens the SQLite file, and says in plain words what is wrong when it can't be used."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from barnyard.core.errors import BarnyardError

FILE_NAME = "barnyard.sqlite3"
APPLICATION_ID = int.from_bytes(b"BARN")

# Entry N takes the schema from version N to N + 1. Add entries; never edit one that has been released.
MIGRATIONS = [
    """
    CREATE TABLE devices (id INTEGER PRIMARY KEY, is_host INTEGER NOT NULL DEFAULT 0);
    INSERT INTO devices (is_host) VALUES (1);
    CREATE TABLE tokens (hash BLOB PRIMARY KEY, device INTEGER NOT NULL REFERENCES devices) WITHOUT ROWID;
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        owner INTEGER NOT NULL REFERENCES devices,
        game TEXT NOT NULL,
        start TEXT NOT NULL,
        open_hands INTEGER NOT NULL,
        lesson INTEGER NOT NULL,
        seq INTEGER NOT NULL DEFAULT 0,
        undoable TEXT NOT NULL DEFAULT '[]',
        bot_moves INTEGER NOT NULL DEFAULT 0,
        winners TEXT,
        changed REAL NOT NULL DEFAULT 0
    );
    CREATE INDEX tables_by_owner ON tables (owner);
    CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        name TEXT,
        avatar TEXT,
        bot TEXT,
        device INTEGER REFERENCES devices,
        PRIMARY KEY (table_id, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_device ON seats (device);
    CREATE TABLE steps (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        step TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    """,
]


class StorageError(BarnyardError):
    """The games can't be read or written just now. What was stored is still there."""


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError("storage.unwritable", path=folder, cause=error.strerror) from None
        with self._explained():
            self._lock = _lock(folder)
            try:
                self.connection = sqlite3.connect(self.path, isolation_level=None, timeout=1)
                self._prepare()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        if hasattr(self, "connection"):
            self.connection.close()
        self._lock.close()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All that is done inside is on the disk afterwards, or none of it is."""
        with self._explained(), self.connection:
            self.connection.execute("BEGIN")
            yield self.connection

    def _prepare(self) -> None:
        def pragma(name: str) -> object:
            return self.connection.execute(f"PRAGMA {name}").fetchone()[0]

        # Look before writing anything, so that a file that isn't ours to change stays as it is.
        version = int(str(pragma("user_version")))
        if pragma("quick_check") != "ok" or (pragma("schema_version") and pragma("application_id") != APPLICATION_ID):
            raise StorageError("storage.damaged", path=self.path)
        if version > len(MIGRATIONS):
            raise StorageError("storage.newer", path=self.path)
        self.connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            marks = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
            self.connection.executescript(f"BEGIN; {script} {marks} COMMIT;")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise StorageError("storage.damaged", path=self.path) from None
            if code == sqlite3.SQLITE_FULL:
                raise StorageError("storage.full", path=self.path.parent) from None
            raise StorageError("storage.unwritable", path=self.path.parent, cause=error) from None


def _lock(folder: Path) -> sqlite3.Connection:
    """Keeps a second server out of the folder. SQLite's lock works everywhere, and dies with its process."""
    lock = sqlite3.connect(folder / "running.lock", isolation_level=None, timeout=0)
    try:
        lock.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE;")
    except sqlite3.DatabaseError as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StorageError("storage.in_use", path=folder) from None
        raise
    return lock
