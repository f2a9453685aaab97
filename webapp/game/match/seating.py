"""Who sits where in a match that has a host: the door, names, and a class's own seats."""

from functools import lru_cache

from msgspec import field

from webapp.game import intents
from webapp.game.match import names
from webapp.game.match.door import Door
from webapp.game.match.match import ABANDONED_SECONDS, Dismissal, Match
from webapp.game.match.presence import Player, Presence
from webapp.game.match.room_messages import (
    FreeName,
    HandOver,
    LetIn,
    Remove,
    Rename,
    RoomOptions,
    StopSharing,
)
from webapp.game.match.seat import Seat
from webapp.game.match.seats import MOST_SEATS
from webapp.game.people.classes import Pupil
from webapp.game.refusal import Refused
from webapp.game.world import World

_as_player = lru_cache(maxsize=8192)(Player)  # asked for every seat, whenever the host hears news


class Seating(Match, kw_only=True):
    options: RoomOptions
    door: Door = field(default_factory=Door)
    overruled: list[str] = field(default_factory=list)  # profiles whose name the host has changed
    roll: list[Pupil] = field(default_factory=list)  # of its class, as it was when someone last came in

    def players_of(self, seat: Seat) -> list[Player]:
        players = [_as_player(seat.holder)] if seat.holder else []
        if seat.holder == self.owner and self.options.host_plays:
            players.append(Player(self.owner, is_host=True))
        return players

    @property
    def all_seats(self) -> list[Seat]:
        return [*self.seats.values(), *self.door.seats]

    def has_a_place(self, profile: str) -> bool:
        return super().has_a_place(profile) or self.door.waiting_seat(profile) is not None

    def may_watch(self, profile: str) -> bool:
        """In a class's room, someone with no seat is choosing their name."""
        return self.has_a_place(profile) or bool(self.class_id and not self.door.bars(profile))

    def is_abandoned(self, idle_seconds: float) -> bool:
        """A class's lobby closes too, since it shows the pupils' names."""
        return idle_seconds > ABANDONED_SECONDS and bool(self.class_id or self.phase != "lobby")

    def dismissal(self, cause: intents.Intent) -> Dismissal:
        return "removed" if isinstance(cause, Remove) else "moved" if isinstance(cause, HandOver) else "left"

    # Coming in

    def check_entry(self, player: Player, may_sit: bool, idle_seconds: float) -> bool:
        if self.has_a_place(player.profile):
            return False
        if player.is_host:
            return self.options.host_plays
        if not (may_sit or self.class_id):
            raise Refused("seat_gone")
        if self.is_abandoned(idle_seconds):
            raise Refused("room_finished")
        if player.profile != self.owner:
            self._check_door(player.profile)
        if not self.class_id:
            self.check_space()
        return may_sit

    def _check_door(self, profile: str) -> None:
        if self.door.bars(profile):
            raise Refused("removed")
        if self.options.locked:
            raise Refused("room_locked")
        if self.phase == "over":
            raise Refused("between_games")
        if len(self.door.waiting) >= MOST_SEATS:
            raise Refused("room_full", most=MOST_SEATS)

    def admit(self, profile: str, world: World) -> None:
        """A pupil who is signed in takes their own seat, also from someone who has tapped their name."""
        if not self.class_id or profile == self.owner:
            self.sit(profile, world)
            return
        self.roll = world.roll_of(self.class_id)
        if pupil := next((each for each in self.roll if each.profile == profile), None):
            self._seat_pupil(pupil, profile, world)

    def sit(self, holder: str | None, world: World) -> Seat:
        seat = self._new_seat(holder, world)
        seat.is_trial = holder == self.owner and not self.options.host_plays
        seat.is_name_fixed = holder in self.overruled
        own = world.person(holder) if holder and self.options.typed_names and not seat.is_name_fixed else None
        if own and own.nickname:
            self._rename(seat, own.nickname[: names.LONGEST_NAME]).face = own.face
        self._let_through(seat, world, is_vouched_for=holder == self.owner)
        return seat

    def _let_through(self, seat: Seat, world: World, is_vouched_for: bool) -> None:
        if self.door.is_guarded and not is_vouched_for:
            self.door.waiting.append(seat)
        else:
            self._put_in_play(seat, world)

    @property
    def free_pupils(self) -> list[Pupil]:
        """Those whose name can be tapped."""
        taken = {seat.pupil for seat in self.all_seats if seat.holder or seat.id not in self.seats}
        taken |= {partner.pupil for seat in self.seats.values() if seat.holder for partner in seat.partners}
        return [pupil for pupil in self.roll if pupil.profile not in taken]

    def claim(self, number: int | None, holder: str, world: World) -> None:
        """Take a pupil's seat for this game, or with no number, a guest's."""
        self._check_door(holder)
        self.roll = world.roll_of(self.class_id or "")
        pupil = next((each for each in self.free_pupils if each.number == number), None)
        if number is None:
            self.sit(holder, world)
        elif pupil:
            self._seat_pupil(pupil, holder, world)
        else:
            raise Refused("name_taken")

    def _unshare(self, pupil: Pupil) -> None:
        for seat in self.all_seats:
            seat.part_from(pupil.profile)

    def _seat_pupil(self, pupil: Pupil, holder: str, world: World) -> None:
        self._unshare(pupil)
        seat = next((seat for seat in self.seats.values() if seat.pupil == pupil.profile), None)
        if seat:
            seat.holder = holder
            return
        self.door.waiting = [each for each in self.door.waiting if each.pupil != pupil.profile]
        seat = self._new_seat(holder, world)
        seat.name, seat.face, seat.is_name_fixed = pupil.name, pupil.face, True
        seat.pupil, seat.group = pupil.profile, pupil.group
        self._let_through(seat, world, is_vouched_for=holder == pupil.profile)

    def forget(self, profile: str) -> None:
        super().forget(profile)
        for seat in self.all_seats:
            seat.forget_partner(profile)
        self.roll = [each for each in self.roll if each.profile != profile]
        self.overruled = [each for each in self.overruled if each != profile]
        for seats in (self.door.removed, self.door.waiting):
            seats[:] = [seat for seat in seats if profile not in (seat.holder, seat.pupil)]

    # What the host does to seats

    def _look_after(self, intent: intents.Intent, presence: Presence, world: World) -> None:
        match intent:
            case Rename(name, int(seat_id)):
                seat = self._seat(seat_id)
                if seat.holder and seat.holder not in self.overruled:
                    self.overruled.append(seat.holder)
                self._rename(seat, name).is_name_fixed = True
            case Remove(seat_id):
                self._remove(seat_id)
            case FreeName(seat_id):
                del self.seats[self._seat(seat_id).id]
            case StopSharing(int(seat_id)):
                self._seat(seat_id).partners = []
            case LetIn(seat_id):
                self._let_in(seat_id, world)
            case HandOver(seat_id, to) if seat_id != to:
                self._hand_over(self._seat(seat_id), self._seat(to), presence)
            case _:
                raise Refused("not_here")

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
        seat.absorb(spare, self.hand_for(seat, self.rounds[-1]) if self.rounds else None)
        del self.seats[spare.id]

    def _seat(self, seat_id: int) -> Seat:
        if seat_id not in self.seats:
            raise Refused("no_such_seat")
        return self.seats[seat_id]

    def _rename(self, seat: Seat, name: str) -> Seat:
        others = (other.name for other in self.all_seats if other is not seat)
        seat.name = names.unique([names.clean(name)], others)
        return seat
