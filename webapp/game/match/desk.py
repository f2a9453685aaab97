"""The teacher's private view of a round."""

from typing import Literal

from webapp.game.match.match import Match
from webapp.game.match.names import sort_key
from webapp.game.match.presence import Presence
from webapp.game.match.room_state import DeskEntry
from webapp.game.match.seat import Result, Seat

STUCK_MS = 40_000


def desk_entries(match: Match, presence: Presence, now: int) -> list[DeskEntry]:
    seats = sorted(match.counted_seats, key=lambda seat: sort_key(seat.name))
    return [_entry(match, seat, presence, now) for seat in seats] if match.rounds else []


def _entry(match: Match, seat: Seat, presence: Presence, now: int) -> DeskEntry:
    hand = match.hand_for(seat, match.rounds[-1])
    result, table = seat.results.get(hand.name, Result()), seat.table_for(hand)
    has_struggled = result.passed or result.mistakes or result.hints
    status: Literal["solved", "stuck", "working", "away"] = "working"
    if result.found:
        status = "solved"
    elif presence.gone_since(match.players_of(seat)) is not None:
        status = "away"
    elif has_struggled or match.clock.elapsed(now) - result.joined_ms > STUCK_MS:
        status = "stuck"
    return DeskEntry(
        seat.full_name,
        seat.face,
        seat.group,
        status,
        hand.cards,
        table.plays,
        result.mistakes,
        result.hints,
        result.ms,
    )
