"""Changes that have been made, so that a request which is sent again makes its change only once."""

import sqlite3
from collections.abc import Callable

KEPT_DAYS = 30


def has(sql: sqlite3.Connection, key: str | None) -> bool:
    return bool(sql.execute("SELECT 1 FROM receipts WHERE id = ?", (key,)).fetchone())


def once(
    sql: sqlite3.Connection, key: str | None, change: Callable[[], str | None], unix_time: float
) -> str | None:
    """What the change gave, now or the first time. Call in a transaction."""
    if row := sql.execute("SELECT outcome FROM receipts WHERE id = ?", (key,)).fetchone():
        return str(row[0]) if row[0] else None
    outcome = change()
    if key:
        sql.execute("INSERT INTO receipts (id, at, outcome) VALUES (?, ?, ?)", (key, int(unix_time), outcome))
    return outcome


def remove_old(sql: sqlite3.Connection, unix_time: float) -> None:
    sql.execute("DELETE FROM receipts WHERE at < ?", (unix_time - KEPT_DAYS * 86_400,))
