"""Tables on the disk: one row for each table, each seat and each step."""

import json
import sqlite3
import time

from typing_extensions import TypedDict

from barnyard.core.errors import BarnyardError
from barnyard.games import load
from barnyard.seating import Player
from barnyard.server.database import Database, StorageError
from barnyard.tables.showing import SeatShown, seats_shown
from barnyard.tables.table import MOST_BOT_MOVES_IN_A_ROW, Table

MOST_LISTED = 200


class TableListed(TypedDict):
    id: str
    game: str
    seats: list[SeatShown]
    over: bool
    winners: list[int]
    changed: float


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, table: Table) -> None:
        """Brings the disk up to date with one change: some new steps, or an undo."""
        record = table.game.record()
        steps = record.pop("steps")
        winners = json.dumps(table.game.winners) if table.over else None
        with self._database.transaction() as sql:
            start = [table.id, table.owner, table.game.name, json.dumps(record), table.open_hands, table.lesson]
            insert = "INSERT OR IGNORE INTO tables (id, owner, game, start, open_hands, lesson) VALUES (?,?,?,?,?,?)"
            if sql.execute(insert, start).rowcount:
                for seat, (player, device) in enumerate(zip(table.seating, table.devices, strict=True)):
                    row = [table.id, seat, player.name, player.avatar, player.bot, device]
                    sql.execute("INSERT INTO seats VALUES (?,?,?,?,?,?)", row)
            sql.execute(
                "UPDATE tables SET seq = ?, undoable = ?, bot_moves = ?, winners = ?, changed = ? WHERE id = ?",
                [table.seq, json.dumps(table.undoable), table.bot_moves, winners, time.time(), table.id],
            )
            sql.execute("DELETE FROM steps WHERE table_id = ? AND number > ?", [table.id, len(steps)])
            stored = sql.execute("SELECT max(number) FROM steps WHERE table_id = ?", [table.id]).fetchone()[0] or 0
            rows = [(table.id, number, step) for number, step in enumerate(steps[stored:], start=stored + 1)]
            sql.executemany("INSERT INTO steps VALUES (?,?,?)", rows)

    def load(self, table_id: str) -> Table:
        with self._database.transaction() as sql:
            owner, start, open_hands, lesson, seq, undoable, bot_moves = sql.execute(
                "SELECT owner, start, open_hands, lesson, seq, undoable, bot_moves FROM tables WHERE id = ?", [table_id]
            ).fetchone()
            seating, devices = _seats(sql, table_id)
            rows = sql.execute("SELECT step FROM steps WHERE table_id = ? ORDER BY number", [table_id]).fetchall()
        try:
            game = load(json.loads(start) | {"steps": [step for (step,) in rows]})
        except ValueError as error:
            reason = error.message if isinstance(error, BarnyardError) else error
            raise StorageError("storage.damaged_game", reason=reason) from None
        return Table(
            id=table_id,
            game=game,
            seating=seating,
            devices=devices,
            owner=owner,
            open_hands=bool(open_hands),
            lesson=bool(lesson),
            seq=seq,
            undoable=json.loads(undoable),
            bot_moves=bot_moves,
        )

    def people_at(self, table_id: str) -> tuple[int, set[int]] | None:
        """A table's owner and every device with a right to it, or `None` if there is no such table."""
        with self._database.transaction() as sql:
            row = sql.execute("SELECT owner FROM tables WHERE id = ?", [table_id]).fetchone()
            _, devices = _seats(sql, table_id)
        return (row[0], {row[0], *filter(None, devices)}) if row else None

    def tables_of(self, device: int) -> list[TableListed]:
        """Unfinished games first, and the latest first."""
        listed: list[TableListed] = []
        with self._database.transaction() as sql:
            rows = sql.execute(
                """
                SELECT id, game, winners IS NOT NULL OR bot_moves >= :stalled AS over, winners, changed FROM tables
                WHERE owner = :device OR id IN (SELECT table_id FROM seats WHERE device = :device)
                ORDER BY over, changed DESC LIMIT :most
                """,
                {"device": device, "most": MOST_LISTED, "stalled": MOST_BOT_MOVES_IN_A_ROW},
            ).fetchall()
            for table_id, game, over, winners, changed in rows:
                seating, devices = _seats(sql, table_id)
                seats = seats_shown(seating, [seat for seat, holder in enumerate(devices) if holder == device])
                won = json.loads(winners or "[]")
                listed.append(
                    {
                        "id": table_id,
                        "game": game,
                        "seats": seats,
                        "over": bool(over),
                        "winners": won,
                        "changed": changed,
                    }
                )
        return listed

    def delete(self, table_id: str) -> None:
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM tables WHERE id = ?", [table_id])


def _seats(sql: sqlite3.Connection, table_id: str) -> tuple[list[Player], list[int | None]]:
    query = "SELECT name, bot, avatar, device FROM seats WHERE table_id = ? ORDER BY seat"
    rows = sql.execute(query, [table_id]).fetchall()
    return [Player(*row[:3]) for row in rows], [row[3] for row in rows]
