import os
import sqlite3
from contextlib import closing

import pytest

from webapp.store.database import DATABASE, KEY, Database, Unusable


def change(folder, script):
    with closing(sqlite3.connect(folder / DATABASE)) as sql:
        sql.executescript(script)


def scribble(folder):
    whole = (folder / DATABASE).read_bytes()
    (folder / DATABASE).write_bytes(whole[:8192] + b"\xff" * (len(whole) - 8192))


def test_a_new_folder_gets_a_wal_database_and_a_private_key_that_is_made_once(tmp_path):
    with closing(Database(tmp_path / "new")) as first:
        assert first.sql.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert first.sql.execute("PRAGMA checkpoint_fullfsync").fetchone() == (1,)
    with closing(Database(tmp_path / "new")) as second:
        assert second.secret == first.secret
    assert os.name == "nt" or (tmp_path / "new" / KEY).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda folder: change(folder, "PRAGMA user_version=99"), "newer release"),
        (lambda folder: change(folder, "PRAGMA application_id=1"), "not a Twenty-Four database"),
        (lambda folder: (folder / DATABASE).write_bytes(b"a shopping list" * 99), "damaged"),
        (scribble, "damaged"),
        (lambda folder: (folder / KEY).write_bytes(b""), "cookie.key is damaged"),
    ],
)
def test_what_cannot_be_opened_is_named_and_left_alone(tmp_path, spoil, message):
    Database(tmp_path).close()
    spoil(tmp_path)
    before = [(tmp_path / name).read_bytes() for name in (DATABASE, KEY)]
    with pytest.raises(Unusable, match=message):
        Database(tmp_path)
    assert [(tmp_path / name).read_bytes() for name in (DATABASE, KEY)] == before


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Unusable, match="Cannot keep data in"):
        Database(tmp_path / "file" / "data")


def test_a_second_server_on_the_same_folder_is_refused(tmp_path):
    with closing(Database(tmp_path)), pytest.raises(Unusable, match="Another Twenty-Four"):
        Database(tmp_path)


def test_a_table_without_rowid_begins_with_its_key(house):
    """Otherwise SQLite 3.40's quick_check finds NULLs that are not there, and the server will not start."""
    query = """SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name)
        WHERE sql LIKE '%WITHOUT ROWID%' AND pk AND pk != cid + 1"""
    assert house.db.sql.execute(query).fetchall() == []
