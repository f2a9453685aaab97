"""The dailies: the same hands for everyone on a date, and one counted try. The youngest have their own."""

import hmac
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from random import Random
from typing import ClassVar, Literal

from webapp.game.clock import Clock
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.hand_list import HandList
from webapp.game.dealing.packs import PACKS, is_infants_pack
from webapp.game.dealing.setup import PackName, Setup
from webapp.game.intents import Start
from webapp.game.mode import translatable
from webapp.game.modes.race import Race, RaceState
from webapp.game.modes.solo import Solo
from webapp.game.people.records import DailyRecord
from webapp.game.table.table import Table
from webapp.game.world import World

OVERTIME_MS = 3_600_000  # a try this fresh may be finished after midnight


def local_time(unix_time: float, utc_offset_minutes: int) -> datetime:
    return datetime.fromtimestamp(unix_time, UTC) + timedelta(minutes=utc_offset_minutes)


class StartDaily(Start, tag="daily"):
    look: bool = False  # show the opening screen, and start no clock

    @property
    def own_pack(self) -> PackName | None:
        return self.setup.dealing.pack if self.setup else None


class DailyState(RaceState, kw_only=True):
    mode: Literal["daily"] = "daily"
    day: date
    total: int
    marks: list[bool]  # whether each hand so far was solved


class Daily(Race, kw_only=True):
    mode = "daily"
    title = translatable("Daily five")
    opening = StartDaily
    # Each hand's pack, and its level as an index into LEVELS.
    ramp: ClassVar[list[tuple[PackName, int]]] = [("full", level) for level in (0, 1, 1, 2, 3)]
    seed: ClassVar[str] = ""

    day: date = date.min

    @classmethod
    def kind_for(cls, start: StartDaily) -> type[Solo]:
        return daily_for(start.own_pack)

    @classmethod
    def hands_of(cls, day: date, world: World) -> HandList:
        """Seeded by the server's secret, so that the source code does not tell tomorrow's."""
        seed = hmac.digest(world.daily_secret, f"{cls.seed}{day}".encode(), "sha256")
        seeded = replace(world, random=Random(seed))
        decks = {pack: Deck(PACKS[pack].setup) for pack, _ in cls.ramp}
        deals = [decks[pack].deal(seeded, aim) for pack, aim in cls.ramp]
        targets: list[int | None] = [deal.rules.target for deal in deals]
        own_targets = targets if len(set(targets)) > 1 else []
        return HandList([deal.cards for deal in deals], deals[0].rules, targets=own_targets)

    def reopen(self, start: StartDaily, world: World) -> None:
        today = local_time(world.unix_time, start.utc_offset_minutes).date()
        if self.table:
            if self.hands_open(today, world.now):
                return
            self._abandon(self.table, world)
        before = (self.day, self.status)
        self.day, self.hands = today, world.past.daily(today, self.mode) or []
        self.clock = Clock(banked=sum(hand.ms for hand in self.hands))
        self.status = "over" if self.hands else "waiting"
        if not (self.hands or start.look):
            self._set_off(self.hands_of(today, world), world)
        self.rev += before != (self.day, self.status)

    def hands_open(self, today: date, now: int) -> int:
        """How many hands of a try can still be played."""
        is_open = self.table and (today == self.day or self.clock.elapsed(now) < OVERTIME_MS)
        return len(self.ramp) - len(self.hands) if is_open else 0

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
        return self._with_race(DailyState(day=self.day, total=len(self.ramp), marks=marks), now)


class JuniorDaily(Daily, kw_only=True):
    """Three hands of + and −. Each child sees them as her own pack's, so an infant has dots and no clock."""

    mode = "junior_daily"
    title = translatable("Daily three")
    ramp: ClassVar[list[tuple[PackName, int]]] = [("make-10", 0), ("to-20", 0), ("to-20", 1)]
    seed = "junior "

    setup: Setup = PACKS["to-20"].setup

    @staticmethod
    def setup_for(pack: PackName | None) -> Setup:
        """The packs that the hands are from are for infants. An older child gets plain cards and a clock."""
        own = PACKS["to-20"].setup
        return own if is_infants_pack(pack) else own.with_dealing(pack=None)

    def reopen(self, start: StartDaily, world: World) -> None:
        self.setup = self.setup_for(start.own_pack)
        super().reopen(start, world)

    @property
    def _dealt_under(self) -> Setup:
        return PACKS["to-20"].setup

    def view(self, now: int) -> DailyState:
        state = super().view(now)
        state.setup = self.setup
        return state


def daily_for(pack: PackName | None) -> type[Daily]:
    return JuniorDaily if pack and PACKS[pack].is_junior else Daily
