"""Writes the packs' hands from their recipes: python -m tools.choose_hands [PACK ...]. See docs/packs.md."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, islice
from math import log
from random import Random
from typing import NamedTuple

from solver import Rules, difficulty, solutions, solvable
from solver.cards import Card, card_of, in_order
from solver.effort import MOST_CARDS_WITH_LEVELS
from solver.expression import Expression, Step, steps, value, written
from solver.rules import Hand
from solver.strain import is_idle
from webapp.game.dealing.pack_hands import FOLDER, name_of, number_of
from webapp.game.dealing.packs import PACKS, Recipe
from webapp.game.dealing.setup import PackName

KEPT, COMPARED, DRAWN = 360, 1000, 60_000
LEAN = 1.5  # towards the easy end of those compared
HARDEST = 0.9  # the last tenth are a slog
SECONDS = ((4.5, 6.9), (7.0, 8.9), (9.0, 14.9))  # of the deck's easy, medium and hard hands
MOST_WAYS = 24
TIMES_TABLES = 12


class Choice(NamedTuple):
    effort: float
    name: str
    ways: list[str]


def drawn(pack: PackName, recipe: Recipe) -> Iterator[tuple[Hand, Rules]]:
    """Different hands at random, and the same ones every time."""
    random, setup, seen = Random(pack), PACKS[pack].setup, set()
    for _ in range(DRAWN):
        count = random.randint(recipe.fewest_cards or setup.dealing.count, setup.dealing.count)
        special = random.sample(random.choice(recipe.special), random.randint(1, 2)) if recipe.special else []
        cards = in_order([*special, *random.choices(recipe.plain, k=count - len(special))])
        hand = cards, replace(setup.rules, target=random.choice(recipe.targets or [setup.rules.target]))
        if hand not in seen:
            seen.add(hand)
            yield hand


def needs_every_card(cards: Hand, rules: Rules) -> bool:
    """If no few of them make the target, no way can cancel a card or multiply it away."""
    parts = (part for size in range(2, len(cards)) for part in combinations(cards, size))
    is_on_a_card = any(card_of(card).value == rules.target for card in cards)
    return not (is_on_a_card or any(solvable(part, rules) for part in parts))


def factors(step: Step) -> list[Fraction]:
    """Of the times-table fact behind a product or a quotient, the smaller first."""
    return sorted(map(abs, (value(step.left if step.op == "*" else step), value(step.right))))


def is_known(step: Step, recipe: Recipe) -> bool:
    """Whether it does something, and a child of that age can do it."""
    a, b, made = value(step.left), value(step.right), value(step)
    lowest = -recipe.largest_step if any(card_of(kind[0]).value < 0 for kind in recipe.special) else 0
    if not (made and lowest <= made <= recipe.largest_step and made.denominator in recipe.denominators):
        return False
    if is_idle(a.as_integer_ratio(), step.op, b.as_integer_ratio()):
        return False
    if step.op in "+-":
        return True
    if made == 1:  # as in 2 × ½ or 7 ÷ 7
        return False
    smaller, larger = factors(step)
    return larger <= recipe.largest_factor if recipe.largest_factor else smaller <= TIMES_TABLES


def suits_its_age(way: Expression, recipe: Recipe) -> bool:
    has_fact = any(step.op in "*/" for step in steps(way))
    return all(is_known(step, recipe) for step in steps(way)) and (has_fact or not recipe.largest_factor)


def card_effort(card: Card) -> float:
    """To see what a special card is worth: eighths are harder than halves, and 2n+1 than 2n."""
    top, bottom = card.ratio
    face = card.face or ""
    if bottom > 1:
        return 0.7 * log(bottom) + 0.5 * log(top)
    return 0.3 * len(face) + 0.9 * any(mark in face for mark in "³∛") + 0.4


def factor_effort(factor: Fraction) -> float:
    is_round = factor == 5 or factor % 10 == 0 or factor % 25 == 0
    return log(max(float(factor), 2)) * (0.2 if is_round else 0.5 if factor <= TIMES_TABLES else 0.8)


def step_effort(step: Step) -> float:
    """Large numbers, going backwards, crossing a ten, and steps below zero or between wholes cost more."""
    a, b, made = value(step.left), value(step.right), value(step)
    effort = {"+": 0.0, "-": 0.5, "*": 0.2, "/": 0.9}[step.op]
    effort += 0.4 * (b < 0) + 0.3 * (made < 0) + 0.5 * bool(made % 1)
    if step.op in "*/":
        is_awkward_divisor = step.op == "/" and b % 1 and b.numerator != 1
        return effort + sum(map(factor_effort, factors(step))) + 1.2 * bool(is_awkward_divisor)
    least, middle, most = sorted(float(abs(each)) for each in (a, b, made))
    crosses_ten = least % 10 + middle % 10 > 10
    return effort + 0.3 * log(max(most, 1)) + 0.25 * log(max(least, 1)) + 0.6 * crosses_ten


def effort(cards: Hand, rules: Rules, ways: list[Expression], recipe: Recipe) -> float:
    """A rule of thumb for how hard the easiest way is to work out, and how hard any is to find."""
    special = [card_of(card) for card in cards if any(card in kind for kind in recipe.special)]
    working = sum(map(card_effort, special)) + sum(map(step_effort, steps(ways[0])))
    if len(cards) == MOST_CARDS_WITH_LEVELS:
        return working + 1.5 * log(difficulty(cards, rules) or 1)
    return working + 0.3 * len(cards) - 0.7 * log(len(ways))


def worth_playing(pack: PackName, recipe: Recipe) -> Iterator[Choice]:
    numbers = set()
    for cards, rules in drawn(pack, recipe):
        name = name_of(cards, rules.target)
        is_choosy = recipe.special or recipe.targets  # otherwise there are too few hands to lose any
        if number_of(name) in numbers or not solvable(cards, rules):
            continue
        # Hands with 1 + 1 are so easy that they would be all that a struggling player saw.
        if is_choosy and (cards.count(1) > 1 or not needs_every_card(cards, rules)):
            continue
        ways = [way.expression for way in solutions(cards, rules)]
        if len(ways) <= MOST_WAYS and suits_its_age(ways[0], recipe):
            numbers.add(number_of(name))
            yield Choice(round(effort(cards, rules, ways, recipe), 6), name, list(map(written, ways)))


def lines(pack: PackName, recipe: Recipe) -> Iterator[str]:
    """The easiest first, and a third at each level."""
    hands = sorted(islice(worth_playing(pack, recipe), COMPARED))
    if (spare := round(len(hands) * HARDEST) - KEPT) > 0:
        hands = [hands[at + round(spare * (at / KEPT) ** LEAN)] for at in range(KEPT)]
    for at, hand in enumerate(hands):
        level, part = divmod(len(SECONDS) * at / len(hands), 1)
        least, most = SECONDS[int(level)]
        is_slow_to_list = PACKS[pack].setup.dealing.count > MOST_CARDS_WITH_LEVELS
        ways = hand.ways if is_slow_to_list else []
        yield " ".join([hand.name, f"{least * (most / least) ** part:.2f}", str(len(hand.ways)), *ways])


def main(wanted: list[str]) -> None:
    for name, pack in PACKS.items():
        if pack.recipe and (name in wanted or not wanted):
            text = "\n".join(["# Written by tools/choose_hands.py.", *lines(name, pack.recipe), ""])
            (FOLDER / f"{name}.txt").write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
