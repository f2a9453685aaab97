"""Nothing goes on one reading of the clock. It is first marked, and then has its notice by `calendar`."""

import sqlite3
from typing import NamedTuple

from webapp.store import calendar
from webapp.store.calendar import DAY

FEWEST_RUNS = 10  # days on which the server has run since the mark: more than a week of a wrong date


class Kind(NamedTuple):
    name: str
    things: str  # a query for each one's `id`, and the Unix time `at` which it was last used
    kept_days: int
    # It is marked this long before its end, so that with a right clock the notice adds nothing.
    notice_days: int


def due(sql: sqlite3.Connection, kind: Kind, unix_time: float) -> list[str]:
    """Mark what looks old, and unmark what has been used or no longer does. Returns those that may go."""
    values = {
        **calendar.count(sql, unix_time)._asdict(),
        "kind": kind.name,
        "old": unix_time - (kind.kept_days - kind.notice_days) * DAY,
        "end": unix_time - kind.kept_days * DAY,
    }
    old = f"SELECT CAST(id AS TEXT) AS id, at FROM ({kind.things}) WHERE at <= :old"
    # As one value, since SQLite scans for a pair.
    query = f"""DELETE FROM expiring
        WHERE kind = :kind AND id || ' ' || used_at NOT IN (SELECT id || ' ' || at FROM ({old}))"""
    sql.execute(query, values)
    query = f"""INSERT OR IGNORE INTO expiring (kind, id, used_at, days, runs)
        SELECT :kind, id, at, :days, :runs FROM ({old})"""
    sql.execute(query, values)
    query = f"""SELECT id FROM expiring WHERE kind = :kind AND used_at <= :end
        AND :days - days >= {kind.notice_days} AND :runs - runs >= {FEWEST_RUNS}"""
    return [each for (each,) in sql.execute(query, values)]


def days_left(sql: sqlite3.Connection, kind: Kind, thing: str, used_at: int, unix_time: float) -> int:
    """The fewest that it has, with today. It has more if the server is off on some of them."""
    now = calendar.count(sql, unix_time)
    query = "SELECT days, runs FROM expiring WHERE kind = ? AND id = ? AND used_at = ?"
    days, runs = sql.execute(query, (kind.name, thing, used_at)).fetchone() or now
    by_the_clock = kind.kept_days - int(unix_time - used_at) // DAY
    return max(1, by_the_clock, kind.notice_days - (now.days - days), FEWEST_RUNS - (now.runs - runs))


def unmark(sql: sqlite3.Connection, kind: Kind, thing: str) -> None:
    sql.execute("DELETE FROM expiring WHERE kind = ? AND id = ?", (kind.name, thing))
