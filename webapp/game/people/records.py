"""What games report for a profile's history, and what they ask of it."""

from datetime import date
from typing import Protocol

from msgspec import Struct

from solver import Rules
from solver.rules import Hand
from webapp.game.dealing.setup import Level, Setup
from webapp.game.people.challenges import Challenge, Runner
from webapp.game.people.classes import Group, Homework, Task
from webapp.game.people.lessons import LessonName
from webapp.game.people.skill import Skill

SHARED = "shared"  # an attempt's mode, where several children played one seat
GLANCE_MS = 5000  # a hand seen for no longer than this was not missed


class Attempt(Struct, frozen=True):
    """One profile's go at one hand."""

    mode: str
    cards: Hand
    rules: Rules
    level: Level | None
    ms: int
    answer: str | None  # None for a missed hand
    solution: str
    hints: int = 0
    is_copied: bool = False  # a hint played the solution out, so the hand should come back
    mistake: str | None = None  # the first wrong answer

    @property
    def is_unaided(self) -> bool:
        return self.answer is not None and not self.hints


class SprintRecord(Struct, frozen=True):
    seconds: int
    setup: Setup
    pace: list[int]  # the clock at each solve


class DailyRecord(Struct, frozen=True):
    day: date
    hands: list[Attempt]


class StageRecord(Struct, frozen=True):
    lesson: LessonName
    stage: int
    stars: int


class VictoryRecord(Struct, frozen=True):
    opponent: int  # one of the computer's characters


class ChallengeRecord(Struct, frozen=True):
    challenge: str
    runner: Runner


class WorkRecord(Struct, frozen=True):
    """A hand that counts towards work that was set."""

    towards: int | LessonName  # an assignment, or any that asks for this lesson
    attempt: Attempt
    is_solved: bool  # also by seeing that it has no solution


Record = Attempt | WorkRecord | SprintRecord | DailyRecord | StageRecord | VictoryRecord | ChallengeRecord


class Past(Protocol):
    """One profile's history."""

    def skill(self) -> Skill: ...

    def stars(self) -> dict[LessonName, list[int]]: ...

    def challenge(self, challenge: str, unix_time: float) -> Challenge | None: ...

    def assignment(self, assignment: int, unix_time: float) -> tuple[Homework, Task, Group] | None: ...

    def best_pace(self, seconds: int, setup: Setup) -> list[int] | None: ...

    def daily(self, day: date) -> list[Attempt] | None: ...

    def streak(self, day: date) -> int:
        """Days in a row, ending on `day`, with a daily hand solved."""

    def missed(self, most: int) -> list[tuple[Hand, Rules]]:
        """Hands missed and not solved since, the longest ago first."""
