"""The seats of a match, and who holds them."""

from msgspec import field

from webapp.game.match import names
from webapp.game.match.presence import Player
from webapp.game.match.seat import Seat
from webapp.game.mode import Game
from webapp.game.people.faces import face_of
from webapp.game.refusal import Refused
from webapp.game.world import World

MOST_SEATS = 200


class Seats(Game, kw_only=True):
    solved_by_leavers: dict[str, str] = field(default_factory=dict)  # the deal, by profile
    seats_made: int = 0
    seats: dict[int, Seat] = field(default_factory=dict)

    def players_of(self, seat: Seat) -> list[Player]:
        return [Player(seat.holder)] if seat.holder else []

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

    def check_space(self) -> None:
        if len(self.seats) >= MOST_SEATS:
            raise Refused("room_full", most=MOST_SEATS)

    @property
    def all_seats(self) -> list[Seat]:
        """Also any that are not in play."""
        return list(self.seats.values())

    @property
    def counted_seats(self) -> list[Seat]:
        """A trial seat counts only until somebody else comes."""
        if real := [seat for seat in self.seats.values() if not seat.is_trial]:
            return real
        return list(self.seats.values()) if all(seat.is_trial for seat in self.all_seats) else []

    def has_a_place(self, profile: str) -> bool:
        return self.seat_held_by(profile) is not None

    def may_watch(self, profile: str) -> bool:
        return self.has_a_place(profile)

    def forget(self, profile: str) -> None:
        """Leave no trace of someone who is being deleted."""
        self.seats = {at: seat for at, seat in self.seats.items() if profile not in (seat.holder, seat.pupil)}
        self.solved_by_leavers.pop(profile, None)

    def _new_seat(self, holder: str | None, world: World) -> Seat:
        self.seats_made += 1
        own = world.person(holder).face if holder else face_of(str(self.seats_made))
        # A name to go with the player's own face, for as long as one is free.
        wishes = dict(sorted(world.suggest_names(), key=lambda wish: wish[1] != own))
        name = names.unique(wishes, (name for seat in self.all_seats for name in seat.names))
        sits_out = self.solved_by_leavers.pop(holder, None) if holder else None
        return Seat(self.seats_made, name, holder, wishes.get(name, own), sits_out=sits_out)
