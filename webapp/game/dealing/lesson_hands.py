"""The hands that each stage of a lesson draws on."""

from collections.abc import Sequence
from functools import lru_cache

from solver import Rules, solutions
from solver.arithmetic import Ratio
from solver.cards import Card, highest
from solver.expression import Expression, Step, steps, value
from solver.reading import read
from solver.rules import HIGHEST_CARD, Hand
from solver.sameness import CHAIN_OF
from solver.strain import is_idle, strain
from solver.tricks import TRICKS, Trick, trick_of
from webapp.game.dealing.pool import NUMBERS, Candidate, Pool
from webapp.game.people.lessons import MIXED, STAGES, WITH_AIM

CHOICE = (20, 45, 90)  # how many of a trick's plainest hands each stage draws on, at most
FIRST_STEPS_CHOICE = 30
SUMS_FIRST = 3  # hands at the start of each stage of the first steps

# The worked examples of static/js/parts/lesson/content.js, which are never dealt.
EXAMPLES = {
    (4, 10, 10),
    (3, 4, 5, 7),
    (2, 4, 5, 9),
    (2, 5, 8, 9),
    (4, 6, 7, 8),
    (1, 3, 4, 9),
    (3, 3, 6, 7),
    (2, 5, 8, 8),
    (1, 3, 4, 6),
}

# A deck has no easy sum of two cards, and no easy hand that needs dividing, so these have a larger card.
_OWN_HANDS: list[Hand] = [
    *((small, 24 - small) for small in range(1, 5)),
    *((small, 24 + small) for small in range(1, 5)),
    *(
        tuple(sorted((divisor, abs(rest), 24 * divisor - rest)))
        for divisor in (2, 3, 4)
        for rest in range(-9, 10)
        if abs(rest) > 1 and 24 * divisor - rest <= HIGHEST_CARD
    ),
]
# They borrow the numbers of five-card hands, which no lesson deals.
_OWN = [Candidate(cards, NUMBERS - 1 - at, 1) for at, cards in enumerate(_OWN_HANDS)]


def first_steps(pool: Pool, dealt: int) -> list[Candidate]:
    """Sums come first. No card is a jack, queen or king."""
    hands = pool.small_by_seconds
    own = [hand for hand in _OWN if len(hand.cards) == len(hands[0].cards) == 2]
    is_sum = dealt < SUMS_FIRST
    fitting = [hand for hand in own + hands if (sum(map(int, hand.cards)) == 24) == is_sum]
    return [hand for hand in fitting if hand.cards not in EXAMPLES][:FIRST_STEPS_CHOICE]


@lru_cache(maxsize=len(TRICKS) * STAGES)
def for_trick(pool: Pool, trick: Trick, stage: int) -> list[Candidate]:
    """The plainest hands whose every way has the trick."""
    if trick == "divide" and stage != MIXED:
        ways = {hand: [way.expression for way in solutions(hand.cards, Rules())] for hand in _OWN}
    else:
        hands = [hand for hand in pool.solvable if set(hand.tricks) == {trick}]
        ways = {hand: [read(text) for text in pool.studies[hand.cards][0]] for hand in hands}
    fitting = [hand for hand in ways if hand.cards not in EXAMPLES and _teaches(ways[hand], trick, stage)]
    fitting.sort(key=lambda hand: _effort(hand.cards, ways[hand][0], trick))
    return fitting[: CHOICE[stage]]


def _teaches(ways: Sequence[Expression], trick: Trick, stage: int) -> bool:
    if any(trick_of(way) != trick for way in ways):
        return False
    if trick in ("ones-and-zeros", "fractions"):
        return True
    if any(map(_regroups, ways)):
        return False
    every_step = [step for way in ways for step in steps(way)]
    if stage != MIXED and any(map(_plays_with_one_or_zero, every_step)):
        return False
    divides_early = trick != "divide" and any(step.op == "/" for step in every_step)
    return stage != WITH_AIM or (_keeps_a_card(ways[0]) and not divides_early)


def _regroups(way: Expression) -> bool:
    """Whether another order could end in another trick, as 2 × 3 × 4 does. Mere adding cannot."""
    assert isinstance(way, Step)
    chained = [
        part
        for part in (way.left, way.right)
        if isinstance(part, Step) and CHAIN_OF[part.op] == CHAIN_OF[way.op]
    ]
    return any(way.op != "+" or part.op != "+" or _regroups(part) for part in chained)


def _plays_with_one_or_zero(step: Step) -> bool:
    return value(step) in (0, 1) or is_idle(_ratio(step.left), step.op, _ratio(step.right))


def _keeps_a_card(way: Expression) -> bool:
    """So that the aim can name it."""
    return isinstance(way, Step) and (isinstance(way.left, Card) or isinstance(way.right, Card))


def _effort(cards: Hand, way: Expression, trick: Trick) -> int:
    of_cards = 3 * int(highest(cards)) + 20 * cards.count(1)
    if trick == "ones-and-zeros":  # by strain, every hand would make a 1 and none a 0
        return of_cards
    return of_cards + sum(
        strain(_ratio(each.left), each.op, _ratio(each.right), _ratio(each)) for each in steps(way)
    )


def _ratio(part: Expression) -> Ratio:
    return value(part).as_integer_ratio()
