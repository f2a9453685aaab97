"""The searches that games need. This one runs them on the spot; a server sends the long ones away."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache

from solver import Rules
from solver.cards import in_order
from solver.effort import MOST_CARDS_WITH_LEVELS
from solver.rules import Hand
from webapp.game.dealing.pool import Pool, Study, study, survey
from webapp.game.dealing.setup import Setup
from webapp.game.refusal import Refused

T = TypeVar("T")
POOLS_KEPT = 48


class PoolKey(NamedTuple):
    rules: Rules
    deck: int
    cards: int
    need_fractions: bool


def _key_of(setup: Setup) -> PoolKey:
    return PoolKey(setup.rules, setup.dealing.deck, setup.dealing.count, setup.dealing.need_fractions)


class Search:
    def __init__(self) -> None:
        self._pools: LRUCache[PoolKey, Pool] = LRUCache(POOLS_KEPT)

    def on_hand(self, count: int, job: Callable[..., T], *arguments: Any) -> T:
        """Run a search over one hand of `count` cards."""
        return job(*arguments)

    def on_win(self, count: int, job: Callable[..., T], *arguments: Any) -> T:
        """Likewise, for the little work that a win needs, which must not queue behind hints."""
        return job(*arguments)

    def on_text(self, job: Callable[..., T], *arguments: Any) -> T:
        """Likewise for reading a list, which someone is watching as they type."""
        return job(*arguments)

    def on_many_hands(self, job: Callable[..., T], *arguments: Any) -> T:
        return job(*arguments)

    def study(self, cards: Hand, rules: Rules) -> Study:
        """A hand that a deck deals was studied when the deck was surveyed."""
        hand = in_order(cards)
        for key in self._pools:
            if key.rules == rules and (known := self._pools[key].studies.get(hand)):
                return known
        return self.on_hand(len(cards), study, cards, rules)

    def _survey(self, key: PoolKey) -> Pool:
        return self.on_many_hands(survey, *key)

    def prepare(self, setup: Setup) -> None:
        """Survey it here and now, whatever becomes of other searches."""
        self._pools[_key_of(setup)] = survey(*_key_of(setup))

    def is_at_hand(self, setup: Setup) -> bool:
        """Whether dealing from it needs no search."""
        return _key_of(setup) in self._pools and setup.dealing.count <= MOST_CARDS_WITH_LEVELS

    def pool(self, setup: Setup) -> Pool:
        """What this setup deals from, or a refusal that says why there is nothing."""
        rules, dealing = setup.rules, setup.dealing
        if dealing.need_fractions and not (rules.fractions and "/" in rules.operators):
            raise Refused("fractions_forbidden")
        key = _key_of(setup)
        pool = self._pools.get(key)
        if pool is None:
            pool = self._pools[key] = self._survey(key)
        if not pool.solvable:
            raise Refused(
                "no_hand_needs_fractions" if dealing.need_fractions else "nothing_to_deal",
                count=dealing.count,
                deck=dealing.deck,
                target=rules.target,
            )
        if dealing.trick and not (pool := pool.with_trick(dealing.trick)).solvable:
            raise Refused("no_hand_has_trick")
        if dealing.level != "auto" and dealing.level not in pool.levels:
            raise Refused("empty_level")
        return pool
