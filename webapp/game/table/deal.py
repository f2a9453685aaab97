"""A hand as it was dealt, with what the solver knows about it."""

import re
import unicodedata
from collections.abc import Hashable, Sequence
from functools import lru_cache

from msgspec import Struct

from solver import Rules
from solver.cards import card_of, in_order
from solver.expression import Expression
from solver.hands import BadHand, letter_value, read_card, read_hand
from solver.reading import read
from solver.rules import Hand, Written, as_hand
from solver.sameness import way_of
from solver.tricks import Trick, trick_in
from webapp.game.dealing.pool import SUITS
from webapp.game.dealing.setup import MOST_CARDS, Level
from webapp.game.refusal import Reason, Refused
from webapp.game.world import World

BAD_HAND_REASONS: dict[str, Reason] = {
    "too_few": "card_count",
    "too_many": "card_count",
    "letter_value": "letter_value",
    "decimal_comma": "decimal_comma",
}


class DealView(Struct):
    """All that may be shown before the hand is solved."""

    name: str
    cards: Hand
    suits: str
    rules: Rules


class Deal(Struct, frozen=True):
    name: str  # starts each card's id, so that a late move cannot land on another hand
    cards: Hand
    suits: str
    rules: Rules
    ways: tuple[str, ...]  # the distinct solutions, easiest first
    level: Level | None
    trick: Trick | None = None  # the one that it was dealt for

    @property
    def best_way(self) -> str:
        """The one to teach: by its trick, or else the easiest."""
        by_trick = (text for text in self.ways if self.trick and trick_in(text) == self.trick)
        return next(by_trick, self.ways[0] if self.ways else "")

    def is_of(self, cards: Hand) -> bool:
        """In any order."""
        return in_order(cards) == in_order(self.cards)

    def card_id(self, place: int) -> str:
        return f"{self.name}-{place}"

    def way_taken(self, solution: Expression) -> int:
        key = way_of(solution)
        return next(at for at, text in enumerate(self.ways) if _key_of(text) == key)

    def view(self) -> DealView:
        return DealView(self.name, self.cards, self.suits, self.rules)


@lru_cache(maxsize=8192)
def _key_of(way: str) -> Hashable:
    return way_of(read(way))


def _spaced(typed: str) -> str:
    """3388 is four cards. 11238 is left to be refused, since it could be four or five."""
    if re.search("[²³]", typed):  # which NFKC would turn into cards
        return typed
    text = unicodedata.normalize("NFKC", typed).strip()
    cards = re.findall("10|[1-9AJQK]", text, re.IGNORECASE)
    is_clear = len(cards) == 4 or (len(text) > 2 and not re.search("1[123]", text))
    return " ".join(cards) if "".join(cards) == text and is_clear else typed


def playable(cards: Sequence[Written] | str) -> Hand:
    """Cards from outside, as numbers or as typed."""
    try:
        if isinstance(cards, str):
            hand = read_hand(_spaced(cards))
        else:
            hand = tuple(read_card(card) if isinstance(card, str) else card for card in cards)
        letter_value(as_hand(hand))
    except BadHand as fault:
        raise Refused(BAD_HAND_REASONS.get(fault.cause, "not_a_card"), part=fault.part[:20]) from None
    except ValueError:
        raise Refused("bad_cards") from None
    if len(hand) > MOST_CARDS:
        raise Refused("card_count")
    return hand


def lay_out(cards: Hand, rules: Rules, world: World, trick: Trick | None = None) -> Deal:
    """These cards in this order, twins in different suits. Any negative cards are the red ones."""
    negative = {card for card in cards if card_of(card).ratio[0] < 0}
    choices = {card: "hd" if card in negative else "sc" if negative else SUITS for card in cards}
    unused = {card: world.random.sample(choices[card], len(choices[card])) * 3 for card in cards}
    suits = "".join(unused[card].pop() for card in cards)
    name = f"{world.random.getrandbits(32):08x}"
    known = world.search.study(cards, rules)
    world.catch_up()
    return Deal(name, cards, suits, rules, *known, trick)
