"""The hands on a worksheet, in versions of matched difficulty, and their answers."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from solver import Rules, difficulty, solutions
from solver.cards import in_order
from solver.effort import level
from solver.rules import Hand
from solver.tricks import Trick, trick_of
from webapp.game.dealing.pool import Pool

MOST_WAYS_LISTED = 12  # all that four cards have in the standard game; five can have hundreds
_RAMP_SHARES = {"easy": 4, "medium": 4, "hard": 3, "expert": 1}
_CHOICE = 3  # hands ranked for each one that is needed

Version = Sequence[Hand]
Piles = Mapping[str, Sequence[Hand]]  # by level, easiest first


class Puzzle(NamedTuple):
    cards: Hand
    level: str | None
    ways: list[str]  # easiest first
    unlisted_ways: int


def piles_of(pool: Pool, wanted_level: str) -> Piles:
    """What a sheet at this level draws on. "auto" is the ramp, which draws on all of them."""
    levels = pool.levels or {"": pool.solvable}
    return {
        name: [hand.cards for hand in hands]
        for name, hands in levels.items()
        if wanted_level in ("auto", name)
    }


def deal_versions(piles: Piles, size: int, versions: int, rules: Rules, seed: int) -> list[Version]:
    """No hand comes twice on a sheet, nor in two versions while the piles last. They hold `size` or more."""
    random = Random(seed)
    sheets: list[list[Hand]] = [[] for _ in range(versions)]
    for name, places in _share_out(piles, size).items():
        for sheet, hands in zip(sheets, _matched(piles[name], places, versions, rules, random), strict=True):
            sheet += (_shuffled(hand, random) for hand in hands)
    return list(sheets)


def reorder(hands: Version, versions: int, seed: int) -> list[Version]:
    """Versions of a fixed list: the first as given, the others with hands and cards in other orders."""
    random = Random(seed)
    others = [
        [_shuffled(hand, random) for hand in random.sample(hands, len(hands))] for _ in range(versions - 1)
    ]
    return [hands, *others]


def solve_versions(
    versions: Sequence[Version], rules: Rules, trick: Trick | None = None
) -> list[list[Puzzle]]:
    """Can take seconds. The ways that use the trick come first."""
    different = {in_order(hand) for hands in versions for hand in hands}
    solved = {hand: _solve(hand, rules, trick) for hand in different}
    return [[solved[in_order(hand)]._replace(cards=hand) for hand in hands] for hands in versions]


def _solve(hand: Hand, rules: Rules, trick: Trick | None) -> Puzzle:
    ways = solutions(hand, rules)
    if trick:
        ways.sort(key=lambda way: trick_of(way.expression) != trick)
    listed = [str(way) for way in ways[:MOST_WAYS_LISTED]]
    return Puzzle(hand, level(hand, rules), listed, len(ways) - len(listed))


def _shuffled(hand: Hand, random: Random) -> Hand:
    return tuple(random.sample(hand, len(hand)))


def _share_out(piles: Piles, size: int) -> dict[str, int]:
    """How many places each level gets: its share of the ramp, as far as its hands go."""
    places = dict.fromkeys(piles, 0)
    for _ in range(size):
        with_hands = [name for name in piles if places[name] < len(piles[name])]
        places[max(with_hands, key=lambda name: _RAMP_SHARES.get(name, 1) / (places[name] + 0.5))] += 1
    return {name: count for name, count in places.items() if count}


def _matched(
    pile: Sequence[Hand], places: int, versions: int, rules: Rules, random: Random
) -> list[list[Hand]]:
    """Each place takes its hands, one for each version, from neighbours in order of difficulty."""
    ranked = random.sample(pile, min(len(pile), _CHOICE * places * versions))
    ranked.sort(key=lambda hand: difficulty(hand, rules) or 0)
    sheets: list[list[Hand]] = [[] for _ in range(versions)]
    for place in range(places):
        band = ranked[place * len(ranked) // places : (place + 1) * len(ranked) // places]
        spare = max(0, len(band) - versions)
        if versions > 1 and place == places - 1:
            spare //= 2  # the very hardest hands are too far apart to match
        start = random.randint(0, spare)
        neighbours = band[start : start + versions]
        drawn: list[Hand] = []
        while len(drawn) < versions:
            drawn += random.sample(neighbours, len(neighbours))
        for sheet, hand in zip(sheets, drawn, strict=False):
            sheet.append(hand)
    if len(pile) < places * versions:
        # Versions have to share hands, so at least they have them in different places.
        for sheet in sheets[1:]:
            random.shuffle(sheet)
    return sheets
