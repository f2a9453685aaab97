"""Plays, and what they leave on the table."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import cast

from msgspec import Struct

from solver.cards import Card, cards_of
from solver.expression import Expression, Step, value
from solver.rules import Hand
from webapp.game.intents import Op

Piles = dict[int, Expression]  # by place


@lru_cache(maxsize=8192)
def value_of(pile: Expression) -> Fraction:
    """Kept, since every message about a hand asks again."""
    return value(pile)


@lru_cache(maxsize=8192)
def value_text(pile: Expression) -> str:
    return str(value_of(pile))


class Play(Struct, frozen=True):
    """The card at place `left` joins the card at place `right`, where the result stays."""

    left: int
    op: Op
    right: int
    swapped: bool = False


def piles_after(cards: Hand, plays: Sequence[Play]) -> Piles:
    piles: Piles = dict(enumerate(cards_of(cards)))
    for play in plays:
        a, b = piles.pop(play.left), piles[play.right]
        piles[play.right] = Step(b, play.op, a) if play.swapped else Step(a, play.op, b)
    return piles


def plays_of(expression: Expression, places: Mapping[int, Card]) -> list[Play]:
    """The plays that build an expression. `places` says which of its cards lies where."""
    unused = dict(places)
    plays: list[Play] = []

    def place_of(part: Expression) -> int:
        if isinstance(part, Card):
            alike = [place for place, card in unused.items() if card.ratio == part.ratio]
            place = next((place for place in alike if unused[place] == part), alike[0])
            del unused[place]
            return place
        plays.append(Play(place_of(part.left), cast(Op, part.op), place_of(part.right)))
        return plays[-1].right

    place_of(expression)
    return plays
