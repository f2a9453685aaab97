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
from solver.cards import card_of, in_order
from solver.effort import MOST_CARDS_WITH_LEVELS
from solver.expression import Expression, Step, steps, value, written
from solver.rules import Hand
from solver.strain import is_idle
from webapp.game.dealing.pack_hands import FOLDER, name_of, number_of
from webapp.game.dealing.packs import PACKS, Recipe
from webapp.game.dealing.setup import PackName

KEPT, COMPARED, DRAWN = 360, 1100, 60_000
LEAN = 1.5  # towards the easy end of those compared
HARDEST = 0.9  # the last tenth are a slog
SECONDS = ((4.5, 6.9), (7.0, 8.9), (9.0, 14.9))  # of the deck's easy, medium and hard hands
MOST_WAYS = 24
TIMES_TABLES = 12


class Choice(NamedTuple):
    effort: float
    name: str
    ways: list[str]


def special_cards(cards: Hand, recipe: Recipe) -> Hand:
    return tuple(card for card in cards if any(card in kind for kind in recipe.special))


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


def needs_its_cards(cards: Hand, rules: Rules, recipe: Recipe) -> bool:
    """No way can cancel a special card or multiply it away if the others cannot make the target alone."""
    if any(card_of(card).value == rules.target for card in cards):
        return False
    for special in special_cards(cards, recipe):
        others = [card for card in cards if card != special]
        parts = (part for size in range(2, len(cards)) for part in combinations(others, size))
        if any(solvable(part, rules) for part in parts):
            return False
    return True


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
    smaller, larger = factors(step)
    return larger <= recipe.largest_factor if recipe.largest_factor else smaller <= TIMES_TABLES


def suits_its_age(way: Expression, recipe: Recipe) -> bool:
    has_fact = any(step.op in "*/" for step in steps(way))
    return all(is_known(step, recipe) for step in steps(way)) and (has_fact or not recipe.largest_factor)


def step_effort(step: Step) -> float:
    """A rule of thumb: large numbers, going backwards, crossing a ten, and awkward parts cost more."""
    a, b, made = value(step.left), value(step.right), value(step)
    effort = {"+": 0.0, "-": 0.5, "*": 0.2, "/": 0.9}[step.op]
    effort += sum(log(each.denominator * (1 + abs(each.numerator) % 10)) / 4 for each in (a, b) if each % 1)
    effort += 0.4 * (b < 0) + 0.3 * (made < 0) + 0.6 * bool(made % 1)
    if step.op in "*/":
        return effort + sum(log(max(each, 2)) * (0.2 if each % 5 == 0 else 0.5) for each in factors(step))
    crosses_ten = (
        abs(a) % 10 + abs(b if step.op == "+" else made) % 10 > 10 if step.op == "+" else a % 10 < b % 10
    )
    return (
        effort
        + 0.3 * log(max(abs(a), abs(b), abs(made), 1))
        + 0.2 * log(max(min(abs(a), abs(b)), 1))
        + 0.5 * crosses_ten
    )


def effort(cards: Hand, rules: Rules, ways: list[Expression], recipe: Recipe) -> float:
    """How hard the easiest way is to work out, and how hard any is to find."""
    working = sum(map(step_effort, steps(ways[0]))) + 0.5 * len(special_cards(cards, recipe))
    if len(cards) == MOST_CARDS_WITH_LEVELS:
        return working + 1.5 * log(difficulty(cards, rules) or 1)
    return working - 0.7 * log(len(ways))


def worth_playing(pack: PackName, recipe: Recipe) -> Iterator[Choice]:
    numbers = set()
    for cards, rules in drawn(pack, recipe):
        name = name_of(cards, rules.target)
        if (
            number_of(name) in numbers
            or not solvable(cards, rules)
            or not needs_its_cards(cards, rules, recipe)
        ):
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
