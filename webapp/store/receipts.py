"""Changes that have been made, so that a request which is sent again makes its change only once."""

import sqlite3
from collections.abc import Callable

from webapp.store.expiry import FEWEST_RUNS, Kind

KEPT_DAYS = 30
EXPIRY = Kind("receipts", "SELECT id, at FROM receipts", KEPT_DAYS, FEWEST_RUNS)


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
