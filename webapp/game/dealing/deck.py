"""Deal as a real deck would, but repeat no hand until its pool is used up."""

from bisect import bisect
from collections.abc import Sequence
from random import Random

from msgspec import field

from solver.effort import LEVELS
from solver.tricks import Trick
from webapp.game.dealing.packs import as_dealt
from webapp.game.dealing.pool import NUMBERS, Candidate, Pool
from webapp.game.dealing.setup import Setup
from webapp.game.dealing.source import HandSource
from webapp.game.table.deal import Deal, lay_out
from webapp.game.world import World

SHARE_IMPOSSIBLE = 0.2
SMALL_BELOW_SECONDS = 7  # a player who needs hands this easy needs small numbers too


class Deck(HandSource, tag="deck"):
    setup: Setup = Setup()
    prefers_many_ways: bool = False
    seen: bytearray = field(default_factory=bytearray)  # one bit for each Candidate.number
    last: int = -1

    def deal(self, world: World, aim: int | None = None) -> Deal:
        setup = as_dealt(self.setup)
        pool = world.search.pool(setup)
        if self._wants_impossible(pool, world):
            piles = [pool.impossible]
        else:
            piles = _piles(pool, setup.dealing.level, aim)
            if self.prefers_many_ways:
                piles = [rich for pile in piles if (rich := [c for c in pile if c.has_many_ways])] or piles
        return self.deal_from(piles, world, setup.dealing.trick)

    def deal_near(self, seconds: float, setup: Setup, world: World) -> Deal:
        """A hand that is predicted to take about this long. `setup` is its own, perhaps with fewer cards."""
        setup = as_dealt(setup)
        pool = world.search.pool(setup)
        piles = (
            [pool.impossible] if self._wants_impossible(pool, world) else _piles_near(pool, seconds, setup)
        )
        return self.deal_from(piles, world, setup.dealing.trick)

    def _wants_impossible(self, pool: Pool, world: World) -> bool:
        may_deal_one = bool(self.setup.dealing.impossible and pool.impossible)
        return may_deal_one and world.random.random() < SHARE_IMPOSSIBLE

    def deal_gently(self, world: World) -> Deal:
        """Somebody's first hand: from the deck, an easy one from 1 to 9 with several ways."""
        pool = world.search.pool(self.setup)
        if self.setup.dealing.pack:
            return self.deal_from([pool.by_seconds[: len(pool.solvable) // 6]], world)
        gentle = [hand for hand in pool.levels["easy"] if hand.is_up_to(9) and hand.has_many_ways]
        return self.deal_from([gentle], world)

    def deal_from(self, piles: Sequence[list[Candidate]], world: World, trick: Trick | None = None) -> Deal:
        """From the first pile that has a hand not yet seen."""
        chosen = self._choose(piles, world.random)
        cards = tuple(world.random.sample(chosen.cards, len(chosen.cards)))
        deal = lay_out(cards, chosen.rules_in(self.setup), world, trick)
        self._note_seen(chosen)
        return deal

    def draw_ahead(self, pool: Pool, seconds: float, random: Random) -> Candidate:
        """A hand to play later: of its level, or on Auto one that is predicted to take about this long."""
        level = self.setup.dealing.level
        piles = _piles_near(pool, seconds, self.setup) if level == "auto" else [pool.levels[level]]
        self._note_seen(chosen := self._choose(piles, random))
        return chosen

    def _choose(self, piles: Sequence[list[Candidate]], random: Random) -> Candidate:
        fresh = next(filter(None, map(self._unseen, piles)), None) or self._reshuffle(piles)
        return random.choices(fresh, [candidate.weight for candidate in fresh])[0]

    def _note_seen(self, chosen: Candidate) -> None:
        self.seen += bytes(max(0, chosen.number // 8 + 1 - len(self.seen)))
        self.seen[chosen.number // 8] |= 1 << chosen.number % 8
        self.last = chosen.number

    def _unseen(self, pile: Sequence[Candidate]) -> list[Candidate]:
        seen = self.seen.ljust(NUMBERS // 8 + 1, b"\0")
        return [hand for hand in pile if not seen[hand.number // 8] >> hand.number % 8 & 1]

    def _reshuffle(self, piles: Sequence[list[Candidate]]) -> list[Candidate]:
        for pile in piles:
            for hand in pile:
                self.seen[hand.number // 8] &= ~(1 << hand.number % 8)
        return [hand for hand in piles[0] if hand.number != self.last] or piles[0]


def _piles_near(pool: Pool, seconds: float, setup: Setup) -> list[list[Candidate]]:
    """The nearest thirtieth of the hands, and then the nearest sixth."""
    has_small = not setup.dealing.pack and seconds < SMALL_BELOW_SECONDS and len(pool.small_by_seconds) > 20
    hands = pool.small_by_seconds if has_small else pool.by_seconds
    middle = bisect(hands, seconds, key=lambda hand: hand.seconds)

    def nearest(count: int) -> list[Candidate]:
        first = max(0, min(middle - count // 2, len(hands) - count))
        return hands[first : first + count]

    return [nearest(max(8, len(hands) // 30)), nearest(max(20, len(hands) // 6))]


def _piles(pool: Pool, level: str, aim: int | None) -> list[list[Candidate]]:
    """The piles to deal from, best first."""
    if level != "auto":
        return [pool.levels[level]]
    if aim is None or not pool.levels:
        return [pool.solvable]
    return [pool.levels[name] for name in sorted(pool.levels, key=lambda name: abs(LEVELS.index(name) - aim))]
