"""What lasts from one game of a room or a duel to the next: its code, its hosts and its seats."""

from collections.abc import Container
from dataclasses import dataclass, field, replace

from webapp.game.match.seat import Seat
from webapp.game.people import names
from webapp.game.people.classes import Pupil
from webapp.game.people.faces import face_of
from webapp.game.refusal import Refused
from webapp.game.world import World

IDLE_SECONDS = 12 * 3600


@dataclass
class Venue:
    id: str = ""
    code: str | None = None  # None for a duel that nobody joins
    owner: str | None = None  # None for a class's
    class_id: str | None = None
    used_at: int = 0  # Unix time
    games: int = 1  # the number of the latest
    seats_made: int = 0
    is_idle: bool = False  # it has been left alone so long that it counts as finished
    hosts: list[str] = field(default_factory=list)  # the profiles that may run it
    roll: list[Pupil] = field(default_factory=list)  # of its class
    seats: dict[int, Seat] = field(default_factory=dict)

    def without_seats(self) -> "Venue":
        return replace(self, seats={})

    def depends_on(self, ids: Container[object]) -> bool:
        """Whether any of them is this room, its class or someone in it."""
        people = (profile for seat in self.seats.values() for profile in (seat.who, seat.holder))
        return any(each in ids for each in (self.id, self.class_id, self.owner, *people))

    def seat(self, seat_id: int) -> Seat:
        if seat_id not in self.seats:
            raise Refused("no_such_seat")
        return self.seats[seat_id]

    def pupil(self, number: int) -> Pupil:
        for pupil in self.roll:
            if pupil.number == number:
                return pupil
        raise Refused("no_such_pupil")

    def seat_for(self, pupil: Pupil) -> Seat:
        """Her own, which she has for every game."""
        own = [seat for seat in self.seats.values() if seat.role == "pupil" and seat.who == pupil.profile]
        if own:
            seat = own[-1]
        else:
            self.seats_made += 1
            seat = Seat(self.seats_made, pupil.face, "pupil", None, True, who=pupil.profile, name=pupil.name)
            self.seats[seat.id] = seat
        if self.games not in seat.games:
            seat.group = pupil.group
        return seat

    def add_seat(self, holder: str | None, world: World) -> Seat:
        """A guest's, with a made-up name that goes with their face for as long as one is free."""
        self.seats_made += 1
        own = world.name_and_face(holder)[1] if holder else face_of(str(self.seats_made))
        wishes = dict(sorted(world.suggest_names(), key=lambda wish: wish[1] != own))
        name = names.unique(wishes, self._names_but(None))
        face = wishes.get(name, own)
        seat = Seat(self.seats_made, face, "guest", alias=name, who=holder, holder=holder, name=name)
        self.seats[seat.id] = seat
        return seat

    def rename(self, seat: Seat, wish: str) -> None:
        seat.name = seat.alias = names.unique([names.clean(wish)], self._names_but(seat))

    def use_own_name(self, seat: Seat, world: World) -> None:
        """It is looked up whenever the seat is read, and never saved."""
        assert seat.who
        name, seat.face = world.name_and_face(seat.who)
        seat.alias = None
        seat.name = name if seat.role == "pupil" else names.unique([name], self._names_but(seat))

    def look_up_names(self, world: World) -> None:
        for seat in self.seats.values():
            if seat.alias is None and seat.who:
                self.use_own_name(seat, world)

    def _names_but(self, seat: Seat | None) -> list[str]:
        """The name of a guest who left before this game is free again."""
        others = (other for other in self.seats.values() if other is not seat)
        return [other.name for other in others if other.door or other.games[-1:] in ([], [self.games])]

    def name_lost_by(self, guest: Seat) -> str | None:
        lost = self.seats.get(guest.had_tapped or 0)
        return lost.name if lost else None

    def at_door(self, why: str) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.door == why]

    def partners_of(self, seat: Seat) -> list[Seat]:
        return [self.seats[each] for each in seat.partners if each in self.seats]

    def stop_sharing(self, partner: Seat) -> None:
        for seat in self.seats.values():
            seat.partners = [each for each in seat.partners if each != partner.id]

    def full_name(self, seat: Seat) -> str:
        if not seat.partners:
            return seat.name
        return " & ".join(each.name for each in (seat, *self.partners_of(seat)))
