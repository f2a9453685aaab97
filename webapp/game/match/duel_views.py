"""What each player of a duel may see: of the others' tables, only how many cards are left."""

from typing import TYPE_CHECKING

from webapp.game.match.duel_state import Duellist, VersusState, VersusView
from webapp.game.match.match import Dismissal
from webapp.game.match.presence import Player, Presence
from webapp.game.match.seat import Seat

if TYPE_CHECKING:
    from webapp.game.match.duel import Duel


class DuelViews:
    def __init__(self, duel: "Duel", presence: Presence) -> None:
        self._duel = duel
        self._presence = presence

    def of(self, player: Player, now: int) -> VersusState:
        duel, seat = self._duel, self._duel.seat_of(player)
        if seat is None:
            return self.farewell("left", now)
        state, deal = self._state(seat.id, now), duel.rounds[-1] if duel.rounds else None
        if deal is None:
            state.versus.starts_in_ms = duel.interval.remaining(now) if duel.phase == "reveal" else None
        elif duel.is_held_back(seat):
            state.versus.starts_in_ms = max(0, duel.waits_ms[seat.id] - duel.clock.elapsed(now))
        else:
            state.show_cards(seat.table_for(deal))
            if duel.phase != "over":
                state.status = (
                    "playing" if duel.phase == "round" else "solved" if seat.has_solved(deal) else "waiting"
                )
        return state

    def farewell(self, why: Dismissal, now: int) -> VersusState:
        state = self._state(0, now)
        state.status, state.dismissed = "over", why
        return state

    def _state(self, seat_id: int, now: int) -> VersusState:
        duel = self._duel
        players = list(map(self._duellist, duel.seats.values()))
        mine = duel.points_of(seat_id)
        versus = VersusView(
            mine=mine,
            theirs=max((each.points for each in players if each.seat != seat_id), default=0),
            goal=duel.goal,
            kind=duel.kind,
            opponent=duel.opponent,
            code=duel.code if duel.kind == "friends" else None,
            phase=duel.phase,
            seat=seat_id,
            players=players,
            starts_in_ms=None,
            hands=duel.taken if duel.phase == "over" else duel.taken[-1:] if duel.phase == "reveal" else [],
        )
        return VersusState(
            rev=duel.rev_for(duel.seats.get(seat_id)),
            status="over" if duel.phase == "over" else "waiting",
            solved=mine,
            clock=duel.clock.view(now),
            setup=duel.setup,
            versus=versus,
        )

    def _duellist(self, seat: Seat) -> Duellist:
        duel, deal = self._duel, self._duel.hand_in_play
        is_computer, result = duel.is_computer(seat), seat.results.get(deal.name) if deal else None
        return Duellist(
            seat=seat.id,
            name=seat.name,
            face=seat.face,
            is_computer=is_computer,
            is_here=is_computer or self._presence.gone_since(duel.players_of(seat)) is None,
            points=duel.points_of(seat.id),
            cards_left=seat.cards_left(deal) if deal else 0,
            has_passed=bool(result and result.passed),
            wants_rematch=seat.id in duel.want_rematch,
        )
