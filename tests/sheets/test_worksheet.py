from statistics import mean

import pytest

from solver import Rules, difficulty, solutions
from solver.effort import level
from webapp.game.dealing.setup import PRESETS
from webapp.game.search import Search
from webapp.sheets.worksheet import (
    MOST_WAYS_LISTED,
    Question,
    deal_versions,
    piles_of,
    reorder,
    solve_versions,
)

search = Search()


def deal(preset="full", wanted="auto", size=12, versions=1, seed=1):
    setup = PRESETS[preset]
    dealt = deal_versions(piles_of(search.pool(setup), wanted), size, versions, seed)
    return [[hand.cards for hand in hands] for hands in dealt]


def unordered(hands):
    return {tuple(sorted(hand)) for hand in hands}


def test_the_ramp_climbs_from_easy_to_expert():
    (sheet,) = deal()
    assert list(map(level, sheet)) == ["easy"] * 4 + ["medium"] * 4 + ["hard"] * 3 + ["expert"]
    assert sheet == sorted(sheet, key=difficulty)


def test_a_level_is_kept_to():
    assert set(map(level, deal(wanted="hard")[0])) == {"hard"}


@pytest.mark.parametrize("preset", PRESETS)
def test_the_seed_decides_the_hands(preset):
    assert deal(preset, seed=7) == deal(preset, seed=7)
    assert unordered(deal(preset, seed=7)[0]) != unordered(deal(preset, seed=8)[0])


@pytest.mark.parametrize("seed", range(3))
def test_forty_versions_share_no_hand_and_are_equally_hard(seed):
    versions = deal(versions=40, seed=seed)
    assert len(unordered(hand for hands in versions for hand in hands)) == 480
    assert len({tuple(map(level, hands)) for hands in versions}) == 1
    seconds = [mean(map(difficulty, hands)) for hands in versions]
    assert max(seconds) < 1.15 * min(seconds)


def test_versions_from_a_small_pool_still_differ_and_repeat_nothing_on_a_sheet():
    versions = deal("fractions", versions=40)
    assert {len(unordered(hands)) for hands in versions} == {12}
    assert len({tuple(tuple(sorted(hand)) for hand in hands) for hands in versions}) == 40


def test_a_ramp_makes_up_for_a_level_that_runs_out():
    assert len(unordered(deal("add", size=200)[0])) == 200


def test_versions_of_a_list_hold_its_hands_in_other_orders():
    hands = [Question(cards, target) for target, cards in enumerate(deal()[0], 1)]
    first, second = reorder(hands, 2, seed=0)
    assert first == hands != second
    assert {hand.in_order for hand in second} == {hand.in_order for hand in hands}


def test_a_key_lists_the_ways_and_counts_those_it_has_no_room_for():
    five = (2, 4, 6, 8, 12)
    ((rich, none, many),) = solve_versions([[*map(Question, [(10, 8, 4, 2), (1, 1, 1, 1), five])]], Rules())
    assert (rich.cards, len(rich.ways), rich.unlisted_ways) == ((10, 8, 4, 2), 11, 0)
    assert (none.ways, none.level) == ([], None)
    assert many.unlisted_ways == len(solutions(five)) - MOST_WAYS_LISTED
