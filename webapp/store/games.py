"""Saved games, and the game time that their clocks refer to."""

from webapp.store.database import Database


def last_uptime(db: Database) -> int:
    query = """SELECT max(ms) FROM (SELECT ms FROM uptime
        UNION ALL SELECT max(saved_at) FROM games UNION ALL SELECT max(saved_at) FROM rooms)"""
    return int(db.sql.execute(query).fetchone()[0])


def save_uptime(db: Database, now: int) -> None:
    db.sql.execute("UPDATE uptime SET ms = ?", (now,))


def save(db: Database, player: str, mode: str, state: bytes, now: int) -> None:
    db.sql.execute(
        "INSERT INTO games VALUES (?, ?, ?, ?)"
        " ON CONFLICT (player, mode) DO UPDATE SET state = excluded.state, saved_at = excluded.saved_at",
        (player, mode, state, now),
    )


def load(db: Database, player: str, mode: str) -> tuple[bytes, int] | None:
    """The state, and the game time when it was saved."""
    query = "SELECT state, saved_at FROM games WHERE player = ? AND mode = ?"
    row: tuple[bytes, int] | None = db.sql.execute(query, (player, mode)).fetchone()
    return row
