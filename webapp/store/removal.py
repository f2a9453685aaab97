"""Deleting a profile for good, and moving its history to another."""

import sqlite3

from webapp.store import sums

# Where both profiles have a row with the same key, the one that stays keeps its own.
_MOVED = ("attempts", "sprints", "dailies", "victories", "lists")
_MERGES = (
    """INSERT INTO marks (profile, cards, rules, collected, missed)
    SELECT :to, cards, rules, collected, missed FROM marks WHERE profile = :source
    ON CONFLICT (profile, cards, rules) DO UPDATE SET collected = max(collected, excluded.collected)""",
    """INSERT INTO stars (profile, lesson, stage, stars)
    SELECT :to, lesson, stage, stars FROM stars WHERE profile = :source
    ON CONFLICT (profile, lesson, stage) DO UPDATE SET stars = max(stars, excluded.stars)""",
)


def move_history(sql: sqlite3.Connection, source: str, to: str) -> None:
    both = {"source": source, "to": to}
    for table in _MOVED:
        sql.execute(f"UPDATE OR IGNORE {table} SET profile = :to WHERE profile = :source", both)
    for query in _MERGES:
        sql.execute(query, both)
    sums.forget(sql, to)
    sums.count_the_uncounted(sql)


def delete_profile(sql: sqlite3.Connection, profile: str) -> None:
    """Its history has been erased, it is signed out, and it is in no match."""
    for table in ("homework", "pupils", "lists"):
        sql.execute(f"DELETE FROM {table} WHERE profile = ?", (profile,))
    sql.execute("DELETE FROM set_aside WHERE instr(CAST(state AS TEXT), ?)", (profile,))
    sql.execute("DELETE FROM profiles WHERE id = ?", (profile,))


def delete_empty_class(sql: sqlite3.Connection, class_id: str) -> None:
    sql.execute("DELETE FROM classes WHERE id = ?", (class_id,))
