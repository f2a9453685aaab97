"""Read a typed answer into an expression, keeping the place of each part."""

import re
from collections.abc import Sequence

from solver.cards import card_of, card_worth
from solver.expression import Expression, Step
from solver.tokens import END, NUMBER, POINT, Span, Token, Unreadable

_CLOSER = {"(": ")", "[": "]", "{": "}"}
_WRITTEN = re.compile(r"\{(.+?)\}|(\d+)|\S")
_OUT_OF_PLACE = {"=": "equals", POINT: "decimal"}


class Reading:
    """A recursive-descent reading of one answer. Raises Unreadable.

    With `parts`, the tokens' numbers are indices into those.
    """

    def __init__(self, tokens: list[Token], parts: Sequence[Expression] = ()) -> None:
        self._parts = parts
        self.numbers: list[Token] = []
        self.step_spans: list[Span] = []  # in the order of expression.steps()
        self.unary_minus: Span | None = None
        self.ambiguity: Span | None = None
        self.loose_card: Span | None = None  # the 1/2 of 12/1/2, which is no card without brackets
        self.claim: Token | None = None  # the 24 of "… = 24"
        self._tokens = self._without_claim(tokens)
        self._at = 0
        if self._next.kind == END:
            raise Unreadable("empty", self._next.span)
        self.expression = self._sum()
        if self._next.kind != END:
            raise Unreadable(_OUT_OF_PLACE.get(self._next.kind, "unopened"), self._next.span)

    def _without_claim(self, tokens: list[Token]) -> list[Token]:
        kinds = [token.kind for token in tokens]
        if kinds[-3:] == ["=", NUMBER, END]:
            self.claim = tokens[-2]
            return [*tokens[:-3], Token(END, tokens[-3].span)]
        if kinds[:2] == [NUMBER, "="] and len(kinds) > 3:
            self.claim = tokens[0]
            return tokens[2:]
        # A bare equals sign is the habit of calculators (last) and spreadsheets (first).
        if kinds[-2:] == ["=", END]:
            return [*tokens[:-2], Token(END, tokens[-2].span)]
        return tokens[1:] if kinds[0] == "=" else tokens

    @property
    def _next(self) -> Token:
        return self._tokens[self._at]

    def _take(self) -> Token:
        self._at += 1
        return self._tokens[self._at - 1]

    def _sum(self) -> Expression:
        total = self._product()
        while self._next.kind in ("+", "-"):
            sign = self._take()
            total = Step(total, sign.kind, self._product())
            self.step_spans.append(sign.span)
        return total

    def _product(self) -> Expression:
        product = self._operand()
        division: Token | None = None
        while self._next.kind in ("*", "/", NUMBER, *_CLOSER):
            sign = self._take() if self._next.kind in ("*", "/") else self._implied_times(division)
            product = Step(product, sign.kind, self._operand())
            self.step_spans.append(sign.span)
            division = sign if sign.kind == "/" else None
        return product

    def _implied_times(self, division: Token | None) -> Token:
        before, after = self._tokens[self._at - 1], self._next
        if before.kind == after.kind == NUMBER:
            raise Unreadable("missing_operator", (before.span[0], after.span[1]))
        if division and not self.ambiguity:
            self.ambiguity = (division.span[0], after.span[1])
        return Token("*", after.span)

    def _operand(self) -> Expression:
        token = self._take()
        while token.kind == "-":
            self.unary_minus = self.unary_minus or token.span
            token = self._take()
        if token.kind == NUMBER:
            self.numbers.append(token)
            if token.holds and not self.loose_card and self._is_pulled_apart(token):
                self.loose_card = token.span
            if self._parts:
                return self._parts[int(token.number)]
            return token.card or card_worth(token.number.as_integer_ratio())
        if token.kind not in _CLOSER:
            raise self._missing_number(token)
        inner = self._sum()
        closer = self._take()
        if closer.kind == END:
            raise Unreadable("unclosed", token.span)
        if closer.kind != _CLOSER[token.kind]:
            raise Unreadable(_OUT_OF_PLACE.get(closer.kind, "mismatched"), closer.span)
        return inner

    def _is_pulled_apart(self, card: Token) -> bool:
        """Whether the signs beside the token just taken bind more tightly than the one within it."""
        before = self._tokens[self._at - 2].kind if self._at > 1 else "("
        if card.holds == "*":
            return before == "/"
        return before not in ("+", *_CLOSER) or self._next.kind in ("*", "/", *_CLOSER)

    def _missing_number(self, found: Token) -> Unreadable:
        before = self._tokens[self._at - 2]
        if found.kind == END:
            return Unreadable("unfinished", before.span)
        if before.kind == found.kind == "*":
            return Unreadable("other_operation", (before.span[0], found.span[1]))
        return Unreadable("missing_number", found.span)


def read(text: str) -> Expression:
    """The expression that `written` gave this text for."""
    tokens: list[Token] = []
    parts: list[Expression] = []
    for found in _WRITTEN.finditer(text):
        card = found[1] or found[2]
        tokens.append(Token(NUMBER if card else found[0], found.span(), len(parts)))
        if card:
            parts.append(card_of(int(card) if card.lstrip("-").isdecimal() else card))
    return Reading([*tokens, Token(END, (len(text), len(text)))], parts).expression
