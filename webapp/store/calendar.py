"""The server's own count of days, which a wrong system clock cannot hurry."""

import sqlite3
from typing import NamedTuple

DAY = 86_400
LONGEST_BELIEVED = 8  # days between two readings: a laptop may run once a week. A longer gap counts as one.
RUN_MS = 20 * 60_000  # of real running, before a new date counts as a day on which the server ran


class Count(NamedTuple):
    days: int  # that have passed, as far as that is believed
    runs: int  # the days on which the server has really run


def count(sql: sqlite3.Connection, unix_time: float) -> Count:
    days, date, runs = sql.execute("SELECT days, date, runs FROM calendar").fetchone()
    gap = 0 if date is None else max(0, int(unix_time // DAY) - date)
    return Count(days + (gap if gap <= LONGEST_BELIEVED else 1), runs)


def note(sql: sqlite3.Connection, unix_time: float, ran_ms: int) -> None:
    """`ran_ms` is the game time since the last call."""
    today = int(unix_time // DAY)
    before = sql.execute("SELECT days, date, runs, run_date, ran_ms FROM calendar").fetchone()
    (days, runs), (run_date, ran) = count(sql, unix_time), before[-2:]
    if today != run_date and (ran := ran + ran_ms) >= RUN_MS:
        runs, run_date, ran = runs + 1, today, 0
    if (after := (days, today, runs, run_date, ran)) != before:
        sql.execute("UPDATE calendar SET days = ?, date = ?, runs = ?, run_date = ?, ran_ms = ?", after)
