"""A pupil's pack is in her own setup, whoever chose it. With none she follows her class."""

import sqlite3

from webapp.game.dealing.packs import PACKS, pack_of
from webapp.game.dealing.setup import PackName, Setup
from webapp.store import profiles
from webapp.store.classes import Class, with_id


def class_of(sql: sqlite3.Connection, profile: str) -> Class:
    return with_id(sql, sql.execute("SELECT class FROM pupils WHERE profile = ?", (profile,)).fetchone()[0])


def pack_played_by(sql: sqlite3.Connection, profile: str) -> PackName | None:
    """None for custom rules."""
    return pack_of(profiles.chosen_setup(sql, profile) or Setup())


def keep_with_class(sql: sqlite3.Connection, profile: str, old: PackName, new: PackName) -> None:
    """To have chosen a level is not to have left the class's pack. The new one begins at Auto."""
    if old != new and pack_played_by(sql, profile) == old:
        profiles.forget_setup(sql, profile)


def choose_pack(sql: sqlite3.Connection, class_id: str, pack: PackName) -> None:
    """Pupils who are on another than the class's stay on it."""
    old = with_id(sql, class_id).pack
    for (pupil,) in sql.execute("SELECT profile FROM pupils WHERE class = ?", (class_id,)).fetchall():
        keep_with_class(sql, pupil, old, pack)
    sql.execute("UPDATE classes SET pack = ? WHERE id = ?", (pack, class_id))


def give_pack(sql: sqlite3.Connection, profile: str, pack: PackName) -> None:
    if pack == pack_played_by(sql, profile):
        return  # she keeps her level
    if pack == class_of(sql, profile).pack:
        profiles.forget_setup(sql, profile)
    else:
        profiles.choose_setup(sql, profile, PACKS[pack].setup)
