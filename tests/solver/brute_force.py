"""The slow, obvious searches. They share no code with `solver`. A number is a (top, bottom) pair."""

from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations
from math import gcd

ALL_HANDS = list(combinations_with_replacement(range(1, 14), 4))


def can_make(values, target=24, operators="+-*/", fractions=True, negatives=True):
    numbers = tuple(sorted(value.as_integer_ratio() for value in values))
    return _search(numbers, (target, 1), (operators, fractions, negatives))


@cache
def _search(numbers, target, rules):
    if len(numbers) == 1:
        return numbers[0] == target
    for i, j in permutations(range(len(numbers)), 2):
        rest = [number for at, number in enumerate(numbers) if at not in (i, j)]
        for _, result in _moves(numbers[i], numbers[j], *rules):
            if _search(tuple(sorted([*rest, result])), target, rules):
                return True
    return False


def right_answers(cards, target=24, operators="+-*/", fractions=True, negatives=True):
    """Every tree that makes the target, as nested (left, op, right)."""
    return _trees(tuple(sorted(cards)), (operators, fractions, negatives), only=(target, 1)).get(
        (target, 1), []
    )


def _trees(cards, rules, only=None):
    if len(cards) == 1:
        return {cards[0].as_integer_ratio(): [cards[0]]}
    trees = {}
    for left_cards, right_cards in _partings(cards):
        right_trees = _trees(right_cards, rules)
        for a, lefts in _trees(left_cards, rules).items():
            for b, rights in right_trees.items():
                for op, result in _moves(a, b, *rules):
                    if only in (None, result):
                        trees.setdefault(result, []).extend((x, op, y) for x in lefts for y in rights)
    return trees


def _partings(cards):
    orders = set(permutations(cards))
    return {(tuple(sorted(o[:cut])), tuple(sorted(o[cut:]))) for o in orders for cut in range(1, len(cards))}


@cache
def _moves(left, right, operators, fractions, negatives):
    (a, b), (c, d) = left, right
    results = {
        "+": (a * d + c * b, b * d),
        "-": (a * d - c * b, b * d),
        "*": (a * c, b * d),
        "/": (a * d, b * c),
    }
    moves = []
    for op, (top, bottom) in results.items():
        if op in operators and bottom:
            factor = gcd(top, bottom) if bottom > 0 else -gcd(top, bottom)
            top, bottom = top // factor, bottom // factor
            if (top >= 0 or negatives) and (bottom == 1 or fractions):
                moves.append((op, (top, bottom)))
    return moves


def way(tree):
    """Sameness, straight from docs/solver.md: (size, "card"), or (size, kind, one bag, the other)."""
    size = abs(_worth(tree))
    if not isinstance(tree, tuple):
        return size, "card"
    kind = "sum" if tree[1] in "+-" else "product"
    bags = {True: [], False: []}
    for part, is_up in _run(tree, kind, kind == "product" or _worth(tree) > 0):
        if abs(_worth(part)) != (kind == "product"):
            inner = way(part)
            is_up = is_up == (kind == "product" or _worth(part) > 0)
            bags[is_up] += inner[2] if inner[1] == kind else [inner]
            bags[not is_up] += inner[3] if inner[1] == kind else []
    ups, downs = sorted(bags[True]), sorted(bags[False])
    _drop_pairs(ups, downs, lambda a, b: a == b)
    _drop_pairs(ups, downs, lambda a, b: a[0] == b[0])
    for bag in (ups, downs) if kind == "product" else ():
        _drop_pairs(bag, bag, lambda a, b: a[1] == "card" and a[0].denominator > 1 and a[0] * b[0] == 1)
    if not downs and len(ups) < 2:
        return ups[0] if ups else (size, "card")
    return size, kind, tuple(ups), tuple(downs)


@cache
def _worth(tree):
    if not isinstance(tree, tuple):
        return Fraction(tree)
    a, b = _worth(tree[0]), _worth(tree[2])
    return {"+": a + b, "-": a - b, "*": a * b, "/": b and a / b}[tree[1]]


def _run(tree, kind, is_up):
    if not isinstance(tree, tuple) or (tree[1] in "+-") != (kind == "sum"):
        return [(tree, is_up)]
    return _run(tree[0], kind, is_up) + _run(tree[2], kind, is_up == (tree[1] in "+*"))


def _drop_pairs(bag, other, cancel):
    while pair := next(((a, b) for a in bag for b in other if cancel(a, b)), None):
        bag.remove(pair[0])
        other.remove(pair[1])


def last_step_tricks(cards):
    """The names of all the last steps that make 24 in whole numbers."""
    if len(cards) == 2:
        a, b = sorted(cards)
        products = {(3, 8): "3x8", (4, 6): "4x6", (2, 12): "2x12"}
        if (a, b) in ((0, 24), (1, 24)):
            return {"ones-and-zeros"}
        steps = {products.get((a, b)): a * b, "add-up": a + b, "overshoot": b - a, "divide": a and b / a}
        return {name for name, result in steps.items() if result == 24}
    found = set()
    for first, second in combinations(range(len(cards)), 2):
        a, b = sorted((cards[first], cards[second]))
        rest = [card for at, card in enumerate(cards) if at not in (first, second)]
        for made in {a + b, b - a, a * b, b // a if a and b % a == 0 else a + b}:
            found |= last_step_tricks([*rest, made])
    return found
