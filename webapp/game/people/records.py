"""What games report for a profile's history, and what they ask of it."""

from datetime import date
from typing import ClassVar, Literal, Protocol

from msgspec import Struct

from solver import Rules
from solver.rules import Hand
from webapp.game.dealing.setup import PackName, Setup
from webapp.game.people.attempts import Attempt
from webapp.game.people.challenges import Run
from webapp.game.people.classes import Given
from webapp.game.people.lessons import LessonName
from webapp.game.people.skill import Skill


class SprintRecord(Struct, frozen=True):
    seconds: int
    setup: Setup
    pace: list[int]  # the clock at each solve


class DailyRecord(Struct, frozen=True):
    version: ClassVar[int] = 3
    day: date
    hands: list[Attempt]


class StageRecord(Struct, frozen=True):
    lesson: LessonName
    stage: int
    stars: int


class DuelRecord(Struct, frozen=True):
    match: str
    rival: int | None  # one of the computer's characters
    outcomes: dict[str, Literal["won", "lost", "drawn"]]  # by profile


class ChallengeRecord(Struct, frozen=True):
    challenge: str
    run: Run


Record = Attempt | SprintRecord | DailyRecord | StageRecord | DuelRecord | ChallengeRecord


class Past(Protocol):
    """One profile's history."""

    def setup(self) -> Setup:
        """The rules and level that the player has chosen."""

    def is_pupil(self) -> bool: ...

    def skill(self, pack: PackName | None = None) -> Skill:
        """Each pack has its own, but those that deal from the deck share one, under None."""

    def known_pace(self, pack: PackName | None) -> float | None:
        """How many times the predicted time they usually take, once enough hands have told it."""

    def hands_of(self, pack: PackName | None, most: int) -> int:
        """How many have been played, likewise, counting no further than `most`."""

    def stars(self) -> dict[LessonName, list[int]]: ...

    def beaten(self) -> set[int]:
        """Of the computer's characters."""

    def best_form(self, pack: PackName | None) -> list[float]:
        """For each of their best five solves running, how many times the predicted time it took."""

    def assignment(self, assignment: int, unix_time: float) -> Given | None: ...

    def outcomes(self, assignment: int) -> list[bool]:
        """Whether each hand that has been played of it was solved."""

    def best_pace(self, seconds: int, setup: Setup) -> list[int] | None: ...

    def daily(self, day: date, mode: str = "daily") -> list[Attempt] | None: ...

    def missed(self, most: int) -> list[tuple[Hand, Rules]]:
        """Hands missed and not solved since, the longest ago first."""
