"""A real server under a wrong clock. It needs Debian's `faketime`. Give pytest this file alone to run it."""

import os
import resource
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.harness import Server, eventually

FAST = 200  # times the real speed, at which twenty minutes of running take six seconds


@pytest.fixture
def server(tmp_path):
    return Server(tmp_path)


def with_clock(server, faketime):
    """The library itself, since the `faketime` program would not pass on the signal to stop."""
    library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"))
    server.popen["env"] = {**os.environ, "LD_PRELOAD": str(library), "FAKETIME": faketime}
    return server


def read(server, query):
    with closing(sqlite3.connect(server.folder / "data/twentyfour.sqlite3")) as sql:
        return sql.execute(query).fetchone()[0]


def until_marked(server, count):
    eventually(lambda: read(server, "SELECT count(*) FROM expiring WHERE kind = 'rooms'") == count)


def make_things(server):
    teacher = server.client()
    teacher.ask("new_class", name="Owls", pupils="Zebedee\nYolanda")
    teacher.ask("host")
    return teacher.cookie


def things(server, cookie):
    teacher = server.client(cookie)
    listed = [(each["pupils"], each["days_left"]) for each in teacher.ask("classes")["classes"]]
    return listed, len(teacher.ask("rooms")["rooms"])


def test_leaps_ahead_at_each_restart_delete_nothing(server):
    with server:
        cookie = make_things(server)
        eventually(lambda: read(server, "SELECT date FROM calendar"))
    for leaps in range(1, 5):
        with with_clock(server, f"+{401 * leaps}d"):
            eventually(lambda leaps=leaps: read(server, "SELECT days FROM calendar") == leaps)
            until_marked(server, 1)
            assert things(server, cookie) == ([(2, 91 - leaps)], 1)
    with with_clock(server, "+0"):
        until_marked(server, 0)
        assert things(server, cookie) == ([(2, None)], 1)
    assert "Deleted" not in server.log.read_text()


def test_a_clock_three_years_back_and_then_corrected_deletes_nothing(server):
    with with_clock(server, "-3y"):
        cookie = make_things(server)
    with with_clock(server, "+0"):
        until_marked(server, 1)
        assert things(server, cookie) == ([(2, 90)], 1)


def test_a_day_of_running_is_counted_and_after_the_notice_each_deletion_is_printed(server):
    with server:
        cookie = make_things(server)
    with with_clock(server, f"+401d x{FAST}"):
        for minutes in range(1, 20):  # in steps, each with its own patience
            query = f"SELECT runs OR ran_ms >= {minutes * 60_000} FROM calendar"
            eventually(lambda query=query: read(server, query))
        eventually(lambda: read(server, "SELECT runs FROM calendar") == 1)
    assert read(server, "SELECT count(*) FROM pupils") == 2
    with closing(sqlite3.connect(server.folder / "data/twentyfour.sqlite3")) as sql, sql:
        sql.execute("UPDATE calendar SET days = days + 89, runs = runs + 9")  # the rest of the notice
    with with_clock(server, "+491d"):
        eventually(lambda: "Deleted 1 of the rooms" in server.log.read_text())
        assert things(server, cookie) == ([], 0)
    log = server.log.read_text()
    assert "WARNING Deleted class" in log
    assert not any(name in log for name in ("Owls", "Zebedee"))


def test_days_later_a_class_can_be_read_though_no_file_can_grow(server):
    with server:
        cookie = make_things(server)
    with with_clock(server, "+3d"):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, 0))
        teacher = server.client(cookie)
        about = {"class": teacher.ask("classes")["classes"][0]["id"]}
        for tab in ("class", "class_today", "class_pupils", "class_work"):
            assert teacher.ask(tab, **about)["type"] != "error"
        for end in ("/cards", "/parents", ".csv"):
            with server.get(f"/classes/{about['class']}{end}", Cookie=cookie) as page:
                assert b"Zebedee" in page.read()
        assert teacher.refused("rename_class", **about, name="Larks") == "not_saved"
