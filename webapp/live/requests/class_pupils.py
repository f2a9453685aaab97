"""Answers the Pupils tab of a class."""

import time
from datetime import date

import gevent
from msgspec import Struct

from webapp.game.reply import Reply
from webapp.live.hub import Hub
from webapp.live.pupils_messages import AboutPupils
from webapp.store import class_record, classes, progress, sums
from webapp.store.classes import Class
from webapp.store.progress import Strength


class PupilRow(Struct):
    id: str
    solved: int
    weeks: list[tuple[int, int] | None]  # hands solved and tried, or None for a week with no play
    shared: list[int]  # of each week's hands
    tricks: list[Strength]


class PupilsReply(Reply, tag="class_pupils"):
    weeks: list[date]
    pupils: list[PupilRow]


def answer(request: AboutPupils, school_class: Class, hub: Hub) -> Reply:
    db = hub.services.db
    weeks = class_record.weeks_of(db, school_class, time.time())
    bounds, rows = class_record.bounds_of(school_class, weeks), []
    for at, pupil in enumerate(classes.roll(db.sql, school_class.id), 1):
        played = class_record.by_week(db, pupil.profile, bounds)
        row = PupilRow(
            id=pupil.profile,
            solved=sums.figures(db.sql, pupil.profile).solved,
            weeks=[(week.solved, week.tried) if week.hands else None for week in played],
            shared=[week.shared for week in played],
            tricks=progress.strengths(db, pupil.profile),
        )
        rows.append(row)
        if at % 4 == 0:
            gevent.sleep(0.001)  # lets the clocks tick
    return PupilsReply(weeks, rows)
