"""What migrations are written with. They see plain JSON, since the game's structs move on."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.resources import files
from typing import Any

import msgspec

Migration = Callable[[sqlite3.Connection], None]
Json = dict[str, Any]
# What a conversion raises on JSON that is not what its format promised.
UNREADABLE = (msgspec.DecodeError, AttributeError, LookupError, TypeError, ValueError)
log = logging.getLogger(__name__)
read = msgspec.json.decode


def script(name: str) -> Migration:
    """A statement at a time, because `executescript` would commit the migration's transaction."""

    def run(sql: sqlite3.Connection) -> None:
        statement = ""
        for line in files(__package__).joinpath(name).read_text("utf-8").splitlines(keepends=True):
            statement += line
            if sqlite3.complete_statement(statement):
                sql.execute(statement)
                statement = ""
        sql.execute(statement)

    return run


@contextmanager
def or_set_aside(sql: sqlite3.Connection, profile: str | None, what: str, state: object) -> Iterator[None]:
    try:
        yield
    except UNREADABLE as fault:
        log.warning("A saved %s could not be read, and was set aside: %r", what, fault)
        query = "INSERT INTO set_aside (at, profile, what, why, state) VALUES (strftime('%s'), ?, ?, ?, ?)"
        sql.execute(query, (profile, what, repr(fault), state))


def insert(sql: sqlite3.Connection, table: str, **row: object) -> None:
    query = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    sql.execute(query, list(row.values()))


def text_of(value: object) -> str:
    return msgspec.json.encode(value).decode()


def stamped(version: int, state: object) -> bytes:
    return msgspec.json.encode({"version": version, "state": state})
