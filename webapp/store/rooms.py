"""Finding, listing and deleting saved rooms."""

from webapp.game.world import View
from webapp.store.database import Database
from webapp.store.room_file import RoomFile

KEPT_DAYS = 30


def _load(db: Database, where: str, *values: str) -> RoomFile | None:
    row = db.sql.execute(f"SELECT id, state, at, saved_at FROM rooms WHERE {where}", values).fetchone()
    if row is None:
        return None
    room_id, head, changed_at, saved_at = row
    seats = dict(db.sql.execute("SELECT player, state FROM seats WHERE room = ?", (room_id,)))
    return RoomFile(db, room_id, head, changed_at, saved_at, seats)


def by_code(db: Database, code: str) -> RoomFile | None:
    return _load(db, "code = ?", code)


def of_host(db: Database, host: str, room_id: str) -> RoomFile | None:
    return _load(db, "id = ? AND host = ?", room_id, host)


def codes_in_round(db: Database, player: str) -> list[str]:
    query = "SELECT code FROM seats JOIN rooms ON id = room WHERE player = ? AND phase = 'round'"
    return [code for (code,) in db.sql.execute(query, (player,))]


def listed(db: Database, host: str) -> list[View]:
    query = """SELECT id, code, phase, rounds, at, (SELECT count(*) FROM seats WHERE room = id)
        FROM rooms WHERE host = ? ORDER BY at DESC, rowid DESC"""
    names = ("id", "code", "phase", "rounds", "at", "players")
    return [dict(zip(names, row, strict=True)) for row in db.sql.execute(query, (host,))]


def counts(db: Database, host: str) -> tuple[int, int]:
    """How many rooms are kept in all, and for this host."""
    query = "SELECT (SELECT count(*) FROM rooms), count(*) FROM rooms WHERE host = ?"
    everyone, own = db.sql.execute(query, (host,)).fetchone()
    return everyone, own


def delete(db: Database, host: str, room_id: str) -> None:
    db.sql.execute("DELETE FROM rooms WHERE id = ? AND host = ?", (room_id, host))


def expired(db: Database, unix_time: float, most: int) -> list[tuple[str, str]]:
    """The host and id of rooms that have been kept long enough."""
    query = "SELECT host, id FROM rooms WHERE at < ? LIMIT ?"
    return db.sql.execute(query, (unix_time - KEPT_DAYS * 86_400, most)).fetchall()


def oldest_unused(db: Database) -> tuple[str, str] | None:
    """The host and id of a room that nobody joined, and that can make way for a new one."""
    query = "SELECT host, id FROM rooms WHERE NOT EXISTS (SELECT 1 FROM seats WHERE room = id) ORDER BY at"
    row: tuple[str, str] | None = db.sql.execute(f"{query} LIMIT 1").fetchone()
    return row
