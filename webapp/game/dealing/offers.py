"""When Auto offers another pack: after a run of misses, or of quick wins."""

from msgspec import Struct

from webapp.game.dealing.pack_hands import predicted_seconds
from webapp.game.dealing.packs import Pack
from webapp.game.dealing.setup import PackName
from webapp.game.people.attempts import Attempt

MISSES, QUICK_WINS = 3, 6
QUICK = 2  # times the predicted time, which is half of what a newcomer is expected to take
REST = 20  # hands after an offer before there may be another


class Offers(Struct):
    pack: PackName | None = None  # it stands until the next hand ends
    misses: int = 0  # in a row
    quick_wins: int = 0
    rest: int = 0

    def learn(self, attempt: Attempt, played: Pack) -> None:
        """Only once the pack itself has nothing easier, or nothing harder, to give."""
        is_quick = attempt.ms / 1000 < QUICK * (predicted_seconds(attempt.cards, attempt.rules) or 0)
        self.quick_wins = self.quick_wins + 1 if is_quick and attempt.ending == "unaided" else 0
        self.misses = 0 if attempt.ending == "unaided" else self.misses + (not attempt.is_solved)
        self.pack, self.rest = None, max(0, self.rest - 1)
        if self.rest:
            return
        if self.misses >= MISSES and attempt.level == "easy" and not attempt.is_solved:
            self.pack = played.below
        elif self.quick_wins >= QUICK_WINS and attempt.level in ("hard", "expert"):
            self.pack = played.above
        if self.pack:
            self.rest = REST
