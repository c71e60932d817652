"""Tokens, and the devices that they name."""

import hashlib
import secrets

from barnyard.server.database import Database

# Every browser that is handed the host key becomes this one device, so they all see the same games.
HOST = 1


class Devices:
    def __init__(self, database: Database) -> None:
        self._database = database
        # It is good for this run only. Coming from loopback proves nothing: any program here can do that.
        self.host_key = secrets.token_urlsafe(16)

    def named_by(self, token: str) -> int | None:
        with self._database.transaction() as sql:
            row = sql.execute("SELECT device FROM tokens WHERE hash = ?", [_hash(token)]).fetchone()
        return row[0] if row else None

    def is_host_key(self, key: str) -> bool:
        return secrets.compare_digest(_hash(key), _hash(self.host_key))

    def add(self) -> int:
        with self._database.transaction() as sql:
            return int(sql.execute("INSERT INTO devices DEFAULT VALUES RETURNING id").fetchone()[0])

    def new_token(self, device: int) -> str:
        token = secrets.token_urlsafe(24)
        with self._database.transaction() as sql:
            sql.execute("INSERT INTO tokens VALUES (?, ?)", [_hash(token), device])
        return token

    def make_host(self, device: int) -> None:
        """Folds a device into the host's, with the games that it has."""
        with self._database.transaction() as sql:
            sql.execute("UPDATE tokens SET device = ? WHERE device = ?", [HOST, device])
            sql.execute("UPDATE seats SET device = ? WHERE device = ?", [HOST, device])
            sql.execute("UPDATE tables SET owner = ? WHERE owner = ?", [HOST, device])


def _hash(token: str) -> bytes:
    """A token is long and random, so a plain hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).digest()
