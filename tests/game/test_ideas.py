"""Hints that name the idea."""

from fractions import Fraction

import pytest

from solver import Rules
from solver.arithmetic import arithmetic_of
from solver.completion import completion
from solver.search import last_steps
from solver.tricks import TRICKS, trick_in
from tests.game.actor import begin
from tests.game.test_practice import follow_hints
from webapp.game.dealing.setup import Dealing, Setup
from webapp.game.intents import AskHint, Next
from webapp.game.modes.practice import Practice


def idea(*cards, rules=None, plays=()):
    player = begin(Practice, cards=cards, setup=rules and Setup(rules))
    for play in plays:
        player.play(*play)
    said = player.do(AskHint())["hint"]["idea"]
    return said["kind"], sorted(said["cards"]), said["make"], sorted(said["spare"])


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ((1, 1, 4, 6), ("already", ["4", "6"], "1", ["1", "1"])),
        ((1, 1, 3, 8), ("already", ["3", "8"], "1", ["1", "1"])),
        ((3, 5, 5, 8), ("already", ["3", "8"], "0", ["5", "5"])),
        ((1, 8, 8, 8), ("keep", ["8"], "16", ["1"])),
        ((1, 3, 6, 10), ("keep", ["6"], "30", ["1"])),
        ((3, 3, 8, 8), ("keep", ["8"], "1/3", [])),
        ((5, 5, 7, 7), ("pairs", [], None, [])),
        ((4, 6), ("sign", ["4", "6"], None, [])),
    ],
)
def test_the_first_hint_says_what_a_teacher_would(cards, said):
    assert idea(*cards) == said


def test_the_idea_follows_the_table_and_the_rules():
    assert idea(4, 6, 7, 8, plays=[(0, "*", 1)]) == ("already", ["24"], "1", ["7", "8"])
    assert idea(1, 1, 2, 5, rules=Rules(10, "*/")) == ("already", ["2", "5"], "1", ["1", "1"])
    assert idea(4, 6, 9, 9, rules=Rules(10, "+-")) == ("already", ["4", "6"], "0", ["9", "9"])


def can_make(cards, goal, rules):
    ratios, goal = (
        sorted(Fraction(card).as_integer_ratio() for card in cards),
        Fraction(goal).as_integer_ratio(),
    )
    if len(ratios) == 1:
        return ratios[0] == goal
    return any(last_steps(tuple(ratios), goal, arithmetic_of(rules, negative_cards=True)))


@pytest.mark.parametrize("rules", [Rules(), Rules(10, "+-", negatives=False), Rules(36, "-*/"), Rules(60)])
def test_what_an_idea_asks_for_can_be_done_and_is_never_the_goal_again(rules):
    player = begin(Practice, setup=Setup(rules, Dealing(deck=9, level="easy")))
    for _ in range(80):
        said = player.do(AskHint())["hint"]["idea"]
        rest = list(map(str, player.hand))
        for card in said["cards"] + (said["spare"] if said["kind"] == "keep" else ()):
            rest.remove(card)
        if said["make"]:
            assert can_make(rest, said["make"], rules), (player.hand, said)
        if said["kind"] == "keep":
            assert said["make"] != str(rules.target)
        if said["kind"] == "already":
            assert completion(list(map(Fraction, said["cards"])), rules) is not None
        player.do(Next())


@pytest.mark.parametrize("trick", TRICKS)
def test_practice_on_one_trick_deals_it_and_its_hints_lead_to_it(trick):
    player = begin(Practice, setup=Setup(dealing=Dealing(trick=trick)))
    for _ in range(8):
        won = follow_hints(player)
        assert trick_in(won["ways"][won["way"]]) == won["tricks"][won["way"]] == trick
        player.do(Next())


def test_a_hint_names_a_card_by_its_face():
    hint = begin(Practice, cards=(1, 2, "2³")).do(AskHint())["hint"]
    assert list(hint["idea"]["cards"]) == ["2³"]
    assert sorted(hint["aim"]) == ["*", "2³", "3"]


def test_an_infants_first_hint_is_a_move():
    player = begin(Practice, cards=(2, 3, 9), setup=Setup(Rules(10, "+-", negatives=False)))
    assert [player.do(AskHint())["hint"]["kind"] for _ in range(2)] == ["move", "solution"]
