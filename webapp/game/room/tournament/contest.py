"""Where a tournament stands, from its attempts: who has taken which hands, who is tied, and who goes on."""

from dataclasses import dataclass
from functools import cached_property
from math import inf

from solver.effort import LEVELS
from webapp.game.match.claims import Claim
from webapp.game.match.match import Match
from webapp.game.match.seat import Seat
from webapp.game.room.messages import RoomOptions
from webapp.game.room.state import StageKind
from webapp.game.room.tournament import bracket
from webapp.game.room.tournament.bracket import MOST_DECIDERS, TABLE_SIZE, Merit, Stage, Tie
from webapp.game.table.deal import Deal


def worth(deal: Deal) -> int:
    return LEVELS.index(deal.level) + 1 if deal.level else 1


@dataclass
class Contest:
    """Good for one round. `options.rounds` is the hands of a stage, and any more are deciders."""

    match: Match
    options: RoomOptions
    stages: list[Stage]

    def seated(self, seats: list[int]) -> list[int]:
        return [seat for seat in seats if seat in self.match.seats]

    def still_in(self, seats: list[int]) -> list[int]:
        """Without those that were given up. A pupil can come back to theirs."""
        there = (self.match.seats[seat] for seat in self.seated(seats))
        return [seat.id for seat in there if seat.holder or seat.role == "pupil"]

    def rounds_of(self, stage: Stage) -> list[Deal]:
        later = [each.first for each in self.stages if each.first > stage.first]
        return self.match.rounds[stage.first : later[0] if later else None]

    # The latest hand

    @property
    def hands_dealt(self) -> int:
        """In this stage."""
        return len(self.match.rounds) - self.stages[-1].first if self.stages else 0

    @property
    def is_decider(self) -> bool:
        return self.hands_dealt > self.options.rounds

    @property
    def races(self) -> list[Tie]:
        """Who races whom."""
        stage = self.stages[-1]
        return stage.ties if self.is_decider else [Tie(table, 1) for table in stage.tables]

    def rivals_of(self, seat: Seat) -> list[int]:
        """With the seat itself, or none for one that solves alongside."""
        if not self.stages:
            return []
        groups = [tie.seats for tie in self.stages[-1].ties] if self.is_decider else self.stages[-1].tables
        return next((self.seated(group) for group in groups if seat.id in group), [])

    def solvers(self, seats: list[int]) -> list[int]:
        """First first. An answer that was given at another table does not count at this one."""
        results, stage = self.match.results.of(self.match.rounds[-1]), self.stages[-1]
        solves = ((results[seat], seat) for seat in self.seated(seats) if seat in results)
        times = ((r.ended_ms, seat) for r, seat in solves if r.is_solved and r.place == stage.table_of(seat))
        return [seat for _, seat in sorted(times)]

    def must_claim(self, seat: Seat) -> bool:
        rivals = self.rivals_of(seat) if self.options.claims and not self.is_decider else []
        return bool(rivals) and not self.solvers(rivals)

    def claims_among(self, seats: list[int]) -> dict[int, Claim]:
        """Those that are running."""
        match = self.match
        playing = map(match.seat, seats if match.hand_in_play and self.options.claims else [])
        goes = {seat.id: seat.go for seat in playing if match.has_go(seat) and not match.result_of(seat)}
        return {seat: go.claim for seat, go in goes.items() if go and go.claim and not go.claim.is_false}

    # Points and places

    def takers(self, deal: Deal) -> dict[int, int]:
        """Each seat that was first at a table, and that table. A decider has none."""
        first: dict[int, int] = {}
        if any(deal in self.rounds_of(stage)[: self.options.rounds] for stage in self.stages):
            for seat, result in sorted(self.match.solves(deal).items(), key=lambda each: each[1].ended_ms):
                if result.place is not None:
                    first.setdefault(result.place, seat)
        return {seat: table for table, seat in first.items()}

    @cached_property
    def _taken(self) -> dict[int, list[tuple[int, int, int]]]:
        """By seat: the round, the table and the points of each hand that is over."""
        taken: dict[int, list[tuple[int, int, int]]] = {}
        for number, deal in enumerate(self.match.played):
            for seat, table in self.takers(deal).items():
                taken.setdefault(seat, []).append((number, table, worth(deal)))
        return taken

    def stage_points(self, seat: int, stage: Stage) -> int:
        """The two qualifying stages count together. After them, only hands at one's own table do."""
        end, own = stage.first + self.options.rounds, stage.table_of(seat)
        return sum(
            points
            for number, table, points in self._taken.get(seat, [])
            if number < end and (stage.kind == "qualifier" or (number >= stage.first and table == own))
        )

    def _merit(self, seat: int, stage: Stage) -> Merit:
        deciders = self.rounds_of(stage)[self.options.rounds :]
        results = (self.match.results.of(deal).get(seat) for deal in deciders)
        times = (result.ended_ms if result and result.is_solved else inf for result in results)
        return -self.stage_points(seat, stage), *times

    def ranked(self, seats: list[int], stage: Stage) -> list[int]:
        def record(seat: int) -> Merit:
            times = [result.ended_ms for result in self.match.results.of_seat(seat) if result.is_solved]
            points = sum(points for *_, points in self._taken.get(seat, []))
            return (*self._merit(seat, stage), -points, -len(times), sum(times), seat)

        return sorted(self.seated(seats), key=record)

    def _cuts(self) -> list[tuple[list[int], int]]:
        """Each group that this stage sifts, with its number of places."""
        stage = self.stages[-1]
        if len(self.stages) == 1:
            return []
        if stage.kind == "final":  # a finalist who has left keeps what she has won
            return [(self.seated(stage.contenders), 1)]
        if stage.kind == "semi":
            tables = stage.tables[: stage.contested]
            return [(self.still_in(table), TABLE_SIZE // stage.contested) for table in tables]
        places = bracket.semi_finalists(len(stage.contenders)) or TABLE_SIZE
        return [(self.still_in(stage.contenders), places)]

    @cached_property
    def open_ties(self) -> list[Tie]:
        """Those that call for one more hand."""
        if self.match.phase != "reveal" or not 0 <= self.hands_dealt - self.options.rounds < MOST_DECIDERS:
            return []
        stage = self.stages[-1]
        ties = (
            bracket.tie_at_the_cut({seat: self._merit(seat, stage) for seat in seats}, places)
            for seats, places in self._cuts()
        )
        return [tie for tie in ties if tie]

    @property
    def is_between_stages(self) -> bool:
        return self.match.phase == "reveal" and self.hands_dealt >= self.options.rounds and not self.open_ties

    @cached_property
    def going_through(self) -> list[int]:
        """Best first."""
        stage = self.stages[-1]
        chosen = [seat for seats, places in self._cuts() for seat in self.ranked(seats, stage)[:places]]
        return self.ranked(chosen, stage)

    @property
    def stages_to_come(self) -> list[StageKind]:
        if self.stages and self.stages[-1].kind != "qualifier":
            return ["final"] if self.stages[-1].kind == "semi" else []
        players = self.stages[1].contenders if len(self.stages) == 2 else self.match.counted_seats
        return bracket.stages_for(len(players))[len(self.stages) :]

    @property
    def order(self) -> list[int]:
        """Everyone who has been at a table, by how far they got."""
        order: list[int] = []
        for stage in reversed(self.stages):
            order += self.ranked(list({*stage.contenders} - {*order}), stage)
        return order

    def reached(self, seat: int) -> StageKind:
        return next((stage.kind for stage in reversed(self.stages) if seat in stage.contenders), "qualifier")
