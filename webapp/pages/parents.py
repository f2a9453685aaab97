"""What a parent's page says about one child. It says only what their play can show."""

from dataclasses import dataclass
from datetime import date

from flask_babel import LazyString
from flask_babel import lazy_gettext as _

from webapp.game.people.attempts import Figures, percent
from webapp.game.people.classes import FEWEST_HANDS, Pupil
from webapp.store import assignments, class_record, progress, sums
from webapp.store.class_record import BestAnswer
from webapp.store.classes import Class
from webapp.store.database import Database
from webapp.store.history import History
from webapp.wording.names import PACK_NAMES, TRICK_ADVICE, TRICK_NAMES

WEEKS_CHARTED = 14


@dataclass
class ChildPage:
    pupil: Pupil
    total: Figures
    days: int
    stars: int
    work_finished: int
    weeks: list[tuple[date, Figures]]
    is_too_little: bool
    halves: tuple[Figures, Figures] | None  # the earlier weeks of play and the later, where both have enough
    on_their_own: list[int]  # percent, in each half
    verdict: LazyString
    best: list[BestAnswer]
    to_try: str  # a trick, or the pack of a child whose cards the tricks say nothing about
    advice: str


def page_about(db: Database, school_class: Class, pupil: Pupil, unix_time: float) -> ChildPage:
    mondays = class_record.weeks_of(db, school_class, unix_time)
    bounds = class_record.bounds_of(school_class, mondays)
    weeks, total = class_record.by_week(db, pupil.profile, bounds), sums.figures(db.sql, pupil.profile)
    played = [start for start, week in zip(bounds, weeks, strict=False) if week.tried] or bounds
    middle = played[len(played) // 2]
    early, late = (
        sums.figures(db.sql, pupil.profile, bounds[0], middle),
        sums.figures(db.sql, pupil.profile, middle),
    )
    halves = (early, late) if min(early.tried, late.tried) >= FEWEST_HANDS else None
    to_try, advice = _what_to_try(db, pupil.profile)
    return ChildPage(
        pupil=pupil,
        total=total,
        days=class_record.days_played(db, school_class, pupil.profile),
        stars=sum(map(sum, History(db.sql, pupil.profile).stars().values())),
        work_finished=assignments.finished_by(db.sql, pupil.profile),
        weeks=list(zip(mondays, weeks, strict=True))[-WEEKS_CHARTED:],
        is_too_little=total.tried < FEWEST_HANDS,
        halves=halves,
        on_their_own=[percent(half.unaided, half.tried) for half in halves or ()],
        verdict=_verdict(*halves)
        if halves
        else _("It is too early to tell: that takes two weeks of ten hands or more."),
        best=class_record.best_answers(db, pupil.profile, 2),
        to_try=to_try,
        advice=advice,
    )


def _what_to_try(db: Database, profile: str) -> tuple[str, str]:
    if pack := History(db.sql, profile).setup().dealing.pack:
        together = _("Play a few hands of this pack together, and ask how each one was worked out.")
        return str(PACK_NAMES[pack]), str(together)
    trick = progress.weakest(progress.strengths(db, profile))
    at_home = _("Any pack of cards will do: deal four, and see who finds it first.")
    return str(TRICK_NAMES[trick]), f"{TRICK_ADVICE[trick]} {at_home}"


def _verdict(early: Figures, late: Figures) -> LazyString:
    speed = late.middling_ms / early.middling_ms if late.middling_ms and early.middling_ms else 1
    gain = late.unaided / late.tried - early.unaided / early.tried
    if speed < 0.85 and gain > 0.1:
        return _("Quicker than at first, and needing less help.")
    if speed < 0.85:
        return _("Quicker than at first.")
    return (
        _("Needing less help than at first.")
        if gain > 0.1
        else _("No clear gain yet. Regular short practice helps.")
    )
