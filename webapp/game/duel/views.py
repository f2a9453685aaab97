"""What each player of a duel may see: of the others' tables, only how many cards are left."""

from functools import cached_property

from msgspec.structs import replace

from webapp.game.duel.computer import face_before
from webapp.game.duel.duel import Duel
from webapp.game.duel.opponents import Computer
from webapp.game.duel.state import Duellist, Effort, HandTaken, VersusState, VersusView
from webapp.game.match.messages import Dismissal
from webapp.game.match.presence import Player, Presence
from webapp.game.match.seat import Seat


class DuelViews:
    def __init__(self, duel: Duel, presence: Presence) -> None:
        self._duel = duel
        self._presence = presence

    def of(self, player: Player, now: int) -> VersusState:
        duel, seat = self._duel, self._duel.seat_of(player)
        if seat is None:
            return self.farewell("left", now)
        state, deal = self._state(seat.id, now), duel.rounds[-1] if duel.rounds else None
        if deal is None:
            state.versus.starts_in_ms = duel.interval.remaining(now) if duel.phase == "reveal" else None
        elif until := duel.held_back_until(seat):
            state.versus.starts_in_ms = max(0, until - duel.clock.elapsed(now))
        else:
            state.show_cards(duel.go_of(seat).table)
            if duel.phase == "round":
                state.status = "playing"
            elif duel.phase != "over" and duel.has_solved(seat):
                state.status = "solved"
        return state

    def farewell(self, why: Dismissal, now: int) -> VersusState:
        state = self._state(0, now)
        state.status, state.dismissed = "over", why
        return state

    def _state(self, seat_id: int, now: int) -> VersusState:
        duel = self._duel
        players = [replace(each, cards_left=self._cards_left(seat)) for seat, each in self._duellists]
        mine, hands = self._winners.count(seat_id), range(len(duel.played))
        shown = hands if duel.phase == "over" else hands[-1:] if duel.phase == "reveal" else []
        versus = VersusView(
            mine=mine,
            theirs=max((each.points for each in players if each.seat != seat_id), default=0),
            goal=duel.goal,
            kind=duel.opponent.kind,
            opponent=duel.rival,
            code=duel.venue.code,
            phase=duel.phase,
            seat=seat_id,
            players=players,
            starts_in_ms=None,
            hands=list(map(self._hand_taken, shown)),
        )
        return VersusState(
            rev=duel.rev_for(duel.seats.get(seat_id)),
            status="over" if duel.phase == "over" else "waiting",
            solved=mine,
            clock=duel.clock.view(now),
            setup=duel.setup,
            versus=versus,
        )

    @cached_property
    def _winners(self) -> list[int | None]:
        return list(map(self._duel.winner_of, self._duel.played))

    @cached_property
    def _duellists(self) -> list[tuple[Seat, Duellist]]:
        """A move changes only the cards left. Any other change brings new views."""
        return [(seat, self._duellist(seat)) for seat in self._duel.seats.values()]

    def _cards_left(self, seat: Seat) -> int:
        if (deal := self._duel.hand_in_play) is None:
            return 0
        return seat.go.cards_left if seat.go and self._duel.has_go(seat) else len(deal.cards)

    def _hand_taken(self, number: int) -> HandTaken:
        duel, deal, winner = self._duel, self._duel.rounds[number], self._winners[number]
        results, efforts = duel.results.of(deal), {}
        for seat, cards_left in duel.cards_left[number].items():
            result = results.get(seat)
            ms = result.ended_ms if result and result.is_solved else None
            if ms is None and isinstance(duel.opponent, Computer) and seat == max(duel.seats):
                ms = duel.opponent.times[number]
            efforts[seat] = Effort(ms, cards_left, result is not None and result.ending == "gave_up")
        way = (winner and results[winner].answer) or deal.best_way
        return HandTaken(deal.cards, deal.rules.target, way, winner, efforts)

    def _duellist(self, seat: Seat) -> Duellist:
        duel, deal = self._duel, self._duel.hand_in_play
        is_computer, result = duel.is_computer(seat), duel.result_of(seat) if deal else None
        is_here = is_computer or self._presence.gone_since(duel.players_of(seat)) is None
        face = seat.face
        if is_computer and duel.rival:
            face = face_before(duel.rival, duel.seat(min(duel.seats)).face)
        return Duellist(
            seat=seat.id,
            name=seat.name,
            face=face,
            is_computer=is_computer,
            is_here=is_here,
            points=self._winners.count(seat.id),
            cards_left=0,
            has_passed=result is not None and result.ending == "gave_up",
            wants_rematch=is_here and seat.id in duel.want_rematch,
            is_latecomer=duel.is_latecomer(seat),
        )
