"""What a teacher sees of a class."""

import time
from datetime import date, timedelta

import gevent
from msgspec import Struct, field

from webapp.game.dealing.setup import PackName
from webapp.game.people.classes import Group
from webapp.game.people.faces import Face
from webapp.game.reply import Reply
from webapp.live.requests.people import Someone, shown
from webapp.store import (
    access,
    class_packs,
    class_record,
    classes,
    deleted,
    invitations,
    profiles,
    pupils,
    teachers,
)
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
    owner: str
    own_name: str | None  # of the teacher who asks
    put_away: date | None
    others: list[ClassSummary]  # the same teacher's that are in use


class ClassReply(Reply, tag="class"):
    view: ClassView = field(name="class")
    invitation: str | None = None
    left_out: list[str] = field(default_factory=list)  # lines of a list that gave no name
    already_there: list[str] = field(default_factory=list)  # pupils whom a list named again
    moved_to: ClassSummary | None = None
    renamed: list[tuple[str, str]] = field(default_factory=list)  # moved pupils' old and new names


class Turnout(Struct):
    """One class's week, from Monday in its own time zone. It says nothing of any one child."""

    monday: date
    played: int  # pupils
    unaided: int  # hands


class ClassList(Reply, tag="classes"):
    classes: list[ClassSummary]
    kept_days: int
    own_name: str | None
    weeks: dict[str, Turnout]  # by class, for those in use
    deleted: int  # classes and pupils that she can bring back


class Invitation(Reply, tag="invitation"):
    sender: str | None
    classes: list[str]  # their names
    is_own: bool
    own_name: str | None


def class_list(db: Database, profile: str, week: str | None = None) -> ClassList:
    now = time.time()
    taught, ago = classes.taught_by(db.sql, profile, now), timedelta(weeks=week == "last")
    in_use = [classes.with_id(db.sql, each.id) for each in taught if week and not each.put_away]
    weeks = {each.id: _turnout(db, each, each.day_at(now) - ago) for each in in_use}
    own_name = profiles.person(db.sql, profile).nickname
    return ClassList(taught, classes.KEPT_DAYS, own_name, weeks, deleted.count(db.sql, profile))


def _turnout(db: Database, school_class: Class, day: date) -> Turnout:
    monday = day - timedelta(days=day.weekday())
    bounds = class_record.bounds_of(school_class, [monday])
    rows = db.sql.execute("SELECT profile FROM pupils WHERE class = ?", (school_class.id,)).fetchall()
    weeks = [class_record.by_week(db, profile, bounds)[0] for (profile,) in rows]
    gevent.sleep(0.001)  # lets the clocks tick
    return Turnout(monday, sum(bool(each.hands) for each in weeks), sum(each.unaided for each in weeks))


def invitation_view(db: Database, invitation: str, profile: str) -> Invitation:
    offered = invitations.classes_in(db.sql, invitation, time.time())
    sender, asker = (profiles.person(db.sql, each) for each in (offered[0].owner, profile))
    return Invitation(sender.nickname, [each.name for each in offered], sender == asker, asker.nickname)


def class_reply(db: Database, class_id: str | None, teacher: str) -> ClassReply:
    school_class = access.open_class(db.sql, class_id or "", teacher)
    classes.note_use(db.sql, school_class.id, time.time())
    return ClassReply(_view_of(db, school_class, teacher))


def _view_of(db: Database, school_class: Class, profile: str) -> ClassView:
    sql, class_id, now = db.sql, school_class.id, time.time()
    chosen, views = pupils.with_chosen_groups(sql, class_id), []
    keys = dict(
        sql.execute("SELECT id, key FROM pupils JOIN profiles ON id = profile WHERE class = ?", (class_id,))
    )
    for at, pupil in enumerate(pupils.roll(sql, class_id), 1):
        view = PupilView(
            id=pupil.profile,
            name=pupil.name,
            key=keys[pupil.profile],
            face=pupil.face,
            group=pupil.group,
            is_group_chosen=pupil.profile in chosen,
            pack=class_packs.pack_played_by(sql, pupil.profile),
        )
        views.append(view)
        if at % 20 == 0:
            gevent.sleep(0.001)  # lets the clocks tick
    colleagues = (each for each in teachers.teachers_of(sql, class_id) if each != profile)
    return ClassView(
        id=class_id,
        name=school_class.name,
        pack=school_class.pack,
        pupils=views,
        today=school_class.day_at(now),
        colleagues=[shown(profiles.person(sql, each)) for each in colleagues],
        is_owner=school_class.owner == profile,
        owner=school_class.owner,
        own_name=profiles.person(sql, profile).nickname,
        put_away=school_class.day_at(school_class.put_away_at) if school_class.put_away_at else None,
        others=[
            each for each in classes.taught_by(sql, profile, now) if each.id != class_id and not each.put_away
        ],
    )
