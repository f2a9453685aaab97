"""Structs as saved JSON, each kind under its own version. What does not read back exactly is set aside."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar, Protocol, TypeVar

import msgspec
from msgspec import Raw, Struct

from webapp.store.expiry import Kind

T = TypeVar("T", bound="Saved")
SET_ASIDE_DAYS = 30
EXPIRY = Kind("set_aside", "SELECT id, at FROM set_aside", SET_ASIDE_DAYS, SET_ASIDE_DAYS - 1)
log = logging.getLogger(__name__)


class Unreadable(Exception):
    pass


class _Stamped(Struct):
    version: int
    state: Raw


class Saved(Protocol):
    version: ClassVar[int]  # goes up, in a migration, whenever its fields change


def encode(state: Saved) -> bytes:
    return b'{"version":%d,"state":%b}' % (state.version, msgspec.json.encode(state))


def decode_own(blob: bytes, kind: type[T]) -> T:
    """For what this process has encoded, or has already read with `decode`."""
    return msgspec.json.decode(msgspec.json.decode(blob, type=_Stamped).state, type=kind)


def decode(blob: bytes, kind: type[T]) -> T:
    try:
        stamped = msgspec.json.decode(blob, type=_Stamped)
        if stamped.version != kind.version:
            raise Unreadable(f"its version is {stamped.version}, not {kind.version}")
        state = msgspec.json.decode(stamped.state, type=kind)
    except (msgspec.DecodeError, TypeError, ValueError) as fault:
        raise Unreadable(str(fault)) from None
    # Left to itself, msgspec drops a field that it does not know and gives a missing one its default.
    again = encode(state)
    if again != blob and msgspec.json.decode(again) != msgspec.json.decode(blob):
        raise Unreadable("its fields are not those of this version")
    return state


@contextmanager
def trying_out() -> Iterator[None]:
    """Around a first use, which finds parts that do not fit together, like a move with no such card."""
    try:
        yield
    except (ArithmeticError, LookupError, ValueError) as fault:
        raise Unreadable(repr(fault)) from None


def set_aside(sql: sqlite3.Connection, profile: str | None, what: str, blob: bytes, why: Exception) -> None:
    """Keep a copy. The caller deletes the row that it came from."""
    query = "INSERT INTO set_aside (at, profile, what, why, state) VALUES (?, ?, ?, ?, ?)"
    sql.execute(query, (int(time.time()), profile, what, str(why), blob))
    log.warning("A saved %s could not be read, and was set aside: %s", what, why)
