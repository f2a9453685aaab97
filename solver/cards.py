"""A card is an exact value and a face. Arithmetic sees only the value."""

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from solver.values import HIGHEST_CARD, Hand, Ratio, Written

LARGEST_DENOMINATOR = 100
_SMALLEST = Fraction(1, LARGEST_DENOMINATOR)
_EXPONENTS, _ROOTS = {"²": 2, "³": 3}, {"√": 2, "∛": 3}
_NUMBER = re.compile(r"-?\d{1,5}(/[1-9]\d{0,2}|\.\d{1,6})", re.ASCII)
_POWER = re.compile(r"([1-9]\d?)([²³])", re.ASCII)
_ROOT = re.compile(r"([√∛])([1-9]\d{0,3})", re.ASCII)
_TERM = re.compile(r"(?:([1-9]\d?)-)?([2-9])?n([²³])?(?:/([2-9]))?([+-][1-9]\d?)?@([1-9]\d?)", re.ASCII)


class Card(NamedTuple):
    """The leaf of an expression. Get one from `card_of` or `card_worth`."""

    ratio: Ratio
    written: Written  # 7, -3, "1/2", "0.5", "3²", "√16", or "2n@4" for 2n where n is 4

    @property
    def value(self) -> Fraction:
        return Fraction(*self.ratio)

    @property
    def face(self) -> str | None:
        """What it shows, where that is not its value as a whole number or a fraction."""
        face = str(self.written).partition("@")[0]
        return None if face == str(self.value) else face

    @property
    def is_plain(self) -> bool:
        """Digits and nothing more."""
        return not isinstance(self.written, str) and self.written >= 0

    @property
    def is_decimal(self) -> bool:
        return "." in str(self.written)

    @property
    def letter_value(self) -> int | None:
        """What n stands for, in a term."""
        n = str(self.written).partition("@")[2]
        return int(n) if n else None


@lru_cache(maxsize=4096)
def card_worth(ratio: Ratio) -> Card:
    """A card that shows just this value, however large."""
    top, bottom = ratio
    return Card(ratio, top if bottom == 1 else f"{top}/{bottom}")


@lru_cache(maxsize=4096)
def card_of(written: Written) -> Card:
    """Raises ValueError for a text that is not how any card is written."""
    if not isinstance(written, str):
        return Card((written, 1), written)
    return Card(_value_of(written).as_integer_ratio(), written)


def _value_of(text: str) -> Fraction:
    if _NUMBER.fullmatch(text):
        number = Decimal(text) if "." in text else Fraction(text)
        if _spelled(number) == text:
            return Fraction(number)
    elif power := _POWER.fullmatch(text):
        return Fraction(int(power[1]) ** _EXPONENTS[power[2]])
    elif root := _ROOT.fullmatch(text):
        whole = round(int(root[2]) ** (1 / _ROOTS[root[1]]))
        if whole ** _ROOTS[root[1]] == int(root[2]):
            return Fraction(whole)
    elif term := _TERM.fullmatch(text):
        taken_from, times, exponent, over, added, n = term.groups()
        part = Fraction(int(times or 1) * int(n) ** _EXPONENTS.get(exponent, 1), int(over or 1))
        return (int(taken_from) - part if taken_from else part) + int(added or 0)
    raise ValueError(f"no card is written {text!r}")


def _spelled(number: Fraction | Decimal) -> Written:
    """Each number has one spelling of its kind, so that equal hands compare as equal."""
    if number == int(number):
        return int(number)
    return str(number) if isinstance(number, Fraction) else f"{number:f}".rstrip("0")


def as_written(card: object) -> Written:
    """A card from outside, or a ValueError that names the limit it breaks."""
    if isinstance(card, float):
        raise ValueError(f"a float is not exact: give the card {card!r} as an int, a Fraction or a Decimal")
    if isinstance(card, Fraction) or (isinstance(card, Decimal) and card.is_finite()):
        # Before it is spelled out, which for 1e-999999 would take long.
        is_in_range = not card or -HIGHEST_CARD <= card <= -_SMALLEST or _SMALLEST <= card <= HIGHEST_CARD
        written = _spelled(card) if is_in_range else None
    else:
        written = card if isinstance(card, str | int) and not isinstance(card, bool) else None
    try:
        top, bottom = card_of(written).ratio if written is not None else (1, 0)
    except ValueError:
        top, bottom = 1, 0
    if written is None or not bottom or abs(top) > HIGHEST_CARD * bottom or bottom > LARGEST_DENOMINATOR:
        raise ValueError(
            f"a card is an int, a Fraction or a Decimal from -{HIGHEST_CARD} to {HIGHEST_CARD},"
            f" with a denominator up to {LARGEST_DENOMINATOR}, not {card!r}"
        )
    return written


def cards_of(hand: Iterable[Written]) -> tuple[Card, ...]:
    return tuple(map(card_of, hand))


def in_order(hand: Iterable[Written]) -> Hand:
    """Rising by value. Use it in place of `sorted`, which cannot compare 3 with "1/2"."""
    return tuple(sorted(hand, key=_rank))


@lru_cache(maxsize=4096)
def _rank(written: Written) -> tuple[float, str]:
    """A float keeps the order of such small ratios, and compares far sooner than a Fraction."""
    top, bottom = card_of(written).ratio
    return top / bottom, str(written)


def highest(hand: Iterable[Written]) -> Fraction:
    """The largest value, whatever its sign."""
    return abs(card_of(max(hand, key=_size)).value)


@lru_cache(maxsize=4096)
def _size(written: Written) -> float:
    return abs(_rank(written)[0])
