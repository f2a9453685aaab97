"""One profile's history: adding to it, and what games ask of it."""

import sqlite3
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

import msgspec

from solver import Rules, difficulty
from solver.rules import Hand
from solver.tricks import trick_in
from webapp.game.dealing.setup import Setup
from webapp.game.people.challenges import Challenge
from webapp.game.people.classes import Group, Homework, Task
from webapp.game.people.lessons import LESSONS, STAGES, LessonName
from webapp.game.people.records import (
    Attempt,
    ChallengeRecord,
    DailyRecord,
    Record,
    SprintRecord,
    StageRecord,
    VictoryRecord,
    WorkRecord,
)
from webapp.game.people.skill import Skill
from webapp.game.world import World
from webapp.store import assignments, challenges, profiles, saved, sums
from webapp.store.setup_keys import key_of, rules_from

ERASED_AT_ONCE = 500
_MARK = """INSERT INTO marks (profile, cards, rules, collected, missed) VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (profile, cards, rules)
    DO UPDATE SET collected = max(collected, excluded.collected), missed = excluded.missed"""
_STARS = """INSERT INTO stars (profile, lesson, stage, stars) VALUES (?, ?, ?, ?)
    ON CONFLICT (profile, lesson, stage) DO UPDATE SET stars = max(stars, excluded.stars)"""


def _text(numbers: list[int]) -> str:
    return msgspec.json.encode(numbers).decode()


def save_records(sql: sqlite3.Connection, world: World) -> None:
    """Call in the transaction that saves the game which reported them."""
    for profile, record in world.records:
        History(sql, profile).add(record, world.unix_time)
    world.records.clear()


class History:
    def __init__(self, sql: sqlite3.Connection, profile: str) -> None:
        self._sql = sql
        self._profile = profile

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._sql.execute(query, (self._profile, *values)).fetchall()

    def _insert(self, table: str, **columns: object) -> int | None:
        """It replaces a row with the same key, such as the day's daily result so far."""
        names, gaps = ", ".join(columns), ", ".join("?" * len(columns))
        query = f"REPLACE INTO {table} (profile, {names}) VALUES (?, {gaps})"
        return self._sql.execute(query, (self._profile, *columns.values())).lastrowid

    def add(self, record: Record, unix_time: float) -> None:
        at = int(unix_time)
        match record:
            case Attempt():
                self._add_attempt(record, at)
            case SprintRecord(seconds, setup, pace):
                self._insert(
                    "sprints", at=at, seconds=seconds, setup=key_of(setup), score=len(pace), pace=_text(pace)
                )
            case DailyRecord(day, hands):
                score, ms = sum(hand.answer is not None for hand in hands), sum(hand.ms for hand in hands)
                totals = {"score": score, "ms": ms, "played": len(hands)}
                self._insert("dailies", at=at, day=str(day), **totals, hands=saved.encode(hands))
            case StageRecord(lesson, stage, stars):
                self._rows(_STARS, lesson, stage, stars)
                if stars:
                    assignments.note_stage(self._sql, self._profile, lesson, stage, at)
            case WorkRecord():
                assignments.note_hand(self._sql, self._profile, record, at)
            case VictoryRecord(opponent):
                self._insert("victories", opponent=opponent)
            case ChallengeRecord(challenge, runner):
                challenges.add_try(self._sql, challenge, self._profile, runner)

    def _add_attempt(self, attempt: Attempt, at: int) -> None:
        cards, rules = _text(sorted(attempt.cards)), key_of(attempt.rules)
        row = self._insert(
            "attempts",
            at=at,
            mode=attempt.mode,
            cards=cards,
            rules=rules,
            level=attempt.level,
            ms=attempt.ms,
            hints=attempt.hints,
            answer=attempt.answer,
            mistake=attempt.mistake,
        )
        is_standard = (
            attempt.rules.target == 24 and len(attempt.cards) == 4 and set(attempt.cards) <= set(range(1, 14))
        )
        is_missed = attempt.is_copied or not attempt.answer
        self._rows(_MARK, cards, rules, is_standard and bool(attempt.answer), row if is_missed else None)
        tried = sums.Try(
            at,
            attempt.mode,
            attempt.level,
            attempt.ms,
            attempt.hints,
            attempt.answer is not None,
            difficulty(attempt.cards, attempt.rules),
            trick_in(attempt.answer or attempt.solution),
        )
        sums.add(self._sql, self._profile, [tried])

    def skill(self) -> Skill:
        return sums.skill_of(self._sql, self._profile)

    def stars(self) -> dict[LessonName, list[int]]:
        path = {lesson: [0] * STAGES for lesson in LESSONS}
        for lesson, stage, stars in self._rows("SELECT lesson, stage, stars FROM stars WHERE profile = ?"):
            path[lesson][stage] = stars
        return path

    def has_played(self) -> bool:
        return bool(self._rows("SELECT 1 FROM attempts WHERE profile = ? LIMIT 1"))

    def beaten(self) -> list[int]:
        return [opponent for (opponent,) in self._rows("SELECT opponent FROM victories WHERE profile = ?")]

    def challenge(self, challenge: str, unix_time: float) -> Challenge | None:
        return challenges.seen_by(self._sql, challenge, self._profile, unix_time)

    def assignment(self, assignment: int, unix_time: float) -> tuple[Homework, Task, Group] | None:
        return assignments.one_of(self._sql, self._profile, assignment, unix_time)

    def best_pace(self, seconds: int, setup: Setup) -> list[int] | None:
        runs = "SELECT pace FROM sprints WHERE profile = ? AND seconds = ? AND setup = ?"
        rows = self._rows(f"{runs} ORDER BY score DESC, id LIMIT 1", seconds, key_of(setup))
        return msgspec.json.decode(rows[0][0], type=list[int]) if rows else None

    def daily(self, day: date) -> list[Attempt] | None:
        for (hands,) in self._rows("SELECT hands FROM dailies WHERE profile = ? AND day = ?", str(day)):
            try:
                return saved.decode(hands, list[Attempt])
            except saved.Unreadable as fault:
                saved.set_aside(self._sql, self._profile, "daily result", hands, fault)
                self._rows("DELETE FROM dailies WHERE profile = ? AND day = ?", str(day))
        return None

    def streak(self, day: date) -> int:
        query = "SELECT day FROM dailies WHERE profile = ? AND day <= ? AND score > 0 ORDER BY day DESC"
        streak = 0
        for (played,) in self._sql.execute(query, (self._profile, str(day))):
            if played != str(day - timedelta(days=streak)):
                break
            streak += 1
        return streak

    def missed(self, most: int) -> list[tuple[Hand, Rules]]:
        query = "SELECT cards, rules FROM marks WHERE profile = ? AND missed IS NOT NULL ORDER BY missed"
        rows = self._rows(f"{query} LIMIT ?", most)
        return [(msgspec.json.decode(cards, type=Hand), rules_from(rules)) for cards, rules in rows]

    def erase(self) -> Iterator[None]:
        """Yields between short steps, so that a long history holds nobody up."""
        for table in ("games", "marks", "stars", "victories", "challenge_tries", "challenges", "set_aside"):
            self._rows(f"DELETE FROM {table} WHERE profile = ?")
        sums.forget(self._sql, self._profile)
        for table in ("dailies", "sprints", "attempts"):
            some = f"SELECT id FROM {table} WHERE profile = ? LIMIT {ERASED_AT_ONCE}"
            while self._sql.execute(f"DELETE FROM {table} WHERE id IN ({some})", (self._profile,)).rowcount:
                yield
        profiles.remove_if_unused(self._sql, self._profile)
