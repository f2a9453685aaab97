"""How far pupils have got with their work, which their attempts and their saved games tell."""

import sqlite3
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from webapp.game.modes.assignment import Assignment
from webapp.game.modes.lesson import Lesson
from webapp.game.people.attempts import SOLVED
from webapp.game.people.classes import Homework
from webapp.game.people.lessons import HANDS_A_STAGE, STAGES, LessonName
from webapp.game.people.work import LATEST, OpenHand, Snag, WorkStatus, is_finished, status_of
from webapp.store import saved, sums

# No hand is put down to work that is finished.
_PROGRESS = f"""SELECT assignment, homework.profile, title, due, due_at, closed_at, assignments.lesson, total,
        count(attempts.id), count(CASE WHEN ending IN {SOLVED} THEN 1 END),
        coalesce(sum(DISTINCT 1 << finished_stage), 0), max(attempts.at)
    FROM homework JOIN assignments ON assignments.id = assignment JOIN pupils USING (profile)
    LEFT JOIN attempts ON work = assignment AND attempts.profile = homework.profile"""
IN_HER_CLASS = "pupils.class = assignments.class"  # the work of a class that she has left is hidden
WAS_HARD = f"ending != 'unaided' AND NOT {sums.WAS_LED}"


class PupilsWork(Struct):
    pupil: str
    status: WorkStatus
    snag: Snag | None
    done: int
    solved: int
    is_late: bool
    wrong: int  # answers on the open hand
    hints: int  # likewise


class Progress(NamedTuple):
    assignment: int
    pupil: str
    title: str
    due: str | None
    due_at: int | None
    closed_at: int | None
    lesson: LessonName | None
    total: int
    hands: int
    solved: int
    stages: int  # a bit for each that is finished
    latest_at: int | None

    @property
    def finished_at(self) -> int | None:
        has_every_stage = self.stages.bit_count() == STAGES
        has_finished = has_every_stage if self.lesson else is_finished(self.hands, self.solved, self.total)
        return self.latest_at if has_finished else None

    def is_late(self, unix_time: float) -> bool:
        return self.due_at is not None and (self.finished_at or self.closed_at or unix_time) >= self.due_at

    def for_pupil(self, sql: sqlite3.Connection, unix_time: float) -> Homework:
        stage = next((stage for stage in range(STAGES) if not self.stages >> stage & 1), 0)
        due = date.fromisoformat(self.due) if self.due else None
        done = self._done(self._sitting(sql) if self.lesson else None)
        so_far = (done, self.solved, self.total, bool(self.finished_at), self.is_late(unix_time))
        return Homework(self.assignment, self.title, due, self.lesson, stage, *so_far)

    def for_teacher(self, sql: sqlite3.Connection, unix_time: float) -> PupilsWork:
        game = self._sitting(sql)
        open_hand, done = _open_hand(game) if game else None, self._done(game)
        were_hard = [] if self.finished_at or not self.hands else self._were_hard(sql)
        if isinstance(game, Lesson) and not were_hard:  # she began the stage before it was set
            were_hard = [False] * len(game.marks)
        status, snag = status_of(bool(self.finished_at), done >= self.total, were_hard, open_hand)
        late = self.is_late(unix_time)
        return PupilsWork(self.pupil, status, snag, done, self.solved, late, *(open_hand or (0, 0)))

    def _done(self, game: Assignment | Lesson | None) -> int:
        if not self.lesson:
            return min(self.hands, self.total)
        # A stage that ends with no star is played again.
        in_this_stage = len(game.marks) % HANDS_A_STAGE if isinstance(game, Lesson) else 0
        return HANDS_A_STAGE * self.stages.bit_count() + in_this_stage

    def _were_hard(self, sql: sqlite3.Connection) -> list[bool]:
        query = f"""SELECT {WAS_HARD} FROM attempts WHERE id IN (
                SELECT id FROM attempts WHERE work = ?1 AND profile = ?2
                UNION SELECT id FROM attempts WHERE work > ?1 AND profile = ?2 AND lesson = ?3
            ) ORDER BY id DESC LIMIT {LATEST}"""
        return [bool(each) for (each,) in sql.execute(query, (self.assignment, self.pupil, self.lesson))][
            ::-1
        ]

    def _sitting(self, sql: sqlite3.Connection) -> Assignment | Lesson | None:
        """Her saved game, while it is at a part of this work that is still to do."""
        if self.finished_at:
            return None
        query = "SELECT state FROM games WHERE profile = ? AND mode = ? AND about = ?"
        key = (Lesson.mode, self.lesson) if self.lesson else (Assignment.mode, str(self.assignment))
        for (state,) in sql.execute(query, (self.pupil, *key)).fetchall():
            with suppress(saved.Unreadable):
                if not self.lesson:
                    return saved.decode(state, Assignment)
                game = saved.decode(state, Lesson)
                return None if self.stages >> game.source.stage & 1 else game
        return None


def _open_hand(game: Assignment | Lesson) -> OpenHand | None:
    """Set work is first saved by a move, so even one that was taken back was a beginning."""
    table = game.table
    is_touched = isinstance(game, Assignment) or table.plays or table.mistakes or table.hints_taken
    return OpenHand(len(table.mistakes), table.hints_taken) if game.is_open and is_touched else None


def where(sql: sqlite3.Connection, condition: str, *values: object) -> list[Progress]:
    work = [Progress(*row) for row in sql.execute(f"{_PROGRESS} WHERE {condition} GROUP BY 1, 2", values)]
    return [_with_later_work(sql, each) if each.lesson and not each.finished_at else each for each in work]


def _with_later_work(sql: sqlite3.Connection, work: Progress) -> Progress:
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
