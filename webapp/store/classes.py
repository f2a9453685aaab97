"""Classes, their teachers and their pupils."""

import secrets
import sqlite3
from contextlib import nullcontext, suppress
from datetime import date, datetime, time, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from msgspec import Struct

from webapp.game.dealing.packs import PACKS, pack_of
from webapp.game.dealing.setup import PackName, Setup
from webapp.game.people import names
from webapp.game.people.attempts import SHARED
from webapp.game.people.classes import (
    FEWEST_HANDS,
    MOST_CLASSES,
    MOST_PUPILS,
    MOST_PUT_AWAY,
    Group,
    Pupil,
    suggested_groups,
)
from webapp.game.people.faces import Face
from webapp.game.refusal import Refused
from webapp.store import expiry, profiles
from webapp.store.faces import tell_apart
from webapp.store.sums import QUARTER_SECONDS

KEPT_DAYS, WARNING_DAYS = 400, 90
_LAST_USE = f"""max(used_at, coalesce((SELECT {QUARTER_SECONDS} * max((SELECT max(quarter) FROM quarters
    WHERE profile = pupils.profile)) FROM pupils WHERE class = classes.id), 0))"""
EXPIRY = expiry.Kind("classes", f"SELECT id, {_LAST_USE} AS at FROM classes", KEPT_DAYS, WARNING_DAYS)
_OWN_HANDS = tuple(name for name, pack in PACKS.items() if pack.recipe)  # the others share the deck's skill
# Pupils are compared in their class's pack: a spell in Make 10 must not move a child up a group.
_IN_CLASS_PACK = f"""FROM history WHERE profile = profiles.id AND pack IS (SELECT classes.pack
    FROM pupils AS own JOIN classes ON classes.id = own.class
    WHERE own.profile = profiles.id AND classes.pack IN {_OWN_HANDS})"""
_KNOWN_PACE = f"""CASE WHEN (SELECT count(*) FROM
    (SELECT 1 {_IN_CLASS_PACK} AND mode != '{SHARED}' LIMIT {FEWEST_HANDS})) >= {FEWEST_HANDS}
    THEN (SELECT pace {_IN_CLASS_PACK} ORDER BY id DESC LIMIT 1) END"""
_ROLL = f"""SELECT profile, number, name, face, chosen_group, {_KNOWN_PACE}
    FROM pupils JOIN profiles ON id = profile WHERE class = ?"""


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


def name_for_pupil(sql: sqlite3.Connection, profile: str) -> str | None:
    row = sql.execute(
        "SELECT name FROM pupils JOIN classes ON id = class WHERE profile = ?", (profile,)
    ).fetchone()
    return str(row[0]) if row else None


def is_teacher(sql: sqlite3.Connection, profile: str) -> bool:
    return bool(sql.execute("SELECT 1 FROM teachers WHERE profile = ?", (profile,)).fetchone())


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
    add_teacher(sql, class_id, owner)
    return class_id


def rename(sql: sqlite3.Connection, class_id: str, name: str) -> None:
    sql.execute("UPDATE classes SET name = ? WHERE id = ?", (name, class_id))


def put_away(sql: sqlite3.Connection, school_class: Class, unix_time: float) -> None:
    """Its work and its games are hidden from its pupils. Bringing it back has nothing else to undo."""
    if _others_taught(sql, school_class.owner, school_class.id, put_away=True) >= MOST_PUT_AWAY:
        raise Refused("too_many_put_away", most=MOST_PUT_AWAY)
    query = "UPDATE classes SET put_away_at = coalesce(put_away_at, ?) WHERE id = ?"
    sql.execute(query, (int(unix_time), school_class.id))


def bring_back(sql: sqlite3.Connection, school_class: Class) -> None:
    _check_room_for(sql, school_class.owner, school_class.id)
    sql.execute("UPDATE classes SET put_away_at = NULL WHERE id = ?", (school_class.id,))


def delete(sql: sqlite3.Connection, class_id: str) -> None:
    """With its pupils, their histories, its work and its games."""
    for pupil in roll(sql, class_id):
        profiles.sign_out(sql, pupil.profile)
    sql.execute("DELETE FROM classes WHERE id = ?", (class_id,))


# Teachers


def _others_taught(sql: sqlite3.Connection, profile: str, but: str, put_away: bool) -> int:
    query = """SELECT count(*) FROM teachers JOIN classes ON id = class
        WHERE profile = ? AND id != ? AND (put_away_at IS NOT NULL) = ?"""
    return int(sql.execute(query, (profile, but, put_away)).fetchone()[0])


def _check_room_for(sql: sqlite3.Connection, profile: str, class_id: str) -> None:
    if _others_taught(sql, profile, class_id, put_away=False) >= MOST_CLASSES:
        raise Refused("too_many_classes", most=MOST_CLASSES)


def add_teacher(sql: sqlite3.Connection, class_id: str, profile: str) -> None:
    _check_room_for(sql, profile, class_id)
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


# Pupils


def roll(sql: sqlite3.Connection, class_id: str) -> list[Pupil]:
    """By name."""
    rows = sorted(sql.execute(_ROLL, (class_id,)), key=lambda row: names.sort_key(row[2]))
    suggested = suggested_groups([row[-1] for row in rows])
    return [
        Pupil(profile, number, name, face, chosen or group, pace)
        for (profile, number, name, face, chosen, pace), group in zip(rows, suggested, strict=True)
    ]


def pupil_in(sql: sqlite3.Connection, class_id: str, profile: str) -> Pupil:
    for pupil in roll(sql, class_id):
        if pupil.profile == profile:
            return pupil
    raise Refused("no_such_pupil")


def pace_of(sql: sqlite3.Connection, profile: str) -> float | None:
    row = sql.execute(f"SELECT {_KNOWN_PACE} FROM profiles WHERE id = ?", (profile,)).fetchone()
    return row[0] if row else None


def with_chosen_groups(sql: sqlite3.Connection, class_id: str) -> set[str]:
    query = "SELECT profile FROM pupils WHERE class = ? AND chosen_group IS NOT NULL"
    return {profile for (profile,) in sql.execute(query, (class_id,))}


def _check_space(pupils: int) -> None:
    if pupils > MOST_PUPILS:
        raise Refused("too_many_pupils", most=MOST_PUPILS, count=pupils)


def add_pupils(sql: sqlite3.Connection, class_id: str, wanted: list[str]) -> list[str]:
    """Each gets a name of their own, and the face that is rarest in the class. Returns their profiles."""
    present = roll(sql, class_id)
    _check_space(len(present) + len(wanted))
    added = []
    for name in names.all_unique(wanted, (each.name for each in present)):
        added.append(profiles.create(sql, name))
        profiles.key_of(sql, added[-1])
        sql.execute("INSERT INTO pupils (profile, class) VALUES (?, ?)", (added[-1], class_id))
        tell_apart(sql, added[-1])
    return added


def rename_pupil(sql: sqlite3.Connection, class_id: str, profile: str, name: str) -> None:
    others = [each.name for each in roll(sql, class_id) if each.profile != profile]
    profiles.describe(sql, profile, names.unique([name], others), None)


def fit_in(sql: sqlite3.Connection, class_id: str, profile: str) -> None:
    """For one who is back: her place, her name or her face may have been taken."""
    _check_space(len(roll(sql, class_id)))
    rename_pupil(sql, class_id, profile, pupil_in(sql, class_id, profile).name)
    tell_apart(sql, profile)


def choose_group(sql: sqlite3.Connection, profile: str, group: Group | None) -> None:
    sql.execute("UPDATE pupils SET chosen_group = ? WHERE profile = ?", (group, profile))


def move_pupils(sql: sqlite3.Connection, moving: dict[str, str], class_id: str) -> None:
    """From their profiles to the names that they want there. A name that is taken gets a number.

    Their cards and their histories go with them. The old class's work waits, in case they come back.
    """
    present, pack = [each.name for each in roll(sql, class_id)], with_id(sql, class_id).pack
    _check_space(len(present) + len(moving))
    taken = set(map(names.look, present))
    in_turn = sorted(moving, key=lambda each: names.look(moving[each]) in taken)  # free names are kept
    for profile, name in zip(
        in_turn, names.all_unique(map(moving.__getitem__, in_turn), present), strict=True
    ):
        _keep_with_class(sql, profile, _class_of(sql, profile).pack, pack)
        sql.execute("UPDATE pupils SET class = ? WHERE profile = ?", (class_id, profile))
        profiles.describe(sql, profile, name, None)
        tell_apart(sql, profile)


# Packs. A pupil's is in her own setup, whoever chose it. With none she follows her class.


def _class_of(sql: sqlite3.Connection, profile: str) -> Class:
    return with_id(sql, sql.execute("SELECT class FROM pupils WHERE profile = ?", (profile,)).fetchone()[0])


def pack_played_by(sql: sqlite3.Connection, profile: str) -> PackName | None:
    """None for custom rules."""
    return pack_of(profiles.chosen_setup(sql, profile) or Setup())


def _keep_with_class(sql: sqlite3.Connection, profile: str, old: PackName, new: PackName) -> None:
    """To have chosen a level is not to have left the class's pack. The new one begins at Auto."""
    if old != new and pack_played_by(sql, profile) == old:
        profiles.forget_setup(sql, profile)


def choose_pack(sql: sqlite3.Connection, class_id: str, pack: PackName) -> None:
    """Pupils who are on another than the class's stay on it."""
    old = with_id(sql, class_id).pack
    for pupil in roll(sql, class_id):
        _keep_with_class(sql, pupil.profile, old, pack)
    sql.execute("UPDATE classes SET pack = ? WHERE id = ?", (pack, class_id))


def give_pack(sql: sqlite3.Connection, profile: str, pack: PackName) -> None:
    if pack == pack_played_by(sql, profile):
        return  # she keeps her level
    if pack == _class_of(sql, profile).pack:
        profiles.forget_setup(sql, profile)
    else:
        profiles.choose_setup(sql, profile, PACKS[pack].setup)
