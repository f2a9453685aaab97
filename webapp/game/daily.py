"""The daily five: the same hands for everyone on a date, and one counted try."""

import hmac
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from random import Random

from msgspec import field

from webapp.game.clock import Clock
from webapp.game.deal import Deal
from webapp.game.dealer import Dealer
from webapp.game.intents import Start
from webapp.game.race import Race
from webapp.game.records import DailyRecord
from webapp.game.setup import Setup
from webapp.game.table import Table
from webapp.game.world import View, World

RAMP = (0, 1, 1, 2, 3)  # indices into LEVELS
OVERTIME_MS = 3_600_000  # a try this fresh may be finished after midnight


def local_time(unix_time: float, utc_offset_minutes: int) -> datetime:
    return datetime.fromtimestamp(unix_time, UTC) + timedelta(minutes=utc_offset_minutes)


def hands_of(day: date, world: World) -> list[Deal]:
    """Seeded by the server's secret, so that the source code does not tell tomorrow's."""
    seeded = replace(world, random=Random(hmac.digest(world.daily_secret, str(day).encode(), "sha256")))
    dealer = Dealer()
    return [dealer.deal(Setup(), seeded, aim) for aim in RAMP]


class Daily(Race, kw_only=True):
    mode = "daily"
    day: date = date.min
    coming: list[Deal] = field(default_factory=list)
    streak_before: int = 0

    def reopen(self, start: Start, world: World) -> None:
        today = local_time(world.unix_time, start.utc_offset_minutes).date()
        if self.table:
            if today == self.day or self.clock.elapsed(world.now) < OVERTIME_MS:
                return
            self._abandon(self.table, world)
        # The try just abandoned is not in the history yet.
        is_yesterdays = self.status == "over" and self.day == today - timedelta(days=1)
        if is_yesterdays and self.solved:
            self.streak_before = world.past.streak(self.day - timedelta(days=1)) + 1
        else:
            self.streak_before = world.past.streak(today - timedelta(days=1))
        before = (self.day, self.status)
        self.day, self.hands, self.dealt_at = today, world.past.daily(today) or [], 0
        self.clock = Clock(banked=sum(hand.ms for hand in self.hands))
        self.status = "over" if self.hands else "waiting"
        if not (self.hands or start.look):
            first, *self.coming = hands_of(today, world)
            self.status, self.table = "playing", Table(first)
            self.clock.resume(world.now)
        self.rev += before != (self.day, self.status)

    def _abandon(self, table: Table, world: World) -> None:
        self._settle(table, world)
        self.hands += [Table(deal).record(self.mode, 0) for deal in self.coming]
        self._finish(world)

    def _deal_on(self, world: World) -> Deal | None:
        return self.coming.pop(0) if self.coming else None

    def _finish(self, world: World) -> None:
        super()._finish(world)
        world.records.append(DailyRecord(self.day, self.hands))

    def _view(self, now: int) -> View:
        streak = self.streak_before
        if self.status == "over":
            streak = streak + 1 if self.solved else 0
        marks = [hand.answer is not None for hand in self.hands]
        return {**super()._view(now), "setup": Setup(), "day": self.day, "streak": streak, "marks": marks}
