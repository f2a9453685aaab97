"""What a tournament shows. A player is sent their own table only, so traffic grows in line with the field."""

from functools import cached_property
from math import ceil

from msgspec import UNSET

from webapp.game.match.claims import last_steps
from webapp.game.match.presence import Presence
from webapp.game.match.seat import Seat
from webapp.game.room.format import Format, FormatViews
from webapp.game.room.state import BracketColumn, Entrant, OwnClaim, RoomState, TournamentView
from webapp.game.room.tournament import bracket
from webapp.game.room.tournament.bracket import LARGEST_SHOWN_TIE, Stage
from webapp.game.room.tournament.contest import Contest, worth

UNTIMED_SECONDS, REVEAL_SECONDS, BREAK_SECONDS = 90, 15, 60  # for the estimate


class TournamentViews(FormatViews):
    def __init__(self, kind: Format, contest: Contest, presence: Presence, champion: int | None) -> None:
        super().__init__(kind, contest.match, presence)
        self._contest = contest
        self._champion = champion

    def add_to(self, state: RoomState, seat: Seat | None, now: int) -> None:
        contest, phase = self._contest, self._match.phase
        state.room.tournament = view = self._outline()
        if phase == "over":
            view.finalists = [self._entrant(each, contest.stages[-1], seat) for each in self._best]
        if phase in ("lobby", "over"):
            return
        if seat:
            state.room.table = contest.stages[-1].table_of(seat.id)
            self._show_own(state, view, seat)
        if state.room.host is not UNSET:
            view.tables = [self._race(race.seats, race.places, None) for race in contest.races]
            if contest.is_between_stages:
                view.bracket = self._bracket()

    def _outline(self) -> TournamentView:
        contest, match, options = self._contest, self._match, self._contest.options
        stage = contest.stages[-1].kind if contest.stages else "qualifier"
        view = TournamentView(stage, len(contest.stages), contest.hands_dealt, options.rounds)
        if match.phase == "lobby":
            each = options.rounds * ((options.seconds or UNTIMED_SECONDS) + REVEAL_SECONDS) + BREAK_SECONDS
            view.minutes = ceil(len(contest.stages_to_come) * each / 60)
        elif match.phase != "over":
            view.worth = 0 if contest.is_decider else worth(match.rounds[-1])
        if match.phase == "reveal" and contest.hands_dealt >= options.rounds:
            to_come = contest.stages_to_come
            view.comes_next = "decider" if contest.open_ties else to_come[0] if to_come else "champion"
        if match.phase == "reveal" and stage == "final" and contest.races:
            for first in contest.solvers(contest.races[0].seats)[:1]:
                view.winning_way = match.results.of(match.rounds[-1])[first].answer or UNSET
        return view

    @cached_property
    def _best(self) -> list[int]:
        """The finalists, or the leader of a tournament that was ended early."""
        if self._champion is None or self._champion not in self._match.seats:
            return []
        last = self._contest.stages[-1]
        finalists = self._contest.ranked(last.contenders, last) if last.kind == "final" else []
        best = list(dict.fromkeys([self._champion, *finalists]))
        # The only one left out would be shown as last.
        return best[:1] if len(self._match.counted_seats) - len(best) == 1 else best

    def _entrant(self, seat_id: int, stage: Stage, own: Seat | None) -> Entrant:
        seat = self._match.seats[seat_id]
        return Entrant(seat.name, seat.face, self._contest.stage_points(seat_id, stage), is_you=seat is own)

    def _race(self, seats: list[int], places: int, own: Seat | None) -> list[Entrant]:
        contest, match, stage = self._contest, self._match, self._contest.stages[-1]
        seats, entrants = contest.seated(seats), []
        takers, claims = contest.solvers(seats)[:places], contest.claims_among(seats)
        for seat in seats:
            entrant = self._entrant(seat, stage, own)
            entrant.took, entrant.is_claiming = seat in takers, seat in claims
            if entrant.took and match.phase == "round" and not contest.is_decider:
                entrant.points += worth(match.rounds[-1])
            if stage.kind == "final" and own is None and match.phase == "round":
                entrant.cards_left = match.go_of(match.seats[seat]).cards_left
            entrants.append(entrant)
        return entrants

    def _show_own(self, state: RoomState, view: TournamentView, seat: Seat) -> None:
        contest, phase, stage = self._contest, self._match.phase, self._contest.stages[-1]
        finalists = contest.races[0].seats if stage.kind == "final" and contest.races else []
        rivals = contest.rivals_of(seat) or finalists
        is_large = len(rivals) > LARGEST_SHOWN_TIE
        if is_large and phase == "round":
            view.rivals = [self._entrant(seat.id, stage, seat)]
        else:
            places = next((tie.places for tie in stage.ties if seat.id in tie.seats), 1)
            entrants = self._race(rivals, places if contest.is_decider else 1, seat)
            view.rivals = [each for each in entrants if each.is_you or not is_large]
        if contest.is_between_stages and len(contest.stages) > 1 and seat.id in stage.contenders:
            view.is_through = seat.id in contest.going_through
        if phase == "round" and contest.must_claim(seat):
            view.claim = self._claim(seat)
            if view.claim.status != "finishing":
                state.status = "waiting"

    def _claim(self, seat: Seat) -> OwnClaim:
        contest, claim = self._contest, self._match.go_of(seat).claim
        if claim is None:
            return OwnClaim("waiting" if contest.claims_among(contest.rivals_of(seat)) else "open", None, [])
        if claim.is_false:
            return OwnClaim("out", None, [claim.step] if claim.step else [], claim.answer)
        ends_ms = min(claim.ends_ms, self._match.clock.limit or claim.ends_ms)
        if claim.step:
            return OwnClaim("finishing", ends_ms, [claim.step])
        return OwnClaim("naming", ends_ms, last_steps(self._match.rounds[-1].rules))

    def _bracket(self) -> list[BracketColumn]:
        """The stages after qualifying, as far as they are known. The next one has no points yet."""
        contest, columns = self._contest, []
        for stage in contest.stages:
            if stage.kind != "qualifier":
                ranked = (contest.ranked(table, stage) for table in stage.tables[: stage.contested])
                entrants = [[self._entrant(seat, stage, None) for seat in table] for table in ranked]
                columns.append(BracketColumn(stage.kind, entrants))
        for at, kind in enumerate(contest.stages_to_come):
            if kind != "qualifier":
                drawn = [] if at else bracket.seeded(contest.going_through)
                tables = (map(self._match.seat, table) for table in drawn)
                entrants = [[Entrant(seat.name, seat.face, 0) for seat in table] for table in tables]
                columns.append(BracketColumn(kind, entrants))
        return columns
