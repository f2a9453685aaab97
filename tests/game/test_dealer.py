from collections import Counter

import pytest

from solver import Rules, solvable
from solver.effort import LEVELS
from tests.game.actor import new_world
from webapp.game.dealer import Dealer
from webapp.game.refusal import Refused
from webapp.game.setup import PRESETS, Dealing, Setup


def deals(setup, count, **wishes):
    dealer, world = Dealer(), new_world()
    return [dealer.deal(setup, world, **wishes) for _ in range(count)]


def hands(dealt):
    return [tuple(sorted(deal.cards)) for deal in dealt]


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_deals_solvable_hands_from_a_real_deck(name):
    setup = PRESETS[name]
    for deal in deals(setup, 40):
        assert solvable(deal.cards, setup.rules)
        assert max(deal.cards) <= setup.dealing.deck
        assert len(set(zip(deal.cards, deal.suits, strict=True))) == 4


def test_no_hand_repeats_until_the_pool_is_used_up():
    dealt = hands(deals(PRESETS["fractions"], 160))
    assert all(len(set(dealt[at : at + 16])) == 16 for at in range(0, 160, 16))
    assert all(dealt[at] != dealt[at + 1] for at in range(159))


def test_the_whole_classic_pool_is_dealt_even_when_a_level_is_preferred():
    dealt = deals(PRESETS["classic"], 404, aim=0)
    assert len(set(hands(dealt))) == 404
    assert [deal.level for deal in dealt] == sorted((deal.level for deal in dealt), key=LEVELS.index)


def test_twins_are_as_rare_as_in_a_real_deck():
    kinds = Counter(len(set(deal.cards)) for deal in deals(Setup(), 150))
    assert kinds[4] > 1.5 * kinds[3]


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_can_be_chosen(level):
    assert {deal.level for deal in deals(Setup(dealing=Dealing(level=level)), 10)} == {level}


def test_many_ways_can_be_asked_for():
    assert min(len(deal.ways) for deal in deals(Setup(), 30, many_ways=True)) >= 2


def test_impossible_hands_come_only_when_asked():
    assert 8 < sum(not deal.ways for deal in deals(Setup(dealing=Dealing(impossible=True)), 100)) < 35


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (Setup(Rules(999, "+-")), "nothing_to_deal"),
        (Setup(Rules(fractions=False), Dealing(need_fractions=True)), "fractions_forbidden"),
        (Setup(dealing=Dealing(count=2, need_fractions=True)), "no_hand_needs_fractions"),
        (Setup(dealing=Dealing(need_fractions=True, level="easy")), "empty_level"),
    ],
)
def test_a_setup_with_nothing_to_deal_is_refused(setup, reason):
    with pytest.raises(Refused, match=reason):
        deals(setup, 1)
