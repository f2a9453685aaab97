"""The level called Auto: it follows the player, and brings missed hands back."""

from msgspec import Struct, field

from solver import Rules
from solver.effort import LEVELS
from solver.rules import Hand
from webapp.game.records import HandRecord
from webapp.game.setup import Setup
from webapp.game.world import World

BRISK_MS = {"easy": 20_000, "medium": 30_000, "hard": 45_000, "expert": 70_000}
SLOW = 2.5  # times the brisk time
UP, DOWN_SLOW, DOWN_HINT, DOWN_MISS = 0.25, 0.15, 0.15, 0.4
COMEBACK_EVERY = 5


class Coach(Struct):
    skill: float = 0.0  # 0 is easy and 3 is expert; in between, the two levels are mixed
    recent: list[Hand] = field(default_factory=list)
    since_comeback: int = 0

    def aim(self, world: World) -> int:
        return min(int(self.skill + world.random.random()), len(LEVELS) - 1)

    def learn(self, record: HandRecord) -> None:
        self.recent = [*self.recent[1 - COMEBACK_EVERY :], tuple(sorted(record.cards))]
        self.since_comeback += 1
        if record.level is None:
            return
        brisk = BRISK_MS[record.level]
        if record.answer is None:
            change = -DOWN_MISS
        elif record.hints:
            change = -min(DOWN_HINT * record.hints, DOWN_MISS)
        else:
            change = UP if record.ms <= brisk else -DOWN_SLOW if record.ms > SLOW * brisk else 0
        self.skill = min(max(self.skill + change, 0), len(LEVELS) - 1)

    def comeback(self, setup: Setup, world: World) -> tuple[Hand, Rules] | None:
        """Now and then, a hand that was missed a while ago and that this setup could deal."""
        if setup.dealing.level != "auto" or self.since_comeback < COMEBACK_EVERY:
            return None
        due = [
            hand for hand in world.past.missed(50) if hand[1] == setup.rules and hand[0] not in self.recent
        ]
        dealable = {candidate.cards for candidate in world.search.pool(setup).solvable} if due else set()
        self.since_comeback = 0
        return next((hand for hand in due if hand[0] in dealable), None)
