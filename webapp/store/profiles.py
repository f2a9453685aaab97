"""Devices and their profiles. Neither has a row until there is something to save under it."""

import secrets
import sqlite3

from webapp.game.dealing.packs import PACKS
from webapp.game.dealing.setup import Setup
from webapp.game.people.faces import Face, Person, face_of
from webapp.game.people.keys import new_key
from webapp.game.refusal import Refused
from webapp.store.setup_keys import key_of as setup_key
from webapp.store.setup_keys import setup_from

MOST_ON_A_DEVICE = 200
_HAS_NOTHING = """name IS NULL AND NOT has_taught AND NOT EXISTS (SELECT 1 FROM history WHERE profile = :id
    UNION ALL SELECT 1 FROM lists WHERE profile = :id UNION ALL SELECT 1 FROM rooms WHERE owner = :id
    UNION ALL SELECT 1 FROM seats WHERE who = :id OR holder = :id)"""


def active_on(sql: sqlite3.Connection, device: str) -> str:
    """A device's first profile shares its number."""
    row = sql.execute("SELECT active_profile FROM devices WHERE id = ?", (device,)).fetchone()
    return str(row[0]) if row else device


def keep(sql: sqlite3.Connection, profile: str) -> None:
    """Call before saving anything under it."""
    if sql.execute("INSERT OR IGNORE INTO profiles (id) VALUES (?)", (profile,)).rowcount:
        sql.execute("INSERT OR IGNORE INTO devices (id, active_profile) VALUES (:id, :id)", {"id": profile})
        sql.execute("INSERT INTO device_profiles (device, profile) VALUES (:id, :id)", {"id": profile})


def remove_if_unused(sql: sqlite3.Connection, profile: str) -> None:
    """Only a device's first and only profile, which nobody has named or taken elsewhere."""
    unused = f"""DELETE FROM profiles WHERE id = :id AND coalesce(face, key) IS NULL AND {_HAS_NOTHING}
        AND (SELECT group_concat(profile) FROM device_profiles WHERE device = :id) = :id
        AND NOT EXISTS (SELECT 1 FROM device_profiles WHERE profile = :id AND device != :id)"""
    sql.execute(unused, {"id": profile})


def delete(sql: sqlite3.Connection, profile: str) -> None:
    """All that is theirs goes with them. Their devices go on as somebody new."""
    sign_out(sql, profile)
    sql.execute("DELETE FROM profiles WHERE id = ?", (profile,))


def exists(sql: sqlite3.Connection, profile: str) -> bool:
    return bool(sql.execute("SELECT 1 FROM profiles WHERE id = ?", (profile,)).fetchone())


def has_taught(sql: sqlite3.Connection, profile: str) -> bool:
    return bool(sql.execute("SELECT 1 FROM profiles WHERE id = ? AND has_taught", (profile,)).fetchone())


def has_played(sql: sqlite3.Connection, profile: str) -> bool:
    return bool(sql.execute("SELECT 1 FROM history WHERE profile = ?", (profile,)).fetchone())


def has_teacher_at(sql: sqlite3.Connection, device: str) -> bool:
    return has_taught(sql, active_on(sql, device))


def is_stranger(sql: sqlite3.Connection, profile: str) -> bool:
    """It has no name, as every pupil has, and nobody has played or taught as it."""
    return not (person(sql, profile).nickname or has_taught(sql, profile) or has_played(sql, profile))


def create(sql: sqlite3.Connection, name: str | None = None, face: Face | None = None) -> str:
    profile = secrets.token_hex(12)
    sql.execute("INSERT INTO profiles (id, name, face) VALUES (?, ?, ?)", (profile, name, face))
    return profile


def person(sql: sqlite3.Connection, profile: str) -> Person:
    query = "SELECT name, face FROM profiles WHERE id = ?"
    name, face = sql.execute(query, (profile,)).fetchone() or (None, None)
    return Person(profile, name, face or face_of(profile))


def describe(sql: sqlite3.Connection, profile: str, name: str | None, face: Face | None) -> None:
    """None leaves that as it is."""
    keep(sql, profile)
    query = "UPDATE profiles SET name = coalesce(?, name), face = coalesce(?, face) WHERE id = ?"
    sql.execute(query, (name, face, profile))


def chosen_setup(sql: sqlite3.Connection, profile: str) -> Setup | None:
    """Their own choice, or else their class's. None if nobody has chosen anything but the standard game."""
    query = """SELECT setup, nullif(classes.pack, 'full') FROM profiles
        LEFT JOIN pupils ON profile = profiles.id LEFT JOIN classes ON classes.id = class
        WHERE profiles.id = ?"""
    own, pack = sql.execute(query, (profile,)).fetchone() or (None, None)
    return setup_from(own) if own else PACKS[pack].setup if pack else None


def choose_setup(sql: sqlite3.Connection, profile: str, setup: Setup, if_unchosen: bool = False) -> None:
    keep(sql, profile)
    if not (if_unchosen and chosen_setup(sql, profile)):
        sql.execute("UPDATE profiles SET setup = ? WHERE id = ?", (setup_key(setup), profile))


def forget_setup(sql: sqlite3.Connection, profile: str) -> None:
    sql.execute("UPDATE profiles SET setup = NULL WHERE id = ?", (profile,))


# Keys


def key_of(sql: sqlite3.Connection, profile: str) -> str:
    """It is made when it is first asked for."""
    if row := sql.execute("SELECT key FROM profiles WHERE id = ? AND key NOT NULL", (profile,)).fetchone():
        return str(row[0])
    keep(sql, profile)
    sql.execute("UPDATE profiles SET key = ? WHERE id = ?", (key := new_key(), profile))
    return key


def with_key(sql: sqlite3.Connection, key: str | None) -> str | None:
    row = sql.execute("SELECT id FROM profiles WHERE key = ?", (key,)).fetchone()
    return str(row[0]) if row else None


def replace_key(sql: sqlite3.Connection, profile: str, but_on: str | None = None) -> None:
    """It is signed out of every device but that one."""
    keep(sql, profile)
    sql.execute("UPDATE profiles SET key = ? WHERE id = ?", (new_key(), profile))
    sign_out(sql, profile, but_on)


def sign_out(sql: sqlite3.Connection, profile: str, but_on: str | None = None) -> None:
    query = "SELECT device FROM device_profiles WHERE profile = ? AND device IS NOT ?"
    for (device,) in sql.execute(query, (profile, but_on)).fetchall():
        take_off(sql, device, profile, to_another=False)


# Devices


def on_device(sql: sqlite3.Connection, device: str) -> list[Person]:
    """The active one, and then the others from the latest used. A teacher comes back only by her key."""
    query = """SELECT profile FROM device_profiles JOIN profiles ON id = profile
        WHERE device = ? AND NOT has_taught ORDER BY turn DESC"""
    known = [active_on(sql, device), *(profile for (profile,) in sql.execute(query, (device,)))]
    return [person(sql, profile) for profile in dict.fromkeys(known)]


def classes_on(sql: sqlite3.Connection, device: str) -> dict[str, str]:
    """The class of each pupil that it has."""
    query = "SELECT profile, class FROM device_profiles JOIN pupils USING (profile) WHERE device = ?"
    return dict(sql.execute(query, (device,)))


def activate(sql: sqlite3.Connection, device: str, profile: str) -> None:
    """The device keeps the profiles that it had, but for a teacher's."""
    has_taught = "(SELECT has_taught FROM profiles WHERE id = profile)"
    sql.execute(f"DELETE FROM device_profiles WHERE device = ? AND {has_taught}", (device,))
    query = "SELECT count(*), coalesce(max(turn), 0) FROM device_profiles WHERE device = ? AND profile != ?"
    others, last_turn = sql.execute(query, (device, profile)).fetchone()
    if others >= MOST_ON_A_DEVICE:
        raise Refused("too_many_profiles", most=MOST_ON_A_DEVICE)
    row = {"device": device, "profile": profile, "turn": last_turn + 1}
    query = """INSERT INTO devices (id, active_profile) VALUES (:device, :profile)
        ON CONFLICT (id) DO UPDATE SET active_profile = :profile"""
    sql.execute(query, row)
    sql.execute("REPLACE INTO device_profiles (device, profile, turn) VALUES (:device, :profile, :turn)", row)


def sign_in(sql: sqlite3.Connection, device: str, profile: str) -> None:
    """Whoever the device was until now stays on it, unless that was a stranger who has done nothing."""
    stranger = f"SELECT id FROM profiles WHERE id = :id AND face IS NULL AND {_HAS_NOTHING}"
    row = {"device": device, "id": active_on(sql, device)}
    sql.execute(f"DELETE FROM device_profiles WHERE device = :device AND profile IN ({stranger})", row)
    activate(sql, device, profile)


def take_off(sql: sqlite3.Connection, device: str, profile: str, to_another: bool = True) -> None:
    """If it was the active one, the device goes on as another that it has, or as somebody new."""
    people = [each.profile for each in on_device(sql, device)]
    sql.execute("DELETE FROM device_profiles WHERE device = ? AND profile = ?", (device, profile))
    if people[0] == profile:
        activate(sql, device, people[1] if to_another and people[1:] else create(sql))
