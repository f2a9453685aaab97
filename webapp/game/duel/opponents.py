"""Whom a duel is against: the computer, friends with a code, or the other side of the screen."""

from contextlib import suppress
from typing import cast

from msgspec import Struct, field

from webapp.game.clock import earliest
from webapp.game.dealing.pack_hands import pack_of_hand
from webapp.game.duel import computer
from webapp.game.duel.state import DuelKind, Side, StartVersus
from webapp.game.intents import Skip
from webapp.game.match.match import Match, as_player
from webapp.game.match.presence import Player
from webapp.game.match.seat import Go, Seat
from webapp.game.refusal import Refused
from webapp.game.table.table import Table
from webapp.game.world import World

PREDICTED_SECONDS = 7.5  # of the hands that people are dealt on Auto
AFTER_A_PASS_MS = 2500


class Opponent(Struct, tag_field="kind"):
    @property
    def kind(self) -> DuelKind:
        return cast(DuelKind, self.__struct_config__.tag)

    @property
    def hand_seconds(self) -> float:
        return PREDICTED_SECONDS

    def holders(self, start: StartVersus, owner: str) -> list[str | None]:
        """One for each seat that the duel begins with."""
        return [owner]

    def is_asked_for(self, start: StartVersus, match: Match) -> bool:
        return False

    def players_of(self, match: Match, seat: Seat) -> list[Player]:
        return [as_player(seat.holder)] if seat.holder else []

    def deal(self, match: Match, world: World) -> None:
        """A hand has been dealt."""

    def answer_pass(self, match: Match, now: int) -> None:
        """Somebody has passed, so nobody need be waited for."""

    def deadline(self, match: Match) -> int | None:
        return None

    def advance(self, match: Match, world: World) -> None:
        pass


class Friends(Opponent, tag="friends"):
    pass


class Computer(Opponent, tag="computer"):
    """It has the last seat."""

    character: int
    events: list[computer.Event] = field(default_factory=list)  # of this hand, earliest first
    times: list[int | None] = field(default_factory=list)  # when it had, or would have had, each hand

    @property
    def hand_seconds(self) -> float:
        return computer.RIVALS[self.character].hand_seconds

    def holders(self, start: StartVersus, owner: str) -> list[str | None]:
        return [owner, None]

    def is_asked_for(self, start: StartVersus, match: Match) -> bool:
        return start.opponent == self.character

    def deal(self, match: Match, world: World) -> None:
        deal = match.rounds[-1]
        is_echo = self.character == computer.ECHO
        if is_echo and (paces := world.past.best_form(pack_of_hand(deal.cards, deal.rules))):
            self.events = computer.echo(paces[len(match.played) % len(paces)], deal, world.random)
        else:
            self.events = computer.plan(computer.RIVALS[self.character], deal, world.random)
        last = self.events[-1]
        self.times[len(match.played) :] = [None if isinstance(last.intent, Skip) else last.ms]

    def answer_pass(self, match: Match, now: int) -> None:
        if self.events:
            match.clock.banked += max(0, self.events[-1].ms - match.clock.elapsed(now) - AFTER_A_PASS_MS)

    def deadline(self, match: Match) -> int | None:
        return match.clock.time_of(self.events[0].ms) if self.events else None

    def advance(self, match: Match, world: World) -> None:
        self.move(match, world)

    def move(self, match: Match, world: World, but: int = 0) -> bool:
        """Make the moves that are due, but for the last few of its plan. False if there were none."""
        planned = len(self.events)
        while len(self.events) > but and self.events[0].ms <= match.clock.elapsed(world.now):
            with suppress(Refused):  # as a person's move would be, if the rules forbid it
                match.play(match.seat(max(match.seats)), self.events.pop(0).intent, world)
        return len(self.events) < planned


class SideBySide(Opponent, tag="side_by_side"):
    waits_seconds: list[int]  # of each side, at each deal
    held_back: dict[int, int] = field(default_factory=dict)  # until when on the round's clock, by seat

    def holders(self, start: StartVersus, owner: str) -> list[str | None]:
        return [side.profile for side in start.sides or ()]

    def is_asked_for(self, start: StartVersus, match: Match) -> bool:
        profiles = (seat.who for seat in match.seats.values())
        return start.sides == tuple(map(Side, profiles, self.waits_seconds))

    def players_of(self, match: Match, seat: Seat) -> list[Player]:
        return [as_player(match.venue.owner, False, list(match.seats).index(seat.id))]

    def deal(self, match: Match, world: World) -> None:
        waits = zip(match.seats, self.waits_seconds, strict=False)
        self.held_back = {seat: 1000 * seconds for seat, seconds in waits if seconds}
        for seat, ms in self.held_back.items():
            match.seat(seat).go = Go(Table(match.rounds[-1]), joined_ms=ms)

    def answer_pass(self, match: Match, now: int) -> None:
        for seat in self.held_back:
            match.go_of(match.seat(seat)).joined_ms = match.clock.elapsed(now)
        self.held_back = {}

    def deadline(self, match: Match) -> int | None:
        return earliest(*map(match.clock.time_of, self.held_back.values()))

    def advance(self, match: Match, world: World) -> None:
        elapsed = match.clock.elapsed(world.now)
        self.held_back = {seat: ms for seat, ms in self.held_back.items() if ms > elapsed}


AnyOpponent = Computer | Friends | SideBySide


def opponent_in(start: StartVersus) -> AnyOpponent:
    if start.sides:
        return SideBySide([side.waits_seconds for side in start.sides])
    return Computer(start.opponent) if start.opponent else Friends()
