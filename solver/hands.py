"""Read a hand as people type it, and name a card by its face."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from decimal import Decimal
from fractions import Fraction

from solver.cards import as_written, card_of, cards_of
from solver.rules import FACES, FEWEST_CARDS, HIGHEST_CARD, MOST_CARDS, Hand, Written
from solver.tokens import is_blank, narrow, without_full_stop

VULGAR_FRACTIONS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"
LETTER_VALUE = re.compile(
    r"(?i)\(?(?:\b(?:where|with|if|con|si) +)?(?<![a-z\d-])n *= *([^\s,;、،):]*[^\s,;、،):.])\)?"
)

_FACE_OF: dict[Written, str] = {card: letter for letter, card in FACES.items()}
_WORD = re.compile(r"[^\s,;、،♠♥♦♣♤♡♢♧]+")
_BRACKETS = ("()", "[]", "{}")
_LONGEST_QUOTE, _LONGEST_CARD, _USUAL_COUNT = 20, 16, 4
_SIGNS = str.maketrans("−–‐‑﹣⁄∕÷N", "-----///n")
_RESPELLINGS = {
    r"\^2": "²",
    r"\^3": "³",
    r"^(?i:sqrt)": "√",
    r"^(?:(?i:cbrt)|³√)": "∛",
    r"(?<=[√∛])\((\d+)\)": r"\1",
    r"(?<=\d)[*×·](?=n)": "",
    r"^(\d+)\+(\d?n[²³]?)": r"\2+\1",
}
_FRACTION = re.compile(r"(-?)(?:(\d+) )?(\d+)/([1-9]\d*)")
_DECIMAL = re.compile(r"-?(?:(?:0|[1-9]\d*)(?:\.\d+)?|\.\d+)")
_BRACKETED_CARD = re.compile(r"(?<![\w√∛])\(([-−–][\d./]+|\d+/\d+)\)")
# "n + 3" and "10 - n", but not the two cards "n -3". In an address, the + of "n+3@4" arrives as a space.
_SIGN = r"(?: ?[+/÷] ?| [-−–] )"
_SPACED_TERM = re.compile(rf"(?i)\b(?:\d+{_SIGN})?\d?n[²³]?(?:{_SIGN}\d+)*(?!\w)")
_LOST_PLUS = re.compile(r"(?i)(n[²³]?|n[/^]\d) +(?=\d+@)")
_TWO_WORD_CARD = re.compile(rf"[-−]?\d+ (?:\d+/\d+|[{VULGAR_FRACTIONS}])|(\d?n(?:[²³]|[/^]\d)?) (\d+)")
_WITH_COMMA = re.compile(r"[-−]?\d+,\d\d?")


class BadHand(ValueError):
    """Text that is no hand. `part` is at fault, and `cause` is not_a_card, too_high, too_few, too_many,
    letter_value (n has none, or two) or decimal_comma (which may as well part two cards)."""

    def __init__(self, cause: str, part: str) -> None:
        super().__init__(cause, part)
        self.cause = cause
        self.part = part

    def __str__(self) -> str:
        quote = self.part if len(self.part) <= _LONGEST_QUOTE else f"{self.part[:_LONGEST_QUOTE]}..."
        if self.cause in ("too_few", "too_many"):
            return f"{self.cause.replace('_', ' ')} cards: a hand has {FEWEST_CARDS} to {MOST_CARDS}"
        if self.cause == "letter_value":
            return "a hand's terms need one n from 1 to 99, as in 2n n+3 5 6 n=4"
        if self.cause == "decimal_comma":
            return f"{quote!r} could be one card or two: write a point in a decimal, or a space between cards"
        return f"a card is A, J, Q, K or like 7, -3, 1/2, 0.25 or 3^2, up to {HIGHEST_CARD}, not {quote!r}"


def _bare(card: Written) -> str:
    return str(card).partition("@")[0]


def face(card: Written) -> str:
    """What the card shows: A, 7, J, -3, 1/2, 2n."""
    return _FACE_OF.get(card) or _bare(card)


def letter_value(hand: Iterable[Written]) -> int | None:
    """What n is in this hand. Raises BadHand if its terms disagree."""
    values = {card.letter_value for card in cards_of(hand)} - {None}
    if len(values) > 1:
        raise BadHand("letter_value", "n")
    return next(iter(values), None)


def as_typed(hand: Hand, show: Callable[[Written], str] = _bare) -> str:
    """As `read_hand` reads it back: 2n n+3 5 6 n=4."""
    values = dict.fromkeys(f"n={card.letter_value}" for card in cards_of(hand) if card.letter_value)
    return " ".join([*map(show, hand), *values])


def read_hand(text: str) -> Hand:
    """The cards in the order typed. Raises BadHand rather than guess."""
    visible = "".join(narrow(mark) for mark in text if mark.isspace() or not is_blank(mark))
    visible = _BRACKETED_CARD.sub(r" \1 ", without_full_stop(visible))
    said = {*LETTER_VALUE.findall(visible), *re.findall(r"@(\d+)", visible)}
    if len(said) > 1:
        raise BadHand("letter_value", "n")
    visible = LETTER_VALUE.sub(" ", visible).strip()
    if visible[:1] + visible[-1:] in _BRACKETS:
        visible = visible[1:-1]
    n = next(iter(said), "")
    words = _words(visible)[: MOST_CARDS + 1]  # enough to tell that there are too many
    cards = tuple(card for word in words for card in _cards_in(word, n))
    if not FEWEST_CARDS <= len(cards) <= MOST_CARDS:
        raise BadHand("too_few" if len(cards) < FEWEST_CARDS else "too_many", text.strip())
    return cards


def with_terms_closed_up(text: str) -> str:
    """n + 3 as n+3."""
    return _LOST_PLUS.sub(r"\1+", _SPACED_TERM.sub(lambda term: term[0].replace(" ", ""), text))


def _words(text: str) -> list[str]:
    """One for each card. Where other marks part the cards, a card may hold a comma or a space."""
    text = with_terms_closed_up(" ".join(text.split()))
    pieces = re.split(r" ?; ?|,? ", text.strip(" ,;"))
    commas = [piece for piece in pieces if _WITH_COMMA.fullmatch(piece)]
    # "3,3 8,8" has always been four cards.
    is_long = len(pieces) >= _USUAL_COUNT or (pieces[1:] and any(re.match("[-−]?0,", it) for it in commas))
    if commas and is_long and all(piece in commas or "," not in piece for piece in pieces):
        if text.count(";") < len(pieces) - 1:
            raise BadHand("decimal_comma", commas[0])
        return [piece.replace(",", ".") for piece in pieces]
    items = [item.strip() for item in re.split("[,;、،]", text) if item.strip()]
    if items[1:] and all(_WORD.fullmatch(item) or _TWO_WORD_CARD.fullmatch(item) for item in items):
        return [re.sub(r"(n\S*) ", r"\1+", item) for item in items]
    return _WORD.findall(text)


def _cards_in(word: str, n: str) -> list[Written]:
    # Letters may run together, but not with digits: AA38 could be three cards or four.
    if all(letter in FACES for letter in word.upper()):
        return [FACES[letter] for letter in word.upper()]
    return [read_card(word, n)]


def read_card(word: str, n: str = "") -> Written:
    """One card as typed, in a hand whose n is as given. Raises BadHand."""
    if len(word) > _LONGEST_CARD:  # first, because int() refuses thousands of digits
        raise BadHand("too_high" if word.isdecimal() else "not_a_card", word)
    text = "".join(map(_in_ascii, word)).translate(_SIGNS)
    text = " ".join(text.split()).replace("- ", "-")
    for typed, written in _RESPELLINGS.items():
        text = re.sub(typed, written, text)
    try:
        card = FACES.get(text.upper()) or _number_or_face(text, n)
        value = Fraction(card) if not isinstance(card, str) else card_of(card).value
        if abs(value) <= HIGHEST_CARD:
            return as_written(card)
    except BadHand:
        raise BadHand("letter_value", word) from None
    except ValueError:
        raise BadHand("not_a_card", word) from None
    raise BadHand("too_high" if word.isdecimal() else "not_a_card", word)


def _in_ascii(mark: str) -> str:
    if mark in VULGAR_FRACTIONS:
        return f" {unicodedata.normalize('NFKC', mark)}"
    return str(int(mark)) if mark.isdecimal() else mark


def _number_or_face(text: str, n: str) -> Fraction | Decimal | str:
    if _DECIMAL.fullmatch(text):  # but not 05, which could be one card or two
        return Decimal(text)
    if fraction := _FRACTION.fullmatch(text):
        minus, whole, top, bottom = fraction.groups()
        return (int(whole or 0) + Fraction(int(top), int(bottom))) * (-1 if minus else 1)
    if "n" not in text:
        return text
    term, _, own = text.partition("@")
    card_of(f"{term}@1")  # a word that only happens to have an n is no card, whatever n is
    if not re.fullmatch(r"[1-9]\d?", own or n):
        raise BadHand("letter_value", text)
    return f"{term}@{own or n}"
