"""Links that share classes with one colleague."""

import secrets
import sqlite3
from collections.abc import Collection

from webapp.game.people import names
from webapp.game.refusal import Refused
from webapp.store import classes, profiles, teachers
from webapp.store.calendar import DAY
from webapp.store.classes import Class
from webapp.store.expiry import Kind

INVITATION_DAYS = 7
EXPIRY = Kind("invitations", "SELECT id, at FROM invitations", INVITATION_DAYS, INVITATION_DAYS - 1)


def make(sql: sqlite3.Connection, class_ids: Collection[str], unix_time: float) -> str:
    """It takes the place of an earlier one to the same classes. A head's and a partner's can both be open."""
    query = "SELECT id FROM invitations WHERE class = ?"
    for (earlier,) in sql.execute(query, (min(class_ids),)).fetchall():
        shared = sql.execute("SELECT class FROM invitations WHERE id = ?", (earlier,))
        if {each for (each,) in shared} == set(class_ids):
            _end(sql, earlier)
    invitation = secrets.token_hex(12)
    rows = [(invitation, class_id, int(unix_time)) for class_id in set(class_ids)]
    sql.executemany("INSERT INTO invitations (id, class, at) VALUES (?, ?, ?)", rows)
    return invitation


def classes_in(sql: sqlite3.Connection, invitation: str, unix_time: float) -> list[Class]:
    """By name. They have one owner, who made it."""
    query = "SELECT class FROM invitations WHERE id = ? AND at > ?"
    rows = sql.execute(query, (invitation, unix_time - INVITATION_DAYS * DAY)).fetchall()
    if not rows:
        raise Refused("no_such_invitation")
    return sorted(
        (classes.with_id(sql, each) for (each,) in rows), key=lambda each: names.sort_key(each.name)
    )


def accept(sql: sqlite3.Connection, invitation: str, profile: str, unix_time: float) -> str:
    """Returns the first of its classes."""
    offered = classes_in(sql, invitation, unix_time)
    for each in offered:
        if profile not in teachers.teachers_of(sql, each.id):  # trying her own link does not use it up
            profiles.keep(sql, profile)
            teachers.add_teacher(sql, each.id, profile)
            _end(sql, invitation)
    return offered[0].id


def withdraw(sql: sqlite3.Connection, class_id: str) -> None:
    """The links still give their other classes."""
    sql.execute("DELETE FROM invitations WHERE class = ?", (class_id,))


def _end(sql: sqlite3.Connection, invitation: str) -> None:
    sql.execute("DELETE FROM invitations WHERE id = ?", (invitation,))
