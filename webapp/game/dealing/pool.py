"""Every hand that a deck can deal under some rules, sorted out once."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple, cast

from solver import Rules, difficulty, solutions, solvable
from solver.effort import LEVELS, level
from solver.expression import written
from solver.rules import Hand
from solver.tricks import AnyTrick, Trick, trick_in
from webapp.game.dealing.packs import as_dealt
from webapp.game.dealing.setup import MOST_CARDS, Level, Setup

RANKS, SUITS = 13, "shdc"
NUMBERS = comb(RANKS + MOST_CARDS, MOST_CARDS)  # of all hands

Study = tuple[tuple[str, ...], Level | None]  # a hand's ways, easiest first, and its level


class Candidate(NamedTuple):
    cards: Hand
    number: int  # the same in every pool and every release: saved games refer to it
    weight: int  # how many ways a real deck has of dealing it
    level: Level | None = None
    has_many_ways: bool = True
    seconds: float = 0  # as predicted
    tricks: tuple[AnyTrick, ...] = ()  # of its ways, up to four cards
    target: int | None = None  # its own, in a pack whose target changes
    ways: tuple[str, ...] = ()  # where a pack has them ready

    def is_up_to(self, rank: int) -> bool:
        """For a hand from the deck, whose cards are in order."""
        return cast(int, self.cards[-1]) <= rank

    def rules_in(self, setup: Setup) -> Rules:
        rules = as_dealt(setup).rules
        return replace(rules, target=self.target) if self.target else rules


@dataclass(eq=False)
class Pool:
    solvable: list[Candidate]
    impossible: list[Candidate]
    studies: dict[Hand, Study] = field(default_factory=dict)  # of the solvable hands, up to four cards
    _parts: dict[Trick, "Pool"] = field(default_factory=dict)

    def with_trick(self, trick: Trick) -> "Pool":
        """Fractions are a trick only where nothing else will do, and then they are the easiest way."""
        if trick not in self._parts:
            ways = 1 if trick == "fractions" else None
            hands = [hand for hand in self.solvable if trick in hand.tricks[:ways]]
            self._parts[trick] = Pool(hands, self.impossible, self.studies)
        return self._parts[trick]

    def up_to(self, deck: int) -> "Pool":
        """The hands of a smaller deck."""
        solvable, impossible = (
            [hand for hand in hands if hand.is_up_to(deck)] for hands in (self.solvable, self.impossible)
        )
        return Pool(solvable, impossible, self.studies)

    @cached_property
    def by_seconds(self) -> list[Candidate]:
        return sorted(self.solvable, key=lambda hand: hand.seconds)

    @cached_property
    def small_by_seconds(self) -> list[Candidate]:
        return [hand for hand in self.by_seconds if hand.is_up_to(10)]

    @cached_property
    def levels(self) -> dict[str, list[Candidate]]:
        """The levels that have hands, easiest first. Five cards from the deck have none."""
        by_level = {name: [hand for hand in self.solvable if hand.level == name] for name in LEVELS}
        return {name: hands for name, hands in by_level.items() if hands}


def study(cards: Hand, rules: Rules) -> Study:
    return tuple(written(way.expression) for way in solutions(cards, rules)), cast(
        Level | None, level(cards, rules)
    )


def survey(rules: Rules, deck: int, count: int, need_fractions: bool) -> Pool:
    """Takes a second or more, so a server runs it off its event loop."""
    pool = Pool([], [])
    whole = replace(rules, fractions=False)
    first_number = sum(comb(RANKS + fewer - 1, fewer) for fewer in range(count))
    for number, cards in enumerate(combinations_with_replacement(range(1, RANKS + 1), count), first_number):
        weight = prod(comb(len(SUITS), twins) for twins in Counter(cards).values())
        if max(cards) > deck or not weight:
            continue
        if not solvable(cards, rules):
            pool.impossible.append(Candidate(cards, number, weight))
        elif not (need_fractions and solvable(cards, whole)):
            # Five cards nearly always have several ways, and listing them all would take minutes.
            hand = Candidate(cards, number, weight, seconds=difficulty(cards, rules) or 0)
            if count <= 4:
                ways, its_level = pool.studies[cards] = study(cards, rules)
                tricks = tuple(map(trick_in, ways))
                hand = hand._replace(level=its_level, has_many_ways=len(ways) > 1, tricks=tricks)
            pool.solvable.append(hand)
    return pool
