from collections import defaultdict
from dataclasses import astuple
from fractions import Fraction

import pytest
from hypothesis import given

from solver import Rules, check, difficulty, solutions, solvable
from solver.cards import card_worth
from solver.expression import Step, steps, value, written
from solver.reading import read
from solver.sameness import way_of
from tests.solver.brute_force import ALL_HANDS, right_answers, way
from tests.solver.strategies import any_rules, hands, mixed_hands, seeded


@pytest.fixture(scope="module")
def listed():
    return {hand: solutions(hand) for hand in ALL_HANDS}


def texts(cards, rules=None):
    return [str(solution) for solution in solutions(cards, rules or Rules())]


def as_steps(tree):
    if not isinstance(tree, tuple):
        return card_worth(tree.as_integer_ratio())
    return Step(as_steps(tree[0]), tree[1], as_steps(tree[2]))


def as_tree(part):
    return (as_tree(part.left), part.op, as_tree(part.right)) if isinstance(part, Step) else part.value


def awkwardness(expression):
    results = [value(step) for step in steps(expression)]
    return any(result < 0 for result in results), any(result.denominator > 1 for result in results)


def assert_reads_back(cards, found, rules):
    for solution in found:
        verdict = check(cards, str(solution), rules)
        assert verdict.ok, str(solution)
        assert as_tree(verdict.expression) == as_tree(solution.expression)


def assert_one_solution_for_each_way(cards, rules):
    answers = defaultdict(list)
    for answer in map(as_steps, right_answers(cards, *astuple(rules))):
        answers[way_of(answer)].append(answer)
    found = solutions(cards, rules)
    assert_reads_back(cards, found, rules)
    assert len(found) == len(answers)
    assert {way_of(solution.expression) for solution in found} == set(answers)
    for solution in found:
        if any(printed := awkwardness(solution.expression)):
            assert printed == min(map(awkwardness, answers[way_of(solution.expression)]))


def test_published_counts(listed):
    counts = [len(found) for found in listed.values()]
    assert (sum(counts), counts.count(1), counts.count(0)) == (3017, 515, 1820 - 1362)


def test_every_printed_solution_reads_back(listed):
    for hand, found in listed.items():
        assert_reads_back(hand, found, Rules())


def test_fractions_come_last_and_negatives_never(listed):
    for found in listed.values():
        awkward = [awkwardness(solution.expression) for solution in found]
        assert awkward == sorted(awkward)
        assert not any(negative for negative, _ in awkward)


@pytest.mark.parametrize(
    ("cards", "rules", "expected"),
    [
        ([3, 3, 8, 8], Rules(), ["8/(3-8/3)"]),
        ([3, 3, 8, 8], Rules(fractions=False), []),
        ([1, 1, 4, 6], Rules(), ["4*6*1*1"]),
        ([3, 5, 5, 8], Rules(), ["3*8+5-5", "(8-5)*(3+5)"]),
        ([1, 2, 3, 4], Rules(), ["2*3*4*1", "(1+2+3)*4", "(1+3)*(2+4)"]),
        ([0, 4, 6, 7], Rules(), ["4*6+0*7"]),
        ([2, 2], Rules(4), ["2+2", "2*2"]),
        ([1, 12, 13], Rules(operators="-"), ["13-(1-12)"]),
        ([1, 12, 13], Rules(operators="-", negatives=False), []),
        ([0, 0], Rules(1), []),
        ([-3, -8], Rules(negatives=False), ["(-8)*(-3)"]),
        ([12, "1/2"], Rules(fractions=False), ["12/(1/2)"]),
        ([48, "0.5"], Rules(), ["0.5*48"]),
        (["3²", 15], Rules(), ["9+15"]),
        ([4, 6, 2, "1/2"], Rules(operators="*/"), ["4*6*(1/2)*2"]),
        ([10, "4/3", "3/2"], Rules(5, fractions=False), ["10/((3/2)*(4/3))"]),
    ],
)
def test_natural_forms_easiest_first(cards, rules, expected):
    assert texts(cards, rules) == expected


def test_every_right_answer_has_one_listed_way():
    for hand in ALL_HANDS[::17]:
        assert_one_solution_for_each_way(hand, Rules())


@seeded(200)
@given(hands(2, 4), any_rules)
def test_every_right_answer_has_one_listed_way_under_any_rules(cards, rules):
    assert_one_solution_for_each_way(cards, rules)


@pytest.mark.parametrize(
    ("cards", "rules"),
    [
        ([0, 2, 3, 5, 24], Rules()),
        ([2, 3, 4, 6, 6], Rules()),
        ([1, 2, 3, 3, 7], Rules(7, "-*/")),
        ([0, 0, 2, 5, 7], Rules(7, "-/", fractions=False)),
        ([0, 2, 2, 3, 3, 7], Rules(7, "+/", fractions=False)),
    ],
)
def test_every_right_answer_has_one_listed_way_with_more_cards(cards, rules):
    assert_one_solution_for_each_way(cards, rules)


@seeded(250)
@given(mixed_hands(2, 4), any_rules)
def test_ways_with_other_cards_are_those_of_an_independent_brute_force(cards, rules):
    answers = right_answers([*map(Fraction, cards)], *astuple(rules))
    found = solutions(cards, rules)
    assert sorted(way(as_tree(each.expression)) for each in found) == sorted({*map(way, answers)})
    assert len({(way(answer), way_of(as_steps(answer))) for answer in answers}) == len(found)
    assert solvable(cards, rules) == (difficulty(cards, rules) is not None) == bool(answers)
    for solution in found:
        assert check(cards, str(solution), rules).ok
        assert read(written(solution.expression)) == solution.expression


@seeded(30)
@given(hands(5, 6), any_rules)
def test_large_hands_are_listed_rightly_in_any_order(cards, rules):
    found = solutions(cards, rules)
    assert_reads_back(cards, found, rules)
    assert len({way_of(solution.expression) for solution in found}) == len(found)
    assert solvable(cards, rules) == bool(found)
    assert solutions(cards[::-1], rules) == found
