"""The one repair: say whose these hands were. Only the attempts move, and all else follows from them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from webapp.game.match.match import Match
from webapp.game.match.presence import Presence
from webapp.game.match.seat import Seat, mark_of
from webapp.game.match.venue import Venue
from webapp.game.refusal import Refused
from webapp.game.room.format import Format
from webapp.game.table.deal import Deal
from webapp.game.world import World

Games = Sequence[tuple[Match, Format]]


class Stint(NamedTuple):
    """What was played at one seat, in some rounds of one game."""

    match: Match
    format: Format
    seat: Seat
    rounds: Sequence[Deal]
    mark: int | None  # of the one device whose hands are meant, or None for all

    @property
    def deals(self) -> list[Deal]:
        results = ((deal, self.match.results.of(deal).get(self.seat.id)) for deal in self.rounds)
        return [deal for deal, it in results if it and (self.mark is None or it.played_on in (self.mark, 0))]


def add_guest(venue: Venue, holder: str | None, world: World) -> Seat:
    """A guest at a device that has the card of one of the class is some other child, and has no record."""
    guest = venue.add_seat(holder, world)
    if any(pupil.profile == holder for pupil in venue.roll):
        guest.who = None
    return guest


def note_who_sits_out(match: Match) -> None:
    """Call when devices or attempts have changed seats. No device solves one hand twice."""
    if deal := match.hand_in_play:
        solved_on = {result.played_on for result in match.results.of(deal).values() if result.is_solved} - {0}
        for seat in match.seats.values():
            sits_out = mark_of(seat.holder) in solved_on and not match.has_solved(seat)
            if sits_out != match.sits_out(seat):
                seat.go = replace(match.go_of(seat), sits_out=sits_out)


def free_name(match: Match, kind: Format, seat: Seat, world: World) -> None:
    """Whoever was removed under a name that they had only tapped stays removed, as a guest."""
    if seat.door == "removed" and seat.holder and seat.is_tapped:
        guest = add_guest(match.venue, seat.holder, world)
        guest.door, guest.removed_from = (
            "removed",
            match.number if seat.removed_from == match.number else None,
        )
        give(Stint(match, kind, seat, match.rounds, mark_of(seat.holder)), guest)
        seat.holder = None


def let_back(seat: Seat) -> None:
    if seat.removed_from:
        seat.games = sorted({*seat.games, seat.removed_from})
    seat.door = seat.removed_from = seat.asks_for = None


def give(stint: Stint, to: Seat | None, with_device: bool = False) -> None:
    """The cards of a round in play go with its attempt, or while it has none, with the device."""
    match, seat, deals = stint.match, stint.seat, stint.deals
    is_shared = [bool(match.results.of(deal)[seat.id].shared_with) for deal in deals]
    if match.hand_in_play and (match.hand_in_play in deals or (with_device and not match.result_of(seat))):
        if to and not match.has_solved(to):
            to.go = seat.go
        seat.go = None
    for deal in deals:
        match.results.move(deal, seat.id, to.id if to else None)
    if to:
        to.rev = seat.rev = to.rev + seat.rev + 1  # past both, so that no move meant for either can land
        to.is_name_fixed |= any(is_shared)  # which keeps the seat, though a partner is in no game
        if not to.door and (with_device or not all(is_shared)):
            to.games = sorted({*to.games, match.number})
        if (
            match.hand_in_play in deals
            and to.go
            and (result := match.result_of(to))
            and result.is_on(to.go.table.deal)
        ):
            to.go.table.found, to.go.table.mistakes = dict(result.ways), list(result.mistakes)
    if not (seat.holder and match.number == match.venue.games):
        match.drop_if_unused(seat)
    match.note_seating()
    stint.format.reseat(match, seat, to, deals)


def who_played(
    games: Games,
    seat: Seat,
    first_round: int,
    to: Seat | Literal["guest", "nobody"],
    presence: Presence,
    world: World,
) -> None:
    """`games` are the one in question and all since."""
    (first, _), (latest, latest_kind) = games[0], games[-1]
    mark, holder = None, seat.holder  # a guest is one child, on any device and from game to game
    if seat.role == "pupil":  # but a name may pass from one child to another
        results = (first.results.of(deal).get(seat.id) for deal in first.rounds[first_round:])
        mark = next((each.played_on for each in results if each and each.played_on), mark_of(holder))
        games = games[:1]
        if not (first is latest and seat.is_tapped and mark == mark_of(holder)):
            holder = None
    stints = [
        Stint(match, kind, seat, match.rounds[first_round if match is first else 0 :], mark)
        for match, kind in games
    ]
    if seat.door == "removed" and to in ("guest", "nobody"):  # its device stays out
        if to == "guest" and holder and seat.role == "pupil":
            return free_name(latest, latest_kind, seat, world)
        holder = None
    if not (holder or any(stint.deals for stint in stints)):
        raise Refused("nothing_played")
    if to == "nobody":
        target = None
    elif to == "guest":
        target = add_guest(latest.venue, holder, world)
        target.holder = None
    else:
        target = to
        free_name(latest, latest_kind, target, world)
        let_back(target)
        _make_way(stints, target, world)
    if target and holder and not _keeps_device(latest, target, seat, presence):
        target.holder, target.partners = holder, seat.partners
    if holder:
        seat.holder, seat.partners = None, []
    seat.had_tapped = None
    for stint in stints:
        give(stint, target, with_device=bool(holder) and stint.match is latest)
    for sharer in latest.seats.values() if first is latest else ():
        if seat.id in sharer.partners:  # the device goes on with the child who is really there
            sharer.partners.remove(seat.id)
            if target and not target.holder:
                latest.venue.stop_sharing(target)
                sharer.partners.append(target.id)
    if target and target.holder:
        latest.venue.stop_sharing(target)
        latest.put_in_game(target, world.now)
    return note_who_sits_out(latest)


def _keeps_device(match: Match, target: Seat, source: Seat, presence: Presence) -> bool:
    """One with her card, or the only one of the two that is here."""
    is_here, is_other_here = (presence.tabs_of(match.players_of(each)) for each in (target, source))
    return (target.role == "pupil" and not target.is_tapped) or bool(is_here and not is_other_here)


def _make_way(stints: list[Stint], target: Seat, world: World) -> None:
    """One child does not play a round on two devices. So whoever had tapped that name becomes a guest."""
    for stint in stints if target.role == "pupil" else ():
        match = stint.match
        pairs = ((each[stint.seat.id], each.get(target.id)) for each in map(match.results.of, stint.deals))
        marks = [
            theirs.played_on
            for ours, theirs in pairs
            if theirs and not theirs.shared_with and "too_late" not in (ours.ending, theirs.ending)
            if theirs.played_on not in (ours.played_on, mark_of(target.who), 0)
        ]
        for mark in dict.fromkeys(marks):
            is_held = match.number == match.venue.games and mark == mark_of(target.holder)
            guest = add_guest(match.venue, target.holder if is_held else None, world)
            guest.had_tapped = target.id
            if is_held:
                guest.partners, target.holder, target.partners = target.partners, None, []
            give(Stint(match, stint.format, target, match.rounds, mark), guest, with_device=is_held)
