"""Work that a teacher has lately set in answer to Today, so that Today does not ask for it again."""

import sqlite3
from collections.abc import Callable

from webapp.game.people.classes import Homework
from webapp.game.people.needs import LATELY_DAYS
from webapp.store import assignments
from webapp.store.calendar import DAY

_LATELY_SET = f"class = ? AND at > ? - {LATELY_DAYS * DAY} AND closed_at IS NULL"


def for_one_pupil(
    sql: sqlite3.Connection, class_id: str, unix_time: float, pause: Callable[[], object]
) -> dict[str, Homework]:
    """For each pupil who has any, the latest that was set for her alone."""
    query = f"""SELECT min(profile), id FROM assignments JOIN homework ON assignment = id
        WHERE {_LATELY_SET} AND NOT is_for_all GROUP BY id HAVING count(*) = 1 ORDER BY id"""
    found: dict[str, Homework] = {}
    for pupil, latest in dict(sql.execute(query, (class_id, unix_time))).items():
        for work in assignments.of_pupil(sql, pupil, unix_time):
            if work.id == latest:
                found[pupil] = work
        pause()
    return found


def with_hands(sql: sqlite3.Connection, class_id: str, hands: str, unix_time: float) -> int | None:
    """The latest that has just these hands, in any order."""
    query = f"SELECT id FROM assignments WHERE {_LATELY_SET} AND total = ? ORDER BY id DESC"
    wanted = hands.split("_")
    for (work,) in sql.execute(query, (class_id, unix_time, len(wanted))).fetchall():
        task = assignments.task_of(sql, class_id, work)
        if task and sorted(task.hands.split("_")) == sorted(wanted):
            return int(work)
    return None
