"""Where a tournament stands: who has taken which hands, who is tied, and who goes on."""

from math import inf

from msgspec import field

from solver.effort import LEVELS
from webapp.game.match import bracket
from webapp.game.match.bracket import MOST_DECIDERS, TABLE_SIZE, Merit, Stage, StageKind, Tie
from webapp.game.match.room import Room
from webapp.game.table.deal import Deal


def worth(deal: Deal) -> int:
    return LEVELS.index(deal.level) + 1 if deal.level else 1


class Contest(Room, kw_only=True):
    """`options.rounds` is the number of hands in a stage. Any after those are deciders."""

    stages: list[Stage] = field(default_factory=list)
    takers: dict[str, list[int]] = field(default_factory=dict)  # by the name of each deal that is over
    champion: int | None = None

    def seated(self, seats: list[int]) -> list[int]:
        return [seat for seat in seats if seat in self.seats]

    def still_in(self, seats: list[int]) -> list[int]:
        """Without those that were given up. A pupil can come back to theirs."""
        return [seat for seat in self.seated(seats) if self.seats[seat].holder or self.seats[seat].pupil]

    def rounds_of(self, stage: Stage) -> list[Deal]:
        later = [each.first for each in self.stages if each.first > stage.first]
        return self.rounds[stage.first : later[0] if later else None]

    @property
    def hands_dealt(self) -> int:
        """In this stage."""
        return len(self.rounds) - self.stages[-1].first if self.stages else 0

    @property
    def is_decider(self) -> bool:
        return self.hands_dealt > self.options.rounds

    def table_of(self, seat: int) -> int | None:
        tables = self.stages[-1].tables if self.stages else []
        return next((at for at, table in enumerate(tables) if seat in table), None)

    def solvers(self, seats: list[int]) -> list[int]:
        """Of the latest hand, first first."""
        deal = self.rounds[-1]
        times = ((self.seats[seat].result_in(deal).ms, seat) for seat in self.seated(seats))
        return [seat for _, seat in sorted((ms, seat) for ms, seat in times if ms is not None)]

    def points_in(self, deal: Deal) -> dict[int, int]:
        return dict.fromkeys(self.takers.get(deal.name, []), worth(deal))

    def points_of(self, seat: int, rounds: list[Deal]) -> int:
        return sum(worth(deal) for deal in rounds if seat in self.takers.get(deal.name, []))

    def stage_points(self, seat: int, stage: Stage) -> int:
        """The two qualifying stages count together."""
        own = self.rounds_of(stage)
        return self.points_of(seat, self.rounds[: stage.first] + own if stage.kind == "qualifier" else own)

    def _merit(self, seat: int, stage: Stage) -> Merit:
        times = (self.seats[seat].result_in(deal).ms for deal in self.rounds_of(stage)[self.options.rounds :])
        return (-self.stage_points(seat, stage), *(inf if ms is None else ms for ms in times))

    def ranked(self, seats: list[int], stage: Stage) -> list[int]:
        def record(seat: int) -> Merit:
            times = [result.ms for result in self.seats[seat].results.values() if result.ms is not None]
            return (
                *self._merit(seat, stage),
                -self.points_of(seat, self.rounds),
                -len(times),
                sum(times),
                seat,
            )

        return sorted(self.seated(seats), key=record)

    def _cuts(self) -> list[tuple[list[int], int]]:
        """Each group that this stage sifts, with its number of places."""
        stage = self.stages[-1]
        if len(self.stages) == 1:
            return []
        if stage.kind == "semi":
            return [
                (self.still_in(table), TABLE_SIZE // stage.contested)
                for table in stage.tables[: stage.contested]
            ]
        field_size = len(stage.contenders)
        places = 1 if stage.kind == "final" else bracket.semi_finalists(field_size) or TABLE_SIZE
        return [(self.still_in(stage.contenders), places)]

    @property
    def open_ties(self) -> list[Tie]:
        """Those that call for one more hand."""
        if self.phase != "reveal" or not 0 <= self.hands_dealt - self.options.rounds < MOST_DECIDERS:
            return []
        stage = self.stages[-1]
        ties = (
            bracket.tie_at_the_cut({seat: self._merit(seat, stage) for seat in seats}, places)
            for seats, places in self._cuts()
        )
        return [tie for tie in ties if tie]

    @property
    def is_between_stages(self) -> bool:
        return self.phase == "reveal" and self.hands_dealt >= self.options.rounds and not self.open_ties

    @property
    def going_through(self) -> list[int]:
        """Best first."""
        stage = self.stages[-1]
        chosen = [seat for seats, places in self._cuts() for seat in self.ranked(seats, stage)[:places]]
        return self.ranked(chosen, stage)

    @property
    def stages_to_come(self) -> list[StageKind]:
        if self.stages and self.stages[-1].kind != "qualifier":
            return ["final"] if self.stages[-1].kind == "semi" else []
        players = self.stages[1].contenders if len(self.stages) == 2 else self.counted_seats
        return bracket.stages_for(len(players))[len(self.stages) :]

    @property
    def order(self) -> list[int]:
        """Everyone who has been at a table, by how far they got."""
        order: list[int] = []
        for stage in reversed(self.stages):
            order += self.ranked(list({*stage.contenders} - {*order}), stage)
        return order

    def crown(self) -> None:
        """Once, at the end, so that the title never passes on. It takes at least one solved hand."""
        if any(map(self.solves, self.rounds)):
            self.champion = next(iter(self.still_in(self.order) or self.order or self.seats), None)

    def reached(self, seat: int) -> StageKind:
        return next((stage.kind for stage in reversed(self.stages) if seat in stage.contenders), "qualifier")
