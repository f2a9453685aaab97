import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.hands import BadHand, face, read_hand
from solver.rules import as_hand


@pytest.mark.parametrize(
    "text",
    [
        "8 1 12 10",
        "8,1,12,10",
        " 8, A; q\t10,\r\n",
        "８，Ａ、ｑ　１０",
        "8♠A♥Q♦10♣",
        "♠️8 ♥️a ♦️Q ♣️10",
        "\ufeff[8, 1, 12, 10]",
        "8 AQ 10",
    ],
)
def test_cards_are_read_in_the_order_typed(text):
    assert read_hand(text) == (8, 1, 12, 10)


def test_letters_may_run_together():
    assert read_hand("AjQk") == (1, 11, 12, 13)


def test_the_limits_themselves_are_allowed():
    assert read_hand("0 100") == (0, 100)
    assert len(read_hand("1 2 3 4 5 6")) == 6


@pytest.mark.parametrize(
    ("text", "cause", "part", "limit"),
    [
        ("3388", "too_high", "3388", "100"),
        ("1 101", "too_high", "101", "100"),
        pytest.param("1 " + "9" * 5000, "too_high", "9" * 5000, "100", id="huge"),
        ("1.5 2 3", "not_a_card", "1.5", "whole"),
        ("-3 4 5", "not_a_card", "-3", "0 to 100"),
        ("5² 1", "not_a_card", "5²", "whole"),
        ("AA38", "not_a_card", "AA38", "A, J, Q, K"),
        ("05 6 7", "not_a_card", "05", "whole"),
        ("", "too_few", "", "2 to 6"),
        ("24", "too_few", "24", "2 to 6"),
        ("1 2 3 4 5 6 7", "too_many", "1 2 3 4 5 6 7", "2 to 6"),
    ],
)
def test_doubtful_text_is_refused_with_its_cause(text, cause, part, limit):
    with pytest.raises(BadHand, match=limit) as refusal:
        read_hand(text)
    assert (refusal.value.cause, refusal.value.part) == (cause, part)
    assert len(str(refusal.value)) < 100


@given(st.text() | st.text("0123456789 ,AJQKß²٣[]"))
def test_any_text_is_a_legal_hand_or_a_bad_hand(text):
    try:
        cards = read_hand(text)
    except BadHand:
        return
    assert as_hand(cards)


def test_faces_read_back():
    assert [face(card) for card in (1, 7, 11, 14)] == ["A", "7", "J", "14"]
    assert all(read_hand(f"{face(card)} 2") == (card, 2) for card in range(101))
