"""The last step to format 3: what is saved gains the fields that format 2 lacked."""

import sqlite3

from webapp.store.migrations.tools import UNREADABLE, Json, read, stamped

SAVED = {
    "games": "state",
    "matches": "state",
    "challenges": "run",
    "challenge_tries": "run",
    "assignments": "task",
}
# Each struct is known by fields that only it has together.
GAINED: dict[tuple[str, ...], Json] = {
    ("deck", "need_fractions"): {"pack": None},
    ("hands", "rules", "dealt"): {"targets": [], "pack": None},
    ("hands", "dealt_at"): {"trails": {}, "pace_before": None, "drill": None},
    ("rules", "laps"): {"pack": None},
    ("cards", "had_hints"): {"target": None},
    ("work", "has_impossible"): {"in_writing": False},
    ("slides", "timer"): {"infants_timer": "off"},
    ("recent", "since_comeback"): {"offers": {"pack": None, "misses": 0, "quick_wins": 0, "rest": 0}},
    ("lesson", "by_group"): {"in_writing": False, "versions": []},
}


def add(sql: sqlite3.Connection) -> None:
    for table, column in SAVED.items():
        for row, blob in sql.execute(f"SELECT rowid, {column} FROM {table}").fetchall():
            try:
                state = _filled(read(blob)["state"])
            except UNREADABLE:
                continue  # whatever reads it next sets it aside
            sql.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (stamped(3, state), row))


def _filled(part: object) -> object:
    if isinstance(part, list):
        return list(map(_filled, part))
    if not isinstance(part, dict):
        return part
    gained = {
        name: value for known in GAINED if part.keys() >= {*known} for name, value in GAINED[known].items()
    }
    return gained | {name: _filled(value) for name, value in part.items()}
