"""How a child's play has changed, as far as it can be told to a parent."""

from collections.abc import Sequence
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from webapp.game.people.attempts import Figures, percent
from webapp.game.people.classes import FEWEST_HANDS

SURE_HANDS = 30
MOST_LOSS = 10  # in the percentage solved on their own


class Stretch(NamedTuple):
    """Some weeks of play in one pack."""

    first: date
    last: date
    figures: Figures
    hardness: float | None  # the predicted seconds of its typical hand

    @property
    def own(self) -> int:
        return percent(self.figures.unaided, self.figures.tried)

    @property
    def first_time(self) -> int:
        return percent(self.figures.first_time, self.figures.tried)

    @property
    def after_wrong(self) -> int:
        """The percentage solved on their own, but not first time."""
        return self.own - self.first_time


class Story(NamedTuple):
    """Packs are never compared with each other, so both stretches are in the one that is played now."""

    early: Stretch | None
    late: Stretch | None  # with no `early`, all play in that pack; None if that is too little
    has_other_packs: bool = False

    @property
    def gain(self) -> int:
        """In the percentage solved on their own."""
        return self.late.own - self.early.own if self.early and self.late else 0

    @property
    def tells_time(self) -> bool:
        """Only hands solved on their own are timed, so a child who gives up the slow ones looks quick."""
        return self.gain > -MOST_LOSS

    @property
    def time(self) -> float:
        """For hands of the same difficulty, as a multiple of the early time."""
        early, late = (each and each.figures.middling_ms for each in (self.early, self.late))
        return late / early if early and late else 1

    @property
    def hardness(self) -> float:
        early, late = (each and each.hardness for each in (self.early, self.late))
        return late / early if early and late else 1

    @property
    def own(self) -> int:
        return self.late.own if self.late else 0


def first_and_last(tried: Sequence[int]) -> tuple[range, range] | None:
    """Of weeks with so many hands each: the first and the last few that hold enough to compare."""
    for enough in (max(SURE_HANDS, sum(tried) // 5), 2 * FEWEST_HANDS, FEWEST_HANDS):
        first, last = (
            1 + sum(so_far < enough for so_far in accumulate(weeks)) for weeks in (tried, tried[::-1])
        )
        if first + last <= len(tried):
            return range(first), range(len(tried) - last, len(tried))
    return None
