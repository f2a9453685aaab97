"""A tournament: tables that race on the same hands, from the qualifying stages to a final."""

from msgspec import field
from msgspec.structs import replace

from webapp.game.clock import earliest
from webapp.game.dealing.sources import for_a_class
from webapp.game.intents import Intent, Skip
from webapp.game.match.claims import Claim, ends_with, last_steps
from webapp.game.match.match import Match
from webapp.game.match.presence import GRACE_MS, Presence
from webapp.game.match.seat import Seat
from webapp.game.mode import translatable
from webapp.game.refusal import Refused
from webapp.game.room.format import Format, FormatViews
from webapp.game.room.messages import ClaimHand, NameStep, RoomOptions
from webapp.game.room.tournament import bracket
from webapp.game.room.tournament.bracket import FEWEST_PLAYERS, Stage
from webapp.game.room.tournament.contest import Contest, worth
from webapp.game.room.tournament.views import TournamentViews
from webapp.game.table.deal import Deal
from webapp.game.table.position import piles_after
from webapp.game.table.table import Table
from webapp.game.world import World

LINGER_MS = 5000  # after the last table's hand is taken, for those who nearly have it


class Tournament(Format, tag="tournament", kw_only=True):
    title = translatable("Tournament")
    goes_on_another_day = True

    stages: list[Stage] = field(default_factory=list)
    champion: int | None = None  # kept, so that the title does not pass on if she is deleted

    def choose(self, wanted: RoomOptions) -> None:
        self.options = replace(wanted, teams=0, scoring="first", hints=False, by_group=False)

    def contest(self, match: Match) -> Contest:
        return Contest(match, self.options, self.stages)

    def views(self, match: Match, presence: Presence) -> FormatViews:
        return TournamentViews(self, self.contest(match), presence, self.champion)

    def place_of(self, seat: Seat) -> int | None:
        return self.stages[-1].table_of(seat.id) if self.stages else None

    def points_in(self, match: Match, deal: Deal) -> dict[int, int]:
        return dict.fromkeys(self.contest(match).takers(deal), worth(deal))

    def reseat(self, match: Match, source: Seat, target: Seat | None, deals: list[Deal]) -> None:
        """A child has the better of two places. One who only won a place under another's name has that."""
        for stage in self.stages if target else []:
            assert target
            is_given_up = source.id not in match.seats
            has_played_here = any(deal in deals for deal in self.contest(match).rounds_of(stage))
            for groups in (stage.tables, [tie.seats for tie in stage.ties]):
                if is_given_up or (has_played_here and stage.kind != "qualifier"):
                    bracket.merge_places(groups, source.id, target.id)
                elif has_played_here and not any(target.id in group for group in groups):
                    next((group for group in groups if source.id in group), []).append(target.id)
        if match.phase == "over":
            self.finish(match)

    # From stage to stage

    def total_rounds(self, match: Match) -> int:
        contest, each = self.contest(match), self.options.rounds
        in_this_stage = max(0, each - contest.hands_dealt) if self.stages else 0
        in_later_stages = each * len(contest.stages_to_come)
        return len(match.rounds) + in_this_stage + bool(contest.open_ties) + in_later_stages

    def plan_round(self, match: Match, world: World) -> int | None:
        """From easy to hard over a stage, and to expert after qualifying. A decider is a middling hand."""
        contest = self.contest(match)
        if match.phase == "lobby" and len(match.counted_seats) < FEWEST_PLAYERS:
            raise Refused("too_few_players", fewest=FEWEST_PLAYERS)
        if match.phase == "lobby" or contest.is_between_stages:
            if not contest.stages_to_come:
                return None
            self.stages.append(self._draw(contest, world))
        elif contest.open_ties:
            self.stages[-1].ties = contest.open_ties
        if match.source.hands_left == 0:  # the teacher's own have run out
            match.source = for_a_class("", self.options.setup, None, world)
        number, each = len(match.played) - self.stages[-1].first, self.options.rounds
        hardest = 2 if self.stages[-1].kind == "qualifier" else 3
        return 1 if number >= each else round(hardest * number / max(1, each - 1))

    def waits_for_host(self, match: Match) -> bool:
        return self.contest(match).is_between_stages

    def _draw(self, contest: Contest, world: World) -> Stage:
        kind = contest.stages_to_come[0]
        everyone = contest.still_in([seat.id for seat in contest.match.counted_seats])
        if not self.stages:
            tables = bracket.spread(world.random.sample(everyone, len(everyone)))
        elif kind == "qualifier":
            in_order = dict.fromkeys(contest.still_in(self.stages[0].contenders) + everyone)
            tables = bracket.spread(list(in_order))
        elif kind == "semi":
            tables = bracket.seeded(contest.going_through)
        else:
            tables = [list(contest.going_through)]
        stage = Stage(kind, len(contest.match.rounds), tables, contested=len(tables))
        if kind == "semi":
            rest = [seat for seat in everyone if seat not in stage.contenders]
            stage.tables = tables + bracket.by_level(contest.ranked(rest, self.stages[-1]))
        return stage

    def finish(self, match: Match) -> None:
        """A title takes at least one solved hand."""
        self.stages = [stage for stage in self.stages if stage.first < len(match.rounds)]
        order = self.contest(match).order or list(match.seats)
        self.champion = order[0] if any(map(match.solves, match.rounds)) else None

    # One hand

    def play(self, match: Match, seat: Seat, intent: Intent, world: World) -> None:
        """A hand that has been taken can still be finished, for no points."""
        deal, contest = match.check_playing(seat), self.contest(match)
        earlier, claim = contest.solvers(contest.rivals_of(seat)), match.go_of(seat).claim
        must_claim = contest.must_claim(seat)
        if must_claim and claim and claim.is_false:
            raise Refused("false_claim")
        if isinstance(intent, ClaimHand | NameStep):
            if not must_claim:
                raise Refused("not_here")
            return _claim(contest, seat, intent, world)
        if must_claim and not (claim.step if claim else isinstance(intent, Skip)):
            raise Refused("claim_first")
        had_solved = match.has_solved(seat)
        match.play(seat, intent, world)
        result = match.result_of(seat)
        if result and must_claim and claim:
            last, *_ = piles_after(deal.cards, match.go_of(seat).table.plays).values()
            if not result.is_solved or not (claim.step and ends_with(last, claim.step)):
                claim.answer = result.answer
                _fail_claim(match, seat, world)
        elif result and result.is_solved and earlier and not had_solved:
            # Two in one millisecond keep the order in which they came.
            after = match.results.of(deal)[earlier[-1]].ended_ms + 1 - result.joined_ms
            match.results.put(deal, seat.id, replace(result, ms=max(result.ms, after)))
        return None

    def concerned_by(self, match: Match, seat: Seat, intent: Intent) -> list[Seat] | None:
        contest = self.contest(match)
        if not (match.hand_in_play and (rivals := contest.rivals_of(seat))):
            return None
        is_final, claim = self.stages[-1].kind == "final", match.go_of(seat).claim
        if not (match.has_solved(seat) or isinstance(intent, ClaimHand) or (claim and claim.is_false)):
            return [] if is_final else None  # the wall shows each move of a finalist
        if is_final and contest.solvers(rivals) == [seat.id]:
            return list(match.seats.values())
        return list(map(match.seat, rivals)) if len(rivals) <= bracket.LARGEST_SHOWN_TIE else []

    def ends_early_at(self, match: Match, presence: Presence) -> int | None:
        return earliest(match.all_finished_at(presence), self._all_taken_at(match, presence))

    def _all_taken_at(self, match: Match, presence: Presence) -> int | None:
        """A table waits for someone who has dropped as a room does, and after that holds up no other."""
        contest, results = self.contest(match), match.results.of(match.rounds[-1])
        times, is_any_taken = [], False
        for race in contest.races:
            if solvers := contest.solvers(race.seats)[: race.places]:
                is_any_taken = True
                times.append(match.clock.time_of(results[solvers[-1]].ended_ms + LINGER_MS) or 0)
            for seat in map(match.seat, contest.seated(race.seats) if len(solvers) < race.places else []):
                if not (seat.id in results or match.sits_out(seat)):
                    if (gone := presence.gone_since(match.players_of(seat))) is None:
                        return None
                    times.append(gone + GRACE_MS)
        return max(times) if is_any_taken else None

    def deadline(self, match: Match) -> int | None:
        claims = self.contest(match).claims_among(list(match.seats))
        return earliest(*(match.clock.time_of(claim.ends_ms) for claim in claims.values()))

    def advance(self, match: Match, world: World) -> None:
        for seat, claim in self.contest(match).claims_among(list(match.seats)).items():
            if claim.ends_ms <= match.clock.elapsed(world.now):
                _fail_claim(match, match.seat(seat), world)


def _claim(contest: Contest, seat: Seat, intent: ClaimHand | NameStep, world: World) -> None:
    match, running = contest.match, contest.claims_among(contest.rivals_of(seat))
    deal = match.rounds[-1]
    if isinstance(intent, ClaimHand):
        if running or match.has_solved(seat):
            raise Refused("claimed")
        seat.go = replace(match.go_of(seat), claim=Claim(match.clock.elapsed(world.now)))
        match.results.take(deal, seat.id)  # a pass
    elif seat.id not in running or running[seat.id].step or intent.step not in last_steps(deal.rules):
        raise Refused("not_here")
    else:
        running[seat.id].step = intent.step


def _fail_claim(match: Match, seat: Seat, world: World) -> None:
    go = match.go_of(seat)
    assert go.claim
    go.claim.is_false = True
    go.table = Table(go.table.deal, mistakes=go.table.mistakes)
    seat.rev += 1
    match.results.take(go.table.deal, seat.id)
    match.settle(seat, "too_late", world)
