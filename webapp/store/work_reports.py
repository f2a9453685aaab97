"""A class's work and games as its teachers see them: one list, and a report on each piece of work."""

import sqlite3
import time
from collections import Counter
from datetime import date
from typing import Literal

import msgspec
from msgspec import Struct

from solver import Rules
from solver.rules import Hand
from webapp.game.dealing.setup import PackName
from webapp.game.people.attempts import Mistake
from webapp.game.people.classes import Task
from webapp.store import assignments, pupils, rooms, work_progress
from webapp.store.calendar import DAY
from webapp.store.classes import Class
from webapp.store.rooms import HostedRoom
from webapp.store.setup_keys import rules_from
from webapp.store.work_progress import IN_HER_CLASS, WAS_HARD, PupilsWork

WorkKind = Literal["lesson", "hands", "dealt_as_they_go", "unreadable"]
_Trouble = tuple[tuple[str, str], str | None]  # cards and rules as they are stored, and a wrong answer
MOST_HARD_HANDS = 6
CURRENT_WORK, CURRENT_GAMES, CURRENT_DAYS, PAGE = 6, 3, 7, 10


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
    is_closed: bool
    kind: WorkKind
    in_writing: bool
    total: int
    pupils: int
    finished: int
    stuck: int
    working: int


class Entry(Struct):
    """One or the other."""

    work: Assigned | None = None
    game: HostedRoom | None = None


class WorkList(Struct):
    current: list[Entry]  # the latest open work and this week's games, newest first
    older: list[Entry]  # a page of the rest, if one was asked for
    page: int | None
    pages: int
    older_count: int
    overdue: list[int]  # open work whose due day has passed


class AssignmentReport(Struct):
    work: Assigned
    rules: Rules
    pack: PackName | None
    shares: list[PupilsWork]
    versions: list[list[str]]  # the pupils who have each, where groups have their own hands
    hands: list[HardHand]  # those that most pupils had trouble with
    mistakes: list[HardHand]


def listed(sql: sqlite3.Connection, school_class: Class, page: int | None, unix_time: float) -> WorkList:
    """Only what is shown is worked out, so 500 pieces of work cost no more than 16."""
    query = "SELECT at, id, closed_at, due_at FROM assignments WHERE class = ? ORDER BY id DESC"
    work = sql.execute(query, (school_class.id,)).fetchall()
    games = rooms.times_of_class(sql, school_class.id)
    still_open = [(row, due_at) for _, row, closed_at, due_at in work if not closed_at]
    this_week = [game for at, game in games if at > unix_time - CURRENT_DAYS * DAY]
    shown = {*(row for row, _ in still_open[:CURRENT_WORK]), *this_week[:CURRENT_GAMES]}
    everything = [key for _, key, *_ in sorted(games + work, key=lambda each: -each[0])]
    current, older = ([key for key in everything if (key in shown) == wanted] for wanted in (True, False))
    pages = -(-len(older) // PAGE)
    page = None if page is None or not pages else min(page, pages - 1)
    on_page = [] if page is None else older[page * PAGE :][:PAGE]

    def entries(keys: list[int | str]) -> list[Entry]:
        found = [_entry(sql, school_class, key, unix_time) for key in keys]
        return [each for each in found if each.work or each.game]  # one may be deleted meanwhile

    overdue = [row for row, due_at in still_open if due_at and due_at <= unix_time]
    return WorkList(entries(current), entries(on_page), page, pages, len(older), overdue)


def _entry(sql: sqlite3.Connection, school_class: Class, key: int | str, unix_time: float) -> Entry:
    time.sleep(0.001)  # lets the clocks tick
    if isinstance(key, str):
        return Entry(game=rooms.one_game(sql, key))
    return Entry(_assigned(sql, school_class, key, _shares(sql, key, unix_time)))


def _assigned(
    sql: sqlite3.Connection, school_class: Class, row: int, shares: list[PupilsWork]
) -> Assigned | None:
    query = "SELECT title, at, due, closed_at, total FROM assignments WHERE id = ?"
    found = sql.execute(query, (row,)).fetchone()
    if found is None:
        return None
    title, at, due, closed_at, total = found
    task, statuses = assignments.task_of(sql, school_class.id, row), Counter(each.status for each in shares)
    return Assigned(
        id=row,
        title=title,
        set_on=school_class.day_at(at),
        due=due and date.fromisoformat(due),
        is_closed=bool(closed_at),
        kind=_kind_of(task),
        in_writing=bool(task and task.in_writing),
        total=total,
        pupils=len(shares),
        finished=statuses["finished"],
        stuck=statuses["stuck"],
        working=statuses["working"],
    )


def _kind_of(task: Task | None) -> WorkKind:
    if task is None:
        return "unreadable"
    return "lesson" if task.lesson else "hands" if task.links else "dealt_as_they_go"


def _shares(sql: sqlite3.Connection, assignment: int, unix_time: float) -> list[PupilsWork]:
    work = work_progress.where(sql, f"assignment = ? AND {IN_HER_CLASS}", assignment)
    return [each.for_teacher(sql, unix_time) for each in work]


def report(
    sql: sqlite3.Connection, school_class: Class, assignment: int, unix_time: float
) -> AssignmentReport | None:
    task = assignments.task_of(sql, school_class.id, assignment)
    shares = _shares(sql, assignment, unix_time) if task else []
    work = _assigned(sql, school_class, assignment, shares) if task else None
    if task is None or work is None:
        return None
    hands, mistakes = Counter[_Trouble](), Counter[_Trouble]()
    versions: list[list[str]] = [[] for _ in task.links] if len(task.links) > 1 else []
    query = f"SELECT {WAS_HARD}, cards, rules, mistakes FROM attempts WHERE work = ? AND profile = ?"
    given_to = {share.pupil for share in shares}
    for at, pupil in enumerate(
        each for each in pupils.roll(sql, school_class.id) if each.profile in given_to
    ):
        played = sql.execute(query, (assignment, pupil.profile)).fetchall()
        slips = {(was_hard, (cards, rules), _first_slip(wrong)) for was_hard, cards, rules, wrong in played}
        hands.update({(hand, None) for was_hard, hand, slip in slips if slip or was_hard})
        mistakes.update({(hand, slip) for _, hand, slip in slips if slip})
        if versions:
            versions[assignments.version_for(sql, assignment, task, pupil)].append(pupil.profile)
        if at % 40 == 0:
            time.sleep(0.001)
    rules, pack = task.setup.rules, task.setup.dealing.pack
    return AssignmentReport(work, rules, pack, shares, versions, _commonest(hands), _commonest(mistakes))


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
