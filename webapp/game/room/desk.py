"""The teacher's private view of a round."""

from typing import Literal

from webapp.game.match.match import Match
from webapp.game.match.presence import Presence
from webapp.game.match.seat import Seat
from webapp.game.people.names import sort_key
from webapp.game.room.state import DeskEntry

STUCK_MS = 40_000


def desk_entries(match: Match, presence: Presence, now: int) -> list[DeskEntry]:
    seats = sorted(match.counted_seats, key=lambda seat: sort_key(seat.name))
    return [_entry(match, seat, presence, now) for seat in seats] if match.rounds else []


def _entry(match: Match, seat: Seat, presence: Presence, now: int) -> DeskEntry:
    go, result = match.go_of(seat), match.result_of(seat)
    table, ms = go.table, result.ms if result and result.is_solved else None
    has_struggled = (result and result.ending == "gave_up") or table.mistakes or table.hints_taken
    status: Literal["solved", "stuck", "working", "away"] = "working"
    if ms is not None:
        status = "solved"
    elif presence.gone_since(match.players_of(seat)) is not None:
        status = "away"
    elif has_struggled or match.clock.elapsed(now) - go.joined_ms > STUCK_MS:
        status = "stuck"
    who = (match.venue.full_name(seat), seat.face, seat.group)
    return DeskEntry(*who, status, table.deal.cards, table.plays, table.mistakes, table.hints_taken, ms)
