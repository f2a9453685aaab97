"""A race's review, and the drill that follows from it."""

import pytest

from solver import difficulty
from solver.cards import cards_of, in_order
from solver.reading import read
from solver.tricks import trick_in
from tests.game.actor import begin
from webapp.game.dealing.hand_list import HandList
from webapp.game.dealing.packs import PACKS
from webapp.game.dealing.setup import Setup
from webapp.game.intents import Restart, Skip
from webapp.game.modes.daily import Daily
from webapp.game.modes.hand_set import HandSet
from webapp.game.modes.race import AskDrill
from webapp.game.modes.sprint import Sprint
from webapp.game.refusal import Refused
from webapp.game.table.position import plays_of


def sprinter(seconds=120, **opening):
    racer = begin(Sprint, seconds=seconds, **opening)
    racer.wait(3)
    return racer


def deal_next(racer, *cards):
    """Solves the hand in play at once."""
    deck, racer.game.source = racer.game.source, HandList([cards, cards], Setup().rules)
    racer.solve()
    racer.game.source = deck


def spells(costly):
    return [(spell["use"], spell["ms"]) for spell in costly["spells"]]


def test_a_run_of_solves_builds_until_a_skip():
    racer = sprinter()
    seen = [racer.solve(), racer.solve(), racer.do(Skip()), racer.solve()]
    assert [(view["in_a_row"], view["solved"]) for view in seen] == [(1, 1), (2, 2), (0, 2), (1, 3)]


def test_nothing_is_reviewed_or_drilled_while_the_race_is_on():
    racer = sprinter()
    assert racer.do(Skip())["review"] is None
    with pytest.raises(Refused, match="not_here"):
        racer.do(AskDrill())


def test_a_stall_that_the_clock_ended_leads_and_a_skip_costs_its_penalty():
    racer = sprinter()
    racer.wait(2)
    racer.solve()
    racer.wait(20)
    racer.do(Skip())
    racer.wait(19)
    racer.solve()
    review = racer.wait(100)["review"]
    stall, skip, slow = review["costliest"]
    assert (stall["hand"], stall["cost_ms"], spells(stall)) == (3, 69_000, [("no_move", 69_000)])
    assert (skip["hand"], skip["cost_ms"]) == (1, 30_000)
    assert (slow["hand"], slow["cost_ms"] + slow["usual_ms"]) == (2, 19_000)
    assert review["time_spent"] == {"no_move": 110_000, "dead_end": 0, "good_start": 0, "skip": 10_000}


def test_a_hard_hand_may_take_longer_and_cost_less_and_one_cut_short_costs_nothing():
    racer = sprinter(60)
    deal_next(racer, 3, 3, 8, 8)
    racer.wait(30)
    deal_next(racer, 1, 2, 3, 4)
    racer.wait(28)
    racer.solve()
    costliest = racer.wait(2)["review"]["costliest"]
    assert [each["hand"] for each in costliest if each["hand"]] == [2, 1]


def test_time_goes_to_the_first_move_that_lay_on_the_table():
    racer = sprinter(60)
    deal_next(racer, 3, 3, 8, 8)
    racer.wait(4)
    for _ in range(2):
        racer.play(0, "*", 2)
        racer.wait(5)
        racer.play(1, "+", 3)
        racer.wait(6)
        racer.do(Restart())
        racer.wait(1)
    racer.play(2, "/", 0)
    racer.wait(25)
    worst = racer.do(Skip())["review"]["costliest"][0]
    assert spells(worst) == [("good_start", 25_000), ("dead_end", 22_000), ("skip", 7000), ("no_move", 6000)]
    assert worst["spells"][1]["first_move"] == {"left": 0, "op": "*", "right": 2, "swapped": False}
    assert worst["trick"] == "fractions"


def test_a_move_that_is_taken_back_at_once_is_no_dead_end():
    racer = sprinter(60)
    deal_next(racer, 3, 3, 8, 8)
    racer.wait(20)
    racer.play(0, "*", 2)
    racer.wait(0.3)
    racer.do(Restart())
    racer.play(2, "/", 0)
    worst = racer.wait(60)["review"]["costliest"][0]
    assert spells(worst) == [("good_start", 39_700), ("no_move", 20_300)]


def test_usual_times_are_the_players_own_once_known_and_from_before_the_run():
    racer, reviews = sprinter(300), []
    for _ in range(2):
        deal_next(racer, 1, 2, 3, 4)
        for seconds in (200, 18, 18, 18, 18):
            racer.wait(seconds)
            racer.solve()
        reviews.append(racer.wait(60)["review"])
        racer.reopen(seconds=300)
        racer.wait(3)
    first, second = (review["costliest"][0]["usual_ms"] for review in reviews)
    assert [review["is_own_usual"] for review in reviews] == [False, True]
    assert first == round(1000 * difficulty([1, 2, 3, 4])) < second / 1.2


def test_a_second_run_is_reviewed_by_itself():
    racer = sprinter(60)
    racer.do(Skip())
    racer.wait(60)
    racer.do(AskDrill())
    racer.reopen(seconds=60)
    view = racer.wait(70)
    assert (view["drill"], view["review"]["time_spent"]["skip"]) == (None, 0)


def test_the_daily_keeps_its_review_and_one_without_trails_says_nothing_of_where_time_went():
    racer = begin(Daily)
    for seconds in (1, 2, 30, 4, 5):
        racer.wait(seconds)
        over = racer.do(Skip())
    assert [each["hand"] for each in over["review"]["costliest"]] == [2, 4, 3]
    assert racer.reopen(look=True)["review"] == over["review"]
    assert len(racer.do(AskDrill())["drill"]["tricks"]) > 3
    racer.game.trails = {}
    assert (racer.view["review"]["time_spent"], racer.view["review"]["costliest"][0]["spells"]) == ({}, [])


@pytest.mark.parametrize("pack", PACKS)
def test_a_drill_plays_the_costliest_and_then_others_of_their_tricks(pack):
    racer = sprinter(pack=pack)
    for seconds in (30, 20, 10):
        deal = racer.game.table.deal
        first = plays_of(read(deal.ways[0]), dict(enumerate(cards_of(deal.cards))))[0]
        if len(deal.cards) > 2:
            racer.play(first.left, first.op, first.right)
        racer.wait(seconds)
        racer.do(Skip())
    racer.wait(29.9)
    racer.do(Skip())
    racer.do(AskDrill())
    drill, review = racer.game.drill, racer.view["review"]
    assert review["time_spent"]["dead_end"] == 0
    learner = begin(HandSet, hands=drill.hands, setup=drill.setup)
    played = []
    while not learner.game.is_finished:
        played.append(learner.game.table.deal)
        learner.do(Skip())
    own = [racer.game.hands[each["hand"]] for each in review["costliest"]]
    assert [(deal.cards, deal.rules) for deal in played[:3]] == [(hand.cards, hand.rules) for hand in own]
    assert [trick_in(deal.ways[0]) for deal in played] == drill.tricks
    assert set(drill.tricks[3:]) == set(drill.tricks[:3])
    assert len({in_order(deal.cards) for deal in played}) == len(played) >= 7
    assert learner.game.source.pack == PACKS[pack].setup.dealing.pack
