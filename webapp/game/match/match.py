"""A match: seats on the same hand, under one clock and one way of scoring."""

from contextlib import suppress
from typing import Any, ClassVar, Literal, Protocol, Self

from msgspec import Struct, field

from webapp.game import intents
from webapp.game.clock import Clock
from webapp.game.dealing.setup import Setup
from webapp.game.dealing.sources import Source
from webapp.game.match.presence import GRACE_MS, Player, Presence
from webapp.game.match.scoring import Scoring
from webapp.game.match.seat import Result, Seat
from webapp.game.match.seats import Seats
from webapp.game.people.records import GLANCE_MS, SHARED
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal
from webapp.game.table.state import State
from webapp.game.world import World

Phase = Literal["lobby", "round", "reveal", "over"]
Dismissal = Literal["removed", "moved", "left", "deleted"]
ABANDONED_SECONDS = 12 * 3600  # a game left alone this long counts as finished


class Join(Struct, tag_field="type", tag="join"):
    code: str
    resume: bool = False  # after a lost connection: take no new seat


class Event(Struct):
    """What a seat will do by itself. The round's clock times it, so it waits out a pause or a restart."""

    ms: int
    seat: int
    intent: intents.Move | intents.Undo | intents.Skip


class Views(Protocol):
    """What each player may see of a match as it now stands."""

    def of(self, player: Player, now: int) -> State: ...

    def farewell(self, why: Dismissal, now: int) -> State:
        """For someone who no longer has a part in it."""


class Match(Seats, kw_only=True):
    is_race = True
    is_face_to_face: ClassVar[bool] = False  # so few play that all hear of everything, and at once

    id: str
    code: str = ""
    owner: str  # the profile that opened it
    class_id: str | None = None
    source: Source
    played_at: int  # Unix time: of its first round, or until then of its opening
    phase: Phase = "lobby"
    rounds: list[Deal] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)  # of this round, earliest first
    notes_absence: bool = True  # format 1 could not tell an absent player from one who made no move

    # What each kind of match decides

    @classmethod
    def begin(cls, opening: Any, world: World) -> Self:
        raise NotImplementedError

    @classmethod
    def own_code(cls, opening: Any, profile: str) -> str | None:
        """For a match that nobody joins. A profile has one under each such code, and `reopen` is called."""
        return None

    @classmethod
    def player_for(cls, opening: Any, profile: str) -> Player:
        return Player(profile, is_host=True)

    def reopen(self, opening: Any, world: World) -> None:
        raise NotImplementedError

    @property
    def label(self) -> str:
        """The title that its host gave it."""
        return ""

    @property
    def next_setup(self) -> Setup | None:
        """What `advance` may deal from."""
        return None

    def come_back(self, booted_at: int, reconnecting_ms: int) -> None:
        """It has been read from the database, and nobody has been here since the server started."""
        self.give_back(reconnecting_ms)

    @property
    def scoring(self) -> Scoring:
        raise NotImplementedError

    def check_entry(self, player: Player, may_sit: bool, idle_seconds: float) -> bool:
        """Refuse a player who may not come in. True for one who is to be given a seat."""
        raise NotImplementedError

    def check_intent(self, intent: intents.Intent, player: Player) -> Seat | None:
        """Refuse what the player may not ask. Returns their seat, if that is all that the intent changes."""
        raise NotImplementedError

    def act(self, intent: intents.Intent, player: Player, presence: Presence, world: World) -> None:
        """Do what `check_intent` has let through."""
        raise NotImplementedError

    def dismissal(self, cause: intents.Intent) -> Dismissal:
        """What to tell those who lost their seats by this."""
        return "left"

    def views(self, presence: Presence) -> Views:
        raise NotImplementedError

    def concerned_by(self, seat: Seat, intent: intents.Intent) -> list[Seat]:
        """The other seats that must hear at once of what this one has just done."""
        return []

    def is_on_the_wall(self, seat: Seat) -> bool:
        """If so, its every move is news to the host."""
        return False

    def points_in(self, deal: Deal) -> dict[int, int]:
        """By seat."""
        return self.scoring.points(self.solves(deal))

    # Seats

    def is_known_to(self, profile: str, as_host: bool) -> bool:
        """Whether it already has that part here, and so is not guessing at the code."""
        return profile == self.owner or (not as_host and self.has_a_place(profile))

    def admit(self, profile: str, world: World) -> None:
        """For someone whom `check_entry` has said yes to."""
        self.sit(profile, world)

    def sit(self, holder: str | None, world: World) -> Seat:
        seat = self._new_seat(holder, world)
        self._put_in_play(seat, world)
        return seat

    def _put_in_play(self, seat: Seat, world: World) -> None:
        self.check_space()
        self.seats[seat.id] = seat
        if (deal := self.hand_in_play) and seat.sits_out != deal.name:
            seat.results.setdefault(deal.name, Result(joined_ms=self.clock.elapsed(world.now)))

    def vacate(self, seat: Seat, world: World) -> None:
        """Free its holder. A seat that was there for a round stays, for the report and for handing over."""
        deal = self.hand_in_play
        if deal and seat.holder and (seat.has_solved(deal) or seat.sits_out == deal.name):
            self.solved_by_leavers[seat.holder] = deal.name
            if not seat.pupil:  # a pupil's is recorded when the round ends
                self._record_attempt(seat, deal, world)
        elif deal and seat.sits_out != deal.name:
            seat.results.setdefault(deal.name, Result())
        seat.holder = None
        if not seat.results:
            del self.seats[seat.id]

    # Rounds

    @property
    def hand_in_play(self) -> Deal | None:
        return self.rounds[-1] if self.phase == "round" else None

    @property
    def hands_in_play(self) -> list[Deal]:
        return [deal] if (deal := self.hand_in_play) else []

    def hand_for(self, seat: Seat, deal: Deal) -> Deal:
        """What that seat plays in the round of that deal."""
        return deal

    @property
    def played(self) -> list[Deal]:
        """The rounds that have reached their reveal."""
        return self.rounds[:-1] if self.phase == "round" else self.rounds

    def is_abandoned(self, idle_seconds: float) -> bool:
        return self.phase != "lobby" and idle_seconds > ABANDONED_SECONDS

    def solves(self, deal: Deal) -> dict[int, Result]:
        return {seat.id: seat.results[deal.name] for seat in self.counted_seats if seat.has_solved(deal)}

    def were_there(self, deal: Deal) -> list[Seat]:
        return [seat for seat in self.counted_seats if deal.name in seat.results or not self.notes_absence]

    def start_round(self, aim: int | None, seconds: int | None, world: World) -> None:
        """It takes the place of a round that is still in play."""
        deal = self._next_deal(aim, world)  # first, since others look at the match during a search
        if not self.rounds:
            self.played_at = int(world.unix_time)
        self.rounds = [*self.played, deal]
        self.enter_phase("round", world.now)
        self.clock = Clock(since=world.now, limit=seconds and seconds * 1000)

    def _next_deal(self, aim: int | None, world: World) -> Deal:
        return self.source.deal(world, aim)

    def play(self, seat: Seat, intent: intents.Intent, world: World) -> None:
        """People and timed events move through this alike."""
        deal = self.check_playing(seat)
        seat.play(intent, self.hand_for(seat, deal), self.clock.elapsed(world.now), world)

    def check_playing(self, seat: Seat) -> Deal:
        deal = self.hand_in_play
        if deal is None:
            raise Refused("not_playing")
        if not self.clock.running:
            raise Refused("paused")
        if seat.sits_out == deal.name:
            raise Refused("sits_out")
        return deal

    def end_round(self, presence: Presence, world: World) -> None:
        """Go on to the reveal. Everyone who was there has a result, and an attempt in their history."""
        deal, began = self.rounds[-1], world.now - self.clock.elapsed(world.now)
        for seat in self.seats.values():
            if seat.sits_out != deal.name and presence.was_here_since(self.players_of(seat), began):
                seat.results.setdefault(deal.name, Result())
            self._record_attempt(seat, deal, world)
        self.enter_phase("reveal", world.now)

    def _record_attempt(self, seat: Seat, deal: Deal, world: World) -> None:
        if deal.ways and (result := seat.results.get(deal.name)):
            result.partners = result.partners or list(seat.partners)
            players = [seat.pupil or seat.holder, *(partner.pupil for partner in result.partners)]
            mode = SHARED if result.partners else self.mode
            attempt = result.attempt(mode, self.hand_for(seat, deal), self.clock.elapsed(world.now))
            if result.found or result.passed or attempt.ms > GLANCE_MS:
                for player in filter(None, players):
                    world.record(attempt, player)

    def enter_phase(self, phase: Phase, now: int) -> None:
        self.clock.pause(now)
        self.phase, self.events = phase, []
        self.rev += 1

    # Time

    def schedule(self, event: Event) -> None:
        self.events = sorted([*self.events, event], key=lambda each: each.ms)

    def bearing_on_time(self, seat: Seat) -> object:
        """All that `deadline` reads of one seat. Most moves leave it as it was."""
        result = seat.results.get(self.rounds[-1].name) if self.rounds else None
        return (
            (result.is_open, result.ms, result.claim and result.claim.ends_ms)
            if result
            else (True, None, None)
        )

    def deadline(self, presence: Presence) -> int | None:
        """When `advance` has something to do."""
        next_event = self.clock.time_of(self.events[0].ms) if self.events else None
        return earliest(next_event, self._round_ends_at(presence))

    def advance(self, presence: Presence, world: World) -> None:
        while self.events and self.events[0].ms <= self.clock.elapsed(world.now):
            event = self.events.pop(0)
            if seat := self.seats.get(event.seat):
                with suppress(Refused):  # as a person's move would be, if the table has changed
                    self.play(seat, event.intent, world)
        ends_at = self._round_ends_at(presence)
        if ends_at is not None and ends_at <= world.now:
            self.end_round(presence, world)

    def _round_ends_at(self, presence: Presence) -> int | None:
        if self.phase != "round" or not self.clock.running:
            return None
        return earliest(self.clock.deadline, self._all_finished_at(presence))

    def _all_finished_at(self, presence: Presence) -> int | None:
        """Someone who has dropped is waited for a while, and so is a seat with events to come."""
        if self.events or not self.scoring.ends_when_all_have_finished:
            return None
        latest, has_anyone_finished = 1, False
        for seat in self.counted_seats:
            if seat.has_finished(self.rounds[-1]):
                has_anyone_finished = True
            elif (gone := presence.gone_since(self.players_of(seat))) is None:
                return None
            else:
                latest = max(latest, gone + GRACE_MS)
        return latest if has_anyone_finished else None


def new_id(world: World) -> str:
    return f"{world.random.getrandbits(64):016x}"


def earliest(*times: int | None) -> int | None:
    return min((time for time in times if time is not None), default=None)
