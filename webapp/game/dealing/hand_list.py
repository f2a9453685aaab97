"""Hands that were chosen beforehand, and how a link names them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Self

from msgspec import field

from solver import Rules, solvable
from solver.rules import Hand
from webapp.game.dealing.packs import PACKS
from webapp.game.dealing.setup import Dealing, PackName, Setup
from webapp.game.dealing.source import HandSource
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal, lay_out, playable
from webapp.game.world import World

MOST_HANDS = 200
_OWN_TARGET = re.compile(r"(?<![nN\s])\s*=\s*([1-9][0-9]{0,2})\s*$")  # "n=4" is not one


class HandList(HandSource, tag="list"):
    hands: list[Hand]
    rules: Rules
    dealt: int = 0
    targets: list[int | None] = field(default_factory=list)  # where a hand has its own
    pack: PackName | None = None  # says how the table looks

    @classmethod
    def of(cls, link: str, setup: Setup, dealt: int = 0) -> Self:
        return cls(from_link(link), setup.rules, dealt, targets_in(link), setup.dealing.pack)

    @property
    def link(self) -> str:
        return as_link(self.hands, self.targets)

    @property
    def setup(self) -> Setup:
        return Setup(self.rules, PACKS[self.pack].setup.dealing if self.pack else Dealing())

    @property
    def changes_target(self) -> bool:
        return any(self.targets) or bool(self.pack and PACKS[self.pack].changes_target)

    @property
    def hands_left(self) -> int:
        return len(self.hands) - self.dealt

    def rules_at(self, at: int) -> Rules:
        target = self.targets[at] if self.targets else None
        return self.rules if target is None else replace(self.rules, target=target)

    def deal(self, world: World, aim: int | None = None) -> Deal:
        if not self.hands_left:
            raise Refused("no_later_hand")
        deal = lay_out(self.hands[self.dealt], self.rules_at(self.dealt), world)
        self.dealt += 1
        return deal

    def has_impossible(self, world: World) -> bool:
        rules = [self.rules_at(at) for at in range(len(self.hands))]
        return bool(self.hands) and not world.search.on_many_hands(_all_solvable, self.hands, rules)


def _all_solvable(hands: list[Hand], rules: list[Rules]) -> bool:
    return all(map(solvable, hands, rules))


def as_link(hands: Iterable[Hand], targets: Sequence[int | None] = ()) -> str:
    """Such as 3,3,8,8_4,6 or, where hands have their own targets, 3,4,5=12_2,7,4=18."""
    return "_".join(
        ",".join(map(str, hand)) + ("" if target is None else f"={target}")
        for hand, target in zip_longest(hands, targets)
    )


def from_link(text: str) -> list[Hand]:
    """Hands as `as_link` writes them, or one a line. Every number is a card: `sheets` reads pasted lists."""
    return [playable(_OWN_TARGET.sub("", part)) for part in _parts(text)]


def targets_in(text: str) -> list[int | None]:
    """One for each hand of a link, or none at all if no hand has its own."""
    found = [_OWN_TARGET.search(part) for part in _parts(text)]
    return [int(own[1]) if own else None for own in found] if any(found) else []


def tidy_link(text: str) -> str:
    return as_link(from_link(text), targets_in(text))


def _parts(text: str) -> list[str]:
    parts = [part for part in re.split(r"[_\r\n]", text) if part.strip()]
    if len(parts) > MOST_HANDS:
        raise Refused("too_many_hands", most=MOST_HANDS)
    return parts
