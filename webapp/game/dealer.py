"""Deal hands from a real deck."""

from collections.abc import Sequence
from random import Random

from solver import Rules, solvable
from solver.rules import as_hand
from webapp.game.refusal import Refused
from webapp.game.table import Deal

SUITS = "shdc"
MOST_CARDS = 5


def draw(highest: int, rules: Rules, random: Random) -> Deal:
    """Four cards that can be solved, from the four suits of ace to `highest`."""
    deck = [rank for rank in range(1, highest + 1) for _suit in SUITS]
    while not solvable(cards := random.sample(deck, 4), rules):
        pass
    return lay_out(cards, rules, random)


def lay_out(cards: Sequence[int], rules: Rules, random: Random) -> Deal:
    """These cards in this order, twins in different suits."""
    try:
        as_hand(cards)
    except ValueError:
        raise Refused("bad_cards") from None
    if len(cards) > MOST_CARDS:
        raise Refused("bad_cards")
    unused = {card: random.sample(SUITS, len(SUITS)) * 2 for card in cards}
    suits = "".join(unused[card].pop() for card in cards)
    return Deal(f"{random.getrandbits(32):08x}", tuple(cards), suits, rules)
