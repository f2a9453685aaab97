import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.live.house import Class, House
from webapp.store.database import DATABASE, KEY, Database, Unusable
from webapp.store.migrations import MIGRATIONS

FIRST_FORMAT = Path(__file__).with_name("first-format.sqlite3")
COPY = "twentyfour.format-1.sqlite3"


def statements(*each):
    return lambda sql: [sql.execute(statement) for statement in each]


def dump(path):
    with closing(sqlite3.connect(path)) as sql:
        return sql.execute("PRAGMA user_version").fetchone(), list(sql.iterdump())


@pytest.fixture
def old(tmp_path):
    shutil.copy(FIRST_FORMAT, tmp_path / DATABASE)
    return tmp_path


@pytest.fixture
def code(tmp_path):
    """Of a room with three seats, in a closed database."""
    with closing(Database(tmp_path)) as db:
        return Class(House(db), 3).code


def test_rebuilding_a_table_keeps_its_children(tmp_path, code):
    def rebuild(sql):
        (table,) = sql.execute("SELECT sql FROM sqlite_master WHERE name = 'matches'").fetchone()
        statements(
            table.replace("matches", "rebuilt"),
            "INSERT INTO rebuilt SELECT * FROM matches",
            "DROP TABLE matches",
            "ALTER TABLE rebuilt RENAME TO matches",
        )(sql)

    with closing(Database(tmp_path, [*MIGRATIONS, rebuild])) as db:
        assert House(db).tab("teacher").ask("host", code=code)["room"]["players"] == 3
        assert db.sql.execute("PRAGMA foreign_keys").fetchone() == (1,)


def test_a_migration_that_orphans_rows_is_undone(tmp_path, code):
    before = dump(tmp_path / DATABASE)
    with pytest.raises(Unusable, match="a row of matches would have lost its row of rooms"):
        Database(tmp_path, [*MIGRATIONS, statements("DELETE FROM rooms")])
    assert dump(tmp_path / DATABASE) == before


def test_a_failed_migration_leaves_the_old_format_and_can_be_run_again(old):
    before = dump(old / DATABASE)
    with pytest.raises(Unusable, match="nowhere"):
        Database(old, [*MIGRATIONS, statements("CREATE TABLE later (x)", "SELECT * FROM nowhere")])
    assert dump(old / DATABASE) == before
    with closing(Database(old, [*MIGRATIONS, statements("CREATE TABLE later (x)")])) as db:
        assert db.sql.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS) + 1,)


def test_a_column_added_to_every_table_stops_nothing(tmp_path):
    def widen(sql):
        for (table,) in sql.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            if not table.startswith("sqlite_"):
                sql.execute(f"ALTER TABLE {table} ADD COLUMN later TEXT")

    with closing(Database(tmp_path, [*MIGRATIONS, widen])) as db:
        house = House(db)
        room, player = Class(house, 1), house.tab()
        room.host.ask("next")
        assert room.pupils[0].ask("answer", text="2+4+6+12")["solved"] == 1
        player.ask("start", mode="daily")
        assert [player.ask("skip") for _ in range(5)][-1]["status"] == "over"
        player.ask("start", mode="sprint", seconds=60)
        house.wait(64)
        assert len(player.ask("progress")["sprints"]) == 1


def test_a_table_without_rowid_has_its_key_first_or_sqlite_3_40_calls_it_damaged(tmp_path):
    with closing(Database(tmp_path)) as db:
        tables = db.sql.execute("SELECT name FROM sqlite_master WHERE sql LIKE '%WITHOUT ROWID'").fetchall()
        assert tables
        for (table,) in tables:
            key = db.sql.execute("SELECT cid + 1, pk FROM pragma_table_info(?) WHERE pk", (table,))
            assert all(place == place_in_key for place, place_in_key in key), table


def test_it_says_so_and_keeps_a_copy_of_the_old_database_once(old):
    before, said = dump(old / DATABASE), []
    (old / KEY).write_bytes(bytes(32))
    for _ in range(2):
        Database(old, say=said.append).close()
    assert dump(old / COPY) == before
    assert (len(said), COPY in said[0]) == (2, True)


def test_a_new_folder_needs_no_copy_and_no_word(tmp_path):
    Database(tmp_path, say=pytest.fail).close()
    assert list(tmp_path.glob("*format*")) == []


def test_every_old_cookie_becomes_a_device_with_one_profile(old):
    with closing(Database(old)) as db:
        query = "SELECT id, active_profile, profile FROM devices JOIN device_profiles ON device = id"
        assert db.sql.execute(query).fetchall() == [
            (who,) * 3 for who in ("ann", "pupil 0", "pupil 1", "teacher")
        ]


@pytest.mark.parametrize("state", [b"{", b"[]", b"{}"])
def test_an_old_game_that_cannot_be_read_stops_no_upgrade(old, state):
    with closing(sqlite3.connect(old / DATABASE)) as sql, sql:
        sql.execute("UPDATE games SET state = ? WHERE mode = 'sprint'", (state,))
    with closing(Database(old)) as db:
        assert db.sql.execute("SELECT what, state FROM set_aside").fetchall() == [("sprint", state)]
        assert House(db).tab("ann").ask("start", mode="practice")["hint"]["kind"] == "aim"
