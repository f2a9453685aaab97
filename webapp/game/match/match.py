"""A match: seats on the same hand, under one clock and one way of scoring."""

from functools import cached_property, lru_cache
from typing import Any, ClassVar, Self

from msgspec import field
from msgspec.structs import asdict, replace

from solver.cards import in_order
from webapp.game import intents
from webapp.game.clock import Clock, earliest
from webapp.game.dealing.sources import Source
from webapp.game.match.messages import Phase
from webapp.game.match.presence import GRACE_MS, Player, Presence
from webapp.game.match.results import Results
from webapp.game.match.seat import Go, Result, Seat, mark_of
from webapp.game.match.venue import Venue
from webapp.game.mode import Game
from webapp.game.people.attempts import Ending
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal
from webapp.game.table.table import Table
from webapp.game.world import World

as_player = lru_cache(maxsize=8192)(Player)  # asked for every seat, whenever a host hears news


class Match(Game, kw_only=True):
    is_face_to_face: ClassVar[bool] = False  # so few play that all hear of everything, and at once

    id: str
    number: int = 1  # among the games of its venue
    source: Source
    played_at: int  # Unix time: of its first round, or until then of its opening
    phase: Phase = "lobby"
    rounds: list[Deal] = field(default_factory=list)

    @cached_property
    def venue(self) -> Venue:
        return Venue()

    @cached_property
    def results(self) -> Results:
        return Results()

    # What each kind of match decides

    @classmethod
    def begin(cls, opening: Any, venue: Venue, world: World) -> Self:
        raise NotImplementedError

    @property
    def played_as(self) -> str:
        """The mode of its attempts."""
        return self.mode

    @property
    def label(self) -> str:
        """The title that its host gave it."""
        return ""

    def come_back(self, booted_at: int, reconnecting_ms: int) -> None:
        """It has been read from the database, and nobody has been here since the server started."""
        self.give_back(reconnecting_ms)

    def check_entry(self, player: Player, may_sit: bool) -> bool:
        """Refuse a player who may not come in. True for one who is to be admitted."""
        raise NotImplementedError

    def admit(self, profile: str, world: World) -> None:
        raise NotImplementedError

    def may_watch(self, profile: str) -> bool:
        raise NotImplementedError

    def check_intent(self, intent: intents.Intent, player: Player) -> Seat | None:
        """Refuse what the player may not ask. Returns their seat, if that is all that the intent changes."""
        raise NotImplementedError

    def act(self, intent: intents.Intent, player: Player, presence: Presence, world: World) -> None:
        """Do what `check_intent` has let through."""
        raise NotImplementedError

    def concerned_by(self, seat: Seat, intent: intents.Intent) -> list[Seat] | None:
        """If what it has just done is news to the host: the other seats that must hear of it at once."""
        return None

    def hand_for(self, seat: Seat) -> Deal:
        """What that seat plays in the latest round."""
        return self.rounds[-1]

    def place_of(self, seat: Seat) -> int | None:
        return None

    def points_in(self, deal: Deal) -> dict[int, int]:
        """By seat."""
        raise NotImplementedError

    def _ends_early_at(self, presence: Presence) -> int | None:
        raise NotImplementedError

    # Seats

    @cached_property
    def seats(self) -> dict[int, Seat]:
        """Those in this game."""
        everyone = self.venue.seats.values()
        return {seat.id: seat for seat in everyone if self.number in seat.games and seat.role != "partner"}

    def seat(self, seat_id: int) -> Seat:
        if seat_id not in self.seats:
            raise Refused("no_such_seat")
        return self.seats[seat_id]

    def note_seating(self) -> None:
        self.__dict__.pop("seats", None)

    @property
    def counted_seats(self) -> list[Seat]:
        """A trial seat counts only until somebody else comes."""
        if real := [seat for seat in self.seats.values() if seat.role != "trial"]:
            return real
        return [] if self.venue.at_door("removed") else list(self.seats.values())

    def players_of(self, seat: Seat) -> list[Player]:
        return [as_player(seat.holder)] if seat.holder else []

    def seat_held_by(self, profile: str) -> Seat | None:
        for seat in self.seats.values():
            if seat.holder == profile:
                return seat
        return None

    def seat_of(self, player: Player) -> Seat | None:
        seat = self.seat_held_by(player.profile)
        return seat if seat and player in self.players_of(seat) else None

    def rev_for(self, seat: Seat | None) -> int:
        return self.rev + (seat.rev if seat else 0)

    def put_in_game(self, seat: Seat, now: int) -> None:
        seat.door, seat.games = None, sorted({*seat.games, self.number})
        self.note_seating()
        if (deal := self.hand_in_play) and not (self.has_go(seat) or self.result_of(seat)):
            solved_on = [result.played_on for result in self.results.of(deal).values() if result.is_solved]
            sits_out = bool(seat.holder) and mark_of(seat.holder) in solved_on
            seat.go = Go(Table(self.hand_for(seat)), self.clock.elapsed(now), sits_out)

    def vacate(self, seat: Seat) -> None:
        """Free its holder. A seat that was there for a round stays in the game, for the report."""
        seat.holder, seat.partners, seat.door = None, [], None
        if self.hand_in_play and seat.id in self.seats and not self.sits_out(seat):
            seat.go = self.go_of(seat)
        else:
            seat.go = None
            self.drop_if_unused(seat)

    def drop_if_unused(self, seat: Seat) -> None:
        if all(result.shared_with for result in self.results.of_seat(seat.id)):
            seat.games = [number for number in seat.games if number != self.number]
            if not (seat.games or seat.door or seat.is_name_fixed or seat.role == "partner"):
                self.venue.seats.pop(seat.id, None)
            self.note_seating()

    # Rounds

    @property
    def hand_in_play(self) -> Deal | None:
        return self.rounds[-1] if self.phase == "round" else None

    @property
    def hands_in_play(self) -> list[Deal]:
        return [deal] if (deal := self.hand_in_play) else []

    @property
    def played(self) -> list[Deal]:
        """The rounds that have reached their reveal."""
        return self.rounds[:-1] if self.phase == "round" else self.rounds

    def results_in(self, deal: Deal) -> dict[int, Result]:
        """Of the seats that count, without their partners."""
        results = self.results.of(deal)
        own = ((seat.id, results.get(seat.id)) for seat in self.counted_seats)
        return {seat: result for seat, result in own if result and not result.shared_with}

    def solves(self, deal: Deal) -> dict[int, Result]:
        return {seat: result for seat, result in self.results_in(deal).items() if result.is_solved}

    def start_round(self, deal: Deal, seconds: int | None, world: World) -> None:
        """It takes the place of a round that is still in play."""
        if not self.rounds:
            self.played_at = int(world.unix_time)
        self.drop_round()
        self.rounds.append(deal)
        self.enter_phase("round", world.now)
        self.clock = Clock(since=world.now, limit=seconds and seconds * 1000)

    def drop_round(self) -> None:
        """The one in play, with its attempts."""
        if self.phase == "round":
            self.results.by_round.pop(self.rounds.pop().name, None)

    def end_round(self, presence: Presence, world: World) -> None:
        for seat in self.were_there(presence, world.now):
            self.settle(seat, "too_late", world)
        self.enter_phase("reveal", world.now)

    def were_there(self, presence: Presence, now: int) -> list[Seat]:
        """For the round in play."""
        began = now - self.clock.elapsed(now)
        return [
            seat
            for seat in self.seats.values()
            if not self.sits_out(seat)
            and (self.has_go(seat) or presence.was_here_since(self.players_of(seat), began))
        ]

    def enter_phase(self, phase: Phase, now: int) -> None:
        self.clock.pause(now)
        self.phase = phase
        self.rev += 1

    def become_new_game(self, world: World) -> None:
        self.id, self.played_at = world.new_id(), int(world.unix_time)
        self.rounds, self.results, self.clock = [], Results(), Clock()
        self.enter_phase("lobby", world.now)

    # One seat in the latest round

    def result_of(self, seat: Seat) -> Result | None:
        return self.results.of(self.rounds[-1]).get(seat.id) if self.rounds else None

    def has_solved(self, seat: Seat) -> bool:
        return (result := self.result_of(seat)) is not None and result.is_solved

    def has_go(self, seat: Seat) -> bool:
        return seat.go is not None and seat.go.table.deal.name == self.rounds[-1].name

    def sits_out(self, seat: Seat) -> bool:
        return seat.go is not None and seat.go.sits_out and self.has_go(seat)

    def go_of(self, seat: Seat) -> Go:
        """If it has none yet, a new one that is not kept."""
        if seat.go and self.has_go(seat):
            return seat.go
        go = Go(Table(self.hand_for(seat)))
        if (result := self.result_of(seat)) and result.is_on(go.table.deal):
            go.table.found, go.table.mistakes = dict(result.ways), list(result.mistakes)
            go.table.hints_taken, go.joined_ms = result.hints, result.joined_ms
        return go

    def check_playing(self, seat: Seat) -> Deal:
        deal = self.hand_in_play
        if deal is None:
            raise Refused("not_playing")
        if not self.clock.running:
            raise Refused("paused")
        if self.sits_out(seat):
            raise Refused("sits_out")
        return deal

    def play(self, seat: Seat, intent: intents.Intent, world: World) -> None:
        """People and the computer move through this alike."""
        deal, before = self.check_playing(seat), self.result_of(seat)
        seat.go = self.go_of(seat)
        table = seat.go.table
        match intent:
            case intents.Skip():
                if before:
                    raise Refused("not_playing")
                self.settle(seat, "gave_up", world)
            case intents.AskHint():
                if len(deal.cards) < 3 or table.found:
                    raise Refused("no_hints")
                # With any more than this, the hints would spell out the whole solution.
                table.give_hint(world, highest="move" if len(deal.cards) > 3 and not table.plays else "aim")
            case _:
                table.act(intent, world)
                if before and not before.is_solved:  # a move takes a pass back
                    self.results.take(deal, seat.id)
                if table.way is not None:
                    self.settle(seat, "gave_up", world)
        seat.rev += intent.changes_table

    def settle(self, seat: Seat, otherwise: Ending, world: World) -> None:
        """Write down its attempt, or add to the one that it has. `otherwise` is the ending of a miss."""
        deal, go, result = self.rounds[-1], self.go_of(seat), self.result_of(seat)
        ms = max(0, self.clock.elapsed(world.now) - go.joined_ms)
        attempt = go.table.attempt(self.played_as, ms, otherwise)
        attempt, ways = replace(attempt, cards=in_order(attempt.cards)), dict(go.table.found)
        if result and result.is_on(go.table.deal) and not result.shared_with:
            more = replace(result, ways=ways, hints=attempt.hints, mistakes=attempt.mistakes)
            if more != result:
                self.results.put(deal, seat.id, more, self.results.partners(deal, seat.id))
        elif not result and world.is_fair(attempt, seat.holder):
            place = self.place_of(seat) if seat.holder or attempt.is_solved else None
            result = Result(
                **asdict(attempt),
                at=int(world.unix_time),
                ways=ways,
                joined_ms=go.joined_ms,
                place=place,
                played_on=mark_of(seat.holder),
            )
            free = (each.id for each in self.venue.partners_of(seat) if not self.result_of(each))
            self.results.put(deal, seat.id, result, list(free))

    # Time

    def deadline(self, presence: Presence) -> int | None:
        """When `advance` has something to do. Of a seat, it reads only the result and the claim."""
        return self._round_ends_at(presence)

    def follow_plan(self, presence: Presence, world: World) -> bool:
        """Do what is due and need not be saved, since it follows from what is. False if there was nothing."""
        return False

    def advance(self, presence: Presence, world: World) -> None:
        ends_at = self._round_ends_at(presence)
        if ends_at is not None and ends_at <= world.now:
            self.end_round(presence, world)

    def _round_ends_at(self, presence: Presence) -> int | None:
        if self.phase != "round" or not self.clock.running:
            return None
        return earliest(self.clock.deadline, self._ends_early_at(presence))

    def all_finished_at(self, presence: Presence) -> int | None:
        """Someone who has dropped is waited for a while."""
        latest, has_anyone_finished, results = 1, False, self.results.of(self.rounds[-1])
        for seat in self.counted_seats:
            if seat.id in results or self.sits_out(seat):
                has_anyone_finished = True
            elif (gone := presence.gone_since(self.players_of(seat))) is None:
                return None
            else:
                latest = max(latest, gone + GRACE_MS)
        return latest if has_anyone_finished else None
