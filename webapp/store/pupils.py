"""The pupils of a class: its roll, and adding, naming, grouping and moving them."""

import sqlite3

from webapp.game.dealing.packs import PACKS
from webapp.game.people import names
from webapp.game.people.attempts import SHARED
from webapp.game.people.classes import FEWEST_HANDS, MOST_PUPILS, Group, Pupil, suggested_groups
from webapp.game.refusal import Refused
from webapp.store import profiles
from webapp.store.class_packs import class_of, keep_with_class
from webapp.store.classes import with_id
from webapp.store.faces import tell_apart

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


def name_for_pupil(sql: sqlite3.Connection, profile: str) -> str | None:
    row = sql.execute(
        "SELECT name FROM pupils JOIN classes ON id = class WHERE profile = ?", (profile,)
    ).fetchone()
    return str(row[0]) if row else None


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
        keep_with_class(sql, profile, class_of(sql, profile).pack, pack)
        sql.execute("UPDATE pupils SET class = ? WHERE profile = ?", (class_id, profile))
        profiles.describe(sql, profile, name, None)
        tell_apart(sql, profile)
