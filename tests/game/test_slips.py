"""The kind of slip that is kept with a wrong answer."""

from contextlib import suppress
from typing import get_args

import pytest
from msgspec.structs import replace

from tests.game.actor import begin
from webapp.game.intents import Answer, Restart
from webapp.game.modes.practice import Practice
from webapp.game.people.attempts import MistakeKind
from webapp.game.refusal import Refused
from webapp.game.table.mistakes import kind_of
from webapp.store import sums
from webapp.wording.slips import describe_slip


def typed(cards, *texts):
    player = begin(Practice, cards=cards)
    for text in texts:
        with suppress(Refused):
            player.do(Answer(text))
    return player


@pytest.mark.parametrize(
    ("cards", "text", "kind"),
    [
        ("1 2 3 5", "1+2+5*3", "brackets"),
        ("1 2 3 5", "3*1+2+5 = 24", "brackets"),
        ("3 3 8 8", "8/3-8/3", "brackets"),
        ("1 2 3 5", "5*3=15, 1+2=3, 3+15=18", "wrong_total"),
        ("1 2 3 5", "1+2+3+5", "wrong_total"),
        ("1 2 3 8", "3*8", "card_left_out"),
        ("1 2 3 8", "3*8*1*1", "card_not_there"),
        ("1 2 3 5", "1+2=4, 4+5=9", "wrong_step"),
        ("1 2 3 5", "1+2=3+5=8*3=24", "run_on"),
        ("3 3 8 8", "8/(3-3)+8", "not_allowed"),
        ("6 8 1/2", "6*8/(1/2)", "divided_as_times"),
        ("1 2 3 5", "(1+2", "unreadable"),
    ],
)
def test_a_typed_answer_is_kept_with_its_slip(cards, text, kind):
    table = typed(cards, text).game.table
    assert [kind_of(each, table.deal.cards, table.deal.rules) for each in table.mistakes] == [kind]


def test_one_that_an_earlier_release_kept_is_judged_again():
    table = typed("1 2 3 5", "1+2+5*3").game.table
    assert kind_of(replace(table.mistakes[0], kind=None), table.deal.cards, table.deal.rules) == "brackets"


def test_moved_cards_lack_no_brackets_and_the_same_total_is_kept_once():
    player = begin(Practice, cards="1 2 5 3")
    for _ in range(2):
        for left, op, right in ((0, "+", 1), (2, "*", 3), (1, "+", 3)):
            player.play(left, op, right)
        player.do(Restart())
    with pytest.raises(Refused):
        player.do(Answer("1+2+5*3"))
    assert [(each.text, each.kind) for each in player.game.table.mistakes] == [("1+2+5*3", "wrong_total")]


@pytest.mark.parametrize(("before", "first_time"), [((), 1), (("(1+2",), 1), (("1+2+3+5",), 0)])
def test_right_first_time_forgives_only_the_keyboard(before, first_time):
    player = typed("1 2 3 5", *before, "(1+2+5)*3")
    figures = sums.figures(player.world.past._sql, "player")
    assert (figures.unaided, figures.first_time) == (1, first_time)


def test_each_kind_has_a_name_of_its_own():
    assert len(set(map(describe_slip, get_args(MistakeKind)))) == len(get_args(MistakeKind))
