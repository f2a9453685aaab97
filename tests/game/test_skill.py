"""Auto, on simulated players."""

import pytest

from solver import Rules, solvable
from tests.bench.learners import Learner, figures
from tests.game.actor import begin
from webapp.game.dealing.setup import Dealing, Setup
from webapp.game.intents import AskHint, Next, Skip
from webapp.game.modes.practice import Practice
from webapp.game.people.skill import NEWCOMER


@pytest.mark.parametrize(("pace", "cards"), [(0.5, 4), (2, 4), (6, 3)])
def test_within_fifteen_hands_about_four_in_five_are_solved(pace, cards):
    error, dealt, _, solved = figures(pace, players=8)
    assert error < 0.35
    assert abs(dealt - cards) < 0.5
    assert 0.65 < solved < 0.9


def test_a_player_too_slow_for_the_easiest_hands_is_offered_the_pack_below():
    learner, offers = Learner(10, seed=1), set()
    for _ in range(40):
        learner.play()
        offers.add(learner.player.view["offer"])
    assert offers == {None, "classic"}


@pytest.mark.parametrize("after", [0, 20])
def test_one_interrupted_hand_does_not_sink_a_player(after):
    steady, interrupted = Learner(1, seed=1, noise=0), Learner(1, seed=1, noise=0)
    for hand in range(after + 6):
        steady.play()
        cards, *_ = interrupted.play(interrupted=3600 if hand == after else 0)
        assert cards == 4 or hand <= 2
    assert interrupted.aim > 0.7 * steady.aim


def test_evidence_weighs_more_while_little_is_known():
    known = NEWCOMER
    for _ in range(20):
        known = known.after(8, 32, is_unaided=True)
    first, later = (skill.pace - skill.after(8, 16, is_unaided=True).pace for skill in (NEWCOMER, known))
    assert first > 1.5 * later > 0


def test_a_hand_lost_to_a_quicker_rival_says_little_and_a_hint_says_as_much_as_giving_up():
    lost = NEWCOMER.after(8, 3, is_unaided=False, was_cut_short=True)
    assert lost.pace - NEWCOMER.pace < 0.02
    helped, gave_up = begin(Practice, cards=(1, 2, 3, 4)), begin(Practice, cards=(1, 2, 3, 4))
    helped.do(AskHint())
    helped.solve()
    gave_up.do(Skip())
    assert helped.world.past.skill() == gave_up.world.past.skill() != NEWCOMER


def given_up(player, times):
    return [player.do(Skip())["deal"]["cards"] for _ in range(times)]


def test_giving_up_leads_down_to_small_numbers_and_two_cards_and_solving_leads_back():
    player = begin(Practice, setup=Setup())
    hands = given_up(player, 8)
    assert min(map(len, hands)) == 2
    assert all(max(hand) <= 10 for hand in hands if len(hand) > 2)
    for _ in range(12):
        player.wait(5)
        player.solve()
        player.do(Next())
    assert len(player.hand) == 4 or player.view["comeback"]


@pytest.mark.parametrize(
    "setup", [None, Setup(dealing=Dealing(level="easy")), Setup(dealing=Dealing(trick="3x8"))]
)
def test_four_cards_are_dealt_with_no_setup_a_level_or_a_trick(setup):
    assert {len(hand) for hand in given_up(begin(Practice, setup=setup), 12)} == {4}


def test_auto_stops_at_the_fewest_cards_that_can_make_the_target():
    setup = Setup(Rules(24, "+-"), Dealing(deck=9))
    hands = given_up(begin(Practice, setup=setup), 12)
    assert len(hands[-1]) == 3
    assert all(solvable(hand, setup.rules) for hand in hands)
