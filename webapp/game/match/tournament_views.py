"""What a tournament shows. A player is sent their own table only, so traffic grows in line with the field."""

from functools import cached_property
from math import ceil
from typing import TYPE_CHECKING

from msgspec import UNSET

from webapp.game.match import bracket
from webapp.game.match.bracket import LARGEST_SHOWN_TIE, Stage
from webapp.game.match.claims import last_steps
from webapp.game.match.contest import worth
from webapp.game.match.presence import Player
from webapp.game.match.room_state import RoomState
from webapp.game.match.room_views import RoomViews
from webapp.game.match.seat import Seat
from webapp.game.match.tournament_state import BracketColumn, Entrant, OwnClaim, TournamentView

if TYPE_CHECKING:
    from webapp.game.match.tournament import Tournament

UNTIMED_SECONDS, REVEAL_SECONDS, BREAK_SECONDS = 90, 15, 60  # for the estimate


class TournamentViews(RoomViews):
    _room: "Tournament"

    def of(self, player: Player, now: int) -> RoomState:
        state, room, seat = super().of(player, now), self._room, self._room.seat_of(player)
        if not (seat or player.is_host):
            return state
        state.room.top, state.room.winner = UNSET, UNSET
        state.room.tournament = view = self._outline()
        if state.room.me is not UNSET:
            state.room.me.rank = None
        if room.phase == "over":
            view.finalists = [self._entrant(each, room.stages[-1], seat) for each in self._best]
        if room.phase in ("lobby", "over"):
            return state
        if seat:
            state.room.table = room.table_of(seat.id)
            self._show_own(state, view, seat)
        if state.room.host is not UNSET:
            view.tables = [self._race(race.seats, race.places, None) for race in room.races]
            state.room.host.solvers = []
            state.room.host.goes_on &= not self._is_break  # the host says when the next stage starts
            if self._is_break:
                view.bracket = self._bracket()
        return state

    def _outline(self) -> TournamentView:
        room, options = self._room, self._room.options
        stage = room.stages[-1].kind if room.stages else "qualifier"
        view = TournamentView(stage, len(room.stages), room.hands_dealt, options.rounds)
        if room.phase == "lobby":
            each = options.rounds * ((options.seconds or UNTIMED_SECONDS) + REVEAL_SECONDS) + BREAK_SECONDS
            view.minutes = ceil(len(room.stages_to_come) * each / 60)
        elif room.phase != "over":
            view.worth = 0 if room.is_decider else worth(room.rounds[-1])
        if room.phase == "reveal" and room.hands_dealt >= options.rounds:
            to_come = room.stages_to_come
            view.comes_next = "decider" if not self._is_break else to_come[0] if to_come else "champion"
        if room.phase == "reveal" and stage == "final" and room.races:
            for first in room.solvers(room.races[0].seats)[:1]:
                view.winning_way = next(iter(self._latest_result(room.seats[first]).found.values()))
        return view

    def _total_rounds(self) -> int:
        return self._rounds_planned

    @cached_property
    def _rounds_planned(self) -> int:
        return self._room.total_rounds

    @cached_property
    def _is_break(self) -> bool:
        return self._room.is_between_stages

    @cached_property
    def _through(self) -> list[int]:
        return self._room.going_through

    @cached_property
    def _best(self) -> list[int]:
        """The finalists, or the leader of a tournament that was ended early."""
        room = self._room
        if room.champion is None or room.champion not in room.seats:
            return []
        last = room.stages[-1]
        finalists = room.ranked(last.contenders, last) if last.kind == "final" else []
        return list(dict.fromkeys([room.champion, *finalists]))

    def _entrant(self, seat_id: int, stage: Stage, own: Seat | None) -> Entrant:
        seat = self._room.seats[seat_id]
        return Entrant(seat.name, seat.face, self._room.stage_points(seat_id, stage), is_you=seat is own)

    def _race(self, seats: list[int], places: int, own: Seat | None) -> list[Entrant]:
        room, stage, deal = self._room, self._room.stages[-1], self._room.rounds[-1]
        seats, entrants = room.seated(seats), []
        takers, claims = room.solvers(seats)[:places], room.claims_among(seats)
        for seat in seats:
            entrant = self._entrant(seat, stage, own)
            entrant.took, entrant.is_claiming = seat in takers, seat in claims
            if entrant.took and room.phase == "round" and not room.is_decider:
                entrant.points += worth(deal)
            if stage.kind == "final" and own is None and room.phase == "round":
                entrant.cards_left = room.seats[seat].cards_left(deal)
            entrants.append(entrant)
        return entrants

    def _show_own(self, state: RoomState, view: TournamentView, seat: Seat) -> None:
        room, stage = self._room, self._room.stages[-1]
        rivals = room.rivals_of(seat) or (room.races[0].seats if stage.kind == "final" and room.races else [])
        is_large = len(rivals) > LARGEST_SHOWN_TIE
        if is_large and room.phase == "round":
            view.rivals = [self._entrant(seat.id, stage, seat)]
        else:
            places = next((tie.places for tie in stage.ties if seat.id in tie.seats), 1)
            entrants = self._race(rivals, places if room.is_decider else 1, seat)
            view.rivals = [each for each in entrants if each.is_you or not is_large]
        if self._is_break and len(room.stages) > 1 and seat.id in stage.contenders:
            view.is_through = seat.id in self._through
        if room.phase == "round" and room.must_claim(seat):
            view.claim = self._claim(seat)
            if view.claim.status != "finishing":
                state.status = "waiting"

    def _claim(self, seat: Seat) -> OwnClaim:
        room, claim = self._room, self._latest_result(seat).claim
        if claim is None:
            return OwnClaim("waiting" if room.claims_among(room.rivals_of(seat)) else "open", None, [])
        if claim.is_false:
            return OwnClaim("out", None, [])
        ends_ms = min(claim.ends_ms, room.clock.limit or claim.ends_ms)
        if claim.step:
            return OwnClaim("finishing", ends_ms, [claim.step])
        return OwnClaim("naming", ends_ms, last_steps(room.options.setup.rules))

    def _bracket(self) -> list[BracketColumn]:
        """The stages after qualifying, as far as they are known. The next one has no points yet."""
        room = self._room
        columns = [
            BracketColumn(
                stage.kind,
                [
                    [self._entrant(seat, stage, None) for seat in room.ranked(table, stage)]
                    for table in stage.tables[: stage.contested]
                ],
            )
            for stage in room.stages
            if stage.kind != "qualifier"
        ]
        for at, kind in enumerate(room.stages_to_come):
            tables = [] if at or kind == "qualifier" else bracket.seeded(self._through)
            seats = [[room.seats[seat] for seat in table] for table in tables]
            if kind != "qualifier":
                columns.append(BracketColumn(kind, [[Entrant(s.name, s.face, 0) for s in t] for t in seats]))
        return columns
