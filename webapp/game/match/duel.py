"""A duel: the first right answer takes the hand, hands follow by themselves, and five win."""

from typing import ClassVar, Self

from msgspec import field
from msgspec.structs import replace

from webapp.game import intents
from webapp.game.clock import Clock
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.setup import Setup
from webapp.game.match import computer, names
from webapp.game.match.duel_state import DuelKind, Effort, HandTaken, Side, StartVersus
from webapp.game.match.duel_views import DuelViews
from webapp.game.match.match import Match, earliest, new_id
from webapp.game.match.presence import GRACE_MS, Player, Presence
from webapp.game.match.room_messages import LeaveSeat, PlayAgain
from webapp.game.match.scoring import SCORINGS, Scoring
from webapp.game.match.seat import Result, Seat
from webapp.game.mode import translatable
from webapp.game.people.records import VictoryRecord
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal
from webapp.game.world import World

MOST_FRIENDS = 4
MOST_HANDS = 30  # so that a duel that nobody is playing ends
HAND_SECONDS = 90
PREDICTED_SECONDS = 7.5  # of the hands that people are dealt on Auto
COUNTDOWN_MS, WAY_SHOWN_MS, MISSED_WAY_SHOWN_MS = 3000, 3200, 5000
AFTER_A_PASS_MS = 2500
AT_ONCE = 1  # a deadline that has always passed


class Duel(Match, kw_only=True):
    mode = "versus"
    title = translatable("Duel")
    opening = StartVersus
    is_face_to_face = True
    goal: ClassVar[int] = 5

    source: Deck
    kind: DuelKind
    opponent: int | None = None
    sides: tuple[Side, Side] | None = None
    interval: Clock = field(default_factory=Clock)  # before the next hand
    taken: list[HandTaken] = field(default_factory=list)
    computer_ms: int | None = None  # when it will have solved this hand
    waits_ms: dict[int, int] = field(default_factory=dict)  # by seat, of those who may not begin yet
    want_rematch: list[int] = field(default_factory=list)

    @classmethod
    def own_code(cls, opening: StartVersus, profile: str) -> str | None:
        return None if opening.friends else f"{opening.kind} {profile}"

    @classmethod
    def player_for(cls, opening: StartVersus, profile: str) -> Player:
        return Player(profile, side=opening.side if opening.sides else 0)

    @classmethod
    def begin(cls, opening: StartVersus, world: World) -> Self:
        duel = cls(id=new_id(world), owner=world.profile, source=Deck(), kind=opening.kind, played_at=0)
        duel._set_up(opening, world)
        return duel

    def reopen(self, opening: StartVersus, world: World) -> None:
        """The same duel goes on. Another opponent, other rules or the end bring a new one."""
        is_same = (opening.opponent, opening.sides) == (self.opponent, self.sides)
        is_same &= opening.setup is None or _for_duels(opening.setup) == self.setup
        if not (opening.resume or (is_same and self.phase != "over")):
            self._set_up(opening, world)

    def _set_up(self, opening: StartVersus, world: World) -> None:
        self.source.setup = _for_duels(opening.setup or Setup())
        self.opponent, self.sides, self.played_at = opening.opponent, opening.sides, int(world.unix_time)
        self.rev, self.seats, self.phase = (
            self.rev_for(None) + sum(s.rev for s in self.all_seats),
            {},
            "lobby",
        )
        for holder in [side.profile for side in self.sides] if self.sides else [self.owner]:
            self.sit(holder, world)
        if self.opponent:
            seat, character = self.sit(None, world), computer.CHARACTERS[self.opponent]
            seat.name, seat.face = character.name, character.face
        if self.kind != "friends":
            self._start(world)

    @property
    def setup(self) -> Setup:
        return self.source.setup

    @property
    def scoring(self) -> Scoring:
        return SCORINGS["first"]

    def views(self, presence: Presence) -> DuelViews:
        return DuelViews(self, presence)

    def points_of(self, seat_id: int) -> int:
        return sum(hand.winner == seat_id for hand in self.taken)

    # Seats

    def is_computer(self, seat: Seat) -> bool:
        return self.kind == "computer" and seat.holder is None

    def is_held_back(self, seat: Seat) -> bool:
        return self.phase == "round" and seat.id in self.waits_ms

    def players_of(self, seat: Seat) -> list[Player]:
        if self.sides:
            return [Player(self.owner, side=list(self.seats).index(seat.id))]
        return super().players_of(seat)

    def seat_of(self, player: Player) -> Seat | None:
        return next((seat for seat in self.seats.values() if player in self.players_of(seat)), None)

    def has_a_place(self, profile: str) -> bool:
        return self.seat_of(Player(profile)) is not None

    def sit(self, holder: str | None, world: World) -> Seat:
        seat = super().sit(holder, world)
        if holder:
            others = (other.name for other in self.all_seats if other is not seat)
            seat.name, seat.face = names.unique([world.name_of(holder)], others), world.person(holder).face
        return seat

    def check_entry(self, player: Player, may_sit: bool, idle_seconds: float) -> bool:
        if player.is_host:
            raise Refused("not_your_room")
        if self.seat_of(player):
            return False
        if not may_sit:
            raise Refused("seat_gone")
        if self.is_abandoned(idle_seconds):
            raise Refused("duel_finished")
        if sum(seat.holder is not None for seat in self.all_seats) >= MOST_FRIENDS:
            raise Refused("room_full", most=MOST_FRIENDS)
        return True

    # What a player does

    def check_intent(self, intent: intents.Intent, player: Player) -> Seat | None:
        seat = self.seat_of(player)
        if seat is None:
            raise Refused("seat_gone")
        if isinstance(intent, intents.AskHint):
            raise Refused("no_hints")
        intent.check_rev(self.rev_for(seat))
        return None if isinstance(intent, intents.Next | intents.Skip | PlayAgain | LeaveSeat) else seat

    def act(self, intent: intents.Intent, player: Player, presence: Presence, world: World) -> None:
        seat = self.seat_of(player)
        assert seat
        match intent, self.phase:
            case intents.Next(), "lobby":
                self._keep_those_present(presence, world.now)
                if len(self.seats) < 2:
                    raise Refused("nobody_to_play")
                self._start(world)
            case PlayAgain(), "over":
                self.want_rematch = sorted({*self.want_rematch, seat.id})
            case LeaveSeat(), _ if self.kind == "friends":
                self.vacate(seat, world)
            case _ if self.is_held_back(seat) or (self.hand_in_play and seat.has_finished(self.hand_in_play)):
                raise Refused("not_playing")
            case _:
                self.play(seat, intent, world)
                if isinstance(intent, intents.Skip):
                    self.waits_ms = {}
                if isinstance(intent, intents.Skip) and self.events:
                    # What the computer will do is settled, so nobody need wait for it.
                    self.clock.banked += max(
                        0, self.events[-1].ms - self.clock.elapsed(world.now) - AFTER_A_PASS_MS
                    )

    def _keep_those_present(self, presence: Presence, now: int) -> None:
        if self.kind == "friends":
            gone = {seat.id: presence.gone_since(self.players_of(seat)) or now for seat in self.all_seats}
            self.seats = {seat.id: seat for seat in self.all_seats if now - gone[seat.id] < GRACE_MS}

    # Hands

    def _start(self, world: World) -> None:
        self.seats = {seat.id: replace(seat, table=None, results={}) for seat in self.all_seats}
        self.rounds, self.taken, self.want_rematch, self.solved_by_leavers = [], [], [], {}
        self.clock = Clock(limit=HAND_SECONDS * 1000)
        if self.opponent:
            self._deal(world)
        elif len(self.seats) < 2:
            self.enter_phase("lobby", world.now)
        else:
            self.enter_phase("reveal", world.now)
            self.interval = Clock(since=world.now, limit=COUNTDOWN_MS)

    def _next_deal(self, aim: int | None, world: World) -> Deal:
        if self.setup.dealing.level != "auto":
            return self.source.deal(world)
        seconds = computer.CHARACTERS[self.opponent].hand_seconds if self.opponent else PREDICTED_SECONDS
        return self.source.deal_near(seconds * world.random.lognormvariate(0, 0.25), self.setup, world)

    def _deal(self, world: World) -> None:
        self.start_round(None, HAND_SECONDS, world)
        deal, self.waits_ms = self.rounds[-1], {}
        for seat, side in zip(self.all_seats, self.sides or (), strict=False):
            if side.waits_seconds:
                self.waits_ms[seat.id] = 1000 * side.waits_seconds
                seat.results[deal.name] = Result(joined_ms=self.waits_ms[seat.id])
        if self.opponent:
            character = computer.CHARACTERS[self.opponent]
            self.events = computer.plan(character, self.all_seats[-1].id, deal, world.random)
            last = self.events[-1]
            self.computer_ms = None if isinstance(last.intent, intents.Skip) else last.ms

    def end_round(self, presence: Presence, world: World) -> None:
        deal = self.rounds[-1]
        solves = self.solves(deal)
        winner = next(iter(self.scoring.points(solves)), None)
        way = deal.best_way if winner is None else next(iter(solves[winner].found.values()))
        efforts = {seat.id: self._effort(seat, deal) for seat in self.all_seats}
        self.taken.append(HandTaken(deal.cards, way, winner, efforts))
        super().end_round(presence, world)
        is_won = winner is not None and self.points_of(winner) == self.goal
        if is_won or len(self.taken) == MOST_HANDS:
            self.phase = "over"
        if is_won and winner and self.opponent and not self.is_computer(self.seats[winner]):
            world.record(VictoryRecord(self.opponent), self.owner)
        self.interval = Clock(since=world.now, limit=WAY_SHOWN_MS if solves else MISSED_WAY_SHOWN_MS)

    def _effort(self, seat: Seat, deal: Deal) -> Effort:
        result = seat.results.get(deal.name, Result())
        ms = self.computer_ms if self.is_computer(seat) and not result.found else result.ms
        return Effort(ms, seat.cards_left(deal), result.passed)

    # Time. It stands still while nobody is here.

    @property
    def _timer(self) -> Clock:
        return self.clock if self.phase == "round" else self.interval

    @property
    def next_setup(self) -> Setup:
        return self.setup

    def _left_at(self, presence: Presence) -> int | None:
        return presence.gone_since(player for seat in self.seats.values() for player in self.players_of(seat))

    def come_back(self, booted_at: int, reconnecting_ms: int) -> None:
        self._timer.pause(booted_at)

    def bearing_on_time(self, seat: Seat) -> object:
        return object()  # equal to no other, since two seats are quickly looked at

    def deadline(self, presence: Presence) -> int | None:
        if self.phase == "lobby":  # a seat is kept only a while for someone who has gone
            gone = earliest(*(presence.gone_since(self.players_of(seat)) for seat in self.all_seats))
            return gone and gone + GRACE_MS
        if self.phase == "over":
            return self._rematch_at(presence)
        is_anyone_here = self._left_at(presence) is None
        if self._timer.running != is_anyone_here:
            return AT_ONCE
        if self.phase == "reveal":
            return self.interval.deadline
        return earliest(super().deadline(presence), *map(self.clock.time_of, self.waits_ms.values()))

    def advance(self, presence: Presence, world: World) -> None:
        if self.phase in ("lobby", "over"):
            self._keep_those_present(presence, world.now)
            return self._start(world) if self.phase == "over" else None
        if (left_at := self._left_at(presence)) is not None:
            return self._timer.pause(left_at)
        self._timer.resume(world.now)
        if self.phase == "round":
            self.waits_ms = {
                seat: ms for seat, ms in self.waits_ms.items() if ms > self.clock.elapsed(world.now)
            }
            super().advance(presence, world)
        elif self.interval.remaining(world.now) == 0:
            self._deal(world)
        return None

    def _round_ends_at(self, presence: Presence) -> int | None:
        return AT_ONCE if self.solves(self.rounds[-1]) else super()._round_ends_at(presence)

    def _rematch_at(self, presence: Presence) -> int | None:
        """Friends must all agree, but one who has dropped is waited for only a while."""
        if not self.want_rematch:
            return None
        played = (
            seat for seat in self.all_seats if self.kind == "friends" and seat.id in self.taken[-1].efforts
        )
        undecided = [seat for seat in played if seat.id not in self.want_rematch]
        gone = presence.gone_since(player for seat in undecided for player in self.players_of(seat))
        return None if gone is None else max(AT_ONCE, gone + GRACE_MS)


def _for_duels(setup: Setup) -> Setup:
    return replace(setup, dealing=replace(setup.dealing, impossible=False))
