"""A room: a match that a host leads from the lobby through the rounds."""

from typing import Self

from msgspec import field
from msgspec.structs import replace

from solver import check
from webapp.game import intents
from webapp.game.clock import Clock
from webapp.game.dealing.hand_list import from_link
from webapp.game.dealing.sources import Source, for_a_class, listed_hands
from webapp.game.leading import AddTime, Pause, Turn
from webapp.game.match import names
from webapp.game.match.door import Door
from webapp.game.match.match import MOST_SEATS, Dismissal, Match, new_id
from webapp.game.match.presence import Player, Presence
from webapp.game.match.room_messages import (
    Configure,
    Finish,
    HandOver,
    Hold,
    Host,
    LeaveSeat,
    LetIn,
    PlayAgain,
    Remove,
    Rename,
    Replan,
    RoomOptions,
)
from webapp.game.match.room_views import RoomViews
from webapp.game.match.scoring import SCORINGS, Scoring
from webapp.game.match.seat import Seat
from webapp.game.mode import translatable
from webapp.game.refusal import Refused
from webapp.game.world import World


class Room(Match, kw_only=True):
    mode = "room"
    title = translatable("Room")
    opening = Host

    options: RoomOptions
    turned: list[int] = field(default_factory=list)  # ways that the host has turned over at this reveal
    is_held: bool = False  # at this reveal
    door: Door = field(default_factory=Door)
    overruled: list[str] = field(default_factory=list)  # profiles whose name the host has changed

    @classmethod
    def begin(cls, opening: Host, world: World) -> Self:
        options, source = _planned(opening.options, None, world)
        return cls(
            id=new_id(world),
            owner=world.profile,
            source=source,
            options=options,
            played_at=int(world.unix_time),
        )

    @property
    def scoring(self) -> Scoring:
        return SCORINGS[self.options.scoring]

    @property
    def total_rounds(self) -> int:
        left = self.source.hands_left
        return self.options.rounds if left is None else len(self.rounds) + left

    def views(self, presence: Presence) -> RoomViews:
        return RoomViews(self, presence)

    def players_of(self, seat: Seat) -> list[Player]:
        players = super().players_of(seat)
        if seat.holder == self.owner and self.options.host_plays:
            players.append(Player(self.owner, is_host=True))
        return players

    @property
    def all_seats(self) -> list[Seat]:
        return [*self.seats.values(), *self.door.seats]

    # Who may do what

    def may_watch(self, profile: str) -> bool:
        return super().may_watch(profile) or self.door.waiting_seat(profile) is not None

    def sit(self, holder: str | None, world: World) -> Seat:
        seat = self._new_seat(holder, world)
        seat.is_trial = holder == self.owner and not self.options.host_plays
        seat.is_name_fixed = holder in self.overruled
        if (
            holder
            and self.options.typed_names
            and not seat.is_name_fixed
            and (own := world.person(holder)).nickname
        ):
            self._rename(seat, own.nickname).face = own.face
        if self.door.is_guarded and holder != self.owner:
            self.door.waiting.append(seat)
        else:
            self._put_in_play(seat, world)
        return seat

    def check_entry(self, player: Player, may_sit: bool, idle_seconds: float) -> bool:
        if self.may_watch(player.profile):
            return False
        if player.is_host:
            return self.options.host_plays
        if not may_sit:
            raise Refused("seat_gone")
        if self.is_abandoned(idle_seconds):
            raise Refused("room_finished")
        if player.profile != self.owner:
            if self.door.bars(player.profile):
                raise Refused("removed")
            if self.options.locked:
                raise Refused("room_locked")
            if self.phase == "over":
                raise Refused("between_games")
            if len(self.door.waiting) >= MOST_SEATS:
                raise Refused("room_full", most=MOST_SEATS)
        self.check_space()
        return True

    def check_intent(self, intent: intents.Intent, player: Player) -> Seat | None:
        seat, is_leading = self.seat_of(player), _is_leading(intent, player)
        if is_leading and not player.is_host:
            raise Refused("host_only")
        if not is_leading and seat is None:
            raise Refused("not_here" if player.is_host else "not_let_in")
        if isinstance(intent, LeaveSeat):
            return None
        intent.check_rev(self.rev_for(seat))
        return None if is_leading else seat

    def act(self, intent: intents.Intent, player: Player, presence: Presence, world: World) -> None:
        if _is_leading(intent, player):
            self._lead(intent, presence, world)
        elif seat := self.seat_of(player):
            self._act_from(seat, intent, world)

    def dismissal(self, cause: intents.Intent) -> Dismissal:
        return "removed" if isinstance(cause, Remove) else "moved" if isinstance(cause, HandOver) else "left"

    # What a pupil does

    def _act_from(self, seat: Seat, intent: intents.Intent, world: World) -> None:
        match intent:
            case LeaveSeat():
                self.vacate(seat, world)
            case Rename(name):
                if not self.options.typed_names or seat.is_name_fixed:
                    raise Refused("name_is_fixed")
                if self.phase == "over":
                    raise Refused("names_frozen")
                self._rename(seat, name)
            case intents.AskHint() if self.hand_in_play and not self.options.hints:
                raise Refused("no_hints")
            case intents.Move() if self.hand_in_play and self.options.write:
                raise Refused("must_write")
            case intents.Answer(text) if self.options.write and self._is_working(text):
                raise Refused("must_write")
            case _:
                self.play(seat, intent, world)

    def _is_working(self, text: str) -> bool:
        deal = self.hand_in_play
        if deal is None:
            return False
        as_working, as_one = (check(deal.cards, text, deal.rules, steps=steps) for steps in (True, False))
        return as_working.reason != as_one.reason and (
            text.count("=") != 1 or as_working.reason != "wrong_step"
        )

    # What the host does

    def _lead(self, intent: intents.Intent, presence: Presence, world: World) -> None:
        match intent, self.phase:
            case (intents.Next(), "lobby" | "reveal") | (intents.Skip(), "round"):
                self._next_round(world)
            case intents.Next(), "round":
                self.end_round(presence, world)
            case Finish(), "round" | "reveal":
                self._finish(presence, world)
            case PlayAgain(same_hands), "over":
                self._play_again(same_hands, world)
            case Pause() | AddTime() as control, "round":
                control.apply(self.clock, world.now)
            case Turn() as turn, "reveal":
                self.turned.append(turn.chosen_way(self.rounds[-1], {*self.turned, *self.ways_found()}))
            case Hold(), "reveal":
                self.is_held = True
            case Replan(chosen), "lobby":
                self.options, self.source = _planned(chosen, self.source, world)
                self._seat_host(presence, world)
            case Configure(option, on), _:
                setattr(self.options, option, on)
                if option == "host_plays":
                    self._seat_host(presence, world)
            case Rename(name, int(seat_id)), _:
                seat = self._seat(seat_id)
                if seat.holder and seat.holder not in self.overruled:
                    self.overruled.append(seat.holder)
                self._rename(seat, name).is_name_fixed = True
            case Remove(seat_id), _:
                self._remove(seat_id)
            case LetIn(seat_id), _:
                self._let_in(seat_id, world)
            case HandOver(seat_id, to), _ if seat_id != to:
                self._hand_over(self._seat(seat_id), self._seat(to), presence)
            case _:
                raise Refused("not_here")

    def ways_found(self) -> list[int]:
        """Each way once for each pupil who found it in the latest round."""
        return [way for result in self.solves(self.rounds[-1]).values() for way in result.found]

    def _next_round(self, world: World) -> None:
        number, total = len(self.played), self.total_rounds
        if number >= total or self.source.hands_left == 0:
            self.rounds = self.played
            self.enter_phase("over", world.now)
            return
        self.turned, self.is_held = [], False
        # From easy to hard over the game, and never expert unasked.
        self.start_round(2 * number // max(1, total - 1), self.options.seconds, world)

    def _finish(self, presence: Presence, world: World) -> None:
        results = [seat.results.get(self.rounds[-1].name) for seat in self.counted_seats]
        if self.phase == "round" and any(
            each and (each.found or each.mistakes or each.passed) for each in results
        ):
            self.end_round(presence, world)
        elif self.phase == "round":
            self.rounds.pop()  # cut short, so it says nothing about the class
        self.enter_phase("over", world.now)

    def _play_again(self, keeps_hands: bool, world: World) -> None:
        """Become a new game under the same code, with everyone who has a device still seated."""
        hands = listed_hands(self.source) if keeps_hands else []
        self.source = for_a_class(hands, self.options.setup, self.source, world)
        held = (seat for seat in self.seats.values() if seat.holder)
        self.seats = {seat.id: replace(seat, table=None, results={}) for seat in held}
        self.door.removed = [
            replace(seat, table=None, results={}) for seat in self.door.removed if seat.holder
        ]
        self.played_at, self.notes_absence = int(world.unix_time), True
        self.id, self.rounds, self.clock, self.solved_by_leavers = new_id(world), [], Clock(), {}
        self.enter_phase("lobby", world.now)

    def _seat_host(self, presence: Presence, world: World) -> None:
        """A host who stops playing keeps a seat that has a score, or that another tab of theirs is using."""
        seat = self.seat_held_by(self.owner)
        is_in_use = presence.gone_since([Player(self.owner)]) is None
        if self.options.host_plays and seat is None:
            self.sit(self.owner, world)
        elif seat and not (self.options.host_plays or seat.results or is_in_use):
            self.vacate(seat, world)
        elif seat and (self.options.host_plays or not seat.results):
            seat.is_trial = not self.options.host_plays

    def _remove(self, seat_id: int) -> None:
        seat = self.seats.pop(seat_id, None) or self.door.take(seat_id)
        if seat is None:
            raise Refused("no_such_seat")
        if seat.holder != self.owner:
            self.door.removed.append(seat)

    def _let_in(self, seat_id: int | None, world: World) -> None:
        for each in [seat.id for seat in self.door.waiting] if seat_id is None else [seat_id]:
            seat = self.door.take(each)
            if seat is None:
                raise Refused("no_such_seat")
            self._put_in_play(seat, world)

    def _hand_over(self, seat: Seat, spare: Seat, presence: Presence) -> None:
        """Two seats of one pupil become one. If only the first's device is here, it keeps the seat."""
        is_here, is_spare_here = (
            presence.gone_since(self.players_of(each)) is None for each in (seat, spare)
        )
        if not spare.holder or (is_here and not is_spare_here):
            spare.holder = seat.holder
        seat.absorb(spare, self.rounds[-1] if self.rounds else None)
        del self.seats[spare.id]

    def _seat(self, seat_id: int) -> Seat:
        if seat_id not in self.seats:
            raise Refused("no_such_seat")
        return self.seats[seat_id]

    def _rename(self, seat: Seat, name: str) -> Seat:
        others = (other.name for other in self.all_seats if other is not seat)
        seat.name = names.unique([names.clean(name)], others)
        return seat


def _is_leading(intent: intents.Intent, player: Player) -> bool:
    """Two messages serve both roles: a pupil's `skip` is a pass, and a pupil's `rename` names no seat."""
    if isinstance(intent, Rename):
        return intent.seat is not None
    return intent.is_for_host or (player.is_host and isinstance(intent, intents.Skip))


def _planned(chosen: RoomOptions, before: Source | None, world: World) -> tuple[RoomOptions, Source]:
    setup = replace(chosen.setup, dealing=replace(chosen.setup.dealing, impossible=False))
    source = for_a_class(from_link(chosen.hands), setup, before, world)
    return replace(chosen, setup=setup, hands=""), source
