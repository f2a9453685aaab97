"""A drill: some hands that went badly, and then others whose easiest way has the same trick."""

from collections.abc import Sequence
from itertools import chain, islice, zip_longest

from msgspec import Struct

from solver.cards import in_order
from solver.effort import MOST_CARDS_WITH_LEVELS
from solver.tricks import AnyTrick, trick_in
from webapp.game.dealing.hand_list import as_link
from webapp.game.dealing.pack_hands import predicted_seconds
from webapp.game.dealing.pool import Candidate, study
from webapp.game.dealing.setup import Setup
from webapp.game.people.attempts import Attempt
from webapp.game.world import World

OTHERS_EACH = 2
SPREAD = 0.25  # how far from a hand's predicted time chance may move the search for its like
MOST_LARGE_STUDIES = 20  # for each hand, since five cards from the deck are slow to study


class Drill(Struct):
    """It is played as a set."""

    hands: str  # as a link has them
    setup: Setup
    tricks: list[AnyTrick]  # of each hand


def drill_of(hands: Sequence[Attempt], played: Sequence[Attempt], setup: Setup, world: World) -> Drill:
    """The others are about as hard and from the same pack. Those just `played` are a last resort."""
    hands = list({(in_order(hand.cards), hand.rules): hand for hand in hands}.values())
    taken, seen = ({in_order(hand.cards) for hand in some} for some in (hands, played))
    pool = world.search.pool(setup).solvable  # whose cards are in order
    others = []
    for hand in hands:
        aim = (predicted_seconds(hand.cards, hand.rules) or 0) * world.random.lognormvariate(0, SPREAD)
        fresh = (each for each in pool if each.cards not in taken)
        nearest = sorted(fresh, key=lambda each: (each.cards in seen, abs(each.seconds - aim)))
        alike = _find(trick := trick_in(hand.solution), nearest, setup, world)
        taken |= {each.cards for each in alike}
        others.append([(each.cards, each.rules_in(setup).target, trick) for each in alike])
    own = [(hand.cards, hand.rules.target, trick_in(hand.solution)) for hand in hands]
    # The tricks take turns, so that each has to be spotted afresh.
    mixed = filter(None, chain.from_iterable(zip_longest(*others)))
    dealt = [(tuple(world.random.sample(cards, len(cards))), *rest) for cards, *rest in mixed]
    cards, targets, tricks = zip(*own, *dealt, strict=True)
    has_one_target = set(targets) == {setup.rules.target}
    return Drill(as_link(cards, () if has_one_target else targets), setup, list(tricks))


def _find(trick: AnyTrick, hands: list[Candidate], setup: Setup, world: World) -> list[Candidate]:
    if all(hand.tricks or hand.ways for hand in hands):
        return _first_with(trick, hands, setup)
    most = MOST_LARGE_STUDIES if setup.dealing.count > MOST_CARDS_WITH_LEVELS else None
    return world.search.on_many_hands(_first_with, trick, hands[:most], setup)


def _first_with(trick: AnyTrick, hands: list[Candidate], setup: Setup) -> list[Candidate]:
    return list(islice((hand for hand in hands if _trick_of(hand, setup) == trick), OTHERS_EACH))


def _trick_of(hand: Candidate, setup: Setup) -> AnyTrick:
    if hand.tricks:
        return hand.tricks[0]
    return trick_in((hand.ways or study(hand.cards, hand.rules_in(setup))[0])[0])
