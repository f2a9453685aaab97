import pytest

from solver import Rules
from tests.game.actor import new_world
from webapp.game.dealing.pool import study
from webapp.game.intents import Answer, Move, Restart, Swap, Undo
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal
from webapp.game.table.state import State
from webapp.game.table.table import Table

WORLD = new_world()


def table_of(*cards, **rules):
    return Table(Deal("h", cards, "shdc", Rules(**rules), *study(cards, Rules(**rules))))


def move(left, op, right):
    return Move(rev=0, left=f"h-{left}", op=op, right=f"h-{right}")


def cards(table):
    state = State(mode="", rev=0, status="playing", solved=0, clock=None, setup=None)
    state.show_cards(table)
    return {card.id: card.value for card in state.cards}


def test_the_result_takes_the_right_cards_id_and_place():
    table = table_of(3, 3, 8, 8)
    table.act(move(3, "/", 0), WORLD)
    assert list(cards(table).items()) == [("h-0", "8/3"), ("h-1", "3"), ("h-2", "8")]


def test_swap_turns_the_last_step_round_and_keeps_its_place():
    table = table_of(3, 8, 1)
    table.act(move(0, "-", 1), WORLD)
    table.act(Swap(), WORLD)
    assert cards(table) == {"h-1": "5", "h-2": "1"}


def test_undo_and_restart():
    table = table_of(1, 2, 3, 4)
    for place in range(3):
        table.act(move(place, "+", place + 1), WORLD)
    assert table.way is None
    table.act(Undo(), WORLD)
    assert cards(table) == {"h-2": "6", "h-3": "4"}
    table.act(Restart(), WORLD)
    assert list(cards(table).values()) == ["1", "2", "3", "4"]


def test_the_target_with_cards_left_over_is_no_win():
    table = table_of(3, 8, 5, 5)
    table.act(move(0, "*", 1), WORLD)
    assert table.way is None


def test_an_answer_is_about_the_cards_as_dealt():
    table = table_of(3, 3, 8, 8)
    table.act(move(0, "+", 1), WORLD)
    table.act(Answer("8/(3-8/3)"), WORLD)
    assert list(cards(table).values()) == ["24"]


@pytest.mark.parametrize(
    ("intent", "reason"),
    [
        (move(2, "/", 1), "divide_by_zero"),
        (move(0, "+", 2), "no_such_card"),
        (move(2, "+", 2), "same_card"),
        (move(2, "/", 3), "not_allowed"),
        (Answer("5+5"), "wrong_cards"),
    ],
)
def test_a_refusal_changes_nothing(intent, reason):
    table = table_of(5, 5, 2, 7, fractions=False)
    table.act(move(0, "-", 1), WORLD)
    with pytest.raises(Refused, match=reason):
        table.act(intent, WORLD)
    assert cards(table) == {"h-1": "0", "h-2": "2", "h-3": "7"}
