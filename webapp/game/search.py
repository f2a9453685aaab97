"""The searches that games need. This one runs them on the spot; a server sends the long ones away."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Any, TypeVar

from webapp.game.pool import Pool, survey
from webapp.game.refusal import Refused
from webapp.game.setup import Setup

T = TypeVar("T")
POOLS_KEPT = 48


class Search:
    def __init__(self) -> None:
        self._pools: OrderedDict[tuple[Any, ...], Pool] = OrderedDict()

    def on_hand(self, count: int, job: Callable[..., T], *arguments: Any) -> T:
        """Run a search over one hand of `count` cards."""
        return job(*arguments)

    def slowly(self, job: Callable[..., T], *arguments: Any) -> T:
        """Run a search over many hands."""
        return job(*arguments)

    def _survey(self, key: tuple[Any, ...]) -> Pool:
        return self.slowly(survey, *key)

    def pool(self, setup: Setup) -> Pool:
        """What this setup deals from, or a refusal that says why there is nothing."""
        rules, dealing = setup.rules, setup.dealing
        if dealing.need_fractions and not (rules.fractions and "/" in rules.operators):
            raise Refused("fractions_forbidden")
        key = (rules, dealing.deck, dealing.count, dealing.need_fractions)
        pool = self._pools.pop(key, None) or self._survey(key)
        self._pools[key] = pool
        if len(self._pools) > POOLS_KEPT:
            self._pools.popitem(last=False)
        if not pool.solvable:
            reason = "no_hand_needs_fractions" if dealing.need_fractions else "nothing_to_deal"
            raise Refused(reason, count=dealing.count, deck=dealing.deck, target=rules.target)
        if dealing.level != "auto" and dealing.level not in pool.levels:
            raise Refused("empty_level")
        return pool
