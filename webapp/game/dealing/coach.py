"""The level called Auto: it follows the player, and brings missed hands back."""

from dataclasses import replace

from msgspec import field

from solver import Rules, solvable
from solver.effort import LEVELS
from solver.rules import Hand
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.source import HandSource
from webapp.game.people.records import Attempt
from webapp.game.table.deal import Deal, lay_out
from webapp.game.world import World

BRISK_MS = {"easy": 20_000, "medium": 30_000, "hard": 45_000, "expert": 70_000}
SLOW = 2.5  # times the brisk time
UP, DOWN_SLOW, DOWN_HINT, DOWN_MISS = 0.25, 0.15, 0.15, 0.4
COMEBACK_EVERY = 5
MISSED_LOOKED_AT = 500


class Coach(HandSource, tag="coach"):
    deck: Deck
    skill: float = 0.0  # 0 is easy and 3 is expert; in between, the two levels are mixed
    recent: list[Hand] = field(default_factory=list)
    since_comeback: int = 0
    is_reviewing: bool = False  # dealing the missed hands, for as long as there are any
    comeback: Hand | None = None  # the hand last dealt, if it is one that was missed

    def deal(self, world: World, aim: int | None = None) -> Deal:
        missed = self._next_to_review(world) if self.is_reviewing else self._due_comeback(world)
        self.comeback = missed[0] if missed else None
        if missed:
            return lay_out(*missed, world)
        return self.deck.deal(world, min(int(self.skill + world.random.random()), len(LEVELS) - 1))

    def learn(self, attempt: Attempt) -> None:
        self.recent = [*self.recent[1 - COMEBACK_EVERY :], tuple(sorted(attempt.cards))]
        self.since_comeback += 1
        if attempt.level is None:
            return
        brisk = BRISK_MS[attempt.level]
        if attempt.answer is None:
            change = -DOWN_MISS
        elif attempt.hints:
            change = -min(DOWN_HINT * attempt.hints, DOWN_MISS)
        else:
            change = UP if attempt.ms <= brisk else -DOWN_SLOW if attempt.ms > SLOW * brisk else 0
        self.skill = min(max(self.skill + change, 0), len(LEVELS) - 1)

    def _next_to_review(self, world: World) -> tuple[Hand, Rules] | None:
        missed = next((hand for hand in world.past.missed(2) if hand[0] != self.comeback), None)
        self.is_reviewing = missed is not None
        return missed

    def would_bring_back(self, cards: Hand, rules: Rules) -> bool:
        """Only Auto does, and only a hand that its deck could deal."""
        setup = self.deck.setup
        dealing = setup.dealing
        is_in_deck = len(cards) == dealing.count and min(cards) >= 1 and max(cards) <= dealing.deck
        if dealing.level != "auto" or rules != setup.rules or not is_in_deck:
            return False
        return not (dealing.need_fractions and solvable(cards, replace(rules, fractions=False)))

    def _due_comeback(self, world: World) -> tuple[Hand, Rules] | None:
        """Now and then, a hand that was missed a while ago."""
        if self.deck.setup.dealing.level != "auto" or self.since_comeback < COMEBACK_EVERY:
            return None
        self.since_comeback = 0
        missed = world.past.missed(MISSED_LOOKED_AT)
        return next(
            (hand for hand in missed if hand[0] not in self.recent and self.would_bring_back(*hand)), None
        )
