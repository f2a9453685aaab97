"""What migrations are written with. They see plain JSON, since the game's structs move on."""

import sqlite3
from collections.abc import Callable
from importlib.resources import files
from typing import Any

import msgspec

Migration = Callable[[sqlite3.Connection], None]
Json = dict[str, Any]
# What a conversion raises on JSON that is not what its format promised.
UNREADABLE = (msgspec.DecodeError, AttributeError, LookupError, TypeError, ValueError)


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


def stamped(version: int, state: object) -> bytes:
    return msgspec.json.encode({"version": version, "state": state})
