"""One line of a pasted list, split into fields: each is a card, some other text, or an empty cell."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from solver.rules import FACES, HIGHEST_CARD, Hand
from solver.tokens import is_blank, narrow, without_full_stop

_CARD = r"(?:[1-9]\d{0,2}|0|[AJQK])"
_WITH_SUIT = re.compile(r"(1[0-3]|[1-9AJQKT])[SHDC]", re.I)
_MARKS = [
    r"\(?\w{1,3}\)",  # 1) (a)
    r"\d{1,3}\.-|\w{1,4}\.(?=\s)",  # 1. B. 1.-
    r"#\d+(?=\s)|[-–*•·](?= )|[①-⒛❶-➓]",
    r"[一二三四五六七八九十]+、|\d{1,3}、(?!.*、)",
    r"\d{1,3} [-–](?= )(?!.* [-–] )",
    r"(?:[^\W\d]{2,12}\.? )?\d\d?(?:(?:[/.]\d{1,4}){1,2}| [^\W\d]{3,12}) ?:(?= .*\S)",  # Mon 12/9: 12 Sep:
    r"(?i:group|team|set|part|grupo|equipo) [A-Z](?= )",  # where A is no ace
    r"(?![AJQK\d\s]{4,}:)[^\d\t,;|:]{0,20}\d{0,3}[^\d\s,;|:]{0,3} ?:(?!\d\d\b)(?=.*\S)",  # Hand 1: 第4题:
]
_MARK = re.compile(rf" *({'|'.join(_MARKS)}) *")
_BRACKETED_HAND = re.compile(rf"[(\[{{] *({_CARD}(?:[ ,]+{_CARD})+) *[)\]}}](?! *[-+*/×÷])", re.I)
_QUOTES = str.maketrans("“”„«»‘’`'♠♥♦♣♤♡♢♧、،", '"""""' + " " * 12 + ",,")
_JOINED = re.compile(rf"{_CARD}( ?[-–/.·] ?){_CARD}(?:\1{_CARD})+", re.I)
_RUN_TOGETHER = re.compile(r"(?:10|[1-9AJQK]){3,}", re.I)
_ARITHMETIC = re.compile(r"[-–−+*/×÷·:=→(\[]|^x$|\dx\d")
_ENDING = re.compile(r"(?:=>?|->|→) *(\d+)$")
_MISTYPED_HAND = re.compile(r"\d+(?: +\w+){2,}")  # like 3 x 3 3, whose first number is no card of its own


class Field(NamedTuple):
    text: str
    cell: int  # as a spreadsheet would count, or the word's place in a line with no cells
    card: int | None = None
    packed: Hand = ()  # the cards of a word like 3388 or 1-5-5-5
    is_beside_words: bool = False  # like the 2 in the cell "Week 2"


@dataclass
class Row:
    mark: str  # a list's number or bullet
    delimiter: str
    cells: list[str]
    fields: list[Field]
    ending: str  # the number after a last "=", if any


def visible(line: str) -> str:
    """Without invisible marks, or the empty cells that a spreadsheet pads a row with."""
    return "".join(narrow(mark) for mark in line if mark.isspace() or not is_blank(mark)).rstrip(" \t,;|")


def split_row(line: str, count: int | None) -> Row:
    """`count` is the number of cards in a hand, which helps to tell a hand from its answer."""
    line = without_full_stop(line).removeprefix("|")
    if mark := _MARK.match(line):
        line = line[mark.end() :]
    line = _BRACKETED_HAND.sub(r'"\1"', line).translate(_QUOTES)
    line = re.sub(r"[^\S\t]|[\x00-\x08\x0e-\x1f]", " ", line)
    unquoted = re.sub(r'"[^"]*"', "", line)
    delimiter = next((each for each in "\t|;," if each in unquoted), "")
    parts = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) if delimiter else [line]
    cells = [part.replace('"', " ").strip() for part in parts]
    ending = _ENDING.search(cells[-1])
    if delimiter:
        fields = [field for at, cell in enumerate(cells) for field in _in_cell(cell, at, count)]
    else:
        fields = [Field(word, at, *_cards_of(word)) for at, word in enumerate(_words(cells[0], count))]
        cells = [field.text for field in fields]
    return Row(mark[1] if mark else "", delimiter, cells, fields, ending[1] if ending else "")


def _in_cell(cell: str, at: int, count: int | None) -> Iterator[Field]:
    # Where a spreadsheet writes decimals with a comma, 3,0 is a three and 3,5 is no card.
    if not cell or (count != 2 and re.fullmatch(r"\d+,\d+", cell)):
        yield Field(cell, at, _card(cell.replace(",", ".")))
        return
    fields = [Field(word, at, *_cards_of(word)) for word in _words(cell, count)]
    cards = [field for field in fields if field.card is not None]
    if len(fields) == 1 or len(cards) > 1 or (cards and _ENDING.search(cell)):
        yield from fields
    elif not cards or _MISTYPED_HAND.fullmatch(cell):
        yield Field(cell, at, packed=next((field.packed for field in fields if field.packed), ()))
    else:
        yield Field(cell, at, cards[0].card, is_beside_words=True)


def _words(text: str, count: int | None) -> list[str]:
    """An answer or a remark in brackets is one word, to the end of the text."""
    if _JOINED.fullmatch(text):
        return [text]
    words = re.findall(r"[^\s,;]+", re.sub(r"(?<=\w)(?=[:=→]|->)| (?:and|y|和|&) ", " ", text))
    at = next((at for at, word in enumerate(words) if _ARITHMETIC.search(word) and not _is_label(word)), None)
    if at is None:
        return words
    # In "6 + 6 + 6 + 6" the answer begins a word before its first sign.
    numbers = len(re.findall(r"\d+|\b[AJQK]\b", _ENDING.sub("", " ".join(words[at:]))))
    if at and not re.match(r"[\w(\[]", words[at].removeprefix("x")) and numbers + 1 == (count or 4):
        at -= 1
    return [*words[:at], " ".join(words[at:])]


def _is_label(word: str) -> bool:
    """It has a sign in it, but cards may follow: a date, a hyphened word, or a hyphened hand."""
    return bool(re.fullmatch(r"\d+([-/])\d+\1\d+|[^\W\d]+-[^\W\d]+", word) or _JOINED.fullmatch(word))


def _card(word: str) -> int | None:
    word = suited[1] if (suited := _WITH_SUIT.fullmatch(word)) else word
    if word.upper() in FACES or (suited and word in "Tt"):
        return FACES.get(word.upper(), 10)
    whole = re.fullmatch(r"(\d{1,3})(?:\.0{1,2})?", word)
    # 05 could be one card or two.
    is_card = whole and int(whole[1]) <= HIGHEST_CARD and (len(whole[1]) == 1 or int(whole[1][0]))
    return int(whole[1]) if whole and is_card else None


def _cards_of(word: str) -> tuple[int | None, Hand]:
    if (card := _card(word)) is not None:
        return card, ()
    if _JOINED.fullmatch(word):
        parts = re.findall(r"\w+", word)
    else:
        parts = re.findall(r"10|.", word) if _RUN_TOGETHER.fullmatch(word) else []
    cards = [card for card in map(_card, parts) if card is not None]
    return None, tuple(cards) if len(cards) == len(parts) else ()
