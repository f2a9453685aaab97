"""What makes a move, a path and a hand easy or hard to see. Each name has a fitted weight."""

from collections.abc import Iterator
from itertools import combinations
from math import comb, log

from solver.paths import Move, Path, Ratio

Values = tuple[Ratio, ...]  # of the cards, rising
Features = Iterator[tuple[str, float]]

_ZERO, _ONE = (0, 1), (1, 1)
_NOUNS = {"+": "sum", "-": "difference", "*": "product", "/": "quotient"}


def _magnitude(number: Ratio) -> float:
    return abs(number[0]) / number[1]


def _size(magnitude: float) -> float:
    """People feel the size of a number on a log scale."""
    return log(1 + magnitude) / 2


def of_move(move: Move, is_first: bool, is_last: bool, target: int) -> Features:
    yield from _of_arithmetic(move)
    op, result = move[1], move[3]
    if is_last:
        yield "ends_in_sum", op == "+"
        return
    made = _magnitude(result)
    yield "step_size", _size(made)
    yield "step_is_fraction", result[1] != 1
    yield "step_is_odd", made > 1 and made % 2 == 1
    yield "step_is_round_above_target", made > target and 2 * made % target == 0
    if is_first:
        yield "opens_with_difference", op == "-"
        yield "opens_with_product", op == "*"
        yield "opens_with_one", result == _ONE
        yield "opens_with_factor_of_target", made > 1 and target % made == 0
        yield "opening_distance_from_target", abs(log((made + 1) / (target + 1)))


def _of_arithmetic(move: Move) -> Features:
    left, op, right, result = move
    neutral = _ZERO if op in "+-" else _ONE
    if right == neutral or (left == neutral and op in "+*"):
        yield "changes_nothing", 1
    elif result in (_ZERO, neutral):
        yield "cancels", 1
    else:
        a, b = _magnitude(left), _magnitude(right)
        yield f"{_NOUNS[op]}_size", _size(max(a, b, _magnitude(result)))
        if op in "+-":
            yield f"{_NOUNS[op]}_smallest_part", 2 * _size(min(a, b, _magnitude(result)))
            yield "counts_by_one", _ONE in (left, right)
        if op == "+":
            yield "doubles", left == right
            yield "carries", a % 10 + b % 10 > 10


def of_path(path: Path, hand: Values) -> Features:
    """What no single move shows: the cards picked first, and how the moves join up."""
    a, _, b, _ = path[0]
    yield "ways_to_pick_opening", log(comb(hand.count(a), 2) if a == b else hand.count(a) * hand.count(b))
    if (a, b) in (hand[-2:], hand[:-3:-1]):
        yield "opens_with_two_highest", 1
    if len(path) == 1:
        return
    (_, opening, _, opened), (left, op, right, made), last = path[0], path[-2], path[-1]
    if len(path) == 3:
        if opened not in (left, right):
            yield f"two_pairs_{'added' if last[1] in '+-' else 'multiplied'}", 1
            return
        yield "quotient_then_difference", opening == "/" and op == "-"
        yield "product_then_difference", opening == "*" and op == "-"
        yield "difference_then_sum", opening == "-" and op == "+"
        yield "result_taken_from_card", op == "-" and left != opened
    kept = last[2] if last[0] == made else last[0]
    yield "keeps_lowest_card", kept == hand[0]
    if last[1] == "*":
        yield "keeps_larger_factor", abs(kept[0]) * made[1] > abs(made[0]) * kept[1]
        yield "multiplies_a_sum", op == "+"
        yield "multiplies_a_quotient", op == "/"
    elif last[1] == "-":
        yield "result_taken_from_card", last[0] != made


def of_hand(hand: Values, target: int) -> Features:
    """What slows the search whichever path it ends on."""
    yield "base", 1
    yield "different_cards", len(set(hand))
    yield "ones", hand.count(_ONE)
    yield "large_primes", sum(abs(top) in (7, 11, 13) and bottom == 1 for top, bottom in hand)
    yield (
        "pair_makes_target",
        any(target * q * s in (p * s + r * q, p * r) for (p, q), (r, s) in combinations(hand, 2)),
    )
