"""A host's games: listing and deleting them, and saying who played."""

from typing import Literal

from msgspec import Struct

from webapp.game.match.seat import Result, Seat
from webapp.game.match.standings import Outcome, outcome_of
from webapp.game.match.venue import Venue
from webapp.game.people.faces import Face
from webapp.game.people.names import sort_key
from webapp.game.refusal import Refused
from webapp.game.reply import Reply
from webapp.game.room import repair
from webapp.game.room.room import Room
from webapp.live.hub import Hub
from webapp.live.messages import AskSeats, ListRooms, WhoPlayed
from webapp.live.session import Watcher
from webapp.store import access, rooms
from webapp.store.room_file import RoomFile
from webapp.store.rooms import HostedRoom


class HostedRooms(Reply, tag="rooms"):
    rooms: list[HostedRoom]
    kept_days: int


class PlayedSeat(Struct):
    seat: int
    name: str
    face: Face
    pupil: int | None  # their number on the roll
    outcomes: list[Outcome]  # one a round, with the one in play
    devices: list[int]  # a repair moves the rounds that have the first one's number, or 0
    is_partner: bool  # only a name, which can be given no hands


class RollEntry(Struct):
    number: int
    name: str
    face: Face


class GameSeats(Reply, tag="seats"):
    game: str
    rounds: int
    seats: list[PlayedSeat]
    roll: list[RollEntry]


def hosted_rooms(request: ListRooms, hub: Hub, asker: Watcher) -> HostedRooms:
    if request.delete:
        delete(request.delete, hub, asker.profile)
    return HostedRooms(rooms.of_owner(hub.services.db.sql, asker.profile), rooms.KEPT_DAYS)


def delete(game: str, hub: Hub, profile: str) -> None:
    """One that has gone already is no fault."""
    db = hub.services.db
    if found := access.hosted_game(db.sql, game, profile):
        with db.transaction():
            rooms.delete_game(db.sql, *found)
        hub.matches.refresh(found[:1])
        db.checkpoint()


def seats_of(request: AskSeats | WhoPlayed, hub: Hub, asker: Watcher) -> GameSeats:
    found = access.hosted_game(hub.services.db.sql, request.game, asker.profile)
    if found and isinstance(request, WhoPlayed):
        _repair(request, *found, hub, asker)
    game = found and RoomFile(hub.services.db, found[0]).read(hub.services.world(asker.profile), found[1])
    if not isinstance(game, Room):
        raise Refused("not_your_room")
    venue, by_round = game.venue, list(map(game.results.of, game.rounds))
    numbers = {pupil.profile: pupil.number for pupil in venue.roll}
    there = (
        seat
        for seat in venue.seats.values()
        if seat.id in game.seats or any(result.shared_with for result in game.results.of_seat(seat.id))
    )
    seats = [
        PlayedSeat(
            seat.id,
            seat.name,
            seat.face,
            numbers.get(seat.who or ""),
            [outcome_of(each.get(seat.id)) for each in by_round],
            _devices(seat, [each.get(seat.id) for each in by_round]),
            seat.role == "partner",
        )
        for seat in sorted(there, key=lambda seat: sort_key(seat.name))
    ]
    return GameSeats(
        game.id, len(by_round), seats, [RollEntry(each.number, each.name, each.face) for each in venue.roll]
    )


def _devices(seat: Seat, results: list[Result | None]) -> list[int]:
    marks = [result.played_on if result and seat.role == "pupil" else 0 for result in results]
    return [mark and marks.index(mark) + 1 for mark in marks]


def _repair(request: WhoPlayed, room: str, number: int, hub: Hub, asker: Watcher) -> None:
    session = hub.matches.load(room)
    if session is None:
        return

    def change() -> None:
        file, world = RoomFile(hub.services.db, room), hub.services.world(asker.profile)
        latest = file.read(world)
        assert latest
        earlier = (file.read_game(latest.venue, each) for each in range(number, latest.number))
        games = [each for each in (*earlier, latest) if isinstance(each, Room)]
        seat, target = latest.venue.seat(request.seat), _target(request, latest.venue)
        if target is not seat:
            with_formats = [(game, game.format) for game in games]
            repair.who_played(with_formats, seat, request.from_round - 1, target, session.presence, world)
            games[-1].format.place_newcomers(latest, world)
            file.save(games, world)

    session.lock.wait()  # a hand may be being dealt
    hub.change(asker, request, change)
    hub.matches.refresh([room], "left" if request.to == "nobody" else "moved")


def _target(request: WhoPlayed, venue: Venue) -> Seat | Literal["guest", "nobody"]:
    if request.to == "pupil":
        return venue.seat_for(venue.pupil(request.number))
    if request.to == "seat" and venue.seat(request.number).role == "partner":
        raise Refused("no_such_seat")
    return venue.seat(request.number) if request.to == "seat" else request.to
