"""Game time, which runs only while the server does. Every saved clock refers to it."""

from webapp.store.database import Database


def last(db: Database) -> int:
    query = """SELECT max(ms) FROM (SELECT ms FROM uptime
        UNION ALL SELECT max(saved_at) FROM games UNION ALL SELECT max(saved_at) FROM matches
        UNION ALL SELECT max(saved_at) FROM seats)"""
    return int(db.sql.execute(query).fetchone()[0])


def save(db: Database, now: int) -> None:
    db.sql.execute("UPDATE uptime SET ms = ?", (now,))
