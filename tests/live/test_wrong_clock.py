"""What is old goes on time under a right clock, and a wrong one deletes nothing."""

import time

import pytest

from tests.live.days import Days
from tests.live.school import Teacher, solve
from webapp.live.directory import MatchDirectory
from webapp.store import saved

TABLES = ("classes", "deleted", "rooms", "challenges", "invitations", "set_aside", "receipts")
ALL = {*TABLES, "copy"}


@pytest.fixture
def days(house, monkeypatch):
    return Days(house, monkeypatch)


def one_of_each(house):
    teacher, player = Teacher(house), house.tab("player")
    teacher.ask("delete_pupil", pupil=teacher.ids["Cy"], once="a word")
    teacher.ask("invite_colleague")
    player.ask("start", mode="set", hands="4,6")
    solve(player)
    player.ask("next")
    player.ask("challenge", game="set")
    player.ask("host")
    saved.set_aside(house.db.sql, None, "sprint", b"{", ValueError())
    house.db.path.with_name("twentyfour.format-2.sqlite3").touch()
    return teacher


def kept(house):
    tables = {table for table in TABLES if house.db.sql.execute(f"SELECT 1 FROM {table}").fetchone()}
    return tables | {"copy" for _ in house.db.path.parent.glob("*.format-2.*")}


def days_left(house):
    return [each["days_left"] for each in house.tab("teacher").ask("classes")["classes"]]


def test_under_a_right_clock_each_goes_on_its_day_and_is_logged_without_names(house, days, caplog):
    teacher, gone = one_of_each(house), {}
    caplog.clear()
    for day in range(33):
        days.run(day)
        gone = dict.fromkeys(ALL - kept(house), day) | gone
    assert gone == {
        **{"invitations": 10, "challenges": 14, "rooms": 30, "set_aside": 30, "receipts": 30},
        **{"deleted": 31, "copy": 31},
    }
    assert [each.levelname for each in caplog.records] == ["WARNING"] * 7
    assert teacher.ids["Cy"] in caplog.text
    assert not any(name in each for name in ("Cy", "5A") for each in caplog.messages)


def test_a_class_goes_on_the_day_that_was_told_and_can_then_be_brought_back(house, days, caplog):
    teacher = Teacher(house)
    days.day = 100
    (ana := teacher.signed_in("Ana")).ask("start", mode="practice")
    solve(ana)
    days.run(409)
    assert days_left(house) == [None]
    for day in range(410, 500):
        days.run(day, minutes=21)
        assert days_left(house) == [500 - day]
    days.run(500)
    assert days_left(house) == []
    assert f"Deleted class {teacher.id}, unused for 400 days (pupils: 3)" in caplog.text
    house.tab("teacher").ask("undelete", which=teacher.id)
    days.run(501)
    assert days_left(house) == [None]


@pytest.mark.parametrize("wrong", [[401], range(401, 409)], ids=["an hour", "a week"])
def test_a_clock_that_is_ahead_deletes_nothing_and_its_marks_are_undone(house, days, wrong):
    one_of_each(house)
    days.run(0, *wrong)
    assert (kept(house), days_left(house)) == (ALL, [91 - len(wrong)])
    days.run(1, 2, 3, 4, 5)
    assert (kept(house) | {"invitations"}, days_left(house)) == (ALL, [None])
    assert not house.db.sql.execute("SELECT 1 FROM expiring WHERE kind = 'classes'").fetchone()


def test_a_server_that_stays_up_through_a_leap_counts_it_as_one_day(house, days):
    one_of_each(house)
    days.run(0)
    days.day = 401
    for _ in range(48):
        days.tidy_at(house.now + 1_800_000)
    assert kept(house) == ALL


def test_what_was_made_three_years_back_has_its_notice_once_the_clock_is_corrected(house, days):
    days.run(0, -1095)
    one_of_each(house)
    days.run(-1095, *range(1, 10))
    assert (kept(house), days_left(house)) == (ALL, [82])
    days.run(*range(10, 30))
    assert kept(house) >= {"classes", "rooms", "deleted", "set_aside", "copy"}


@pytest.mark.parametrize("leap", [1, 8, 401])
def test_a_clock_that_leaps_at_each_of_many_restarts_in_an_hour_deletes_nothing(house, days, leap):
    one_of_each(house)
    days.run(*range(401, 401 + 60 * leap, leap), minutes=1)
    assert kept(house) == ALL


def test_on_a_laptop_that_runs_once_a_week_a_class_never_goes_sooner_than_was_told(house, days):
    Teacher(house)
    days.run(day := 700, minutes=31)  # it has lain in a cupboard
    promised = []
    while left := days_left(house):
        promised.append(day + left[0])
        assert day < 800
        days.run(day := day + 7, minutes=31)
    assert (promised[0], max(promised), day) == (790, 790, 791)


def test_use_undoes_the_mark_even_between_two_looks(house, days):
    teacher = Teacher(house)
    days.run(*range(401, 485, 7))
    assert days_left(house) == [13]
    house.tab("teacher").ask("class", **{"class": teacher.id})
    assert days_left(house) == [None]
    days.run(2000, 2007, 2014, 2021)
    assert days_left(house) == [69]


def test_a_room_that_is_used_while_others_are_being_deleted_stays(house, days, monkeypatch):
    for device in ("one", "two"):
        house.tab(device).ask("host")
    days.run(*range(30))

    def use_the_rest():
        house.db.sql.execute("UPDATE rooms SET used_at = ?", (int(time.time()),))

    monkeypatch.setattr(MatchDirectory, "delete", _then(use_the_rest))
    days.run(30)
    assert house.db.sql.execute("SELECT count(*) FROM rooms").fetchone() == (1,)


def _then(after, delete=MatchDirectory.delete):
    return lambda *arguments: (delete(*arguments), after())


def test_an_invitation_under_a_wrong_clock_ends_no_other(house, days):
    invitation = Teacher(house).ask("invite_colleague")["invitation"]
    days.day = 401
    Teacher(house, "other").ask("invite_colleague")
    days.day = 1
    assert house.tab("colleague").ask("invitation", invitation=invitation)["classes"] == ["5A"]
