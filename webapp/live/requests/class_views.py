"""What a teacher sees of a class."""

import time
from datetime import date

import gevent
from msgspec import Struct, field

from webapp.game.dealing.setup import PackName
from webapp.game.people.classes import Group
from webapp.game.people.faces import Face
from webapp.game.reply import Reply
from webapp.live.requests.people import Someone, shown
from webapp.store import assignments, class_record, classes, profiles, progress, rooms, sums
from webapp.store.assignments import Assigned, AssignmentReport
from webapp.store.classes import Class, ClassSummary
from webapp.store.database import Database
from webapp.store.progress import Strength
from webapp.store.rooms import HostedRoom


class PupilView(Struct):
    id: str
    name: str
    key: str
    face: Face
    group: Group
    is_group_chosen: bool
    pack: PackName | None  # that she practises; None for custom rules
    solved: int
    weeks: list[tuple[int, int] | None]  # hands solved and tried, or None for a week with no play
    shared: list[int]  # of each week's hands
    tricks: list[Strength]


class ClassView(Struct):
    id: str
    name: str
    pack: PackName
    pupils: list[PupilView]
    today: date
    weeks: list[date]
    assignments: list[Assigned]
    games: list[HostedRoom]
    colleagues: list[Someone]
    is_owner: bool
    others: list[ClassSummary]  # the same teacher's


class ClassReply(Reply, tag="class"):
    view: ClassView = field(name="class")
    report: AssignmentReport | None = None
    invitation: str | None = None
    left_out: list[str] = field(default_factory=list)  # lines of a list that gave no name
    already_there: list[str] = field(default_factory=list)  # pupils whom a list named again


class ClassList(Reply, tag="classes"):
    classes: list[ClassSummary]
    kept_days: int


def class_list(db: Database, profile: str) -> ClassList:
    return ClassList(classes.taught_by(db.sql, profile, time.time()), classes.KEPT_DAYS)


def view_of(db: Database, school_class: Class, profile: str) -> ClassView:
    sql, class_id, now = db.sql, school_class.id, time.time()
    weeks, chosen = class_record.weeks_of(db, school_class, now), classes.with_chosen_groups(sql, class_id)
    bounds, pupils = class_record.bounds_of(school_class, weeks), []
    keys = dict(
        sql.execute("SELECT id, key FROM pupils JOIN profiles ON id = profile WHERE class = ?", (class_id,))
    )
    for at, pupil in enumerate(classes.roll(sql, class_id), 1):
        played = class_record.by_week(db, pupil.profile, bounds)
        view = PupilView(
            id=pupil.profile,
            name=pupil.name,
            key=keys[pupil.profile],
            face=pupil.face,
            group=pupil.group,
            is_group_chosen=pupil.profile in chosen,
            pack=classes.pack_played_by(sql, pupil.profile),
            solved=sums.figures(sql, pupil.profile).solved,
            weeks=[(week.solved, week.tried) if week.hands else None for week in played],
            shared=[week.shared for week in played],
            tricks=progress.strengths(db, pupil.profile),
        )
        pupils.append(view)
        if at % 4 == 0:
            gevent.sleep(0.001)  # lets the clocks tick
    teachers = (each for each in classes.teachers_of(sql, class_id) if each != profile)
    return ClassView(
        id=class_id,
        name=school_class.name,
        pack=school_class.pack,
        pupils=pupils,
        today=school_class.day_at(now),
        weeks=weeks,
        assignments=assignments.listed(sql, school_class),
        games=rooms.of_class(sql, class_id),
        colleagues=[shown(profiles.person(sql, each)) for each in teachers],
        is_owner=school_class.owner == profile,
        others=[each for each in classes.taught_by(sql, profile, now) if each.id != class_id],
    )
