"""Who may do what. Pages and the socket both ask here."""

import sqlite3
from typing import Literal

from webapp.game.refusal import Refused
from webapp.store import classes, profiles, pupils, teachers
from webapp.store.classes import Class

# To teach is to see a class and edit its pupils. To run it is to open games, set work and add pupils,
# which nobody does while it is put away. To manage is to move or delete pupils, and to share, hand over,
# put away or delete the class. Only its owner may.
Action = Literal["teach", "run", "manage"]


def open_class(sql: sqlite3.Connection, class_id: str, profile: str, to: Action = "teach") -> Class:
    """The one way to a class. Anyone but its teachers is not even told that it exists."""
    if profile not in teachers.teachers_of(sql, class_id):
        raise Refused("no_such_class")
    school_class = classes.with_id(sql, class_id)
    if to == "manage" and school_class.owner != profile:
        raise Refused("owner_only")
    if to == "run":
        refuse_put_away(school_class)
    return school_class


def refuse_put_away(school_class: Class) -> None:
    if school_class.put_away_at:
        raise Refused("class_put_away")


def hosts_of(sql: sqlite3.Connection, owner: str | None, class_id: str | None) -> list[str]:
    """Who may run a room and read its reports. A class's belong to whoever teaches it now."""
    return teachers.teachers_of(sql, class_id) if class_id else [owner] if owner else []


def hosted_game(sql: sqlite3.Connection, game: str, profile: str) -> tuple[str, int] | None:
    """Its room and its number there, for one of its hosts."""
    query = """SELECT room, number, owner, class FROM matches JOIN rooms ON rooms.id = room
        WHERE matches.id = ? AND mode != 'versus'"""
    row = sql.execute(query, (game,)).fetchone()
    return row[:2] if row and profile in hosts_of(sql, *row[2:]) else None


def may_keep_open(sql: sqlite3.Connection, profile: str, class_id: str, game: str) -> bool:
    """A document that is about that class or that game."""
    return profile in teachers.teachers_of(sql, class_id) or bool(hosted_game(sql, game, profile))


def may_have_key_as_code(sql: sqlite3.Connection, profile: str) -> bool:
    """A scan leaves a teacher's key in the browser's history, and a class pupil's is for her card alone."""
    return bool(profile) and not (profiles.has_taught(sql, profile) or pupils.name_for_pupil(sql, profile))


def may_follow_ticket(sql: sqlite3.Connection, device: str) -> bool:
    """To or from that device, when a laptop has moved. A teacher comes and goes only by her key."""
    return not profiles.has_teacher_at(sql, device)


def may_have_backup(sql: sqlite3.Connection, profile: str) -> bool:
    """Anyone can make a class, so every class and every room must be her own."""
    of_others = """SELECT 1 FROM classes WHERE owner != :id UNION ALL
        SELECT 1 FROM deleted WHERE owner != :id UNION ALL
        SELECT 1 FROM rooms JOIN matches ON room = rooms.id WHERE owner != :id AND mode != 'versus'"""
    return teachers.is_teacher(sql, profile) and not sql.execute(of_others, {"id": profile}).fetchone()


def refuse_pupil(sql: sqlite3.Connection, profile: str) -> None:
    """A pupil's name, key and history are her teachers' to change, and she teaches no class."""
    if pupils.name_for_pupil(sql, profile):
        raise Refused("ask_your_teacher")


def movable(sql: sqlite3.Connection, device: str) -> list[str]:
    """The profiles whose progress the device's active pupil may bring along. It offers no teacher."""
    active, *others = (each.profile for each in profiles.on_device(sql, device))
    if not pupils.name_for_pupil(sql, active):
        return []
    played = (each for each in others if profiles.has_played(sql, each))
    return [each for each in played if not pupils.name_for_pupil(sql, each)]
