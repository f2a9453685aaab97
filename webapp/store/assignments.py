"""Assignments, and how far each pupil has got, which their attempts tell."""

import sqlite3
import time
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from solver import Rules
from solver.rules import Hand
from webapp.game.dealing.hand_list import from_link
from webapp.game.people.attempts import SOLVED, Ending, Mistake
from webapp.game.people.classes import Group, Homework, Task
from webapp.game.people.lessons import HANDS_A_STAGE, STAGES, LessonName
from webapp.game.refusal import Refused
from webapp.store import classes, saved
from webapp.store.classes import Class
from webapp.store.setup_keys import rules_from

WorkStatus = Literal["not_begun", "working", "stuck", "finished"]
_Trouble = tuple[tuple[str, str], str | None]  # cards and rules as they are stored, and a wrong answer
MOST_ASSIGNMENTS, MOST_LISTED, MOST_HARD_HANDS = 500, 20, 6
# The work of a class that a pupil has left is hidden. No hand is put down to work that is finished.
_PROGRESS = f"""SELECT assignment, homework.profile, title, due, due_at, assignments.lesson, total,
        count(attempts.id), count(CASE WHEN ending IN {SOLVED} THEN 1 END),
        coalesce(sum(DISTINCT 1 << finished_stage), 0), max(attempts.at)
    FROM homework JOIN assignments ON assignments.id = assignment JOIN pupils USING (profile, class)
    LEFT JOIN attempts ON work = assignment AND attempts.profile = homework.profile"""


class _Progress(NamedTuple):
    assignment: int
    pupil: str
    title: str
    due: str | None
    due_at: int | None
    lesson: LessonName | None
    total: int
    hands: int
    solved: int
    stages: int  # a bit for each that is finished
    latest_at: int | None

    @property
    def done(self) -> int:
        return HANDS_A_STAGE * self.stages.bit_count() if self.lesson else self.hands

    @property
    def finished_at(self) -> int | None:
        return self.latest_at if self.done >= self.total else None

    def is_late(self, unix_time: float) -> bool:
        return self.due_at is not None and (self.finished_at or unix_time) >= self.due_at

    def for_pupil(self, unix_time: float) -> Homework:
        stage = next((stage for stage in range(STAGES) if not self.stages >> stage & 1), 0)
        due = date.fromisoformat(self.due) if self.due else None
        so_far = (self.done, self.solved, self.total, bool(self.finished_at), self.is_late(unix_time))
        return Homework(self.assignment, self.title, due, self.lesson, stage, *so_far)

    def for_teacher(self, endings: list[Ending], unix_time: float) -> "PupilsWork":
        status: WorkStatus = "working" if self.hands else "not_begun"
        if self.finished_at:
            status = "finished"
        elif sum(ending != "unaided" for ending in endings[-3:]) >= 2:
            status = "stuck"
        return PupilsWork(self.pupil, status, self.done, self.solved, self.is_late(unix_time))


class PupilsWork(Struct):
    pupil: str
    status: WorkStatus
    done: int
    solved: int
    is_late: bool


class HardHand(Struct):
    cards: Hand
    target: int
    mistake: str | None
    pupils: int


class Assigned(Struct):
    id: int
    title: str
    set_on: date
    due: date | None
    task: Task | None  # None if it cannot be read
    total: int
    finished: int
    pupils: int


class AssignmentReport(Struct):
    id: int
    rules: Rules
    shares: list[PupilsWork]
    hands: list[HardHand]  # those that most pupils had trouble with
    mistakes: list[HardHand]


def add(
    sql: sqlite3.Connection,
    school_class: Class,
    title: str,
    task: Task,
    due: date | None,
    pupils: Iterable[str] | None,
    unix_time: float,
) -> None:
    """With no `pupils`, it is for the whole class."""
    (count,) = sql.execute("SELECT count(*) FROM assignments WHERE class = ?", (school_class.id,)).fetchone()
    if count >= MOST_ASSIGNMENTS:
        raise Refused("too_many_assignments", most=MOST_ASSIGNMENTS)
    total = STAGES * HANDS_A_STAGE if task.lesson else len(from_link(task.hands)) or task.count
    due_at = due and school_class.start_of(due + timedelta(days=1))
    query = """INSERT INTO assignments (class, title, at, due, due_at, is_for_all, lesson, total, task)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"""
    when, what = (int(unix_time), due and str(due), due_at), (task.lesson, total, saved.encode(task))
    assignment = sql.execute(query, (school_class.id, title, *when, pupils is None, *what)).lastrowid
    everyone = (pupil.profile for pupil in classes.roll(sql, school_class.id))
    rows = [(assignment, profile) for profile in (everyone if pupils is None else pupils)]
    sql.executemany("INSERT OR IGNORE INTO homework (assignment, profile) VALUES (?, ?)", rows)


def give_to_newcomers(
    sql: sqlite3.Connection, class_id: str, newcomers: Iterable[str], unix_time: float
) -> None:
    """What the whole class has been set, and is not yet due."""
    query = """INSERT OR IGNORE INTO homework (assignment, profile)
        SELECT id, ? FROM assignments WHERE class = ? AND is_for_all AND (due_at IS NULL OR due_at > ?)"""
    sql.executemany(query, [(profile, class_id, unix_time) for profile in newcomers])


def delete(sql: sqlite3.Connection, class_id: str, assignment: int) -> None:
    sql.execute("DELETE FROM assignments WHERE class = ? AND id = ?", (class_id, assignment))


def _progress(sql: sqlite3.Connection, where: str, *values: object) -> list[_Progress]:
    work = [_Progress(*row) for row in sql.execute(f"{_PROGRESS} WHERE {where} GROUP BY 1, 2", values)]
    return [_with_later_work(sql, each) if each.lesson and not each.finished_at else each for each in work]


def _with_later_work(sql: sqlite3.Connection, work: _Progress) -> _Progress:
    """Where a lesson is set again, its hands also go towards the earlier work, until that is finished."""
    query = f"""SELECT at, ending IN {SOLVED}, coalesce(1 << finished_stage, 0) FROM attempts
        WHERE profile = ? AND lesson = ? AND work > ? ORDER BY id"""
    for at, is_solved, stage in sql.execute(query, (work.pupil, work.lesson, work.assignment)).fetchall():
        if not work.finished_at:
            so_far = {
                "hands": work.hands + 1,
                "solved": work.solved + is_solved,
                "stages": work.stages | stage,
            }
            work = work._replace(**so_far, latest_at=max(at, work.latest_at or 0))
    return work


def _task(blob: bytes) -> Task | None:
    with suppress(saved.Unreadable):
        return saved.decode(blob, Task)
    return None


# For a pupil


def of_pupil(sql: sqlite3.Connection, profile: str, unix_time: float) -> list[Homework]:
    """What is due soonest comes first, and what is finished last."""
    work = _progress(sql, "homework.profile = ?", profile)
    work.sort(
        key=lambda each: (bool(each.finished_at), -(each.finished_at or 0), not each.due_at, each.due_at or 0)
    )
    return [each.for_pupil(unix_time) for each in work[:MOST_LISTED]]


def one_of(
    sql: sqlite3.Connection, profile: str, assignment: int, unix_time: float
) -> tuple[Homework, Task, Group] | None:
    for work in _progress(sql, "homework.profile = ? AND assignment = ?", profile, assignment):
        query = "SELECT task, class FROM assignments WHERE id = ?"
        blob, class_id = sql.execute(query, (assignment,)).fetchone()
        group = next(pupil.group for pupil in classes.roll(sql, class_id) if pupil.profile == profile)
        if task := _task(blob):
            return work.for_pupil(unix_time), task, group
    return None


def finished_by(sql: sqlite3.Connection, profile: str) -> int:
    return sum(bool(each.finished_at) for each in _progress(sql, "homework.profile = ?", profile))


def open_for(sql: sqlite3.Connection, profile: str, lesson: LessonName | None) -> int | None:
    """The work that a hand of this lesson is for: the latest that is unfinished."""
    if lesson is None:
        return None
    work = _progress(sql, "homework.profile = ? AND assignments.lesson = ?", profile, lesson)
    return max((each.assignment for each in work if not each.finished_at), default=None)


# For a teacher


def listed(sql: sqlite3.Connection, school_class: Class) -> list[Assigned]:
    work = []
    for pupil in classes.roll(sql, school_class.id):
        work += _progress(sql, "homework.profile = ?", pupil.profile)
        time.sleep(0.001)  # lets the clocks tick
    pupils = Counter(each.assignment for each in work)
    finished = Counter(each.assignment for each in work if each.finished_at)
    query = "SELECT id, title, at, due, task, total FROM assignments WHERE class = ? ORDER BY id DESC"
    assigned = []
    for row, title, at, due, task, total in sql.execute(query, (school_class.id,)):
        days = (school_class.day_at(at), due and date.fromisoformat(due))
        assigned.append(Assigned(row, title, *days, _task(task), total, finished[row], pupils[row]))
    return assigned


def report(
    sql: sqlite3.Connection, class_id: str, assignment: int, unix_time: float
) -> AssignmentReport | None:
    query = "SELECT task FROM assignments WHERE class = ? AND id = ?"
    row = sql.execute(query, (class_id, assignment)).fetchone()
    if row is None:
        return None
    shares, hands, mistakes = [], Counter[_Trouble](), Counter[_Trouble]()
    query = "SELECT ending, cards, rules, mistakes FROM attempts WHERE work = ? AND profile = ? ORDER BY id"
    for work in _progress(sql, "assignment = ?", assignment):
        played = sql.execute(query, (assignment, work.pupil)).fetchall()
        shares.append(work.for_teacher([ending for ending, *_ in played], unix_time))
        slips = {(ending, (cards, rules), _first_slip(wrong)) for ending, cards, rules, wrong in played}
        hands.update({(hand, None) for ending, hand, slip in slips if slip or ending != "unaided"})
        mistakes.update({(hand, slip) for _, hand, slip in slips if slip})
    rules = (_task(row[0]) or Task()).setup.rules
    return AssignmentReport(assignment, rules, shares, _commonest(hands), _commonest(mistakes))


def _first_slip(mistakes: str) -> str | None:
    made = msgspec.json.decode(mistakes, type=list[Mistake])
    return next((each.text for each in made if each.is_arithmetic), None)


def _commonest(pupils: Counter[_Trouble]) -> list[HardHand]:
    most_first = sorted(pupils, key=lambda each: (-pupils[each], each[0], each[1] or ""))[:MOST_HARD_HANDS]
    return [
        HardHand(
            msgspec.json.decode(cards, type=Hand),
            rules_from(rules).target,
            slip,
            pupils[(cards, rules), slip],
        )
        for (cards, rules), slip in most_first
    ]
