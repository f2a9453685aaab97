import pytest

from webapp.game.refusal import Refused
from webapp.game.table.deal import playable


@pytest.mark.parametrize(
    ("given", "cards"),
    [([-3, "½", "0.50", "8"], (-3, "1/2", "0.5", 8)), ("3388", (3, 3, 8, 8)), ("3²,8", ("3²", 8))],
)
def test_cards_from_outside_get_their_one_spelling(given, cards):
    assert playable(given) == cards


@pytest.mark.parametrize(
    ("given", "reason"),
    [("3²4²", "not_a_card"), (["2n@4", "n@5"], "letter_value"), ("0,5 6 8 2", "decimal_comma")],
)
def test_doubtful_cards_are_refused(given, reason):
    with pytest.raises(Refused) as refusal:
        playable(given)
    assert refusal.value.reason == reason
