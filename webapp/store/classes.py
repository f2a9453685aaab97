"""Classes: making, listing, putting away and deleting them."""

import secrets
import sqlite3
from contextlib import nullcontext, suppress
from datetime import date, datetime, time, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from msgspec import Struct

from webapp.game.dealing.setup import PackName
from webapp.game.people import names
from webapp.game.people.classes import MOST_PUT_AWAY
from webapp.game.people.faces import Face
from webapp.game.refusal import Refused
from webapp.store import expiry, profiles, teachers
from webapp.store.sums import QUARTER_SECONDS

KEPT_DAYS, WARNING_DAYS = 400, 90
_LAST_USE = f"""max(used_at, coalesce((SELECT {QUARTER_SECONDS} * max((SELECT max(quarter) FROM quarters
    WHERE profile = pupils.profile)) FROM pupils WHERE class = classes.id), 0))"""
EXPIRY = expiry.Kind("classes", f"SELECT id, {_LAST_USE} AS at FROM classes", KEPT_DAYS, WARNING_DAYS)


class Class(NamedTuple):
    id: str
    name: str
    owner: str
    time_zone: str | None
    made_at: int
    pack: PackName
    put_away_at: int | None = None

    @property
    def zone(self) -> tzinfo | None:
        return ZoneInfo(self.time_zone) if self.time_zone else None

    def day_at(self, unix_time: float) -> date:
        return datetime.fromtimestamp(unix_time, self.zone).date()

    def start_of(self, day: date) -> int:
        return int(datetime.combine(day, time(), self.zone).timestamp())


class ClassSummary(Struct):
    id: str
    name: str
    pack: PackName
    pupils: int
    faces: list[Face]  # of the first few
    days_left: int | None  # the fewest until it is deleted for want of use, once that is near
    is_owner: bool
    owner: str | None  # her name, if she has given one
    put_away: date | None


def with_id(sql: sqlite3.Connection, class_id: str) -> Class:
    query = f"SELECT {', '.join(Class._fields)} FROM classes WHERE id = ?"
    return Class(*sql.execute(query, (class_id,)).fetchone())


def note_use(sql: sqlite3.Connection, class_id: str, unix_time: float) -> None:
    query, now = "UPDATE classes SET used_at = ? WHERE id = ? AND used_at < ?", int(unix_time)
    # A full disk must not stop a class being read. But a change has to fail whole.
    with nullcontext() if sql.in_transaction else suppress(sqlite3.OperationalError):
        sql.execute(query, (now, class_id, now - 3600))


def taught_by(sql: sqlite3.Connection, profile: str, unix_time: float) -> list[ClassSummary]:
    """By name, with those that are put away."""
    query = f"SELECT id, {_LAST_USE} FROM classes JOIN teachers ON class = id WHERE profile = ?"
    faces_of = "SELECT face FROM pupils JOIN profiles ON id = profile WHERE class = ? ORDER BY number"
    summaries = []
    for class_id, used_at in sql.execute(query, (profile,)).fetchall():
        each, faces = with_id(sql, class_id), [face for (face,) in sql.execute(faces_of, (class_id,))]
        left = expiry.days_left(sql, EXPIRY, class_id, used_at, unix_time)
        summary = ClassSummary(
            id=class_id,
            name=each.name,
            pack=each.pack,
            pupils=len(faces),
            faces=faces[:3],
            days_left=left if left <= WARNING_DAYS else None,
            is_owner=each.owner == profile,
            owner=profiles.person(sql, each.owner).nickname,
            put_away=each.day_at(each.put_away_at) if each.put_away_at else None,
        )
        summaries.append(summary)
    return sorted(summaries, key=lambda each: names.sort_key(each.name))


def create(sql: sqlite3.Connection, name: str, owner: str, time_zone: str | None, unix_time: float) -> str:
    class_id, now = secrets.token_hex(8), int(unix_time)
    profiles.keep(sql, owner)
    sql.execute(
        "INSERT INTO classes (id, name, owner, time_zone, made_at, used_at) VALUES (?, ?, ?, ?, ?, ?)",
        (class_id, name, owner, time_zone, now, now),
    )
    teachers.add_teacher(sql, class_id, owner)
    return class_id


def rename(sql: sqlite3.Connection, class_id: str, name: str) -> None:
    sql.execute("UPDATE classes SET name = ? WHERE id = ?", (name, class_id))


def put_away(sql: sqlite3.Connection, school_class: Class, unix_time: float) -> None:
    """Its work and its games are hidden from its pupils. Bringing it back has nothing else to undo."""
    if teachers.others_taught(sql, school_class.owner, school_class.id, put_away=True) >= MOST_PUT_AWAY:
        raise Refused("too_many_put_away", most=MOST_PUT_AWAY)
    query = "UPDATE classes SET put_away_at = coalesce(put_away_at, ?) WHERE id = ?"
    sql.execute(query, (int(unix_time), school_class.id))


def bring_back(sql: sqlite3.Connection, school_class: Class) -> None:
    teachers.check_room_for(sql, school_class.owner, school_class.id)
    sql.execute("UPDATE classes SET put_away_at = NULL WHERE id = ?", (school_class.id,))


def delete(sql: sqlite3.Connection, class_id: str) -> None:
    """With its pupils, their histories, its work and its games."""
    for (pupil,) in sql.execute("SELECT profile FROM pupils WHERE class = ?", (class_id,)).fetchall():
        profiles.sign_out(sql, pupil)
    sql.execute("DELETE FROM classes WHERE id = ?", (class_id,))
