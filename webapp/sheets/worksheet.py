"""The hands on a worksheet, in versions of matched difficulty, and their answers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from solver import Rules
from solver.cards import in_order
from solver.rules import Hand
from solver.tricks import Trick, trick_in
from webapp.game.dealing.pool import Candidate, Pool
from webapp.game.search import Search

MOST_WAYS_LISTED = 12  # all that four cards have in the standard game; five can have hundreds
_RAMP_SHARES = {"easy": 4, "medium": 4, "hard": 3, "expert": 1}
_CHOICE = 3  # hands ranked for each one that is needed


class Question(NamedTuple):
    cards: Hand
    target: int | None = None  # where it has its own

    @property
    def in_order(self) -> "Question":
        return Question(in_order(self.cards), self.target)

    def rules(self, usual: Rules) -> Rules:
        return usual if self.target is None else replace(usual, target=self.target)


Version = Sequence[Question]
Piles = Mapping[str, Sequence[Candidate]]  # by level, easiest first


class Puzzle(NamedTuple):
    cards: Hand
    target: int
    level: str | None
    ways: list[str]  # easiest first
    unlisted_ways: int


def piles_of(pool: Pool, wanted_level: str) -> Piles:
    """What a sheet at this level draws on. "auto" is the ramp, which draws on all of them."""
    levels = pool.levels or {"": pool.solvable}
    return {name: hands for name, hands in levels.items() if wanted_level in ("auto", name)}


def deal_versions(piles: Piles, size: int, versions: int, seed: int) -> list[Version]:
    """No hand comes twice on a sheet, nor in two versions while the piles last. They hold `size` or more."""
    random = Random(seed)
    sheets: list[list[Question]] = [[] for _ in range(versions)]
    for name, places in _share_out(piles, size).items():
        for sheet, hands in zip(sheets, _matched(piles[name], places, versions, random), strict=True):
            sheet += (_shuffled(Question(hand.cards, hand.target), random) for hand in hands)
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
    different = {hand.in_order for hands in versions for hand in hands}
    solved = {hand: _solve(hand.cards, hand.rules(rules), trick) for hand in different}
    return [[solved[hand.in_order]._replace(cards=hand.cards) for hand in hands] for hands in versions]


def _solve(hand: Hand, rules: Rules, trick: Trick | None) -> Puzzle:
    ways, level = Search().study(hand, rules)
    shown = sorted(ways, key=lambda way: bool(trick) and trick_in(way) != trick)[:MOST_WAYS_LISTED]
    return Puzzle(hand, rules.target, level, shown, len(ways) - len(shown))


def _shuffled(hand: Question, random: Random) -> Question:
    return hand._replace(cards=tuple(random.sample(hand.cards, len(hand.cards))))


def _share_out(piles: Piles, size: int) -> dict[str, int]:
    """How many places each level gets: its share of the ramp, as far as its hands go."""
    places = dict.fromkeys(piles, 0)
    for _ in range(size):
        with_hands = [name for name in piles if places[name] < len(piles[name])]
        places[max(with_hands, key=lambda name: _RAMP_SHARES.get(name, 1) / (places[name] + 0.5))] += 1
    return {name: count for name, count in places.items() if count}


def _matched(pile: Sequence[Candidate], places: int, versions: int, random: Random) -> list[list[Candidate]]:
    """Each place takes its hands, one for each version, from neighbours in order of difficulty."""
    ranked = random.sample(pile, min(len(pile), _CHOICE * places * versions))
    ranked.sort(key=lambda hand: hand.seconds)
    sheets: list[list[Candidate]] = [[] for _ in range(versions)]
    for place in range(places):
        band = ranked[place * len(ranked) // places : (place + 1) * len(ranked) // places]
        spare = max(0, len(band) - versions)
        if versions > 1 and place == places - 1:
            spare //= 2  # the very hardest hands are too far apart to match
        start = random.randint(0, spare)
        neighbours = band[start : start + versions]
        drawn: list[Candidate] = []
        while len(drawn) < versions:
            drawn += random.sample(neighbours, len(neighbours))
        for sheet, hand in zip(sheets, drawn, strict=False):
            sheet.append(hand)
    if len(pile) < places * versions:
        # Versions have to share hands, so at least they have them in different places.
        for sheet in sheets[1:]:
            random.shuffle(sheet)
    return sheets
