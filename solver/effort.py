"""How long a hand takes a person. docs/difficulty.md explains the model."""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from math import exp, lcm, log, prod
from typing import TYPE_CHECKING

from solver.arithmetic import is_natural
from solver.cards import Card, cards_of, highest
from solver.effort_features import Values, of_hand, of_move, of_path
from solver.effort_weights import HAND_WEIGHTS, PATH_WEIGHTS, SPEED_UP
from solver.paths import Move, Path, paths
from solver.rules import FACES, STANDARD, Hand, Rules, as_hand
from solver.search import solvable
from solver.strain import is_familiar

if TYPE_CHECKING:
    from solver.rules import AnyCard

LEVELS = ("easy", "medium", "hard", "expert")
LEVEL_LIMITS = (7.0, 9.0, 15.0)  # the seconds at which each next level begins
MOST_CARDS_WITH_LEVELS = 4
SECONDS_PER_CARD = 1.0  # to read it and to move it, however plain the solution
_LONGEST_SEARCH = 600.0
_CARDS_IN_DATA = 4
_GROWTH_PER_CARD = 3.0
# Rules of thumb for cards that are more than digits. No times are known for them.
_PER_NEGATIVE_CARD, _PER_FRACTION_CARD, _PER_FACE = 1.15, 1.25, 1.15  # times the search
_SECONDS_PER_FACE = 1.0  # to work out a power, a root or a term
_NEGATIVE_STEP = -1.0  # a path's score, as in PATH_WEIGHTS
_FAMILIAR_FRACTION_STEP = -0.8  # in place of step_is_fraction


def difficulty(cards: "Sequence[AnyCard]", rules: Rules = STANDARD) -> float | None:
    """Predicted seconds for a person, or None when the hand is not solvable."""
    return _seconds(as_hand(cards), rules)


def level(cards: "Sequence[AnyCard]", rules: Rules = STANDARD) -> str | None:
    """One of LEVELS, or None when the hand is not solvable or has over four cards."""
    hand = as_hand(cards)
    seconds = _seconds(hand, rules) if len(hand) <= MOST_CARDS_WITH_LEVELS else None
    return None if seconds is None else LEVELS[bisect(LEVEL_LIMITS, seconds)]


@lru_cache(maxsize=8192)
def _seconds(hand: Hand, rules: Rules) -> float | None:
    search = _modelled_search if len(hand) <= MOST_CARDS_WITH_LEVELS else _rough_search
    seconds = search(hand, rules)
    if seconds is None:
        return None
    others = [card for card in cards_of(hand) if not card.is_plain]
    seconds *= _beyond_the_data(hand) * prod(map(_strangeness, others))
    return total_seconds(len(hand), seconds) + _SECONDS_PER_FACE * sum(map(_needs_working_out, others))


def _needs_working_out(card: Card) -> bool:
    return card.face is not None and not card.is_decimal


def _strangeness(card: Card) -> float:
    top, bottom = card.ratio
    return (
        _PER_NEGATIVE_CARD ** (top < 0)
        * _PER_FRACTION_CARD ** (bottom > 1)
        * _PER_FACE ** _needs_working_out(card)
    )


def total_seconds(card_count: int, search_seconds: float) -> float:
    # A soft ceiling, for large cards and targets far from the data. It keeps the order of hands.
    return SECONDS_PER_CARD * card_count + 1 / (1 / search_seconds + 1 / _LONGEST_SEARCH)


def _modelled_search(hand: Hand, rules: Rules) -> float | None:
    found = paths(hand, rules)
    if not found:
        return None
    values = tuple(card.ratio for card in cards_of(hand))
    score = _path_score if all(map(is_natural, values)) else _path_score_with_other_cards
    ease = sum(exp(score(path, values, rules.target)) for path in found)
    burden = sum(HAND_WEIGHTS[name] * amount for name, amount in of_hand(values, rules.target))
    return exp(burden - SPEED_UP * log(ease))


def _path_score(path: Path, hand: Values, target: int) -> float:
    score = 0.0
    for name, amount in of_path(path, hand):
        score += PATH_WEIGHTS[name] * amount
    for turn, move in enumerate(path, 1):
        score += _move_score(move, turn == 1, turn == len(path), target)
    return score


def _path_score_with_other_cards(path: Path, hand: Values, target: int) -> float:
    """A dealt ½ makes a fractional step less strange. Negative steps, which now count, are seen later."""
    score = _path_score(path, hand, target)
    parts = lcm(*(bottom for _, bottom in hand))
    for *_, result in path:
        score += _NEGATIVE_STEP * (result[0] < 0)
        if result[1] > 1 and is_familiar(result, parts):
            score += _FAMILIAR_FRACTION_STEP - PATH_WEIGHTS["step_is_fraction"]
    return score


@lru_cache(maxsize=8192)
def _move_score(move: Move, is_first: bool, is_last: bool, target: int) -> float:
    return sum(PATH_WEIGHTS[name] * amount for name, amount in of_move(move, is_first, is_last, target))


def _rough_search(hand: Hand, rules: Rules) -> float | None:
    """About a second for each different card, as on a typical hand of four."""
    return len(set(hand)) * _excess(rules.target, STANDARD.target) if solvable(hand, rules) else None


def _beyond_the_data(hand: Hand) -> float:
    """A judgement, since times are known only for four cards up to the king, where this is 1."""
    return _GROWTH_PER_CARD ** (len(hand) - _CARDS_IN_DATA) * _excess(float(highest(hand)), FACES["K"])


def _excess(number: float, usual: int) -> float:
    """Arithmetic by hand grows with the square of the digits."""
    return (log(max(number, usual)) / log(usual)) ** 2
