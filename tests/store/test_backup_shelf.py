import os
import zipfile
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from webapp.store import backup_shelf, calendar
from webapp.store.backup import SCRATCH
from webapp.store.backup_shelf import NO_SPACE, SHELF, add, is_due, on_shelf
from webapp.store.database import DATABASE, KEY, Database

MONDAY = datetime(2030, 9, 2, 8, 30)


@pytest.fixture
def folder(tmp_path):
    Database(tmp_path).close()
    return tmp_path


@pytest.fixture
def start_at(folder, monkeypatch):
    db = Database(folder)
    monkeypatch.setattr(backup_shelf, "back_up", lambda _folder, file: file.touch())

    def start(*times, minutes=45):
        for now in times:
            if is_due(on_shelf(folder), now):
                assert add(folder, now, starts_a_day=True) is None
            calendar.note(db.sql, now.timestamp(), minutes * 60_000)
        return [f"{each.made:%Y-%m-%d}" for each in on_shelf(folder)]

    yield start
    db.close()


def days(count):
    return [MONDAY + timedelta(days=n) for n in range(count)]


def test_half_a_year_leaves_a_week_of_days_and_four_months(start_at):
    months = ["2030-11-01", "2030-12-01", "2031-01-01", "2031-02-01"]
    assert start_at(*days(180)) == months + [f"2031-02-{day}" for day in range(22, 29)]


def test_a_second_start_on_one_day_makes_none(start_at):
    assert start_at(MONDAY, MONDAY + timedelta(hours=3)) == ["2030-09-02"]


@pytest.mark.parametrize("leap", [401, -3 * 365])
def test_a_wrong_date_costs_no_more_than_a_right_one_and_stops_nothing(start_at, leap):
    good = start_at(*days(100))
    wrong, tomorrow = MONDAY + timedelta(days=100 + leap), MONDAY + timedelta(days=100)
    kept = start_at(wrong, tomorrow)
    assert len(set(good) - set(kept)) <= 3
    assert set(good[-5:]) < set(kept)
    assert kept[-2:] == [f"{wrong:%Y-%m-%d}", f"{tomorrow:%Y-%m-%d}"]


WILD = [datetime(2000 + n, 1, 1) for n in range(12)]


@pytest.mark.parametrize(("wrong", "minutes"), [(WILD, 1), (WILD, 45), (days(500)[-12:], 1)])
def test_restarts_on_wrong_dates_leave_the_weeks_real_ones(start_at, wrong, minutes):
    week = start_at(*days(100))[-7:]
    assert set(week[1:]) < set(start_at(*wrong, minutes=minutes))


def test_the_last_believed_week_goes_in_the_end_under_a_clock_that_stays_wrong(start_at):
    week = start_at(*days(20))[-7:]
    assert not set(week) & set(start_at(*(datetime(1980 + n, 1, 1) for n in range(40))))


def test_a_few_minutes_a_day_still_keep_each_of_the_last_days(start_at):
    assert start_at(*days(20), minutes=5)[-7:] == [f"{day:%Y-%m-%d}" for day in days(20)[-7:]]


def test_quick_restarts_on_wrong_dates_cost_one_month_at_most(start_at):
    months = start_at(*days(100))[:4]
    assert set(months[1:]) < set(start_at(*(datetime(2000 + n, 1, 1) for n in range(17)), minutes=1))


def test_a_week_of_wild_dates_leaves_old_months(start_at):
    start_at(*days(100))
    assert {"2030-11-01", "2030-12-01"} < set(start_at(*(datetime(2000 + n, 1, 1) for n in range(7))))


def test_a_clock_that_starts_from_the_same_date_each_day_still_gets_backups(start_at):
    assert len(start_at(datetime(2000, 1, 1, 0, 5), datetime(2000, 1, 1, 0, 4))) == 2


def test_downloads_push_out_no_day_and_other_files_are_left_alone(start_at, folder):
    week, own = start_at(*days(7)), folder / SHELF / "end of term.zip"
    own.touch()
    for minutes in range(1, 10):
        add(folder, days(7)[-1] + timedelta(minutes=minutes), starts_a_day=False)
    assert (start_at(), own.exists()) == ([*week, week[-1]], True)


def test_with_little_space_nothing_is_written_or_removed(start_at, folder, monkeypatch):
    week = start_at(*days(9))
    monkeypatch.setattr("shutil.disk_usage", lambda _path: SimpleNamespace(free=backup_shelf.SPARE_BYTES))
    assert (add(folder, days(10)[-1], starts_a_day=True), start_at()) == (NO_SPACE, week)


def test_a_damaged_database_replaces_no_backup(folder):
    add(folder, MONDAY, starts_a_day=True)
    size = (folder / DATABASE).stat().st_size
    with (folder / DATABASE).open("r+b") as file:
        file.seek(size // 2)
        file.write(b"\xff" * (size // 2))
    assert add(folder, days(2)[-1], starts_a_day=True)
    assert len(list((folder / SHELF).iterdir())) == 1


def test_what_a_killed_backup_left_is_cleared_and_a_file_from_1970_is_no_obstacle(folder):
    (folder / SHELF / f"{SCRATCH}x").mkdir(parents=True)
    os.utime(folder / KEY, (0, 0))
    assert add(folder, MONDAY, starts_a_day=True) is None
    (file,) = (folder / SHELF).iterdir()
    assert zipfile.ZipFile(file).namelist() == [DATABASE, KEY]


def test_a_clock_that_never_leaves_its_first_day_still_keeps_months_and_lets_them_go(start_at, folder):
    start_at(*(datetime(2000, 1, 1, 1) - timedelta(seconds=n) for n in range(180)))
    assert [each.number for each in on_shelf(folder)] == [63, 94, 125, 156, *range(174, 181)]
