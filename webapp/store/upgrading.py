"""Bring a database up to the newest format, keeping a copy of it as it was."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from webapp.game.mode import translatable
from webapp.store.migrations.tools import Migration
from webapp.store.notices import Notice

APPLICATION_ID = 0x54573234  # "TW24"
COPY_KEPT_DAYS = 30
SIGN_OF_LIFE_SECONDS = 3
SPACE_MULTIPLE = 7  # of the database, for its copy, the new tables and their log: tests/bench/migration.py


def _copy_of(database: Path, version: int | str) -> Path:
    return database.with_name(f"{database.stem}.format-{version}{database.suffix}")


@contextmanager
def upgrading(
    sql: sqlite3.Connection, path: Path, migrations: Sequence[Migration], say: Callable[[str], None]
) -> Iterator[None]:
    """All the migrations that are due run in one transaction, so a failure leaves the old format.

    The block runs after them, for work that needs today's code.
    """
    (version,) = sql.execute("PRAGMA user_version").fetchone()
    if version == len(migrations):
        yield
        return
    if version:
        copy = _copy_of(path, version)
        sentence = translatable("Bringing your data up to date. A copy is kept for {days} days as {copy}")
        say(Notice(sentence, days=COPY_KEPT_DAYS, copy=copy))
        sql.set_progress_handler(_sign_of_life(say), 100_000)
        _keep_copy(sql, copy)
    # With foreign keys on, rebuilding a table would delete its children. Inside a transaction it is too late.
    sql.execute("PRAGMA foreign_keys=OFF")
    sql.execute("BEGIN IMMEDIATE")
    for migration in migrations[version:]:
        migration(sql)
    if broken := sql.execute("PRAGMA foreign_key_check").fetchone():
        raise sqlite3.IntegrityError(f"a row of {broken[0]} would have lost its row of {broken[2]}")
    sql.execute(f"PRAGMA user_version={len(migrations)}")
    sql.execute(f"PRAGMA application_id={APPLICATION_ID}")
    sql.execute("COMMIT")
    yield
    sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    if version:
        sql.set_progress_handler(None, 0)
        say(Notice(translatable("Your data is up to date.")))


def _sign_of_life(say: Callable[[str], None]) -> Callable[[], None]:
    said_at = time.monotonic()

    def now_and_then() -> None:
        nonlocal said_at
        if time.monotonic() - said_at > SIGN_OF_LIFE_SECONDS:
            said_at = time.monotonic()
            say(Notice(translatable("Still working...")))

    return now_and_then


def _keep_copy(sql: sqlite3.Connection, copy: Path) -> None:
    """It gets its name only once it is whole."""
    draft = copy.with_suffix(".new")
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(draft)) as target:
            sql.backup(target)
            target.execute("PRAGMA journal_mode=DELETE")  # one file, even while someone looks into it
        draft.replace(copy)
    finally:
        draft.unlink(missing_ok=True)
