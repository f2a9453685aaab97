"""Answers the Pupils tab of a class: its table, with only the columns that are asked for."""

import time
from datetime import date

import gevent
from msgspec import Struct

from webapp.game.people.attempts import Figures
from webapp.game.reply import Reply
from webapp.live.hub import Hub
from webapp.live.pupils_messages import AboutPupils, AskPupil, AskPupils, Columns
from webapp.live.requests import class_pupil
from webapp.store import class_record, progress, pupils
from webapp.store.classes import Class
from webapp.store.database import Database
from webapp.store.progress import Strength

WEEKS_A_PAGE = 8
DAYS = {"week": 7, "month": 28, "all": None}


class PupilRow(Struct, omit_defaults=True):
    id: str
    figures: Figures | None = None
    last_played: date | None = None
    weeks: list[tuple[int, int, int] | None] | None = None  # solved, tried and shared; None with no play
    tricks: list[Strength] | None = None


class PupilsReply(Reply, tag="class_pupils"):
    show: Columns
    weeks: list[date]  # of this page, the latest first
    earlier: int
    has_earlier: bool
    pupils: list[PupilRow]


def answer(request: AboutPupils, school_class: Class, hub: Hub) -> Reply:
    if isinstance(request, AskPupil):
        return class_pupil.answer(request, school_class, hub.services.db)
    assert isinstance(request, AskPupils)
    return _table(request, school_class, hub.services.db)


def _table(request: AskPupils, school_class: Class, db: Database) -> PupilsReply:
    now, rows = time.time(), []
    mondays = class_record.weeks_of(db, school_class, now)[::-1]
    last_page = (len(mondays) - 1) // WEEKS_A_PAGE
    page = min(request.earlier, last_page)
    weeks = mondays[page * WEEKS_A_PAGE :][:WEEKS_A_PAGE]
    bounds = class_record.bounds_of(school_class, weeks[::-1])
    for at, pupil in enumerate(pupils.roll(db.sql, school_class.id), 1):
        row = PupilRow(pupil.profile)
        if request.show == "tricks":
            row.tricks = progress.strengths(db, row.id)
        elif request.show == "weeks":
            played = reversed(class_record.by_week(db, row.id, bounds))
            row.weeks = [(week.solved, week.tried, week.shared) if week.hands else None for week in played]
        else:
            row.figures = class_record.of_last_days(db, school_class, row.id, DAYS[request.show], now)
            row.last_played = class_record.last_played(db, school_class, row.id)
        rows.append(row)
        if at % 10 == 0:
            gevent.sleep(0.001)  # lets the clocks tick
    return PupilsReply(request.show, weeks, page, page < last_page, rows)
