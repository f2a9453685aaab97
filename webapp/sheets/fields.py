"""A row of a list of hands as fields: each is a card, a word, a piece of arithmetic or an empty cell."""

import re
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from solver.cards import LARGEST_DENOMINATOR
from solver.hands import LETTER_VALUE, VULGAR_FRACTIONS, BadHand, read_card, with_terms_closed_up
from solver.rules import FACES, HIGHEST_CARD, Hand, Written

_CARD = r"(?:\d{1,3}|\b[AJQK]\b)"
_MARKS = [
    r"\(?\w{1,3}\)|\d{1,3}\.(?:-|(?=\t))|\w{1,4}\.(?= )|[A-Z]\.",  # 1) (a) 1.- B.
    r"#\d+(?=\s)|[-–*•·](?= )|[①-⒛❶-➓]|[一二三四五六七八九十]+、|\d{1,3}、(?!.*、)",
]
_MARK = re.compile(rf" *({'|'.join(_MARKS)}) *")
_BRACKETED = re.compile(rf"(?<![-+*/×÷])[(\[{{]\s*({_CARD}(?:[\s,;、]+{_CARD})+)\s*[)\]}}]", re.I)
_OPERAND = r"(?:[(\[] ?)*(?:\d+|\b[AJQK]\b)(?: ?[)\]])*"
_SUM = re.compile(rf"(?<![\w.]){_OPERAND}(?: ?[-–−+*/×÷x·:] ?{_OPERAND})+")
_TOKEN = re.compile(
    r"(?<=\t)(?=\t)|^(?=\t)|(?<![\w)])[-−]\d+|[\w\0]+(?:(?:[-–/.·]|(?<=\d):(?=\d\d\b))\w+)*|[?]"
)
_FILLER = re.compile(r"[ ,\t]+(?:and|y|&) |\s*[和与]\s*(?=\d)")
_ARTICLE = re.compile(r"\b(?:an?|una?) (?=\d)|(?<![^\t])[Aa] (?=[^\W\d]{2})")
_COUNTED = re.compile(  # words whose number is no card
    r"(?:day|week|hand|question|puzzle|problem|round|room|set|group|team|part|level|year|class|lesson|page|card"
    r"|challenge|task|station|unit|classe|reto|tarea|d[ií]a|semana|mano|pregunta|ejercicio|ronda|aula|grupo|equipo|nivel)s?(?<!cards)"
    r"|q|no|make|target|第",
    re.I,
)
_TARGET = re.compile(
    r"(?i)(?:(?:=>?|->|→) *(?=\d+\W*(?:\([^\d]*)?$)|(?:makes?|target|obtener|算)\W{0,2})(\d+)(?!\d|[\s,]+\d)"
)
_COUNT = re.compile(r"(?<![\w.])\d+ (?=ways?\b|points?\b|marks?\b|solutions?\b|puntos?\b|formas?\b|种)")
_NUMBER = rf"(?:\d*\.\d+|\d+[/⁄]\d+|\d*[{VULGAR_FRACTIONS}])"
_POWER = r"(?:[²³]|\^[23])"
RICH_CARD = re.compile(  # any but a whole number from 0 up, or a letter
    rf"(?<![^\t])[-−]?\d+ \d+/\d+(?![^\t])"  # a mixed number, in a cell of its own
    rf"|(?<![^\s,;:、(\[\"“])(?:(?:[-−]|(?<![^\W\d] )–)(?:{_NUMBER}|\d+)|{_NUMBER}"
    rf"|\d+{_POWER}|(?:[√∛]|sqrt)(?:\d+|\(\d+\))|(?:\d+[-−–+])?\d?n{_POWER}?(?:[-−–+/÷]\d+)*(?:@\d+)?)"
    r"(?=\.?(?![^\s,;、)\]\"”])|[=。])"
)
DATE = re.compile(
    r"\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4}|\d\d?[/.]\d\d?[/.]\d\d|\d\d?-[^\W\d]{3}|[^\W\d]{3}-\d\d"
)


class Field(NamedTuple):
    text: str
    cell: int  # as a spreadsheet would count, or the word's place in a line with no cells
    joint: str  # what parts it from the field before; a tab stands for a cell's edge
    card: Written | None = None
    packed: Hand = ()  # the cards of a word like 3388 or 1-5-5-5
    after: str = ""  # the word before it in its cell

    @property
    def is_label(self) -> bool:
        return bool(_COUNTED.fullmatch(self.after)) and self.joint in (" ", ".", "#", "")


class Fields(NamedTuple):
    mark: str  # a list's number or bullet
    cells: list[str]
    fields: list[Field]
    target: str  # the number that it says to make, if any
    has_no_n: bool = False  # for a term of its own


def parts_of(cells: list[str]) -> list[str]:
    """The row as text, with a tab between cells. Several bracketed or numbered hands make a row each."""
    text = "\t".join(cells).rstrip("\t")
    hands = _BRACKETED.findall(text)
    numbered = (
        re.split(r"\s(?=(?:\(?\w{1,2}\)|\d+\. |[①-⒛]) ?\d+[\s,]+\d)", text) if _MARK.match(text) else [text]
    )
    others = re.findall(r"(?<!\d)\d+(?:[\s,]+\d+){2,}", _BRACKETED.sub("/", text))
    return hands + others if len(hands) > 1 else numbered


def fields_of(text: str, count: int | None, has_decimal_commas: bool, n: str | None = None) -> Fields:
    """`count`, the number of cards in a hand, helps to tell a hand from its answer.

    Rich cards are looked for only if `n` is given. It is empty while the list has not said what n is.
    """
    if n is not None:
        text = with_terms_closed_up(LETTER_VALUE.sub("", text)).rstrip(", \t")
    mark, target = _MARK.match(text), _TARGET.search(text)
    text = _FILLER.sub("&", re.sub("[♠♥♦♣♤♡♢♧]\ufe0f?|'", " ", text[mark.end() if mark else 0 :]))
    text = re.sub(r"(?<=[\u3400-\u9fff])(?=\d)|(?<=\d)(?=[\u3400-\u9fff])", " ", text)
    if re.search(r"[^\W\d]{3}", text):
        text = _COUNT.sub("", _ARTICLE.sub("", text))
    if has_decimal_commas and count != 2:
        text = re.sub(r"(?<![^\t])([-−]?\d+),(\d+)(?![^\t])", r"\1.\2", text)
    hidden = text if n is None else RICH_CARD.sub(lambda card: "0" * len(card[0]), text)
    hidden = _SUM.sub(lambda found: _hidden_if_arithmetic(found[0], count or 4), hidden)
    fields: list[Field] = []
    end = 0
    for at, token in enumerate(_TOKEN.finditer(hidden)):
        between, word, end = hidden[end : token.start()], text[slice(*token.span())], token.end()
        joint = re.sub("[–—]", "-", between.replace(" ", "")) or between[:1]
        if joint == "&" and fields[1:]:
            joint = fields[-1].joint
        is_after_word = (
            fields and "\t" not in between and fields[-1].text.isalpha() and fields[-1].card is None
        )
        cell = text.count("\t", 0, token.start()) if "\t" in text else at
        is_rich = n is not None and RICH_CARD.fullmatch(word)
        card, packed = (_rich_card(word, n or ""), ()) if is_rich else _cards_of(word)
        fields.append(Field(word, cell, joint, card, packed, fields[-1].text if is_after_word else ""))
    cells = text.split("\t") if "\t" in text else [each.text for each in fields]
    has_no_n = any("@" in str(it.card) and _rich_card(it.text, n or "", "") is None for it in fields)
    return Fields(mark[1] if mark else "", cells, fields, target[1] if target else "", has_no_n)


def _hidden_if_arithmetic(text: str, count: int) -> str:
    """In "6 - 6+6+6+6" the first 6 is a card. Dashes or slashes alone, or one colon, only part cards."""
    starts = [each.start() for each in re.finditer(_OPERAND, text)]
    kept = text[: starts[-count]] if len(starts) > count else ""
    kept = kept if re.search(r"(?: [-–] |: ?)$", kept) else ""
    is_arithmetic = re.search(r"[+*×÷x()\[\]]|/.*[-–−]|[-–−].*/", text[len(kept) :])
    return kept + "\0" * (len(text) - len(kept)) if is_arithmetic else text


def _card(word: str) -> int | None:
    word = suited[1] if (suited := re.fullmatch(r"(?i)(1[0-3]|[1-9AJQKT])[SHDC]", word)) else word
    if word.upper() in FACES or (suited and word in "Tt"):
        return FACES.get(word.upper(), 10)
    whole = re.fullmatch(r"(0|[1-9]\d{0,2})(?:\.0{1,2})?", word, re.ASCII)  # 05 could be one card or two
    return int(whole[1]) if whole and int(whole[1]) <= HIGHEST_CARD else None


def _rich_card(word: str, n: str, stand_in: str = "1") -> Written | None:
    if re.fullmatch(r"-?\d{1,3}\.\d{6,20}", word):  # how a spreadsheet keeps a third
        near = Fraction(word).limit_denominator(LARGEST_DENOMINATOR)
        word = str(near) if abs(near - Fraction(word)) < 1e-6 else word
    for value in (n, stand_in):
        with suppress(BadHand):
            return read_card(word, value)
    return None


def _cards_of(word: str) -> tuple[int | None, Hand]:
    if (card := _card(word)) is not None:
        return card, ()
    is_joined = re.fullmatch(r"\w+([-–/.·])\w+(?:\1\w+)+", word)
    is_run_together = re.fullmatch(r"(?i)(?:10|[1-9AJQK]){3,}", word)
    parts = re.findall(r"\w+" if is_joined else "10|.", word) if is_joined or is_run_together else []
    cards = [card for card in map(_card, parts) if card is not None]
    return None, tuple(cards) if len(cards) == len(parts) else ()
