"""Split typed text into numbers, operators and brackets, however the keyboard spelled them."""

import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from solver.cards import Card
from solver.rules import FACES

Span = tuple[int, int]

NUMBER, END = "number", "end"
BREAK, POINT = "break", "point"  # only in working: between steps, and in a decimal
UNDEALT = "undealt"  # a power, a root or a letter that is on no card
FULL_STOPS = ".。｡"
_BREAKS = ",;\n\r\u2028、،؛" + FULL_STOPS
_SPELLINGS = {
    "+": "+➕﹢",
    "-": "-−–—‐‑‒―﹣➖ー˗",
    "*": "*xX×·⋅∙•∗✕✖⨯✗・･﹡хХ",
    "/": "/÷:∕⁄∶➗",
    "=": "=﹦",
    "(": "(﹙",
    ")": ")﹚",
    "[": "[【〔〖",
    "]": "]】〕〗",
    "{": "{﹛",
    "}": "}﹜",
}
_SYMBOLS = {spelling: symbol for symbol, spellings in _SPELLINGS.items() for spelling in spellings}
_EMOJI_STYLE = "\ufe0e\ufe0f"


class Token(NamedTuple):
    kind: str  # NUMBER, END, or the symbol in ASCII
    span: Span
    number: int | Fraction = 0
    card: Card | None = None  # where it is more than digits
    holds: str = ""  # "+" for n+3 and "*" for 1/2: a sign within it, which may need brackets


class Unreadable(Exception):
    """Text that is no expression. `cause` is a code, and `span` is where in the text."""

    def __init__(self, cause: str, span: Span) -> None:
        super().__init__(cause, span)
        self.cause = cause
        self.span = span


def narrow(character: str) -> str:
    """Full-width forms as ASCII. Not NFKC, which would read 5² as 52."""
    return chr(ord(character) - 0xFEE0) if "！" <= character <= "～" else character


def is_blank(character: str) -> bool:
    """Spaces, and the invisible marks that come along with pasted text."""
    return character.isspace() or character in _EMOJI_STYLE or unicodedata.category(character) == "Cf"


def in_ascii(text: str) -> str:
    """One spelling of each digit, sign, letter and space. Every character keeps its place."""
    return "".join(map(_in_ascii, map(narrow, text)))


def _in_ascii(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    if character in _BREAKS:
        return character if character in ".," else ";"
    if is_blank(character):
        return " "
    return _SYMBOLS.get(character, character.lower() if character.isascii() else character)


def without_full_stop(text: str) -> str:
    """People end an answer as they end a sentence."""
    last = next((at for at in reversed(range(len(text))) if not is_blank(text[at])), None)
    return text[:last] if last is not None and narrow(text[last]) in FULL_STOPS else text


def tokenize(text: str, as_working: bool = False, faces: Sequence[Token] = ()) -> list[Token]:
    """`faces` are parts that have been read already."""
    face_at = {at: face for face in faces for at in range(*face.span)}
    text = without_full_stop(text)
    tokens: list[Token] = []
    for at, character in enumerate(map(narrow, text)):
        span = (at, at + 1)
        if face := face_at.get(at):
            if face.kind == UNDEALT:
                raise Unreadable(UNDEALT, face.span)
            if at == face.span[0]:
                tokens.append(face)
        elif character.isdecimal():
            number: int | Fraction = int(character)
            if at and text[at - 1].isdecimal() and at - 1 not in face_at:
                earlier = tokens.pop()
                span, number = (earlier.span[0], at + 1), earlier.number * 10 + number
            tokens.append(Token(NUMBER, span, number))
        elif character.upper() in FACES:
            tokens.append(Token(NUMBER, span, FACES[character.upper()]))
        elif character in _SYMBOLS:
            tokens.append(Token(_SYMBOLS[character], span))
        elif as_working and character in _BREAKS:
            is_point = (
                character == "." and text[at - 1 : at].isdecimal() and text[at + 1 : at + 2].isdecimal()
            )
            tokens.append(Token(POINT if is_point else BREAK, span))
        elif not is_blank(character):
            raise Unreadable(_kind_of_stranger(character), span)
    return [*tokens, Token(END, (len(text), len(text)))]


def _kind_of_stranger(character: str) -> str:
    if character in "^!√%" or unicodedata.decomposition(character).startswith("<super>"):
        return "other_operation"
    return "decimal" if character in ".," else "character"
