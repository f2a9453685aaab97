"""Whose the classes are, and a new key for an owner who has lost hers."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from webapp.game.mode import translatable
from webapp.store import profiles
from webapp.store.database import DATABASE, Database, InUse, Unusable, read_only
from webapp.store.notices import Notice, cannot_keep_data

REQUEST = "new-key-for-"  # an empty file, whose name ends with the owner's profile
PATIENCE_SECONDS = 10
FIRST_FORMAT_WITH_CLASSES, FIRST_FORMAT_WITH_DELETED = 2, 3


class Owned(NamedTuple):
    id: str
    name: str
    owner: str
    pupils: int | None  # None for a class that is deleted, and can be brought back
    teachers: list[str | None]  # the owner first; None for one who gave no name


def all_classes(folder: Path) -> list[Owned]:
    """The deleted ones too, since only their owner can bring them back."""
    classes = """SELECT id, name, owner, (SELECT count(*) FROM pupils WHERE class = id)
        FROM classes ORDER BY name, made_at"""
    deleted = "SELECT id, name, owner, NULL FROM deleted WHERE owner NOT NULL ORDER BY name, rowid"
    teachers = """SELECT name FROM profiles WHERE id = :owner
        OR id IN (SELECT profile FROM teachers WHERE class = :id) ORDER BY id != :owner, name"""
    with _reading(folder) as sql:
        (version,) = sql.execute("PRAGMA user_version").fetchone()
        rows = sql.execute(classes).fetchall() if version >= FIRST_FORMAT_WITH_CLASSES else []
        rows += sql.execute(deleted).fetchall() if version >= FIRST_FORMAT_WITH_DELETED else []
        return [
            Owned(id, name, owner, pupils, [n for (n,) in sql.execute(teachers, {"id": id, "owner": owner})])
            for id, name, owner, pupils in rows
        ]


def new_key(folder: Path, class_id: str) -> str:
    """The old key stops working, and its owner is signed out everywhere."""
    owner = {each.id: each.owner for each in all_classes(folder)}.get(class_id)
    if owner is None:
        raise Unusable(Notice(translatable("No class has the id {id}."), id=class_id))
    query = "SELECT key FROM profiles WHERE id = ?"
    with _reading(folder) as sql:
        (old_key,) = sql.execute(query, (owner,)).fetchone()
        try:
            with closing(Database(folder)) as db, db.transaction():
                profiles.replace_key(db.sql, owner)
        except InUse:
            _ask_the_server(folder / f"{REQUEST}{owner}")
        (key,) = sql.execute(query, (owner,)).fetchone()
    if key == old_key:
        raise Unusable(Notice(translatable("The running game did not make a key. Stop it, and try again.")))
    return str(key)


def _ask_the_server(request: Path) -> None:
    """A second writer would make somebody's move fail, and could not close the old key's sockets."""
    request.touch()
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while request.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
    finally:
        request.unlink(missing_ok=True)


@contextmanager
def _reading(folder: Path) -> Iterator[sqlite3.Connection]:
    try:
        if not (folder / DATABASE).exists():
            sentence = translatable("There is no Twenty-Four data in {folder}. Name its folder with --data.")
            raise Unusable(Notice(sentence, folder=folder))
        with closing(read_only(folder / DATABASE)) as sql:
            yield sql
    except (OSError, sqlite3.Error) as fault:
        raise Unusable(cannot_keep_data(folder, fault)) from None
