"""Open the data folder, and bring its database up to date. What cannot be opened is left as it is."""

import os
import secrets
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from webapp.game.mode import translatable
from webapp.store import shares, sums
from webapp.store.migrations import MIGRATIONS
from webapp.store.migrations.tools import Migration
from webapp.store.notices import Notice, cannot_keep_data, megabytes
from webapp.store.upgrading import APPLICATION_ID, SPACE_MULTIPLE, upgrading

DATABASE, KEY, LOCK = "twentyfour.sqlite3", "cookie.key", "server.lock"
KEY_BYTES = 32
_KEY_LOST = translatable(
    "{key} was missing, so a new one was made. Without the old one, nobody can reach their history or their"
    " reports. To mend that, stop Twenty-Four and put the old file back from a backup."
)
_ON_A_SHARE = translatable(
    "{folder} is on a network share, where the database is not safe: it can be damaged."
    " Choose a folder on this computer with --data, and keep only backups on the share."
)


class Unusable(Exception):
    """The data folder cannot be used. The message is for whoever starts the server."""


class InUse(Unusable):
    """A server is running on it."""


class Database:
    def __init__(
        self,
        folder: Path,
        migrations: Sequence[Migration] = MIGRATIONS,
        say: Callable[[str], None] = lambda _news: None,
    ) -> None:
        """`say` is told of work that takes a while, and of what the person who starts it should know."""
        self.path = folder / DATABASE
        try:
            refuse_share(folder)
            if shares.is_mounted_share(folder.resolve()):
                say(Notice(_ON_A_SHARE, folder=folder))  # not refused, since it has always started there
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with ExitStack() as opened:
                opened.enter_context(closing(lock_folder(folder)))
                inspect(self.path, len(migrations))
                is_key_lost = self.path.exists() and not (folder / KEY).exists()
                self.secret = _secret(folder / KEY)
                self.sql = opened.enter_context(closing(_connect(self.path)))  # closing it rolls back
                _check_space_to_upgrade(self.sql, self.path, len(migrations))
                with upgrading(self.sql, self.path, migrations, say):
                    if MIGRATIONS[-1] in migrations:
                        with self.transaction():
                            sums.count_the_uncounted(self.sql)
                self.sql.execute("PRAGMA foreign_keys=ON")
                # Finds a read-only file now, and not at the first solve.
                self.sql.executescript("BEGIN IMMEDIATE; UPDATE uptime SET ms = ms; ROLLBACK")
                if is_key_lost and self.sql.execute("SELECT 1 FROM profiles").fetchone():
                    say(Notice(_KEY_LOST, key=folder / KEY))
                self._opened = opened.pop_all()
        except (OSError, sqlite3.Error) as fault:
            raise Unusable(cannot_keep_data(folder, fault)) from None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Nothing inside may wait on a socket: all greenlets share this one connection."""
        if self.sql.in_transaction:  # it is part of a larger change
            yield
            return
        self.sql.execute("BEGIN IMMEDIATE")
        try:
            yield
            self.sql.execute("COMMIT")
        finally:
            if self.sql.in_transaction:
                self.sql.execute("ROLLBACK")

    def checkpoint(self) -> None:
        """Move everything into the database file, and empty the log, which holds what was deleted too."""
        self.sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def last_uptime(self) -> int:
        """Game time, which runs only while the server does. Every saved clock refers to it."""
        query = """SELECT max(ms) FROM (SELECT ms FROM uptime
            UNION ALL SELECT max(saved_at) FROM games UNION ALL SELECT max(saved_at) FROM matches
            UNION ALL SELECT max(saved_at) FROM seats)"""
        return int(self.sql.execute(query).fetchone()[0])

    def save_uptime(self, now: int) -> None:
        self.sql.execute("UPDATE uptime SET ms = ?", (now,))

    def close(self) -> None:
        self._opened.close()


def _connect(path: Path) -> sqlite3.Connection:
    # No waiting for a lock: it would stop every clock.
    sql = sqlite3.connect(path, timeout=0, isolation_level=None)
    sql.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON")
    sql.execute("PRAGMA checkpoint_fullfsync=ON")  # on macOS, a plain sync stops at the drive's cache
    return sql


def read_only(path: Path) -> sqlite3.Connection:
    # Not as_uri, which makes a host of whatever follows two slashes, and SQLite takes no host.
    return sqlite3.connect(f"file:{quote(bytes(path), safe='')}?mode=ro", uri=True)


def size_of(path: Path) -> int:
    """In bytes, with what is still in its log."""
    with closing(read_only(path)) as sql:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(sql.execute(query).fetchone()[0])


def _check_space_to_upgrade(sql: sqlite3.Connection, path: Path, newest: int) -> None:
    if not 0 < sql.execute("PRAGMA user_version").fetchone()[0] < newest:
        return
    lacking = SPACE_MULTIPLE * size_of(path) - shutil.disk_usage(path.parent).free
    if lacking > 0:
        sentence = translatable(
            "Bringing your data up to date needs more space. Nothing is lost: free {size} MB on the disk"
            " that holds {folder}, and try again."
        )
        raise Unusable(Notice(sentence, size=megabytes(lacking), folder=path.parent))


def refuse_share(folder: Path) -> None:
    # A mapped drive's letter resolves to its share.
    if shares.is_windows_share(folder.absolute()) or shares.is_windows_share(folder.resolve()):
        raise Unusable(Notice(_ON_A_SHARE, folder=folder))


def lock_folder(folder: Path) -> sqlite3.Connection:
    """An open transaction is a lock that works on every system and dies with the process."""
    lock = sqlite3.connect(folder / LOCK, timeout=0, isolation_level=None)
    try:
        lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as fault:
        lock.close()
        if fault.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        sentence = translatable(
            "Another Twenty-Four is using {folder}. Stop it, or choose another with --data."
        )
        raise InUse(Notice(sentence, folder=folder)) from None
    return lock


def inspect(path: Path, newest: int) -> None:
    """Refuse a database that this release cannot use, without writing to it."""
    if not path.exists():
        return
    advice = Notice(
        translatable(
            "It was left untouched. Restore a backup, move it away, or choose another folder with --data."
        )
    )
    damaged = Notice(translatable("{path} is damaged. {advice}"), path=path, advice=advice)
    with closing(read_only(path)) as sql:
        try:
            version, owner, tables, health = (
                sql.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("user_version", "application_id", "schema_version", "quick_check(1)")
            )
        except sqlite3.DatabaseError as fault:
            if fault.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise
            raise Unusable(damaged) from None
    if version > newest:
        sentence = translatable(
            "{path} is from a newer release. It was left untouched: upgrade Twenty-Four to open it."
        )
        raise Unusable(Notice(sentence, path=path))
    if health != "ok":
        raise Unusable(damaged)
    if tables and owner != APPLICATION_ID:
        sentence = translatable("{path} is not a Twenty-Four database. {advice}")
        raise Unusable(Notice(sentence, path=path, advice=advice))


def _secret(path: Path) -> bytes:
    if not path.exists():
        draft = path.with_suffix(".new")
        draft.unlink(missing_ok=True)
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(secrets.token_bytes(KEY_BYTES))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    secret = path.read_bytes()
    if len(secret) != KEY_BYTES:
        sentence = translatable("{path} is damaged. Restore it, or delete it and every player starts afresh.")
        raise Unusable(Notice(sentence, path=path))
    return secret
