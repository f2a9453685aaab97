from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Rules, solvable
from solver.effort import LEVELS
from tests.game.actor import begin, new_world
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.hand_list import HandList, as_link, from_link
from webapp.game.dealing.setup import PRESETS, Dealing, Setup
from webapp.game.intents import Skip
from webapp.game.modes.sprint import Sprint
from webapp.game.refusal import Refused


def deals(setup, count, aim=None, many_ways=False):
    deck, world = Deck(setup, many_ways), new_world()
    return [deck.deal(world, aim) for _ in range(count)]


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


def test_a_race_can_play_a_list_and_ends_with_it():
    racer = begin(Sprint)
    racer.wait(3)
    racer.game.source = HandList([(8, 3, 8, 3), (4, 6)], Rules())
    assert [racer.do(Skip())["deal"]["cards"] for _ in range(2)] == [(8, 3, 8, 3), (4, 6)]
    assert racer.solve()["status"] == "over"


@given(st.lists(st.lists(st.integers(0, 100), min_size=2, max_size=5).map(tuple), min_size=1))
def test_a_link_gives_back_its_hands(listed):
    assert from_link(as_link(listed)) == listed


@pytest.mark.parametrize(
    ("link", "reason"), [("4,6_1,x", "not_a_card"), ("4,6_7", "card_count"), ("4,6_" * 201, "too_many_hands")]
)
def test_a_link_with_a_bad_hand_is_refused_whole(link, reason):
    with pytest.raises(Refused, match=reason):
        from_link(link)
