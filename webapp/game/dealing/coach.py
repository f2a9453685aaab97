"""The level called Auto: it follows the player, and brings missed hands back."""

from msgspec import field

from solver import Rules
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

    def _due_comeback(self, world: World) -> tuple[Hand, Rules] | None:
        """Now and then, a hand that was missed a while ago and that this deck could deal."""
        setup = self.deck.setup
        if setup.dealing.level != "auto" or self.since_comeback < COMEBACK_EVERY:
            return None
        due = [
            hand for hand in world.past.missed(50) if hand[1] == setup.rules and hand[0] not in self.recent
        ]
        dealable = {candidate.cards for candidate in world.search.pool(setup).solvable} if due else set()
        self.since_comeback = 0
        return next((hand for hand in due if hand[0] in dealable), None)
