"""Who teaches each class."""

import sqlite3

from webapp.game.people.classes import MOST_CLASSES
from webapp.game.refusal import Refused


def is_teacher(sql: sqlite3.Connection, profile: str) -> bool:
    """Also while she can bring back a class that is deleted."""
    query = "SELECT 1 FROM teachers WHERE profile = :id UNION ALL SELECT 1 FROM deleted WHERE owner = :id"
    return bool(sql.execute(query, {"id": profile}).fetchone())


def others_taught(sql: sqlite3.Connection, profile: str, but: str, put_away: bool) -> int:
    query = """SELECT count(*) FROM teachers JOIN classes ON id = class
        WHERE profile = ? AND id != ? AND (put_away_at IS NOT NULL) = ?"""
    return int(sql.execute(query, (profile, but, put_away)).fetchone()[0])


def check_room_for(sql: sqlite3.Connection, profile: str, class_id: str) -> None:
    if others_taught(sql, profile, class_id, put_away=False) >= MOST_CLASSES:
        raise Refused("too_many_classes", most=MOST_CLASSES)


def add_teacher(sql: sqlite3.Connection, class_id: str, profile: str) -> None:
    check_room_for(sql, profile, class_id)
    sql.execute("INSERT OR IGNORE INTO teachers (class, profile) VALUES (?, ?)", (class_id, profile))
    sql.execute("UPDATE profiles SET has_taught = 1 WHERE id = ?", (profile,))


def teachers_of(sql: sqlite3.Connection, class_id: str) -> list[str]:
    return [
        profile for (profile,) in sql.execute("SELECT profile FROM teachers WHERE class = ?", (class_id,))
    ]


def hand_over(sql: sqlite3.Connection, class_id: str, profile: str) -> None:
    """The old owner stays, as a colleague."""
    if profile not in teachers_of(sql, class_id):
        raise Refused("no_such_colleague")
    sql.execute("UPDATE classes SET owner = ? WHERE id = ?", (profile, class_id))


def remove_teacher(sql: sqlite3.Connection, class_id: str, profile: str) -> None:
    sql.execute("DELETE FROM teachers WHERE class = ? AND profile = ?", (class_id, profile))
