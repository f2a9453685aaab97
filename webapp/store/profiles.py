"""Devices and their profiles. Neither has a row until there is something to save under it."""

import sqlite3
from contextlib import suppress


def active_on(sql: sqlite3.Connection, device: str) -> str:
    """A device's first profile shares its number."""
    row = sql.execute("SELECT active_profile FROM devices WHERE id = ?", (device,)).fetchone()
    return str(row[0]) if row else device


def keep(sql: sqlite3.Connection, profile: str) -> None:
    """Call before saving anything under it."""
    if sql.execute("INSERT OR IGNORE INTO profiles (id) VALUES (?)", (profile,)).rowcount:
        sql.execute("INSERT INTO devices (id, active_profile) VALUES (:id, :id)", {"id": profile})
        sql.execute("INSERT INTO device_profiles (device, profile) VALUES (:id, :id)", {"id": profile})


def remove_if_unused(sql: sqlite3.Connection, profile: str) -> None:
    with suppress(sqlite3.IntegrityError):  # it still has a seat, a room or a game
        sql.execute("DELETE FROM profiles WHERE id = ?", (profile,))
