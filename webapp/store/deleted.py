"""Deleted classes and pupils, for as long as they can be brought back.

They are really deleted: their rows leave every table, and wait here as one value that only this module
reads. So no query needs a filter. Their attempts, which are too many to move and have no names, stay where
nothing leads to them, as they do while they are swept away.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from msgspec import Struct, msgpack

from webapp.game.people.faces import Face
from webapp.game.people.keys import new_key
from webapp.game.refusal import Refused
from webapp.store import classes, expiry, profiles, pupils, rooms, taken_rows
from webapp.store.classes import Class
from webapp.store.taken_rows import Rows

KEPT_DAYS, MOST_KEPT = 30, 1000
# By the server's own count alone, since the date of a deletion may be wrong. Its first day is not whole.
EXPIRY = expiry.Kind("deleted", "SELECT id, 0 AS at FROM deleted", 0, KEPT_DAYS + 1)
_NOT_KEPT = ("devices", "device_profiles", "invitations")  # a sign-in or a link that has ended stays ended
_RENUMBERED = ("attempts", "dailies", "set_aside", "sprints")  # others may have had their ids since
# A pupil is for whoever owns her class now. While that is deleted too, she waits for it.
_OWNED = "deleted LEFT JOIN classes ON classes.id = class WHERE coalesce(deleted.owner, classes.owner) = ?"


class Deleted(Struct):
    id: str  # of the class, or the pupil's profile
    name: str
    face: Face | None  # these three are for a pupil
    class_name: str | None
    has_card: bool  # not once her class's cards have all been replaced
    days_left: int


class Back(NamedTuple):
    class_id: str
    rooms: list[str]  # in which it has seats


def count(sql: sqlite3.Connection, owner: str) -> int:
    return int(sql.execute(f"SELECT count(*) FROM {_OWNED}", (owner,)).fetchone()[0])


def listed(sql: sqlite3.Connection, owner: str, unix_time: float) -> list[Deleted]:
    """The latest first."""
    query = f"""SELECT deleted.id, deleted.name, face, classes.name,
        deleted.id IN (SELECT deleted FROM deleted_keys) FROM {_OWNED} ORDER BY deleted.rowid DESC"""
    return [
        Deleted(
            each,
            name,
            face,
            of,
            bool(card),
            min(KEPT_DAYS, expiry.days_left(sql, EXPIRY, each, 0, unix_time)),
        )
        for each, name, face, of, card in sql.execute(query, (owner,)).fetchall()
    ]


def has_key(sql: sqlite3.Connection, key: str) -> bool:
    return bool(sql.execute("SELECT 1 FROM deleted_keys WHERE key = ?", (key,)).fetchone())


def end_keys(sql: sqlite3.Connection, class_id: str) -> None:
    """Of that class's deleted pupils. Each comes back with a new one."""
    sql.execute(
        "DELETE FROM deleted_keys WHERE deleted IN (SELECT id FROM deleted WHERE class = ?)", (class_id,)
    )


def check_owner(sql: sqlite3.Connection, thing: str, profile: str) -> None:
    if not sql.execute(f"SELECT 1 FROM {_OWNED} AND deleted.id = ?", (profile, thing)).fetchone():
        raise Refused("not_deleted")


def check_space(sql: sqlite3.Connection, owner: str) -> None:
    if count(sql, owner) >= MOST_KEPT:
        raise Refused("too_many_deleted", most=MOST_KEPT)


def add_class(sql: sqlite3.Connection, school_class: Class) -> None:
    with _keeping(sql, school_class.id, school_class.id, school_class.owner, school_class.name, None):
        classes.delete(sql, school_class.id)


def add_pupil(sql: sqlite3.Connection, class_id: str, profile: str) -> None:
    pupil = pupils.pupil_in(sql, class_id, profile)
    with _keeping(sql, profile, class_id, None, pupil.name, pupil.face):
        profiles.delete(sql, profile)


@contextmanager
def _keeping(
    sql: sqlite3.Connection, thing: str, class_id: str, owner: str | None, name: str, face: Face | None
) -> Iterator[None]:
    with taken_rows.noting(sql) as rows:
        yield
    sql.executemany("DELETE FROM leftovers WHERE profile = :id", rows.get("profiles", []))
    kept = msgpack.encode({table: each for table, each in rows.items() if table not in _NOT_KEPT})
    query = "INSERT INTO deleted (id, class, owner, name, face, taken) VALUES (?, ?, ?, ?, ?, ?)"
    sql.execute(query, (thing, class_id, owner, name, face, kept))
    keys = [(row["key"], thing) for row in rows.get("profiles", []) if row["key"]]
    sql.executemany("INSERT INTO deleted_keys (key, deleted) VALUES (?, ?)", keys)


def _take_out(sql: sqlite3.Connection, thing: str) -> tuple[str, Rows]:
    class_id, taken = sql.execute("SELECT class, taken FROM deleted WHERE id = ?", (thing,)).fetchone()
    sql.execute("DELETE FROM deleted WHERE id = ?", (thing,))
    expiry.unmark(sql, EXPIRY, thing)
    return class_id, msgpack.decode(taken)


def forget(sql: sqlite3.Connection, thing: str) -> None:
    """For good. A class takes its deleted pupils along. Their attempts are then to be swept away."""
    for (each,) in sql.execute("SELECT id FROM deleted WHERE ? IN (id, class)", (thing,)).fetchall():
        people = _take_out(sql, each)[1].get("profiles", [])
        sql.executemany("INSERT OR IGNORE INTO leftovers (profile) VALUES (:id)", people)


def bring_back(sql: sqlite3.Connection, thing: str) -> Back:
    """Without what has gone meanwhile, such as a piece of work. The caller sees to names and limits."""
    keys = {key for (key,) in sql.execute("SELECT key FROM deleted_keys WHERE deleted = ?", (thing,))}
    class_id, rows = _take_out(sql, thing)
    for profile in rows.get("profiles", []):
        if profile["key"] not in keys:
            profile["key"] = new_key()
    for table in rows.keys() & _RENUMBERED:
        rows[table] = [{**row, "id": None} for row in sorted(rows[table], key=lambda row: row["id"])]
    codes = {room["code"] for room in rows.get("rooms", [])}
    for room in rows.get("rooms", []):
        if room["code"] and rooms.with_code(sql, room["code"]):
            while room["code"] in codes or rooms.with_code(sql, room["code"]):
                room["code"] = rooms.random_code()
            codes.add(room["code"])
    seats, attempts = rows.pop("seats", []), rows.pop("attempts", [])
    orphans = taken_rows.put_back(sql, rows)
    own_rooms = {room["id"] for room in rows.get("rooms", [])}
    for seat in seats:
        # In a room that has gone on without her, the device that held her seat may have another by now.
        if seat["room"] not in own_rooms or not profiles.exists(sql, seat["holder"]):
            seat["holder"] = None
    orphans |= taken_rows.put_back(sql, {"seats": seats})
    for attempt in attempts:  # those that only a report needs, which went with their game
        if attempt["profile"] is None or profiles.exists(sql, attempt["profile"]):
            taken_rows.put_back(sql, {"attempts": [attempt]})
        else:
            orphans.setdefault("attempts", []).append(attempt)
    _leave_with_others(sql, orphans)
    return Back(class_id, [seat["room"] for seat in seats])


def _leave_with_others(sql: sqlite3.Connection, orphans: Rows) -> None:
    """A pupil's part in an earlier class comes back with whichever of the two is brought back last."""
    parents = {"profile": "profiles", "who": "profiles", "room": "rooms", "assignment": "assignments"}
    for (thing,) in sql.execute("SELECT id FROM deleted").fetchall() if orphans else []:
        rows = msgpack.decode(sql.execute("SELECT taken FROM deleted WHERE id = ?", (thing,)).fetchone()[0])
        there = {(column, row["id"]) for column, table in parents.items() for row in rows.get(table, [])}
        found = [(table, row) for table, each in orphans.items() for row in each if there & row.items()]
        for table, row in found:
            rows.setdefault(table, []).append(row)
            orphans[table].remove(row)
        if found:
            sql.execute("UPDATE deleted SET taken = ? WHERE id = ?", (msgpack.encode(rows), thing))
