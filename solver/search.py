"""Whether cards can make a value, and by which last steps.

The search meets in the middle: forwards to every value that up to three cards can make, and backwards
from the target to the values that the remaining cards would have to make.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from solver.arithmetic import ZERO, Arithmetic, Ratio, arithmetic_of, unlimited
from solver.rules import STANDARD, Hand, Rules, as_hand

TYPE_CHECKING = False  # as in __init__.py
if TYPE_CHECKING:
    from solver.rules import AnyCard

Cards = tuple[Ratio, ...]  # sorted
Values = frozenset[Ratio]
Goal = tuple[Cards, Ratio]  # some cards, and what they are to make

FEW_CARDS = 3  # these make under 100 values; four cards make over 1,000
MOST_NEEDS_KEPT = 250_000  # values in all: enough for a pass over every five-card hand


def solvable(cards: "Sequence[AnyCard]", rules: Rules = STANDARD) -> bool:
    """Whether the cards, each used once, can make the target."""
    hand = values_of(as_hand(cards))
    return _makes_any(hand, frozenset([(rules.target, 1)]), arithmetic_for(hand, rules))


def values_of(hand: Hand) -> Cards:
    wholes = [(card, 1) for card in hand if type(card) is int]
    if len(wholes) == len(hand):
        return tuple(wholes)
    from solver.cards import card_of

    return tuple(sorted(card_of(card).ratio for card in hand))


def arithmetic_for(cards: Cards, rules: Rules) -> Arithmetic:
    return arithmetic_of(rules, negative_cards=cards[0][0] < 0)


def last_steps(cards: Cards, goal: Ratio, arithmetic: Arithmetic) -> Iterator[tuple[Goal, str, Goal]]:
    """Each step that makes `goal` from two values which the cards can make between them."""
    splits = _splits(cards)
    if len(cards) == 2:
        if goal == ZERO:
            splits.append((cards[1:], cards[:1]))  # 0*5 is found only from the side of the 5
        if cards[0][0] < 0 or cards[0][1] > 1 or cards[1][1] > 1:
            arithmetic = unlimited(arithmetic)
    for part, rest in dict.fromkeys(splits):
        within_reach = _values(rest, arithmetic) if len(rest) <= FEW_CARDS else None
        for value in _values(part, arithmetic):
            for partner, op, on_right in _partners(arithmetic, value, goal):
                if partner in within_reach if within_reach is not None else _makes(rest, partner, arithmetic):
                    known, found = (part, value), (rest, partner)
                    yield (known, op, found) if on_right else (found, op, known)


def _makes(cards: Cards, goal: Ratio, arithmetic: Arithmetic) -> bool:
    return _makes_any(cards, frozenset([goal]), arithmetic)


def _makes_any(cards: Cards, goals: Values, arithmetic: Arithmetic) -> bool:
    if len(cards) <= FEW_CARDS:
        return not goals.isdisjoint(_values(cards, arithmetic))
    for part, rest in _splits(cards):  # noqa: SIM110 (any() is slower)
        if _makes_any(rest, _needs[part, goals, arithmetic], arithmetic):
            return True
    return False


def _splits(cards: Cards) -> list[tuple[Cards, Cards]]:
    """Each way to part the cards in two, smaller part on the left. Even splits are cheapest, so lead."""
    splits: list[tuple[Cards, Cards]] = []
    for size in range(len(cards) // 2, 0, -1):
        # Complements come out in the opposite order.
        parts, rests = combinations(cards, size), [*combinations(cards, len(cards) - size)][::-1]
        splits += zip(parts, rests[: len(rests) // 2] if 2 * size == len(cards) else rests, strict=False)
    return splits


_partners = lru_cache(maxsize=4096)(Arithmetic.partners)


@lru_cache(maxsize=2048)
def _values(cards: Cards, arithmetic: Arithmetic) -> Values:
    """All that a few cards can make."""
    if len(cards) == 1:
        return frozenset(cards)
    made: set[Ratio] = set()
    for part, rest in set(_splits(cards)):
        made.update(arithmetic.results(_values(part, arithmetic), _values(rest, arithmetic)))
    return frozenset(made)


class _Needs(dict[tuple[Cards, Values, Arithmetic], Values]):
    """For a few cards and some goals, the values that the other cards must make one of.

    An entry holds from one value to thousands, so this cache counts values, and starts afresh when full.
    """

    held = 0

    def __missing__(self, key: tuple[Cards, Values, Arithmetic]) -> Values:
        cards, goals, arithmetic = key
        needs = frozenset(
            partner
            for value in _values(cards, arithmetic)
            for goal in goals
            for partner, _, _ in arithmetic.partners(value, goal)
        )
        if self.held > MOST_NEEDS_KEPT:
            self.held = 0
            self.clear()
        self.held += len(needs) + 5  # the key and an empty set weigh about five values
        self[key] = needs
        return needs


_needs = _Needs()
