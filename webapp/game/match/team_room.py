"""A room that plays in teams, where two or three children can share a seat."""

from msgspec import field
from msgspec.structs import replace

from webapp.game import intents
from webapp.game.match import names, teams
from webapp.game.match.presence import Player, Presence
from webapp.game.match.room import Room
from webapp.game.match.room_messages import Host, RoomOptions, SetTeam, ShareSeat, Shuffle, StopSharing
from webapp.game.match.seat import Partner, Seat
from webapp.game.match.team_views import TeamViews
from webapp.game.mode import translatable
from webapp.game.refusal import Refused
from webapp.game.world import World

MOST_PARTNERS = 2


class TeamRoom(Room, kw_only=True):
    mode = "teams"
    title = translatable("Teams")

    is_dealt: bool = False
    team_of: dict[int, int] = field(default_factory=dict)  # by seat
    # By round and team, so that moving a child rewrites no earlier round.
    earned: list[list[int]] = field(default_factory=list)

    @classmethod
    def is_opened_by(cls, opening: Host) -> bool:
        return bool(opening.teams)

    def _fitting(self, chosen: RoomOptions) -> RoomOptions:
        is_pooled = chosen.scoring == "ways"
        return replace(
            chosen,
            teams=chosen.teams or self.options.teams,
            tournament=False,
            scoring="ways" if is_pooled else "equal",
            by_group=chosen.by_group and not is_pooled,  # ways can only be pooled on one hand
        )

    def views(self, presence: Presence) -> TeamViews:
        return TeamViews(self, presence)

    # Who is in which team

    def members(self, team: int) -> list[Seat]:
        return [seat for seat in self.counted_seats if self.team_of.get(seat.id) == team]

    def _deal_teams(self, world: World) -> None:
        seats = [seat for seat in self.counted_seats if seat.holder or seat.pupil]
        paces = {seat.id: world.pace_of(seat.pupil or seat.holder or "") for seat in seats}
        self.team_of, self.is_dealt = teams.dealt(paces, self.options.teams, world.random), True
        for seat in self.seats.values():
            self._join_smallest(seat)

    def _join_smallest(self, seat: Seat) -> None:
        def size(team: int) -> int:
            return sum(member.holder is not None for member in self.members(team))

        if self.is_dealt and seat.id not in self.team_of:
            self.team_of[seat.id] = min(range(self.options.teams), key=size)

    def _put_in_play(self, seat: Seat, world: World) -> None:
        super()._put_in_play(seat, world)
        self._join_smallest(seat)

    def _lead(self, intent: intents.Intent, presence: Presence, world: World) -> None:
        count = self.options.teams
        match intent:
            case Shuffle() if self.phase in ("lobby", "reveal"):
                self._deal_teams(world)
            case SetTeam(seat_id, team) if self.is_dealt:
                if team >= count:
                    raise Refused("no_such_team")
                self.team_of[self._seat(seat_id).id] = team
            case _:
                super()._lead(intent, presence, world)
        has_new_count = self.is_dealt and self.options.teams != count
        has_started_undealt = not self.is_dealt and self.phase != "lobby"
        if has_new_count or has_started_undealt:
            self._deal_teams(world)

    def _play_again(self, keeps_hands: bool, world: World) -> None:
        super()._play_again(keeps_hands, world)
        self.earned = []

    # Points

    def points_now(self, presence: Presence, now: int) -> list[int]:
        """What each team has from the latest round. A latecomer's miss does not count."""
        deal, began = self.rounds[-1], now - self.clock.elapsed(now)
        present = [
            seat
            for seat in self.counted_seats
            if seat.has_solved(deal)
            or (
                not (seat.result_in(deal).joined_ms or seat.sits_out == deal.name)
                and presence.was_here_since(self.players_of(seat), began)
            )
        ]
        ways = len(deal.ways) if self.options.scoring == "ways" else None
        results = [(self.team_of.get(seat.id), seat.result_in(deal)) for seat in present]
        return [
            teams.points_for([result for own, result in results if own == team], ways)
            for team in range(self.options.teams)
        ]

    @property
    def totals(self) -> list[int]:
        return [sum(points[team] for points in self.earned) for team in range(self.options.teams)]

    def end_round(self, presence: Presence, world: World) -> None:
        super().end_round(presence, world)
        self.earned.append(self.points_now(presence, world.now))

    def pooled_ways(self, seat: Seat) -> dict[int, str]:
        """Those that the seat's team has found in the round in play."""
        if self.options.scoring != "ways" or not (deal := self.hand_in_play):
            return {}
        found = (member.result_in(deal).found for member in self.members(self.team_of[seat.id]))
        return {way: text for ways in found for way, text in ways.items()}

    def play(self, seat: Seat, intent: intents.Intent, world: World) -> None:
        """A first answer that the team had already shown counts in full, and goes on record as helped."""
        deal = self.hand_in_play
        shown = self.pooled_ways(seat) if deal and not seat.has_solved(deal) else {}
        super().play(seat, intent, world)
        if deal and seat.table and seat.table.way in shown:
            seat.result_in(deal).hints = seat.table.hints_taken = seat.table.hints_taken + 1

    def concerned_by(self, seat: Seat, intent: intents.Intent) -> list[Seat]:
        table = seat.table
        if self.options.scoring != "ways" or not (self.hand_in_play and table) or table.way is None:
            return []
        mates = [mate for mate in self.members(self.team_of[seat.id]) if mate is not seat]
        is_known = table.is_repeat or any(table.way in mate.result_in(table.deal).found for mate in mates)
        return [] if is_known else mates

    # Sharing a seat

    def check_intent(self, intent: intents.Intent, player: Player) -> Seat | None:
        seat = super().check_intent(intent, player)
        return None if isinstance(intent, ShareSeat | StopSharing) else seat

    def _act_from(self, seat: Seat, intent: intents.Intent, world: World) -> None:
        if not isinstance(intent, ShareSeat | StopSharing):
            super()._act_from(seat, intent, world)
        elif self.phase in ("round", "over"):
            raise Refused("not_here")
        elif isinstance(intent, StopSharing):
            seat.partners = []
        elif len(seat.partners) >= MOST_PARTNERS:
            raise Refused("seat_full")
        else:
            partner = self._partner(seat, intent, world)
            seat.partners.append(partner)

    def _partner(self, seat: Seat, wish: ShareSeat, world: World) -> Partner:
        if wish.pupil is not None:
            pupil = next((each for each in self.free_pupils if each.number == wish.pupil), None)
            if pupil is None:
                raise Refused("name_taken")
            self._unshare(pupil)
            return Partner(pupil.name, pupil.profile)
        if wish.name and (not self.options.typed_names or (seat.is_name_fixed and not seat.pupil)):
            raise Refused("name_is_fixed")
        wishes = [names.clean(wish.name)] if wish.name else [name for name, _ in world.suggest_names()]
        return Partner(names.unique(wishes, (name for each in self.all_seats for name in each.names)))
