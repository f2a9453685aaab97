"""The backups that the server makes for itself. They go by their numbers, since a date may be wrong."""

import re
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from webapp.store.backup import SCRATCH, back_up
from webapp.store.calendar import LONGEST_BELIEVED
from webapp.store.database import DATABASE, Unusable, read_only, size_of

SHELF = "backups"
DAYS_KEPT, MONTHS_KEPT = 7, 4
FEWEST_IN_A_MONTH = 4  # days of running, so that a clock that leaps about cannot hurry the months along
MOST_IN_A_MONTH = 31  # and one that always starts from the same date cannot stop them
SPARE_BYTES = 100_000_000  # always left for play
NO_SPACE = "there is too little free space"
_STAMP = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(r"twentyfour-(\d+)-([\d-]+)-run(\d+)\.zip")


class Backup(NamedTuple):
    number: int  # one more for each day's; any others of that day share it
    made: datetime  # by this computer's clock
    runs: int  # the days on which the server had really run by then, as `calendar` counts them
    path: Path


def on_shelf(folder: Path) -> list[Backup]:
    """From the oldest. A file of any other name is somebody's own, and is left alone."""
    found = []
    for path in (folder / SHELF).glob("*.zip"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                found.append(Backup(int(name[1]), datetime.strptime(name[2], _STAMP), int(name[3]), path))
    return sorted(found)


def is_due(backups: list[Backup], now: datetime) -> bool:
    """Also when the clock has gone back: with a flat battery, each day starts on the same date."""
    return not backups or backups[-1].made.date() != now.date() or backups[-1].made > now


def worth_keeping(backups: list[Backup]) -> set[Backup]:
    """The newest, the first of each of the last days, and the first of each of the last months.

    A restart on a wrong date looks like a new day. So the last days are counted in three ways: by their
    dates, by the server's real running, and by those dates alone that are in step with another's.
    """
    dates = sorted({each.number: each for each in reversed(backups)}.values())
    days = [next(alike) for _, alike in groupby(dates, lambda each: each.runs)]
    days = [each for each in days if dates[-1].number - each.number <= MOST_IN_A_MONTH]
    believed = [each for each in days if any(_are_in_step(each, other) for other in days)]
    months = dates[:1]
    for each in dates:
        last = months[-1]
        is_new_month = (
            f"{each.made:%Y%m}" != f"{last.made:%Y%m}" and abs(each.runs - last.runs) >= FEWEST_IN_A_MONTH
        )
        if is_new_month or each.number - last.number >= MOST_IN_A_MONTH:
            months.append(each)
    week = (each for counted in (dates, days, believed) for each in counted[-DAYS_KEPT:])
    return {*backups[-1:], *week, *months[-MONTHS_KEPT:]}


def _are_in_step(one: Backup, other: Backup) -> bool:
    return 0 < abs(one.made.date() - other.made.date()).days <= LONGEST_BELIEVED


def add(folder: Path, now: datetime, starts_a_day: bool) -> str | None:
    """Returns why not. Nothing is removed until the new one is whole."""
    shelf = folder / SHELF
    try:
        for unfinished in shelf.glob(f"{SCRATCH}*"):
            shutil.rmtree(unfinished)
        shelf.mkdir(mode=0o700, exist_ok=True)
        # The snapshot and its zip, each of which is at most the database's size.
        if shutil.disk_usage(shelf).free < 2 * size_of(folder / DATABASE) + SPARE_BYTES:
            return NO_SPACE
        number = max((each.number for each in on_shelf(folder)), default=0) + starts_a_day
        with closing(read_only(folder / DATABASE)) as sql:
            (runs,) = sql.execute("SELECT runs FROM calendar").fetchone()
        back_up(folder, shelf / f"twentyfour-{number:04}-{now:{_STAMP}}-run{runs}.zip")
    except (OSError, sqlite3.Error, Unusable) as fault:
        return str(fault)
    backups = on_shelf(folder)
    for each in set(backups) - worth_keeping(backups):
        with suppress(OSError):  # on Windows, while it is being downloaded
            each.path.unlink()
    return None
