"""The daily five: the same hands for everyone on a date, and one counted try."""

import hmac
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from random import Random
from typing import Literal

from solver import Rules
from webapp.game.clock import Clock
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.hand_list import HandList
from webapp.game.intents import Start
from webapp.game.mode import translatable
from webapp.game.modes.race import Race, RaceState
from webapp.game.people.records import DailyRecord
from webapp.game.table.table import Table
from webapp.game.world import World

RAMP = (0, 1, 1, 2, 3)  # indices into LEVELS
OVERTIME_MS = 3_600_000  # a try this fresh may be finished after midnight


def local_time(unix_time: float, utc_offset_minutes: int) -> datetime:
    return datetime.fromtimestamp(unix_time, UTC) + timedelta(minutes=utc_offset_minutes)


def hands_of(day: date, world: World) -> HandList:
    """Seeded by the server's secret, so that the source code does not tell tomorrow's."""
    seeded = replace(world, random=Random(hmac.digest(world.daily_secret, str(day).encode(), "sha256")))
    deck = Deck()
    return HandList([deck.deal(seeded, aim).cards for aim in RAMP], Rules())


class StartDaily(Start, tag="daily"):
    look: bool = False  # show the opening screen, and start no clock


class DailyState(RaceState, kw_only=True):
    mode: Literal["daily"] = "daily"
    day: date
    marks: list[bool]  # whether each hand so far was solved


class Daily(Race, kw_only=True):
    mode = "daily"
    title = translatable("Daily five")
    opening = StartDaily

    day: date = date.min

    def reopen(self, start: StartDaily, world: World) -> None:
        today = local_time(world.unix_time, start.utc_offset_minutes).date()
        if self.table:
            if self.hands_open(today, world.now):
                return
            self._abandon(self.table, world)
        before = (self.day, self.status)
        self.day, self.hands = today, world.past.daily(today) or []
        self.clock = Clock(banked=sum(hand.ms for hand in self.hands))
        self.status = "over" if self.hands else "waiting"
        if not (self.hands or start.look):
            self._set_off(hands_of(today, world), world)
        self.rev += before != (self.day, self.status)

    def hands_open(self, today: date, now: int) -> int:
        """How many hands of a try can still be played."""
        is_open = self.table and (today == self.day or self.clock.elapsed(now) < OVERTIME_MS)
        return len(RAMP) - len(self.hands) if is_open else 0

    def _settle(self, table: Table, world: World) -> None:
        """Each hand is on record at once, whether or not the try is finished."""
        super()._settle(table, world)
        world.record(DailyRecord(self.day, list(self.hands)))

    def _abandon(self, table: Table, world: World) -> None:
        self._settle(table, world)
        while self.source.hands_left:
            self.hands.append(Table(self.source.deal(world)).attempt(self.mode, 0, "too_late"))
        world.record(DailyRecord(self.day, self.hands))
        self._finish(world)

    def view(self, now: int) -> DailyState:
        marks = [hand.is_solved for hand in self.hands]
        return self._with_race(DailyState(day=self.day, marks=marks), now)
