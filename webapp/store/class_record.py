"""What a class's pupils have done, week by week."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

import msgspec
from msgspec import Struct

from solver import Rules
from solver.cards import in_order
from solver.effort import LEVELS
from solver.rules import Hand
from webapp.game.dealing.hand_list import HandList
from webapp.game.people.attempts import Ending, Figures
from webapp.game.people.classes import Pupil
from webapp.store import assignments, sums
from webapp.store.classes import Class
from webapp.store.database import Database
from webapp.store.progress import LATEST, RECENT_HANDS
from webapp.store.setup_keys import rules_from
from webapp.store.sums import QUARTER_SECONDS

MOST_WEEKS = 58
ENTRIES_A_PAGE = 50


class Entry(NamedTuple):
    """An attempt, much as it is stored."""

    id: int
    at: int
    counts: bool
    mode: str
    cards: str
    rules: str
    pack: str
    level: str
    trick: str
    ms: int
    ending: Ending
    answer: str | None
    hints: int
    mistakes: str
    is_first_time: bool
    title: str | None  # of the work, if this class set it


class BestAnswer(Struct):
    cards: Hand
    answer: str
    target: int
    ms: int


def weeks_of(db: Database, school_class: Class, unix_time: float) -> list[date]:
    """The Monday of each, up to this one. A pupil may have played before the class was made."""
    query = """SELECT min((SELECT min(quarter) FROM quarters WHERE profile = pupils.profile))
        FROM pupils WHERE class = ?"""
    (quarter,) = db.sql.execute(query, (school_class.id,)).fetchone()
    began = min(school_class.made_at, quarter * QUARTER_SECONDS if quarter else unix_time)
    first, today = school_class.day_at(began), school_class.day_at(unix_time)
    monday = today - timedelta(days=today.weekday())
    count = min(max(0, (monday - first).days + 6) // 7 + 1, MOST_WEEKS)
    return [monday - timedelta(weeks=ago) for ago in reversed(range(count))]


def bounds_of(school_class: Class, weeks: Sequence[date]) -> list[int]:
    """The quarter in which each week begins, and the one after the last."""
    return [school_class.start_of(day) // QUARTER_SECONDS for day in (*weeks, weeks[-1] + timedelta(weeks=1))]


def by_week(db: Database, profile: str, bounds: Sequence[int]) -> list[Figures]:
    return [sums.figures(db.sql, profile, *week) for week in pairwise(bounds)]


def days_played(db: Database, school_class: Class, profile: str) -> int:
    rows = db.sql.execute("SELECT quarter FROM quarters WHERE profile = ?", (profile,))
    return len({school_class.day_at(quarter * QUARTER_SECONDS) for (quarter,) in rows})


def best_answers(db: Database, profile: str, most: int) -> list[BestAnswer]:
    """Of their latest hands, the hardest that they solved unaided."""
    query = f"SELECT cards, answer, rules, ms, level, ending FROM history {LATEST} {RECENT_HANDS}"
    unaided = [row[:-1] for row in db.sql.execute(query, (profile,)) if row[-1] == "unaided"]
    unaided.sort(key=lambda row: (row[0].count(","), LEVELS.index(row[4] or LEVELS[-1]), -row[3]))
    best = list({row[0]: row for row in unaided}.values())[::-1][:most]
    return [
        BestAnswer(msgspec.json.decode(cards, type=Hand), answer, rules_from(rules).target, ms)
        for cards, answer, rules, ms, _ in best
    ]


def last_played(db: Database, school_class: Class, profile: str) -> date | None:
    (quarter,) = db.sql.execute("SELECT max(quarter) FROM quarters WHERE profile = ?", (profile,)).fetchone()
    return school_class.day_at(quarter * QUARTER_SECONDS) if quarter else None


def entries(db: Database, school_class: Class, profile: str) -> Iterator[list[Entry]]:
    """All a pupil's attempts, a few at a time, with no cursor left open in between."""
    query = f"""SELECT {", ".join(Entry._fields[:-2])}, {sums.IS_FIRST_TIME},
        (SELECT title FROM assignments WHERE assignments.id = work AND class = ?)
        FROM attempts WHERE profile = ? AND id > ? ORDER BY id LIMIT {ENTRIES_A_PAGE}"""
    last = 0
    while page := [Entry(*row) for row in db.sql.execute(query, (school_class.id, profile, last))]:
        last = page[-1].id
        yield page


def of_last_days(
    db: Database, school_class: Class, profile: str, days: int | None, unix_time: float
) -> Figures:
    """They end today. With None, it is all play."""
    first = school_class.start_of(school_class.day_at(unix_time) - timedelta(days=days - 1)) if days else 0
    return sums.figures(db.sql, profile, first // QUARTER_SECONDS)


def hands_in_open_work(
    db: Database, school_class: Class, pupil: Pupil, unix_time: float
) -> set[tuple[Hand, Rules]]:
    """Those that she has still to come to. Where all are played and too few solved, they come round again."""
    waiting: set[tuple[Hand, Rules]] = set()
    for work in assignments.of_pupil(db.sql, pupil.profile, unix_time):
        task = None if work.is_finished else assignments.task_of(db.sql, school_class.id, work.id)
        if task and task.links:
            listed = HandList.of(
                task.links[assignments.version_for(db.sql, work.id, task, pupil)], task.setup
            )
            hands = [(in_order(cards), listed.rules_at(at)) for at, cards in enumerate(listed.hands)]
            waiting.update(hands[work.done :] or hands)
    return waiting
