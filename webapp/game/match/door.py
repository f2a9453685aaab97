"""Who is kept out of a room. Once someone has been removed, newcomers wait for the host's yes."""

from msgspec import Struct, field

from webapp.game.match.seat import Seat


class Door(Struct):
    """The seats here are whole, so that letting someone in gives back their name and their score."""

    removed: list[Seat] = field(default_factory=list)
    waiting: list[Seat] = field(default_factory=list)

    @property
    def seats(self) -> list[Seat]:
        return [*self.removed, *self.waiting]

    @property
    def is_guarded(self) -> bool:
        """A removed pupil can come back with a new cookie, and then only the host can tell."""
        return bool(self.removed)

    def bars(self, profile: str) -> bool:
        return any(seat.holder == profile for seat in self.removed)

    def waiting_seat(self, profile: str) -> Seat | None:
        return next((seat for seat in self.waiting if seat.holder == profile), None)

    def take(self, seat_id: int) -> Seat | None:
        for seats in (self.removed, self.waiting):
            for at, seat in enumerate(seats):
                if seat.id == seat_id:
                    return seats.pop(at)
        return None
