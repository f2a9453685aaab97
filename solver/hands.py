"""Read a hand as people type it, and name a card by its face."""

import re

from solver.rules import FACES, FEWEST_CARDS, HIGHEST_CARD, MOST_CARDS
from solver.tokens import is_blank, narrow, without_full_stop

_FACE_OF = {card: letter for letter, card in FACES.items()}
_WORD = re.compile(r"[^\s,;、،♠♥♦♣♤♡♢♧]+")
_BRACKETS = ("()", "[]", "{}")
_LONGEST_QUOTE = 20


class BadHand(ValueError):
    """Text that is no hand. `cause` is not_a_card, too_high, too_few or too_many; `part` is at fault."""

    def __init__(self, cause: str, part: str) -> None:
        super().__init__(cause, part)
        self.cause = cause
        self.part = part

    def __str__(self) -> str:
        if self.cause in ("too_few", "too_many"):
            return f"{self.cause.replace('_', ' ')} cards: a hand has {FEWEST_CARDS} to {MOST_CARDS}"
        quote = self.part if len(self.part) <= _LONGEST_QUOTE else f"{self.part[:_LONGEST_QUOTE]}..."
        return f"a card is A, J, Q, K or a whole number from 0 to {HIGHEST_CARD}, not {quote!r}"


def face(card: int) -> str:
    """What the card shows: A, 7, J."""
    return _FACE_OF.get(card, str(card))


def read_hand(text: str) -> tuple[int, ...]:
    """The cards in the order typed. Raises BadHand rather than guess."""
    visible = "".join(narrow(mark) for mark in text if mark.isspace() or not is_blank(mark))
    visible = without_full_stop(visible).strip()
    if visible[:1] + visible[-1:] in _BRACKETS:
        visible = visible[1:-1]
    cards = tuple(card for word in _WORD.findall(visible) for card in _cards_in(word))
    if not FEWEST_CARDS <= len(cards) <= MOST_CARDS:
        raise BadHand("too_few" if len(cards) < FEWEST_CARDS else "too_many", text.strip())
    return cards


def _cards_in(word: str) -> list[int]:
    # Letters may run together, but not with digits: AA38 could be three cards or four.
    if all(letter in FACES for letter in word.upper()):
        return [FACES[letter] for letter in word.upper()]
    # Likewise 05 could be one card or two.
    if not word.isdecimal() or (len(word) > 1 and int(word[0]) == 0):
        raise BadHand("not_a_card", word)
    # The length comes first, because int() refuses thousands of digits.
    if len(word) > len(str(HIGHEST_CARD)) or int(word) > HIGHEST_CARD:
        raise BadHand("too_high", word)
    return [int(word)]
