"""Teams: each earns by the share of its members who solve a hand, and children can share a seat."""

from functools import cached_property
from typing import Self

from msgspec import UNSET, field
from msgspec.structs import replace

from webapp.game.intents import Intent
from webapp.game.match.match import Match
from webapp.game.match.presence import Presence
from webapp.game.match.seat import Seat
from webapp.game.mode import translatable
from webapp.game.refusal import Refused
from webapp.game.room import team_points
from webapp.game.room.format import Format, FormatViews
from webapp.game.room.messages import RoomOptions, SetTeam, Shuffle
from webapp.game.room.state import RoomState, TeamView
from webapp.game.table.deal import Deal
from webapp.game.world import World


class Teams(Format, tag="teams", kw_only=True):
    title = translatable("Teams")
    has_shared_seats = True

    team_of: dict[int, int] | None = None  # by seat, once they are dealt
    # By round and team, from storage format 2, which did not say who was in which team at the time.
    carried: list[list[int]] = field(default_factory=list)

    def choose(self, wanted: RoomOptions) -> None:
        is_pooled, before = wanted.scoring == "ways", self.options.teams
        self.options = replace(
            wanted,
            teams=wanted.teams or before or 2,
            scoring="ways" if is_pooled else "equal",
            by_group=wanted.by_group and not is_pooled,  # ways can only be pooled on one hand
        )
        if self.team_of and self.options.teams != before:
            self.team_of = {}

    def for_next_game(self) -> Self:
        return replace(self, carried=[])

    def views(self, match: Match, presence: Presence) -> FormatViews:
        return TeamViews(self, match, presence)

    # Who is in which team

    def place_of(self, seat: Seat) -> int | None:
        return self.team_of.get(seat.id) if self.team_of else None

    def _members(self, match: Match, team: int | None) -> list[Seat]:
        return [seat for seat in match.counted_seats if self.place_of(seat) == team]

    def place_newcomers(self, match: Match, world: World) -> None:
        if self.team_of is None and match.phase == "lobby":
            return
        if not self.team_of:
            seats = (seat for seat in match.counted_seats if seat.holder or seat.role == "pupil")
            paces = {seat.id: world.pace_of(seat.who or "") for seat in seats}
            self.team_of = team_points.dealt(paces, self.options.teams, world.random)
        for seat in match.seats.keys() - self.team_of.keys():
            sizes = [self._members(match, team) for team in range(self.options.teams)]
            held = [sum(member.holder is not None for member in members) for members in sizes]
            self.team_of[seat] = held.index(min(held))

    def reseat(self, match: Match, source: Seat, target: Seat | None, deals: list[Deal]) -> None:
        """A child who already has a team plays for that one."""
        self.carried = []
        if not (target and self.team_of and source.id in self.team_of):
            return
        if target.id not in self.team_of:
            self.team_of[target.id] = self.team_of[source.id]
        elif source.id not in match.seats:
            for results in map(match.results.of, deals):
                results[target.id] = replace(results[target.id], place=self.team_of[target.id])

    def lead(self, match: Match, intent: Intent, world: World) -> None:
        match intent:
            case Shuffle() if match.phase in ("lobby", "reveal"):
                self.team_of = {}
            case SetTeam(seat, team) if self.team_of:
                if team >= self.options.teams:
                    raise Refused("no_such_team")
                self.team_of[match.seat(seat).id] = team
            case _:
                raise Refused("not_here")

    # Points

    def earned(self, match: Match, deal: Deal, working: list[Seat]) -> list[int]:
        """By team. `working` are the seats that have no attempt yet. A latecomer's miss does not count."""
        found: list[list[set[int]]] = [[] for _ in range(self.options.teams)]
        for result in match.results_in(deal).values():
            if result.place is not None and (result.is_solved or not result.joined_ms):
                found[result.place].append(set(result.ways))
        for seat in working:
            if (team := self.place_of(seat)) is not None and seat.holder and not match.go_of(seat).joined_ms:
                found[team].append(set())
        ways = len(deal.ways) if self.options.scoring == "ways" else None
        return [team_points.points_for(members, ways) for members in found]

    def by_round(self, match: Match) -> list[list[int]]:
        return self.carried + [self.earned(match, deal, []) for deal in match.played[len(self.carried) :]]

    def totals(self, match: Match) -> list[int]:
        rounds = self.by_round(match)
        return [sum(points[team] for points in rounds) for team in range(self.options.teams)]

    def pooled_ways(self, match: Match, seat: Seat) -> dict[int, str]:
        """Those that the others in its team have found in the round in play."""
        if self.options.scoring != "ways" or not match.hand_in_play:
            return {}
        mates = (mate for mate in self._members(match, self.place_of(seat)) if mate is not seat)
        return {way: text for each in map(match.result_of, mates) if each for way, text in each.ways.items()}

    def play(self, match: Match, seat: Seat, intent: Intent, world: World) -> None:
        """A first answer that the team had already shown counts in full, and goes on record as helped."""
        had_solved = match.has_solved(seat)
        match.play(seat, intent, world)
        table = match.go_of(seat).table
        if not had_solved and table.way is not None and table.way in self.pooled_ways(match, seat):
            table.hints_taken += 1
            match.results.take(table.deal, seat.id)
            match.settle(seat, "gave_up", world)

    def concerned_by(self, match: Match, seat: Seat, intent: Intent) -> list[Seat] | None:
        if self.options.scoring != "ways" or not (match.hand_in_play and seat.go):
            return None
        table = seat.go.table
        if table.way is None or table.is_repeat or table.way in self.pooled_ways(match, seat):
            return None
        return self._members(match, self.place_of(seat))


class TeamViews(FormatViews):
    """The teams' race, and no child's own place."""

    _format: Teams

    def add_to(self, state: RoomState, seat: Seat | None, now: int) -> None:
        teams, match, view = self._format, self._match, state.room
        if match.phase != "round":
            view.teams = self._standing
        elif view.host is not UNSET:
            there = match.were_there(self._presence, now)
            working = [each for each in there if each.role != "trial" and not match.result_of(each)]
            gains = teams.earned(match, match.rounds[-1], working)
            so_far = zip(self._standing, gains, strict=False)
            view.teams = [TeamView(team.points + gain, gain) for team, gain in so_far]
        if view.host is not UNSET:
            for entry in view.host.roster:
                entry.team = (teams.team_of or {}).get(entry.seat, UNSET)
        if seat:
            view.team = (teams.team_of or {}).get(seat.id, UNSET)
            if pooled := teams.pooled_ways(match, seat):
                table = match.go_of(seat).table
                state.lay_ways([table.found.get(at, pooled.get(at)) for at in range(len(table.deal.ways))])

    @cached_property
    def _standing(self) -> list[TeamView]:
        teams, match = self._format, self._match
        if teams.team_of is None:
            return []
        rounds = teams.by_round(match)
        latest = rounds[-1] if rounds else [0] * teams.options.teams
        return list(map(TeamView, teams.totals(match), latest))
