"""What games report for a player's history, and what they ask of it."""

from datetime import date
from typing import Protocol

from msgspec import Struct

from solver import Rules
from solver.rules import Hand
from webapp.game.setup import Setup

GLANCE_MS = 5000  # a hand seen for no longer than this was not missed


class HandRecord(Struct, frozen=True):
    mode: str
    cards: Hand
    rules: Rules
    level: str | None
    ms: int
    answer: str | None  # None for a missed hand
    solution: str
    hints: int = 0
    is_copied: bool = False  # a hint played the solution out, so the hand should come back


class SprintRecord(Struct, frozen=True):
    seconds: int
    setup: Setup
    pace: list[int]  # the clock at each solve


class DailyRecord(Struct, frozen=True):
    day: date
    hands: list[HandRecord]


Record = HandRecord | SprintRecord | DailyRecord


class Past(Protocol):
    """One player's history."""

    def best_pace(self, seconds: int, setup: Setup) -> list[int] | None: ...

    def daily(self, day: date) -> list[HandRecord] | None: ...

    def streak(self, day: date) -> int:
        """Days in a row, ending on `day`, with a daily hand solved."""

    def missed(self, most: int) -> list[tuple[Hand, Rules]]:
        """Hands missed and not solved since, the longest ago first."""
