"""The searches that games need. This one runs them on the spot; a server sends the long ones away."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache

from solver import Rules
from solver.cards import in_order
from solver.effort import MOST_CARDS_WITH_LEVELS
from solver.rules import FEWEST_CARDS, Hand
from webapp.game.dealing.pack_hands import listed, pool_of
from webapp.game.dealing.packs import as_dealt
from webapp.game.dealing.pool import RANKS, Pool, Study, study, survey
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
        """A hand that a deck deals was studied when the deck was surveyed. A pack has levels of its own."""
        if of_pack := listed(cards, rules):
            return of_pack.ways or self.on_hand(len(cards), study, cards, rules)[0], of_pack.level
        hand = in_order(cards)
        for key in self._pools:
            if key.rules == rules and (known := self._pools[key].studies.get(hand)):
                return known
        return self.on_hand(len(cards), study, cards, rules)

    def _survey(self, key: PoolKey) -> Pool:
        return self.on_many_hands(survey, *key)

    def prepare(self, setup: Setup) -> None:
        """Survey it and the smaller hands of Auto here and now, whatever becomes of other searches."""
        for count in range(FEWEST_CARDS, setup.dealing.count + 1):
            key = _key_of(setup.with_dealing(count=count))
            self._pools[key] = survey(*key)

    def is_at_hand(self, setup: Setup) -> bool:
        """Whether dealing from it needs no search."""
        setup = as_dealt(setup)
        is_quick = setup.dealing.count <= MOST_CARDS_WITH_LEVELS
        return bool(setup.dealing.pack) or (is_quick and self._known(_key_of(setup)) is not None)

    def _known(self, key: PoolKey) -> Pool | None:
        if key not in self._pools and (whole := self._pools.get(key._replace(deck=RANKS))):
            self._pools[key] = whole.up_to(key.deck)
        return self._pools.get(key)

    def pool(self, setup: Setup) -> Pool:
        """What this setup deals from, or a refusal that says why there is nothing."""
        setup = as_dealt(setup)
        rules, dealing = setup.rules, setup.dealing
        if dealing.need_fractions and not (rules.fractions and "/" in rules.operators):
            raise Refused("fractions_forbidden")
        key = _key_of(setup)
        pool = pool_of(dealing.pack) if dealing.pack else self._known(key)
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
