"""Assignments, and how far each pupil has got."""

import sqlite3
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any, Literal

from msgspec import Struct

from solver import Rules
from solver.rules import Hand
from webapp.game.dealing.hand_list import as_link, from_link
from webapp.game.people.classes import Group, Homework, Task
from webapp.game.people.lessons import HANDS_A_STAGE, STAGES, LessonName
from webapp.game.people.records import WorkRecord
from webapp.game.refusal import Refused
from webapp.store import classes, saved
from webapp.store.classes import Class

MOST_ASSIGNMENTS, MOST_LISTED, MOST_TROUBLES = 500, 20, 6
ALL_STAGES = 2**STAGES - 1
_HOMEWORK = """SELECT id, title, due, due_at, lesson, total, marks, stages, finished_at, task, class
    FROM homework JOIN assignments ON id = assignment WHERE profile = ?"""


class Share(Struct):
    """One pupil's."""

    pupil: str
    status: Literal["not_begun", "working", "stuck", "finished"]
    done: int
    solved: int
    is_late: bool


class Trouble(Struct):
    cards: Hand
    mistake: str | None
    pupils: int


class Assigned(Struct):
    id: int
    title: str
    set_on: date
    due: date | None
    task: Task
    total: int
    finished: int
    pupils: int


class AssignmentReport(Struct):
    id: int
    rules: Rules
    shares: list[Share]
    hands: list[Trouble]  # those that most pupils had trouble with
    mistakes: list[Trouble]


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
    if len(listed(sql, school_class)) >= MOST_ASSIGNMENTS:
        raise Refused("too_many_assignments", most=MOST_ASSIGNMENTS)
    total = STAGES * HANDS_A_STAGE if task.lesson else len(from_link(task.hands)) or task.count
    due_at = due and school_class.start_of(due + timedelta(days=1))
    assignment = sql.execute(
        "INSERT INTO assignments (class, title, at, due, due_at, is_for_all, lesson, total, task)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(school_class.id, title, int(unix_time), due and str(due), due_at),
            *(pupils is None, task.lesson, total, saved.encode(task)),
        ),
    ).lastrowid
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


# For a pupil


def _is_late(due_at: int | None, finished_at: int | None, unix_time: float) -> bool:
    return due_at is not None and (finished_at or unix_time) >= due_at


def _homework(row: Any, unix_time: float) -> Homework:
    assignment, title, due, due_at, lesson, total, marks, stages, finished_at, *_ = row
    stage = next((stage for stage in range(STAGES) if not stages >> stage & 1), 0)
    done = HANDS_A_STAGE * stages.bit_count() if lesson else len(marks)
    solved, is_late = len(marks) - marks.count("m"), _is_late(due_at, finished_at, unix_time)
    day = due and date.fromisoformat(due)
    return Homework(
        assignment, title, day, lesson, stage, done, solved, total, finished_at is not None, is_late
    )


def of_pupil(sql: sqlite3.Connection, profile: str, unix_time: float) -> list[Homework]:
    order = (
        f"ORDER BY finished_at IS NOT NULL, finished_at DESC, due_at IS NULL, due_at, id LIMIT {MOST_LISTED}"
    )
    return [_homework(row, unix_time) for row in sql.execute(f"{_HOMEWORK} {order}", (profile,))]


def one_of(
    sql: sqlite3.Connection, profile: str, assignment: int, unix_time: float
) -> tuple[Homework, Task, Group] | None:
    row = sql.execute(f"{_HOMEWORK} AND id = ?", (profile, assignment)).fetchone()
    if row is None:
        return None
    group = next(pupil.group for pupil in classes.roll(sql, row[-1]) if pupil.profile == profile)
    return _homework(row, unix_time), saved.decode(row[-2], Task), group


def finished_by(sql: sqlite3.Connection, profile: str) -> int:
    return int(
        sql.execute("SELECT count(finished_at) FROM homework WHERE profile = ?", (profile,)).fetchone()[0]
    )


def _open_for(sql: sqlite3.Connection, profile: str, towards: int | LessonName) -> list[int]:
    query = f"""SELECT id FROM homework JOIN assignments ON id = assignment
        WHERE profile = ? AND finished_at IS NULL AND {"id" if isinstance(towards, int) else "lesson"} = ?"""
    return [assignment for (assignment,) in sql.execute(query, (profile, towards))]


def note_hand(sql: sqlite3.Connection, profile: str, record: WorkRecord, at: int) -> None:
    attempt = record.attempt
    mark = "m" if not record.is_solved else "h" if attempt.hints else "u"
    query = """UPDATE homework SET marks = marks || :mark, finished_at = (SELECT :at FROM assignments
        WHERE id = assignment AND lesson IS NULL AND total <= length(marks) + 1)
        WHERE assignment = :assignment AND profile = :profile"""
    for assignment in _open_for(sql, profile, record.towards):
        sql.execute(query, {"mark": mark, "at": at, "assignment": assignment, "profile": profile})
        if mark != "u" or attempt.mistake:
            sql.execute(
                "INSERT INTO troubles (assignment, profile, cards, mistake) VALUES (?, ?, ?, ?)",
                (assignment, profile, as_link([tuple(sorted(attempt.cards))]), attempt.mistake),
            )


def note_stage(sql: sqlite3.Connection, profile: str, lesson: LessonName, stage: int, at: int) -> None:
    query = f"""UPDATE homework SET stages = stages | :bit,
        finished_at = CASE WHEN stages | :bit = {ALL_STAGES} THEN :at END
        WHERE assignment = :assignment AND profile = :profile"""
    for assignment in _open_for(sql, profile, lesson):
        sql.execute(query, {"bit": 1 << stage, "at": at, "assignment": assignment, "profile": profile})


# For a teacher


def listed(sql: sqlite3.Connection, school_class: Class) -> list[Assigned]:
    query = """SELECT id, title, at, due, task, total, count(finished_at), count(profile)
        FROM assignments LEFT JOIN homework ON assignment = id WHERE class = ? GROUP BY id ORDER BY id DESC"""
    return [
        Assigned(
            assignment,
            title,
            school_class.day_at(at),
            due and date.fromisoformat(due),
            saved.decode(task, Task),
            *counts,
        )
        for assignment, title, at, due, task, *counts in sql.execute(query, (school_class.id,))
    ]


def report(
    sql: sqlite3.Connection, class_id: str, assignment: int, unix_time: float
) -> AssignmentReport | None:
    query = "SELECT due_at, lesson, task FROM assignments WHERE class = ? AND id = ?"
    row = sql.execute(query, (class_id, assignment)).fetchone()
    if row is None:
        return None
    due_at, lesson, task = row
    query = "SELECT profile, marks, stages, finished_at FROM homework WHERE assignment = ?"
    shares = []
    for profile, marks, stages, finished_at in sql.execute(query, (assignment,)):
        is_stuck = len(marks[-3:].replace("u", "")) >= 2  # two of the last three needed help, or were missed
        share = Share(
            profile,
            "finished" if finished_at else "stuck" if is_stuck else "working" if marks else "not_begun",
            HANDS_A_STAGE * stages.bit_count() if lesson else len(marks),
            len(marks) - marks.count("m"),
            _is_late(due_at, finished_at, unix_time),
        )
        shares.append(share)

    def commonest(mistake: str, where: str) -> list[Trouble]:
        query = f"""SELECT cards, {mistake}, count(DISTINCT profile) FROM troubles
            WHERE assignment = ? AND {where} GROUP BY 1, 2 ORDER BY 3 DESC, 1 LIMIT {MOST_TROUBLES}"""
        return [Trouble(from_link(cards)[0], *rest) for cards, *rest in sql.execute(query, (assignment,))]

    hands, mistakes = commonest("NULL", "TRUE"), commonest("mistake", "mistake IS NOT NULL")
    return AssignmentReport(assignment, saved.decode(task, Task).setup.rules, shares, hands, mistakes)
