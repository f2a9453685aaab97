"""A finished run, as others may race against it. It holds times and no answers."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import Struct

from solver import Rules
from solver.rules import Hand
from webapp.game.dealing.setup import PackName
from webapp.game.people.attempts import Attempt
from webapp.game.people.faces import Face

KEPT_DAYS = 14


class Lap(Struct, frozen=True):
    cards: Hand
    ms: int
    is_solved: bool  # with no help, since whoever takes the challenge has none
    had_hints: bool
    target: int | None = None  # where it is not the run's


class Run(Struct, frozen=True):
    version: ClassVar[int] = 3
    rules: Rules
    seconds: int | None  # a sprint's length
    laps: list[Lap]
    pace: list[int]  # the clock at each solve
    pack: PackName | None = None


class Runner(Struct, frozen=True):
    name: str
    face: Face
    run: Run


class Challenge(Struct, frozen=True):
    id: str
    sender: Runner
    ends_in_seconds: int
    is_own: bool  # of whoever is looking, like the next two
    own_run: Run | None
    takers: list[Runner]  # only the sender sees them


def pace_of(laps: Sequence[Lap]) -> list[int]:
    """On a clock that stops between hands."""
    return [sum(lap.ms for lap in laps[: at + 1]) for at, lap in enumerate(laps) if lap.is_solved]


def run_of(
    hands: Sequence[Attempt],
    seconds: int | None = None,
    pace: list[int] | None = None,
    pack: PackName | None = None,
) -> Run | None:
    """Hands with no solution are left out."""
    laps = [_lap_of(hand, hands[0].rules) for hand in hands if hand.solution]
    return Run(hands[0].rules, seconds, laps, pace_of(laps) if pace is None else pace, pack) if laps else None


def _lap_of(hand: Attempt, usual: Rules) -> Lap:
    target = None if hand.rules.target == usual.target else hand.rules.target
    return Lap(hand.cards, hand.ms, hand.ending == "unaided", hand.hints > 0, target)
