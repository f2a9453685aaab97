"""A duel: the first right answer takes the hand, hands follow by themselves, and five win."""

from collections import Counter
from typing import ClassVar, Self

from msgspec import field

from webapp.game import intents
from webapp.game.clock import Clock, earliest
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.setup import Setup
from webapp.game.duel.computer import ECHO, RIVALS, STRONGEST
from webapp.game.duel.opponents import AnyOpponent, Computer, Friends, SideBySide, opponent_in
from webapp.game.duel.state import StartVersus
from webapp.game.match.match import Match
from webapp.game.match.messages import LeaveSeat, PlayAgain
from webapp.game.match.presence import GRACE_MS, Player, Presence
from webapp.game.match.seat import Seat
from webapp.game.match.venue import Venue
from webapp.game.mode import translatable
from webapp.game.people.records import DuelRecord
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal
from webapp.game.world import World

MOST_FRIENDS = 4
MOST_HANDS = 30  # so that a duel that nobody is playing ends
HAND_SECONDS = 90
COUNTDOWN_MS, WAY_SHOWN_MS, MISSED_WAY_SHOWN_MS = 3000, 3200, 5000
REMATCH_WAIT_MS = 10_000  # for the rest, once two have agreed
RELOAD_MS = 3000  # an offer outlasts its maker by this long
AT_ONCE = 1  # a deadline that has always passed


def _check_earned(opening: StartVersus, world: World) -> None:
    if opening.opponent == ECHO and STRONGEST not in world.past.beaten():
        raise Refused("rival_not_yet", rival=RIVALS[ECHO].name, first=RIVALS[STRONGEST].name)


class Duel(Match, kw_only=True):
    mode = "versus"
    title = translatable("Duel")
    opening = StartVersus
    is_face_to_face = True
    goal: ClassVar[int] = 5

    source: Deck
    opponent: AnyOpponent
    interval: Clock = field(default_factory=Clock)  # before the next hand, or a rematch
    cards_left: list[dict[int, int]] = field(default_factory=list)  # at the end of each hand, by seat
    want_rematch: list[int] = field(default_factory=list)

    @classmethod
    def begin(cls, opening: StartVersus, venue: Venue, world: World) -> Self:
        _check_earned(opening, world)
        duel = cls(id="", source=Deck(), opponent=Friends(), played_at=0)
        duel.venue = venue
        duel._set_up(opening, world)
        return duel

    def reopen(self, opening: StartVersus, world: World) -> None:
        """The same duel goes on. Other sides, other rules or the end bring a new one."""
        _check_earned(opening, world)
        is_same = self.opponent.is_asked_for(opening, self)
        is_same &= opening.setup is None or opening.setup.with_dealing(impossible=False) == self.setup
        if not (opening.resume or (is_same and self.phase != "over")):
            self._set_up(opening, world)

    def _set_up(self, opening: StartVersus, world: World) -> None:
        self.source.setup = (opening.setup or world.past.setup()).with_dealing(impossible=False)
        self.opponent = opponent_in(opening)
        self.rev += sum(seat.rev for seat in self.seats.values())
        self.venue.seats.clear()
        self.become_new_game(world)
        for holder in self.opponent.holders(opening, world.profile):
            seat = self._sit(holder, world)
        if isinstance(self.opponent, Computer):
            seat.name, seat.face, *_ = RIVALS[self.opponent.character]
            seat.alias = seat.name
        if not isinstance(self.opponent, Friends):
            self._start(world)

    @property
    def setup(self) -> Setup:
        return self.source.setup

    @property
    def rival(self) -> int | None:
        return self.opponent.character if isinstance(self.opponent, Computer) else None

    def winner_of(self, deal: Deal) -> int | None:
        return next((seat for seat, result in self.results.of(deal).items() if result.is_solved), None)

    # Seats

    def is_computer(self, seat: Seat) -> bool:
        return isinstance(self.opponent, Computer) and seat.holder is None

    def is_latecomer(self, seat: Seat) -> bool:
        """It came after the end, and has a seat only for the rematch."""
        return self.phase == "over" and seat.id not in self.cards_left[-1]

    def held_back_until(self, seat: Seat) -> int | None:
        if self.phase == "round" and isinstance(self.opponent, SideBySide):
            return self.opponent.held_back.get(seat.id)
        return None

    def players_of(self, seat: Seat) -> list[Player]:
        return self.opponent.players_of(self, seat)

    def seat_of(self, player: Player) -> Seat | None:
        for seat in self.seats.values():
            if player in self.opponent.players_of(self, seat):
                return seat
        return None

    def may_watch(self, profile: str) -> bool:
        return self.seat_of(Player(profile)) is not None

    def _sit(self, holder: str | None, world: World) -> Seat:
        seat = self.venue.add_seat(holder, world)
        if holder:
            self.venue.use_own_name(seat, world)
        self.put_in_game(seat, world.now)
        return seat

    def admit(self, profile: str, world: World) -> None:
        self._sit(profile, world)

    def check_entry(self, player: Player, may_sit: bool) -> bool:
        if player.is_host:
            raise Refused("not_your_room")
        if self.seat_of(player):
            return False
        if not (may_sit and self.venue.code):
            raise Refused("seat_gone")
        if self.venue.is_idle and self.phase != "lobby":
            raise Refused("duel_finished")
        if sum(seat.holder is not None for seat in self.seats.values()) >= MOST_FRIENDS:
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
                if seat.id not in self.want_rematch:
                    self.want_rematch.append(seat.id)
                    if self._agreed() == 2 and not self.is_latecomer(seat):
                        self.interval = Clock(since=world.now, limit=REMATCH_WAIT_MS)
            case LeaveSeat(), _ if self.venue.code:
                self.vacate(seat)
            case _, "round" if self.held_back_until(seat) or self.result_of(seat):
                raise Refused("not_playing")
            case _:
                self.play(seat, intent, world)
                if isinstance(intent, intents.Skip):
                    self.opponent.answer_pass(self, world.now)

    def _keep_those_present(self, presence: Presence, now: int) -> None:
        for seat in list(self.seats.values()) if self.venue.code else []:
            if now - (presence.gone_since(self.players_of(seat)) or now) >= GRACE_MS:
                del self.venue.seats[seat.id]
        self.note_seating()

    # Hands

    def _start(self, world: World) -> None:
        self.become_new_game(world)
        self.cards_left, self.want_rematch, self.clock = [], [], Clock(limit=HAND_SECONDS * 1000)
        if isinstance(self.opponent, Computer):
            self._deal(world)
        elif len(self.seats) > 1:
            self.enter_phase("reveal", world.now)
            self.interval = Clock(since=world.now, limit=COUNTDOWN_MS)

    def _deal(self, world: World) -> None:
        if self.setup.dealing.level == "auto":
            seconds = self.opponent.hand_seconds * world.random.lognormvariate(0, 0.25)
            deal = self.source.deal_near(seconds, self.setup, world)
        else:
            deal = self.source.deal(world)
        self.start_round(deal, HAND_SECONDS, world)
        self.opponent.deal(self, world)

    def end_round(self, presence: Presence, world: World) -> None:
        self.cards_left.append({seat.id: self.go_of(seat).cards_left for seat in self.seats.values()})
        super().end_round(presence, world)
        winners = list(map(self.winner_of, self.rounds))
        winner = winners[-1]
        is_won = winner is not None and winners.count(winner) == self.goal
        if is_won or len(winners) == MOST_HANDS:
            self.phase = "over"
            world.record(self._record(Counter(filter(None, winners))))
        self.interval = Clock(since=world.now, limit=WAY_SHOWN_MS if winner else MISSED_WAY_SHOWN_MS)

    def _record(self, points: Counter[int]) -> DuelRecord:
        """Whoever alone has most hands has won, also when the hands run out."""
        leaders = [seat for seat in points if points[seat] == max(points.values())]
        record = DuelRecord(self.id, self.rival, {})
        for seat in self.seats.values():
            if seat.who:
                record.outcomes[seat.who] = (
                    "drawn" if len(leaders) != 1 else "won" if seat.id in leaders else "lost"
                )
        return record

    # Time. It stands still while nobody is here.

    @property
    def _timer(self) -> Clock:
        return self.clock if self.phase == "round" else self.interval

    def _left_at(self, presence: Presence) -> int | None:
        return presence.gone_since(player for seat in self.seats.values() for player in self.players_of(seat))

    def come_back(self, booted_at: int, reconnecting_ms: int) -> None:
        if self.phase != "over":
            self._timer.pause(booted_at)

    def deadline(self, presence: Presence) -> int | None:
        if self.phase == "lobby":  # a seat is kept only a while for someone who has gone
            gone = earliest(*(presence.gone_since(self.players_of(seat)) for seat in self.seats.values()))
            return gone and gone + GRACE_MS
        if self.phase == "over":
            left_at = earliest(*self._offers(presence).values())
            return earliest(self._rematch_at(presence), left_at and max(AT_ONCE, left_at + RELOAD_MS))
        is_anyone_here = self._left_at(presence) is None
        if self._timer.running != is_anyone_here:
            return AT_ONCE
        if self.phase == "reveal":
            return self.interval.deadline
        return earliest(super().deadline(presence), self.opponent.deadline(self))

    def follow_plan(self, presence: Presence, world: World) -> bool:
        is_under_way = self.phase == "round" and self.clock.running and self._left_at(presence) is None
        # The last move ends its go, which is saved.
        return is_under_way and isinstance(self.opponent, Computer) and self.opponent.move(self, world, but=1)

    def advance(self, presence: Presence, world: World) -> None:
        if self.phase == "lobby":
            self._keep_those_present(presence, world.now)
        elif self.phase == "over":
            self._settle_offers(presence, world)
        elif (left_at := self._left_at(presence)) is not None:
            self._timer.pause(left_at)
        else:
            self._timer.resume(world.now)
            if self.phase == "round":
                self.opponent.advance(self, world)
                super().advance(presence, world)
            elif self.interval.remaining(world.now) == 0:
                self._deal(world)

    def _ends_early_at(self, presence: Presence) -> int | None:
        if self.winner_of(self.rounds[-1]):
            return AT_ONCE
        return None if self.opponent.deadline(self) else self.all_finished_at(presence)

    # A rematch

    def _offers(self, presence: Presence) -> dict[int, int | None]:
        """By seat: when its maker left, or None while they are here."""
        makers = (seat for seat in self.seats.values() if seat.id in self.want_rematch)
        return {seat.id: presence.gone_since(self.players_of(seat)) for seat in makers}

    def _undecided(self) -> list[Seat]:
        played = (seat for seat in self.seats.values() if self.venue.code and not self.is_latecomer(seat))
        return [seat for seat in played if seat.id not in self.want_rematch]

    def _agreed(self) -> int:
        """Of those who played, since a latecomer must push nobody out."""
        return sum(
            seat.id in self.want_rematch and not self.is_latecomer(seat) for seat in self.seats.values()
        )

    def _rematch_at(self, presence: Presence) -> int | None:
        """At once if all agree. One who has dropped, or a third who says nothing, is waited for a while."""
        offers = self._offers(presence)
        if not offers or any(left is not None for left in offers.values()):
            return None
        gone = presence.gone_since(player for seat in self._undecided() for player in self.players_of(seat))
        return earliest(
            None if gone is None else max(AT_ONCE, gone + GRACE_MS),
            self.interval.deadline if self._agreed() > 1 else None,
        )

    def _settle_offers(self, presence: Presence, world: World) -> None:
        offers = self._offers(presence).items()
        self.want_rematch = [seat for seat, left in offers if left is None or world.now < left + RELOAD_MS]
        if (starts_at := self._rematch_at(presence)) and starts_at <= world.now:
            for seat in self._undecided():
                del self.venue.seats[seat.id]
            self.note_seating()
            self._keep_those_present(presence, world.now)
            self._start(world)
