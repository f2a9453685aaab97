"""What a parent's page says about one child. It says only what their play can show."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from flask_babel import LazyString
from flask_babel import lazy_gettext as _

from webapp.game.people.classes import FEWEST_HANDS, Pupil
from webapp.store import assignments, class_record, progress
from webapp.store.class_record import BestAnswer
from webapp.store.classes import Class
from webapp.store.database import Database
from webapp.store.history import History
from webapp.store.progress import Span
from webapp.store.sums import Play
from webapp.wording.names import TRICK_ADVICE, TRICK_NAMES

WEEKS_CHARTED = 14


@dataclass
class ChildPage:
    pupil: Pupil
    total: Play
    days: int
    stars: int
    work_finished: int
    weeks: list[tuple[date, Play]]
    is_too_little: bool
    halves: tuple[Span, Span] | None  # the earlier weeks of play and the later, where both have enough
    verdict: LazyString
    best: list[BestAnswer]
    next_trick: str
    advice: str


def page_about(db: Database, school_class: Class, pupil: Pupil, unix_time: float) -> ChildPage:
    mondays = class_record.weeks_of(school_class, unix_time)
    weeks = class_record.by_week(db, pupil.profile, class_record.bounds_of(school_class, mondays))
    total, played = class_record.in_all(db, pupil.profile), [week for week in weeks if week.hands]
    early, late = _summed(played[: len(played) // 2]), _summed(played[len(played) // 2 :])
    halves = (early, late) if min(early.hands, late.hands) >= FEWEST_HANDS else None
    trick = progress.weakest(progress.strengths(db, pupil.profile))
    return ChildPage(
        pupil=pupil,
        total=total,
        days=class_record.days_played(db, school_class, pupil.profile),
        stars=sum(map(sum, History(db.sql, pupil.profile).stars().values())),
        work_finished=assignments.finished_by(db.sql, pupil.profile),
        weeks=list(zip(mondays, weeks, strict=True))[-WEEKS_CHARTED:],
        is_too_little=total.hands < FEWEST_HANDS,
        halves=halves,
        verdict=_verdict(*halves)
        if halves
        else _("It is too early to tell: that takes two weeks of ten hands or more."),
        best=class_record.best_answers(db, pupil.profile, 2),
        next_trick=str(TRICK_NAMES[trick]),
        advice=str(TRICK_ADVICE[trick]),
    )


def _summed(weeks: Iterable[Play]) -> Span:
    whole = Play()
    for week in weeks:
        for name in Play.__struct_fields__:
            setattr(whole, name, getattr(whole, name) + getattr(week, name))
    return progress.span_of(whole)


def _verdict(early: Span, late: Span) -> LazyString:
    speed = late.middling_ms / early.middling_ms if late.middling_ms and early.middling_ms else 1
    gain = late.unaided / late.hands - early.unaided / early.hands
    if speed < 0.85 and gain > 0.1:
        return _("Quicker than at first, and needing less help.")
    if speed < 0.85:
        return _("Quicker than at first.")
    return (
        _("Needing less help than at first.")
        if gain > 0.1
        else _("No clear gain yet. Regular short practice helps.")
    )
