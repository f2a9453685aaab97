"""The one repair: say whose these hands were. Only the attempts move, and all else follows from them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from webapp.game.match.match import Match
from webapp.game.match.presence import Presence
from webapp.game.match.seat import Seat, mark_of
from webapp.game.room.format import Format
from webapp.game.table.deal import Deal
from webapp.game.world import World

Games = Sequence[tuple[Match, Format]]


class Stint(NamedTuple):
    """What one device played at one seat, in some rounds of one game."""

    match: Match
    format: Format
    seat: Seat
    rounds: Sequence[Deal]
    mark: int

    @property
    def deals(self) -> list[Deal]:
        results = ((deal, self.match.results.of(deal).get(self.seat.id)) for deal in self.rounds)
        return [deal for deal, result in results if result and result.played_on in (self.mark, 0)]


def give(stint: Stint, to: Seat | None, is_in_game: bool = True, with_table: bool = False) -> None:
    """`with_table` also moves the cards of a round in play that has no attempt yet."""
    match, seat, deals = stint.match, stint.seat, stint.deals
    if match.hand_in_play and (with_table or match.hand_in_play in deals):
        if to and not match.has_solved(to):
            to.go = seat.go
        seat.go = None
    is_own = with_table or any(not match.results.of(deal)[seat.id].shared_with for deal in deals)
    for deal in deals:
        match.results.move(deal, seat.id, to.id if to else None)
    if to:
        to.rev = seat.rev = to.rev + seat.rev + 1  # past both, so that no move meant for either can land
        if is_in_game and is_own:
            to.games = sorted({*to.games, match.number})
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
    """`games` are the one in question and all since. A guest stays from game to game, and a name not."""
    (first, _), (latest, _) = games[0], games[-1]
    results = (first.results.of(deal).get(seat.id) for deal in first.rounds[first_round:])
    mark = next((result.played_on for result in results if result and result.played_on), mark_of(seat.holder))
    stints = [
        Stint(match, kind, seat, match.rounds[first_round if match is first else 0 :], mark)
        for match, kind in (games[:1] if seat.role == "pupil" else games)
    ]
    is_still_there = stints[-1].match is latest and mark == mark_of(seat.holder)
    holder = seat.holder if is_still_there and (seat.is_tapped or seat.role != "pupil") else None
    is_here = presence.gone_since(latest.players_of(seat)) is None
    if to == "nobody":
        target = None
    elif to == "guest":
        target = latest.venue.add_seat(None, world)
        target.who = seat.holder if holder else None
    else:
        target = to
        _make_way(stints, target, world)
    if holder:
        seat.holder = None
    has_card = target and target.role == "pupil" and not target.is_tapped
    keeps_device = target and (has_card or (presence.tabs_of(latest.players_of(target)) and not is_here))
    if target and holder and not (keeps_device or target.door):
        target.holder, target.partners, seat.partners = holder, target.partners or seat.partners, []
        latest.venue.stop_sharing(target)
    for stint in stints:
        give(stint, target, not (target and target.door), with_table=bool(holder) and stint.match is latest)


def _make_way(stints: list[Stint], target: Seat, world: World) -> None:
    """One child does not play a round on two devices. So whoever had tapped that name becomes a guest."""
    for stint in stints:
        match = stint.match
        pairs = (
            (results[stint.seat.id], results.get(target.id)) for results in map(match.results.of, stint.deals)
        )
        marks = {
            theirs.played_on
            for ours, theirs in pairs
            if theirs and not theirs.shared_with and "too_late" not in (ours.ending, theirs.ending)
        }
        for mark in marks - {stint.mark, mark_of(target.who), 0} if target.role == "pupil" else ():
            is_held = match.number == match.venue.games and mark == mark_of(target.holder) and not target.door
            guest = match.venue.add_seat(target.holder if is_held else None, world)
            target.holder = None if is_held else target.holder
            give(Stint(match, stint.format, target, match.rounds, mark), guest, with_table=is_held)
