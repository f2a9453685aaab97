"""A tournament: tables that race on the same hands, from the qualifying stages to a final."""

from msgspec.structs import replace

from webapp.game import intents
from webapp.game.dealing.sources import for_a_class
from webapp.game.match import bracket
from webapp.game.match.bracket import FEWEST_PLAYERS, Stage, Tie
from webapp.game.match.claims import Claim, last_step_of, last_steps
from webapp.game.match.contest import Contest
from webapp.game.match.match import earliest
from webapp.game.match.presence import GRACE_MS, Presence
from webapp.game.match.room_messages import ClaimHand, Host, NameStep, RoomOptions
from webapp.game.match.seat import Result, Seat
from webapp.game.match.tournament_views import TournamentViews
from webapp.game.mode import translatable
from webapp.game.refusal import Refused
from webapp.game.table.position import piles_after
from webapp.game.world import World

LINGER_MS = 5000  # after the last table's hand is taken, for those who nearly have it


class Tournament(Contest, kw_only=True):
    mode = "tournament"
    title = translatable("Tournament")

    @classmethod
    def is_opened_by(cls, opening: Host) -> bool:
        return opening.tournament

    def _fitting(self, chosen: RoomOptions) -> RoomOptions:
        return replace(chosen, tournament=True, teams=0, scoring="first", hints=False, by_group=False)

    def views(self, presence: Presence) -> TournamentViews:
        return TournamentViews(self, presence)

    def is_abandoned(self, idle_seconds: float) -> bool:
        """It can go on another day."""
        return self.phase != "reveal" and super().is_abandoned(idle_seconds)

    # From stage to stage

    @property
    def total_rounds(self) -> int:
        each = self.options.rounds
        in_this_stage = max(0, each - self.hands_dealt) if self.stages else 0
        return len(self.rounds) + in_this_stage + bool(self.open_ties) + each * len(self.stages_to_come)

    def _next_round(self, world: World) -> None:
        if self.phase == "lobby" and len(self.counted_seats) < FEWEST_PLAYERS:
            raise Refused("too_few_players", fewest=FEWEST_PLAYERS)
        ties, stage = self.open_ties, None
        if self.phase == "lobby" or self.is_between_stages:
            if not self.stages_to_come:
                self.enter_phase("over", world.now)
                self.crown()
                return
            stage = self._draw(world)
        if self.source.hands_left == 0:  # the teacher's own have run out
            self.source = for_a_class([], self.options.setup, None, world)
        self.start_round(self._aim(stage), self.options.seconds, world)
        self.turned, self.is_held = [], False
        if stage:
            self.stages.append(stage)
        elif ties:
            self.stages[-1].ties = ties

    def _aim(self, new_stage: Stage | None) -> int:
        """From easy to hard over a stage, and to expert after qualifying. A decider is a middling hand."""
        number, each = 0 if new_stage else len(self.played) - self.stages[-1].first, self.options.rounds
        hardest = 2 if (new_stage or self.stages[-1]).kind == "qualifier" else 3
        return 1 if number >= each else round(hardest * number / max(1, each - 1))

    def _draw(self, world: World) -> Stage:
        kind, everyone = self.stages_to_come[0], self.still_in([seat.id for seat in self.counted_seats])
        if not self.stages:
            tables = bracket.spread(world.random.sample(everyone, len(everyone)))
        elif kind == "qualifier":
            tables = bracket.spread(list(dict.fromkeys(self.still_in(self.stages[0].contenders) + everyone)))
        elif kind == "semi":
            tables = bracket.seeded(self.going_through)
        else:
            tables = [self.going_through]
        stage = Stage(kind, len(self.rounds), tables, contested=len(tables))
        if kind == "semi":
            rest = [seat for seat in everyone if seat not in stage.contenders]
            stage.tables = tables + bracket.by_level(self.ranked(rest, self.stages[-1]))
        return stage

    def _finish(self, presence: Presence, world: World) -> None:
        super()._finish(presence, world)
        self.stages = [stage for stage in self.stages if stage.first < len(self.rounds)]
        self.crown()

    def _play_again(self, keeps_hands: bool, world: World) -> None:
        super()._play_again(keeps_hands, world)
        self.stages, self.takers, self.champion = [], {}, None

    def _hand_over(self, seat: Seat, spare: Seat, presence: Presence) -> None:
        """The pupil keeps the hands that either seat took, and the better place."""
        super()._hand_over(seat, spare, presence)

        def merge(groups: list[list[int]]) -> None:
            places = [group for group in groups for each in group if each in (seat.id, spare.id)]
            for group in places:
                group[:] = [each for each in group if each not in (seat.id, spare.id)]
            if places:
                places[0].append(seat.id)

        for stage in self.stages:
            merge(stage.tables)
            merge([tie.seats for tie in stage.ties])
        for takers in self.takers.values():
            merge([takers])
        if self.champion == spare.id:
            self.champion = seat.id

    # One hand

    @property
    def races(self) -> list[Tie]:
        """Who races whom for the latest hand."""
        stage = self.stages[-1]
        return stage.ties if self.is_decider else [Tie(table, 1) for table in stage.tables]

    def rivals_of(self, seat: Seat) -> list[int]:
        """With the seat itself, or none for one that solves alongside."""
        if not self.stages:
            return []
        groups = [tie.seats for tie in self.stages[-1].ties] if self.is_decider else self.stages[-1].tables
        return next((self.seated(group) for group in groups if seat.id in group), [])

    def play(self, seat: Seat, intent: intents.Intent, world: World) -> None:
        """A hand that has been taken can still be finished, for no points."""
        deal = self.check_playing(seat)
        rivals, ms = self.rivals_of(seat), self.clock.elapsed(world.now)
        earlier, claim = self.solvers(rivals), seat.result_in(deal).claim
        must_claim = self.must_claim(seat)
        if must_claim and claim and claim.is_false:
            raise Refused("false_claim")
        if isinstance(intent, ClaimHand | NameStep):
            if not must_claim:
                raise Refused("not_here")
            self._claim(seat, intent, ms)
            return
        if must_claim and not (claim.step if claim else isinstance(intent, intents.Skip)):
            raise Refused("claim_first")
        super().play(seat, intent, world)
        result = seat.result_in(deal)
        if must_claim and claim:
            last, *_ = piles_after(deal.cards, seat.table_for(deal).plays).values()
            if result.passed or (result.found and last_step_of(last, deal.rules) != claim.step):
                self._sit_out(seat)
        if earlier and seat.id not in earlier and result.ms is not None:
            # Two in one millisecond keep the order in which they came.
            result.ms = max(result.ms, (self.seats[earlier[-1]].result_in(deal).ms or 0) + 1)

    def concerned_by(self, seat: Seat, intent: intents.Intent) -> list[Seat]:
        if not (deal := self.hand_in_play):
            return []
        result, rivals = seat.result_in(deal), self.rivals_of(seat)
        is_news = result.ms is not None or isinstance(intent, ClaimHand) or (result.claim and result.passed)
        if not (is_news and rivals):
            return []
        if self.stages[-1].kind == "final" and self.solvers(rivals) == [seat.id]:
            return list(self.seats.values())
        return [self.seats[each] for each in rivals] if len(rivals) <= bracket.LARGEST_SHOWN_TIE else []

    def is_on_the_wall(self, seat: Seat) -> bool:
        return bool(self.stages) and self.stages[-1].kind == "final" and seat.id in self.stages[-1].contenders

    def end_round(self, presence: Presence, world: World) -> None:
        super().end_round(presence, world)
        if not self.is_decider:
            firsts = (self.solvers(table)[:1] for table in self.stages[-1].tables)
            self.takers[self.rounds[-1].name] = [seat for first in firsts for seat in first]

    def _all_finished_at(self, presence: Presence) -> int | None:
        return earliest(super()._all_finished_at(presence), self._all_taken_at(presence))

    def _all_taken_at(self, presence: Presence) -> int | None:
        """A table waits for someone who has dropped as a room does, and after that holds up no other."""
        deal, times, is_any_taken = self.rounds[-1], [], False
        for race in self.races:
            solvers = self.solvers(race.seats)[: race.places]
            if solvers:
                is_any_taken = True
                times.append(
                    self.clock.time_of((self.seats[solvers[-1]].result_in(deal).ms or 0) + LINGER_MS)
                )
            for seat in (self.seats[each] for each in self.seated(race.seats) if len(solvers) < race.places):
                if not seat.has_finished(deal):
                    if (gone := presence.gone_since(self.players_of(seat))) is None:
                        return None
                    times.append(gone + GRACE_MS)
        return max(time or 0 for time in times) if is_any_taken else None

    # Claims

    def must_claim(self, seat: Seat) -> bool:
        rivals = self.rivals_of(seat) if self.options.claims and not self.is_decider else []
        return bool(rivals) and not self.solvers(rivals)

    def claims_among(self, seats: list[int]) -> dict[int, Claim]:
        """Those that are running."""
        deal = self.hand_in_play
        results = {seat: self.seats[seat].result_in(deal) for seat in seats} if deal else {}
        return {seat: each.claim for seat, each in results.items() if each.claim and each.is_open}

    def _claim(self, seat: Seat, intent: ClaimHand | NameStep, ms: int) -> None:
        deal, running = self.rounds[-1], self.claims_among(self.rivals_of(seat))
        if isinstance(intent, ClaimHand):
            if running:
                raise Refused("claimed")
            result = seat.results.setdefault(deal.name, Result())
            result.claim, result.passed, result.passed_ms = Claim(ms), False, None
        elif seat.id not in running or running[seat.id].step or intent.step not in last_steps(deal.rules):
            raise Refused("not_here")
        else:
            running[seat.id].step = intent.step

    def _sit_out(self, seat: Seat) -> None:
        result = seat.result_in(self.rounds[-1])
        assert result.claim
        result.claim.is_false, result.passed, result.found, result.ms = True, True, {}, None
        seat.table, seat.rev = None, seat.rev + 1

    def deadline(self, presence: Presence) -> int | None:
        claims = self.claims_among(list(self.seats)).values() if self.options.claims else []
        return earliest(super().deadline(presence), *(self.clock.time_of(claim.ends_ms) for claim in claims))

    def advance(self, presence: Presence, world: World) -> None:
        for seat, claim in self.claims_among(list(self.seats)).items():
            if claim.ends_ms <= self.clock.elapsed(world.now):
                self._sit_out(self.seats[seat])
        super().advance(presence, world)
