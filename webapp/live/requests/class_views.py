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
from webapp.store import access, classes, profiles
from webapp.store.classes import Class, ClassSummary
from webapp.store.database import Database


class PupilView(Struct):
    id: str
    name: str
    key: str
    face: Face
    group: Group
    is_group_chosen: bool
    pack: PackName | None  # that she practises; None for custom rules


class ClassView(Struct):
    id: str
    name: str
    pack: PackName
    pupils: list[PupilView]
    today: date
    colleagues: list[Someone]
    is_owner: bool
    others: list[ClassSummary]  # the same teacher's


class ClassReply(Reply, tag="class"):
    view: ClassView = field(name="class")
    invitation: str | None = None
    left_out: list[str] = field(default_factory=list)  # lines of a list that gave no name
    already_there: list[str] = field(default_factory=list)  # pupils whom a list named again


class ClassList(Reply, tag="classes"):
    classes: list[ClassSummary]
    kept_days: int


def class_list(db: Database, profile: str) -> ClassList:
    return ClassList(classes.taught_by(db.sql, profile, time.time()), classes.KEPT_DAYS)


def class_reply(db: Database, class_id: str | None, teacher: str) -> ClassReply:
    school_class = access.open_class(db.sql, class_id or "", teacher)
    classes.note_use(db.sql, school_class.id, time.time())
    return ClassReply(_view_of(db, school_class, teacher))


def _view_of(db: Database, school_class: Class, profile: str) -> ClassView:
    sql, class_id, now = db.sql, school_class.id, time.time()
    chosen, pupils = classes.with_chosen_groups(sql, class_id), []
    keys = dict(
        sql.execute("SELECT id, key FROM pupils JOIN profiles ON id = profile WHERE class = ?", (class_id,))
    )
    for at, pupil in enumerate(classes.roll(sql, class_id), 1):
        view = PupilView(
            id=pupil.profile,
            name=pupil.name,
            key=keys[pupil.profile],
            face=pupil.face,
            group=pupil.group,
            is_group_chosen=pupil.profile in chosen,
            pack=classes.pack_played_by(sql, pupil.profile),
        )
        pupils.append(view)
        if at % 20 == 0:
            gevent.sleep(0.001)  # lets the clocks tick
    teachers = (each for each in classes.teachers_of(sql, class_id) if each != profile)
    return ClassView(
        id=class_id,
        name=school_class.name,
        pack=school_class.pack,
        pupils=pupils,
        today=school_class.day_at(now),
        colleagues=[shown(profiles.person(sql, each)) for each in teachers],
        is_owner=school_class.owner == profile,
        others=[each for each in classes.taught_by(sql, profile, now) if each.id != class_id],
    )
