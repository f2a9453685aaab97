"""A profile's results in a daily, day by day."""

import sqlite3
from datetime import date

from msgspec import Struct


class DayResult(Struct):
    day: date
    score: int
    ms: int
    played: int  # hands


def results(sql: sqlite3.Connection, profile: str, mode: str) -> list[DayResult]:
    query = "SELECT day, score, ms, played FROM dailies WHERE profile = ? AND mode = ? ORDER BY day"
    return [DayResult(date.fromisoformat(day), *rest) for day, *rest in sql.execute(query, (profile, mode))]


def result_on(sql: sqlite3.Connection, profile: str, mode: str, day: date) -> DayResult | None:
    query = "SELECT score, ms, played FROM dailies WHERE profile = ? AND mode = ? AND day = ?"
    row = sql.execute(query, (profile, mode, str(day))).fetchone()
    return DayResult(day, *row) if row else None
