"""What a parent's page says about one child. It says only what their play can show."""

from dataclasses import dataclass
from datetime import date

from flask_babel import LazyString
from flask_babel import lazy_gettext as _

from webapp.game.people.attempts import Figures
from webapp.game.people.classes import Pupil
from webapp.game.people.gains import Story
from webapp.store import assignments, class_record, progress, sums
from webapp.store.class_record import BestAnswer
from webapp.store.classes import Class
from webapp.store.database import Database
from webapp.store.history import History
from webapp.store.stretches import story_of
from webapp.wording.for_parents import ROWS, row_for
from webapp.wording.names import PACK_NAMES, TRICK_ADVICE, TRICK_NAMES

WEEKS_CHARTED, AWAY_DAYS = 14, 14


@dataclass
class ChildPage:
    pupil: Pupil
    total: Figures
    days: int
    stars: int
    work_finished: int
    weeks: list[tuple[date, Figures]]
    away_since: date | None  # so that "lately" is not taken for this week
    story: Story
    verdict: LazyString
    best: list[BestAnswer]
    to_try: str  # a trick, or the pack of a child whose cards the tricks say nothing about
    advice: str


def page_about(db: Database, school_class: Class, pupil: Pupil, unix_time: float) -> ChildPage:
    mondays = class_record.weeks_of(db, school_class, unix_time)
    bounds = class_record.bounds_of(school_class, mondays)
    weeks, total = class_record.by_week(db, pupil.profile, bounds), sums.figures(db.sql, pupil.profile)
    story = story_of(db.sql, school_class, pupil.profile, school_class.start_of(mondays[0]))
    last = class_record.last_played(db, school_class, pupil.profile)
    to_try, advice = _what_to_try(db, pupil.profile)
    return ChildPage(
        pupil=pupil,
        total=total,
        days=class_record.days_played(db, school_class, pupil.profile),
        stars=sum(map(sum, History(db.sql, pupil.profile).stars().values())),
        # Saying rightly that a hand has no solution can finish work, and is not counted as solving.
        work_finished=assignments.finished_by(db.sql, pupil.profile) if total.solved else 0,
        weeks=list(zip(mondays, weeks, strict=True))[-WEEKS_CHARTED:],
        away_since=last if last and (school_class.day_at(unix_time) - last).days >= AWAY_DAYS else None,
        story=story,
        verdict=ROWS[row_for(story)].sentence,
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
