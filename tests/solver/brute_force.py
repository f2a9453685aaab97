"""The slow, obvious searches. They share no code with `solver`. A number is a (top, bottom) pair."""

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
        return {(cards[0], 1): [cards[0]]}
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
