"""Hands that were chosen beforehand, and how a link names them."""

import re
from collections.abc import Iterable

from solver import Rules, solvable
from solver.rules import Hand
from webapp.game.dealing.source import HandSource
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal, lay_out, playable
from webapp.game.world import World

MOST_HANDS = 200


class HandList(HandSource, tag="list"):
    hands: list[Hand]
    rules: Rules
    dealt: int = 0

    @property
    def hands_left(self) -> int:
        return len(self.hands) - self.dealt

    def deal(self, world: World, aim: int | None = None) -> Deal:
        if not self.hands_left:
            raise Refused("no_later_hand")
        deal = lay_out(self.hands[self.dealt], self.rules, world)
        self.dealt += 1
        return deal


def any_impossible(hands: list[Hand], rules: Rules, world: World) -> bool:
    return bool(hands) and not world.search.on_many_hands(_all_solvable, hands, rules)


def _all_solvable(hands: list[Hand], rules: Rules) -> bool:
    return all(solvable(hand, rules) for hand in hands)


def as_link(hands: Iterable[Hand]) -> str:
    return "_".join(",".join(map(str, hand)) for hand in hands)


def from_link(text: str) -> list[Hand]:
    """Hands as `as_link` writes them, or one a line. Every number is a card: `sheets` reads pasted lists."""
    parts = [part for part in re.split(r"[_\r\n]", text) if part.strip()]
    if len(parts) > MOST_HANDS:
        raise Refused("too_many_hands", most=MOST_HANDS)
    return [playable(part) for part in parts]
