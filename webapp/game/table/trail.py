"""Where the time of one hand went, told by the first move that lay on the table."""

from typing import Literal

from msgspec import Struct, field

from solver.completion import completion
from solver.rules import Hand
from webapp.game.table.deal import Deal
from webapp.game.table.position import Play, piles_after, value_of
from webapp.game.table.table import Table
from webapp.game.world import World

# No move made; a first move that cannot win; one that can; and what a skip took off the clock.
Use = Literal["no_move", "dead_end", "good_start", "skip"]
SLIP_MS = 1000  # a move that lay no longer was a slip, or the first digit of a longer number


class Spell(Struct):
    """All the time that was spent in one way."""

    use: Use
    first_move: Play | None = None
    ms: int = 0


class Trail(Struct):
    cards: Hand
    spells: list[Spell] = field(default_factory=lambda: [Spell("no_move")])
    current: int = 0

    def run_to(self, ms: int) -> None:
        """The hand has lasted this long. A clock that was given time back may read less than before."""
        spell = self.spells[self.current]
        spell.ms = max(0, spell.ms + ms - sum(each.ms for each in self.spells))

    def follow(self, table: Table, world: World) -> None:
        """The time from here on belongs to the table as it now lies."""
        first = table.plays[0] if table.plays else None
        last = self.spells[self.current]
        if last.first_move not in (None, first) and last.ms < SLIP_MS:
            self.spells[0].ms += self.spells.pop(self.current).ms
        known = [spell.first_move for spell in self.spells]
        if first and first not in known:
            deal = table.deal
            can_win = bool(table.found) or world.search.on_hand(len(deal.cards) - 1, _can_win, deal, first)
            self.spells.append(Spell("good_start" if can_win else "dead_end", first))
        self.current = [*known, first].index(first)


def _can_win(deal: Deal, first: Play) -> bool:
    left = [value_of(pile) for pile in piles_after(deal.cards, [first]).values()]
    return completion(left, deal.rules, deal.cards) is not None
