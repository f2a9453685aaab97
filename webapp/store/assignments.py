"""Setting work, closing it, and what a pupil has to do."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import get_args

import msgspec

from solver.cards import in_order
from solver.rules import Hand
from webapp.game.dealing.hand_list import HandList, from_link
from webapp.game.people.classes import Given, Group, Homework, Pupil, Task
from webapp.game.people.lessons import HANDS_A_STAGE, STAGES, LessonName
from webapp.game.refusal import Refused
from webapp.store import classes, pupils, saved, work_progress
from webapp.store.classes import Class
from webapp.store.setup_keys import rules_from
from webapp.store.work_progress import IN_HER_CLASS

MOST_ASSIGNMENTS, MOST_LISTED = 500, 20
_HERS = f"homework.profile = ? AND {IN_HER_CLASS}"
_IN_USE = "(SELECT put_away_at IS NULL FROM classes WHERE classes.id = assignments.class)"


def add(
    sql: sqlite3.Connection,
    school_class: Class,
    title: str,
    task: Task,
    due: date | None,
    given_to: Iterable[str] | None,
    unix_time: float,
) -> None:
    """With no `given_to`, it is for the whole class."""
    (count,) = sql.execute("SELECT count(*) FROM assignments WHERE class = ?", (school_class.id,)).fetchone()
    if count >= MOST_ASSIGNMENTS:
        raise Refused("too_many_assignments", most=MOST_ASSIGNMENTS)
    total = STAGES * HANDS_A_STAGE if task.lesson else len(from_link(task.hands)) or task.count
    due_at = due and school_class.start_of(due + timedelta(days=1))
    query = """INSERT INTO assignments (class, title, at, due, due_at, is_for_all, lesson, total, task)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"""
    when, what = (int(unix_time), due and str(due), due_at), (task.lesson, total, saved.encode(task))
    assignment = sql.execute(query, (school_class.id, title, *when, given_to is None, *what)).lastrowid
    everyone = (pupil.profile for pupil in pupils.roll(sql, school_class.id))
    rows = [(assignment, profile) for profile in (everyone if given_to is None else given_to)]
    sql.executemany("INSERT OR IGNORE INTO homework (assignment, profile) VALUES (?, ?)", rows)


def give_to_newcomers(
    sql: sqlite3.Connection, class_id: str, newcomers: Iterable[str], unix_time: float
) -> None:
    """What the whole class has been set, and is open and not yet due."""
    query = """INSERT OR IGNORE INTO homework (assignment, profile)
        SELECT id, ? FROM assignments WHERE class = ? AND is_for_all AND closed_at IS NULL
            AND (due_at IS NULL OR due_at > ?)"""
    sql.executemany(query, [(profile, class_id, unix_time) for profile in newcomers])


def delete(sql: sqlite3.Connection, class_id: str, assignment: int) -> None:
    sql.execute("DELETE FROM assignments WHERE class = ? AND id = ?", (class_id, assignment))


def close(
    sql: sqlite3.Connection, class_id: str, assignments: Iterable[int], unix_time: float | None
) -> None:
    """With no time, it opens them again."""
    query = """UPDATE assignments SET closed_at = ?1
        WHERE class = ?2 AND id = ?3 AND (closed_at IS NULL OR ?1 IS NULL)"""
    sql.executemany(query, [(unix_time and int(unix_time), class_id, each) for each in assignments])


def task_of(sql: sqlite3.Connection, class_id: str, assignment: int) -> Task | None:
    """None if there is none, or it cannot be read."""
    query = "SELECT task FROM assignments WHERE class = ? AND id = ?"
    row = sql.execute(query, (class_id, assignment)).fetchone()
    with suppress(saved.Unreadable):
        return saved.decode(row[0], Task) if row else None
    return None


def version_for(sql: sqlite3.Connection, assignment: int, task: Task, pupil: Pupil) -> int:
    """Which of the task's links is hers: her group's, until she has begun one."""
    if len(task.links) < 2:
        return 0
    query = "SELECT cards, rules FROM attempts WHERE work = ? AND profile = ? ORDER BY id LIMIT 1"
    own = get_args(Group).index(pupil.group)
    for cards, rules in sql.execute(query, (assignment, pupil.profile)).fetchall():
        first = msgspec.json.decode(cards, type=Hand), rules_from(rules)
        for version in (own, *range(len(task.links))):
            hands = HandList.of(task.links[version].partition("_")[0], task.setup)
            if (in_order(hands.hands[0]), hands.rules_at(0)) == first:
                return version
    return own


# For a pupil


def of_pupil(sql: sqlite3.Connection, profile: str, unix_time: float) -> list[Homework]:
    """What is due soonest comes first, and what is finished last."""
    work = work_progress.where(sql, f"{_HERS} AND closed_at IS NULL AND {_IN_USE}", profile)
    work.sort(
        key=lambda each: (bool(each.finished_at), -(each.finished_at or 0), not each.due_at, each.due_at or 0)
    )
    return [each.for_pupil(sql, unix_time) for each in work[:MOST_LISTED]]


def one_of(sql: sqlite3.Connection, profile: str, assignment: int, unix_time: float) -> Given | None:
    for work in work_progress.where(sql, f"{_HERS} AND assignment = ?", profile, assignment):
        (class_id,) = sql.execute("SELECT class FROM assignments WHERE id = ?", (assignment,)).fetchone()
        pupil = pupils.pupil_in(sql, class_id, profile)
        if task := task_of(sql, class_id, assignment):
            hands = task.links[version_for(sql, assignment, task, pupil)] if task.links else ""
            is_closed = bool(work.closed_at or classes.with_id(sql, class_id).put_away_at)
            return Given(work.for_pupil(sql, unix_time), task, pupil.group, hands, is_closed)
    return None


def finished_by(sql: sqlite3.Connection, profile: str) -> int:
    """In any class that she has been in, like her other figures."""
    return sum(bool(each.finished_at) for each in work_progress.where(sql, "homework.profile = ?", profile))


def open_for(sql: sqlite3.Connection, profile: str, lesson: LessonName | None) -> int | None:
    """The work that a hand of this lesson is for: the latest that is unfinished. Closing it loses no hand."""
    if lesson is None:
        return None
    work = work_progress.where(sql, f"{_HERS} AND assignments.lesson = ?", profile, lesson)
    return max((each.assignment for each in work if not each.finished_at), default=None)
