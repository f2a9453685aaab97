"""What a room of teams shows: the teams' race, and no child's own score."""

from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import UNSET

from webapp.game.match.presence import Player
from webapp.game.match.room_state import RoomState, RosterEntry, TeamView
from webapp.game.match.room_views import RoomViews
from webapp.game.match.seat import Seat

if TYPE_CHECKING:
    from webapp.game.match.team_room import TeamRoom


class TeamViews(RoomViews):
    _room: "TeamRoom"

    def of(self, player: Player, now: int) -> RoomState:
        state, room, seat = super().of(player, now), self._room, self._room.seat_of(player)
        view = state.room
        if not (seat or player.is_host):
            return state
        view.top, view.together = UNSET, UNSET
        if player.is_host or room.phase != "round":
            view.teams = self._teams(now) if room.phase == "round" else self._standing_teams
        if view.host is not UNSET:
            view.host.solvers = []
        if seat and view.me is not UNSET:
            view.team, view.me.rank = room.team_of.get(seat.id, UNSET), None
            view.me.partners = len(seat.partners)
            if room.phase in ("lobby", "reveal"):
                view.me.can_share_with = self._free_pupils
            if pooled := room.pooled_ways(seat):
                own = seat.result_in(room.rounds[-1]).found
                state.lay_ways([own.get(at, pooled.get(at)) for at in range(len(room.rounds[-1].ways))])
        return state

    def _entry(self, seat: Seat) -> RosterEntry:
        entry = super()._entry(seat)
        entry.team = self._room.team_of.get(seat.id, UNSET)
        entry.partners = seat.names[1:] or UNSET
        return entry

    @cached_property
    def _standing_teams(self) -> list[TeamView]:
        room = self._room
        latest = room.earned[-1] if room.earned else [0] * room.options.teams
        return list(map(TeamView, room.totals, latest)) if room.is_dealt else []

    def _teams(self, now: int) -> list[TeamView]:
        """With the round in play, as it stands."""
        room = self._room
        gains = room.points_now(self._presence, now)
        return [TeamView(total + gain, gain) for total, gain in zip(room.totals, gains, strict=True)]
