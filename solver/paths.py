"""Every sequence of moves by which a person could take a small hand to the target."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import gcd

from solver.cards import card_of
from solver.rules import Hand, Rules

# Plain tuples, because Fraction and named tuples would take most of the time.
Ratio = tuple[int, int]  # numerator and positive denominator, in lowest terms
Move = tuple[Ratio, str, Ratio, Ratio]  # left, operator, right, result
Path = tuple[Move, ...]
Table = tuple[Ratio, ...]  # the values in play, sorted


def paths(hand: Hand, rules: Rules) -> list[Path]:
    """Equal values count as one card, and `a+b` and `b+a` as one move."""
    table = tuple(sorted(card_of(card).ratio for card in hand))
    return _finder(rules, table[0][0] < 0).paths(table)


def _ratio(numerator: int, denominator: int) -> Ratio:
    divisor = gcd(numerator, denominator) if denominator > 0 else -gcd(numerator, denominator)
    return numerator // divisor, denominator // divisor


def _all_moves(a: Ratio, b: Ratio) -> Iterator[Move]:
    (p, q), (r, s) = a, b
    yield a, "+", b, _ratio(p * s + r * q, q * s)
    yield a, "*", b, _ratio(p * r, q * s)
    yield a, "-", b, _ratio(p * s - r * q, q * s)
    if r:
        yield a, "/", b, _ratio(p * s, q * r)
    if a != b:
        yield b, "-", a, _ratio(r * q - p * s, q * s)
        if p:
            yield b, "/", a, _ratio(q * r, p * s)


class _Finder:
    """The search under one set of rules, with what it remembers between hands."""

    def __init__(self, rules: Rules, negative_cards: bool) -> None:
        self._rules = rules
        self._target = (rules.target, 1)
        # With + at hand people subtract the smaller number, and no solvable hand is lost that way.
        self._signed = rules.negatives and (negative_cards or "+" not in rules.operators)
        self._moves = lru_cache(maxsize=4096)(self._allowed_moves)
        self._partners = lru_cache(maxsize=1024)(self._possible_partners)
        self._endings = lru_cache(maxsize=16384)(self._paths_of_three)

    def paths(self, table: Table) -> list[Path]:
        if len(table) == 2:
            return [(move,) for move in self._moves(*table) if move[3] == self._target]
        if len(table) == 3:
            return list(self._endings(table))
        return [
            (move, *ending)
            for (a, b), rest in self._picks(table).items()
            for move in self._moves(a, b)
            for ending in self._endings(tuple(sorted((*rest, move[3]))))
        ]

    @staticmethod
    def _picks(table: Table) -> dict[Table, Table]:
        """Each pair, with what it leaves: the complements of combinations come in reverse order."""
        rests = reversed(list(combinations(table, len(table) - 2)))
        return dict(zip(combinations(table, 2), rests, strict=True))

    def _paths_of_three(self, table: Table) -> tuple[Path, ...]:
        a, b, c = table
        found: list[Path] = []
        for pair, third in {(a, b): c, (a, c): b, (b, c): a}.items():
            partners = self._partners(third)
            for move in self._moves(*pair):
                if move[3] in partners:
                    found += [(move, last) for last in partners[move[3]]]
        return tuple(found)

    def _possible_partners(self, held: Ratio) -> dict[Ratio, list[Move]]:
        """The values that make the target with `held`, and by which moves."""
        candidates = {move[3] for move in _all_moves(self._target, held)}
        return {
            partner: [move for move in self._moves(*sorted((held, partner))) if move[3] == self._target]
            for partner in candidates
        }

    def _allowed_moves(self, a: Ratio, b: Ratio) -> tuple[Move, ...]:
        operators, fractions = self._rules.operators, self._rules.fractions
        return tuple(
            move
            for move in _all_moves(a, b)
            if move[1] in operators and (fractions or move[3][1] == 1) and (self._signed or move[3][0] >= 0)
        )


_finder = lru_cache(maxsize=2)(_Finder)
