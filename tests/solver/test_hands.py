import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.hands import BadHand, as_typed, face, read_hand
from solver.rules import as_hand

NO_CARDS = ["1-5-5-5", "1/2/3/4", "3.3.8.8", "1.", "1/0", "0.333", "-101", "11²", "-3²", "√15", "2^5", "nine"]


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


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("-3 −8 (-2) -½", (-3, -8, -2, "-1/2")),
        ("(-3) (−8)", (-3, -8)),
        ("1/2,½,1½,2/4,-1½", ("1/2", "1/2", "3/2", "1/2", "-3/2")),
        ("1 1/2, 4, 6", ("3/2", 4, 6)),
        ("1 1/2 4 6", (1, "1/2", 4, 6)),
        ("0.5 .5 1.50 3.0 ０．２５.", ("0.5", "0.5", "1.5", 3, "0.25")),
        ("0,5; 6; 8; 2", ("0.5", 6, 8, 2)),
        ("0,5,6,8,2", (0, 5, 6, 8, 2)),
        ("3,3;8,8", (3, 3, 8, 8)),
        ("1,5 5 5", (1, 5, 5, 5)),
        ("3² 2^3 √16 sqrt(9) ∛27", ("3²", "2³", "√16", "√9", "∛27")),
        ("2n n+3 5 6 n=4", ("2n@4", "n+3@4", 5, 6)),
        ("n + 3, 10 − n, N^2, n ÷ 2 (n = 4)", ("n+3@4", "10-n@4", "n²@4", "n/2@4")),
        ("n -3 n 5 where n=4", ("n@4", -3, "n@4", 5)),
        ("2n,n 3,5,6,n=4", ("2n@4", "n+3@4", 5, 6)),  # a + in an address
        ("2n@4 n 3@4 5", ("2n@4", "n+3@4", 5)),
    ],
)
def test_cards_of_every_kind(text, cards):
    assert read_hand(text) == cards
    assert read_hand(as_typed(cards)) == cards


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
        *((f"{word} 2 3", "not_a_card", word, "like 7") for word in NO_CARDS),
        ("2n 5 6", "letter_value", "2n", "n=4"),
        ("2n 5 6 n=-2", "letter_value", "2n", "1 to 99"),
        ("2n@4 n+3@5 6", "letter_value", "n", "one n"),
        ("2n@4 5 6 n=3", "letter_value", "n", "one n"),
        ("0,5 6 8 2", "decimal_comma", "0,5", "one card or two"),
        ("6, 1,5, 8, 2", "decimal_comma", "1,5", "one card or two"),
        ("AA38", "not_a_card", "AA38", "A, J, Q, K"),
        ("05 6 7", "not_a_card", "05", "like 7"),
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


@given(st.text() | st.text("0123456789 ,AJQKß²٣[]-/.;½n=@√^"))
def test_any_text_is_a_legal_hand_or_a_bad_hand(text):
    try:
        cards = read_hand(text)
    except BadHand:
        return
    assert as_hand(cards)


def test_faces_read_back():
    assert [face(card) for card in (1, 7, 11, 14)] == ["A", "7", "J", "14"]
    assert all(read_hand(f"{face(card)} 2") == (card, 2) for card in range(101))
