"""Deal as a real deck would, but repeat no hand until its pool is used up."""

from collections.abc import Sequence

from msgspec import field

from solver.effort import LEVELS
from webapp.game.dealing.pool import Candidate, Pool
from webapp.game.dealing.setup import Setup
from webapp.game.dealing.source import HandSource
from webapp.game.table.deal import Deal, lay_out
from webapp.game.world import World

SHARE_IMPOSSIBLE = 0.2


class Deck(HandSource, tag="deck"):
    setup: Setup = Setup()
    prefers_many_ways: bool = False
    seen: bytearray = field(default_factory=bytearray)  # one bit for each Candidate.number
    last: int = -1

    def deal(self, world: World, aim: int | None = None) -> Deal:
        setup = self.setup
        pool = world.search.pool(setup)
        if setup.dealing.impossible and pool.impossible and world.random.random() < SHARE_IMPOSSIBLE:
            piles = [pool.impossible]
        else:
            piles = _piles(pool, setup.dealing.level, aim)
            if self.prefers_many_ways:
                piles = [rich for pile in piles if (rich := [c for c in pile if c.has_many_ways])] or piles
        return self._deal_from(piles, world)

    def deal_gently(self, world: World) -> Deal:
        """Somebody's first hand: an easy one from 1 to 9, with several ways. For the standard setup."""
        easy = world.search.pool(self.setup).levels["easy"]
        return self._deal_from(
            [[hand for hand in easy if max(hand.cards) <= 9 and hand.has_many_ways]], world
        )

    def _deal_from(self, piles: Sequence[list[Candidate]], world: World) -> Deal:
        fresh = next(filter(None, map(self._unseen, piles)), None) or self._reshuffle(piles)
        (chosen,) = world.random.choices(fresh, [candidate.weight for candidate in fresh])
        deal = lay_out(tuple(world.random.sample(chosen.cards, len(chosen.cards))), self.setup.rules, world)
        self.seen += bytes(max(0, chosen.number // 8 + 1 - len(self.seen)))
        self.seen[chosen.number // 8] |= 1 << chosen.number % 8
        self.last = chosen.number
        return deal

    def _unseen(self, pile: Sequence[Candidate]) -> list[Candidate]:
        seen = self.seen.ljust(pile[-1].number // 8 + 1, b"\0")
        return [hand for hand in pile if not seen[hand.number // 8] >> hand.number % 8 & 1]

    def _reshuffle(self, piles: Sequence[list[Candidate]]) -> list[Candidate]:
        for pile in piles:
            for hand in pile:
                self.seen[hand.number // 8] &= ~(1 << hand.number % 8)
        return [hand for hand in piles[0] if hand.number != self.last] or piles[0]


def _piles(pool: Pool, level: str, aim: int | None) -> list[list[Candidate]]:
    """The piles to deal from, best first."""
    if level != "auto":
        return [pool.levels[level]]
    if aim is None or not pool.levels:
        return [pool.solvable]
    return [pool.levels[name] for name in sorted(pool.levels, key=lambda name: abs(LEVELS.index(name) - aim))]
