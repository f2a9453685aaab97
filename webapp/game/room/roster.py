"""Who sits where in a room: the door, names, a class's own seats, and partners."""

from dataclasses import dataclass

from webapp.game.match.match import Match
from webapp.game.match.presence import Player, Presence
from webapp.game.match.seat import Role, Seat, mark_of
from webapp.game.people.classes import Pupil
from webapp.game.refusal import Refused
from webapp.game.room.format import Format
from webapp.game.room.messages import ShareSeat
from webapp.game.room.repair import Stint, add_guest, free_name, give, let_back, note_who_sits_out
from webapp.game.world import World

MOST_SEATS, MOST_PARTNERS = 200, 2


@dataclass
class Roster:
    match: Match
    format: Format

    # The door

    def at_door(self, profile: str, why: str) -> Seat | None:
        return next((seat for seat in self.match.venue.at_door(why) if seat.holder == profile), None)

    def has_a_place(self, profile: str) -> bool:
        return bool(self.match.seat_held_by(profile) or self.at_door(profile, "waiting"))

    @property
    def is_guarded(self) -> bool:
        """A removed pupil can come back with a new cookie, and then only the host can tell."""
        return bool(self.match.venue.at_door("removed"))

    def check_door(self, profile: str) -> None:
        if self.at_door(profile, "removed"):
            raise Refused("removed")
        if self.format.options.locked:
            raise Refused("room_locked")
        if self.match.phase == "over":
            raise Refused("between_games")
        if len(self.match.venue.at_door("waiting")) >= MOST_SEATS:
            raise Refused("room_full", most=MOST_SEATS)

    def check_space(self) -> None:
        if len(self.match.seats) >= MOST_SEATS:
            raise Refused("room_full", most=MOST_SEATS)

    def remove(self, seat_id: int) -> None:
        """Its attempts leave the report with it, and come back if it is let in again."""
        match, seat = self.match, self.match.venue.seats.get(seat_id)
        if seat is None or not (seat.door or seat.id in match.seats):
            raise Refused("no_such_seat")
        if seat.asks_for and not self.is_guarded:  # the answer to "Is this you?" is only no
            del match.venue.seats[seat.id]
            return
        if match.number in seat.games:
            seat.games.remove(match.number)
            seat.removed_from = match.number
        seat.partners = []  # they are free to sit elsewhere
        if seat.holder in match.venue.hosts:
            seat.holder = None
        else:
            seat.door, seat.asks_for = "removed", None
        match.note_seating()

    def let_in(self, seat_id: int | None, world: World) -> None:
        """Without a seat: all who wait, but for those who ask for a name that somebody has."""
        venue = self.match.venue
        seats = [seat for seat in venue.seats.values() if seat.door and seat_id in (None, seat.id)]
        if seat_id is not None and not seats:
            raise Refused("no_such_seat")
        for seat in seats:
            wanted = venue.seats.get(seat.asks_for or 0)
            if seat_id is None and (seat.door == "removed" or (wanted and self.is_taken(wanted))):
                continue
            if wanted and seat.holder:
                del venue.seats[seat.id]
                self._seat_pupil(wanted, seat.holder, world, self.is_taken(wanted) and not wanted.door)
            else:
                self._put_in_game(seat, world)

    def _put_in_game(self, seat: Seat, world: World) -> None:
        if seat.id not in self.match.seats:
            self.check_space()
        let_back(seat)
        self.match.venue.stop_sharing(seat)
        self.match.put_in_game(seat, world.now)
        note_who_sits_out(self.match)

    # Taking a seat

    def sit(self, holder: str, world: World) -> None:
        """As a guest."""
        venue, options = self.match.venue, self.format.options
        was_renamed = any(seat.is_name_fixed and seat.who == holder for seat in venue.seats.values())
        seat, is_host = add_guest(venue, holder, world), holder in venue.hosts
        seat.role, seat.is_name_fixed = (
            "trial" if is_host and not options.host_plays else "guest",
            was_renamed,
        )
        if options.typed_names and seat.who and not was_renamed and world.is_named(holder):
            venue.use_own_name(seat, world)
        if self.is_guarded and not is_host:
            seat.door = "waiting"
        else:
            self._put_in_game(seat, world)

    def seat_host(self, host: str, presence: Presence, world: World) -> None:
        """A host who stops playing keeps a seat that has a score, or that another tab of theirs is using."""
        match, plays = self.match, self.format.options.host_plays
        for seat in [seat for seat in match.seats.values() if seat.holder in match.venue.hosts]:
            has_score = bool(match.results.of_seat(seat.id))
            role: Role = "guest" if plays else "trial"
            is_needed = plays or has_score or presence.tabs_of([Player(seat.holder or "")])
            if not is_needed or (role != seat.role and seat.games[1:]):  # earlier reports go by its role
                match.vacate(seat)
            elif plays or not has_score:
                seat.role = role
        if plays and not match.seat_held_by(host):
            self.sit(host, world)

    def sign_in(self, pupil: Pupil, world: World) -> None:
        """A pupil with her card takes her own seat, also from someone who has tapped her name."""
        self._seat_pupil(self.match.venue.seat_for(pupil), pupil.profile, world, is_same_child=False)

    def is_taken(self, seat: Seat) -> bool:
        return bool(seat.holder) or any(seat.id in each.partners for each in self.match.seats.values())

    def tap(self, number: int | None, holder: str, world: World) -> None:
        """Take a pupil's seat for this game, or with no number a guest's. One that is taken is asked for."""
        self.check_door(holder)
        if number is None:
            return self.sit(holder, world)
        seat = self.match.venue.seat_for(self.match.venue.pupil(number))
        if not (self.is_taken(seat) or self.is_guarded):
            return self._seat_pupil(seat, holder, world, is_same_child=False)
        request = add_guest(self.match.venue, holder, world)
        request.door, request.asks_for = "waiting", seat.id
        return None

    def _seat_pupil(self, seat: Seat, holder: str, world: World, is_same_child: bool) -> None:
        """What another child did in the round in play stays with that child's device."""
        match = self.match
        free_name(match, self.format, seat, world)
        result = match.result_of(seat) if match.hand_in_play else None
        is_hers = result and (result.shared_with or result.played_on in map(mark_of, (holder, seat.who)))
        if not is_same_child:
            if result and not is_hers:
                guest = add_guest(match.venue, seat.holder, world)
                guest.partners, guest.had_tapped = seat.partners, seat.id
                give(Stint(match, self.format, seat, match.rounds[-1:], result.played_on), guest)
            seat.go, seat.partners = seat.go if is_hers else None, []
        seat.holder, seat.rev = holder, seat.rev + 1
        self._put_in_game(seat, world)

    def keep_for_next_game(self) -> None:
        """Call once the match has its new number. A name that was only tapped was for one game."""
        match = self.match
        for seat in match.venue.seats.values():
            seat.go = None
            if seat.holder and not (seat.door or seat.is_tapped):
                seat.games.append(match.number)
            elif not seat.door:
                seat.holder, seat.partners = None, []
        match.note_seating()

    # Sharing a seat

    def share(self, seat: Seat, wish: ShareSeat, world: World) -> None:
        venue = self.match.venue
        if len(seat.partners) >= MOST_PARTNERS:
            raise Refused("seat_full")
        if wish.pupil is not None:
            partner = venue.seat_for(venue.pupil(wish.pupil))
            if self.is_taken(partner):
                raise Refused("name_taken")
        elif wish.name and (
            not self.format.options.typed_names or (seat.is_name_fixed and seat.role != "pupil")
        ):
            raise Refused("name_is_fixed")
        else:
            partner = venue.add_seat(None, world)
            partner.role = "partner"
            if wish.name:
                venue.rename(partner, wish.name)
        seat.partners.append(partner.id)
