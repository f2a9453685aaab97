"""What each person in a room may see. Nothing else decides that."""

from collections import Counter
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING

from webapp.game.clock import Clock
from webapp.game.dealing.hand_list import as_link
from webapp.game.dealing.sources import listed_hands
from webapp.game.match.common_mistakes import common_mistakes
from webapp.game.match.match import Dismissal
from webapp.game.match.presence import GRACE_MS, Player, Presence
from webapp.game.match.room_state import HostView, OwnSeat, Place, RoomState, RoomView, RosterEntry
from webapp.game.match.seat import Result, Seat
from webapp.game.match.standings import Standing, standings
from webapp.game.table.table import Table

if TYPE_CHECKING:
    from webapp.game.match.room import Room

TOP = 5
MOST_WINNERS = {"reveal": 10, "over": 30}  # naming most of a class would point at the rest
_NO_RESULT = Result()


class RoomViews:
    """The views of a room as it now stands. What they share is worked out once."""

    def __init__(self, room: "Room", presence: Presence) -> None:
        self._room = room
        self._presence = presence

    def of(self, player: Player, now: int) -> RoomState:
        room, seat = self._room, self._room.seat_of(player)
        state = RoomState(
            rev=room.rev_for(seat),
            status="over" if room.phase == "over" else "waiting",
            solved=sum(map(seat.has_solved, room.rounds)) if seat else 0,
            clock=room.clock.view(now),
            setup=room.options.setup,
            room=self._about(),
        )
        if not (seat or player.is_host) and (waiting := room.door.waiting_seat(player.profile)):
            state.status, state.room.waiting_as = "waiting", waiting.name
            return state
        if room.phase in ("round", "reveal"):
            self._show_table(state, seat)
        if room.phase in ("reveal", "over"):
            state.room.top = self._top
        if room.phase == "reveal":
            state.room.counts = self._counts
        if seat:
            state.room.me = self._own(seat)
        if player.is_host:
            state.room.host = self._for_host(now)
        return state

    def farewell(self, why: Dismissal, now: int) -> RoomState:
        return RoomState(
            rev=self._room.rev,
            status="over",
            solved=0,
            clock=Clock().view(now),
            setup=self._room.options.setup,
            room=self._about(),
            dismissed=why,
        )

    def _about(self) -> RoomView:
        room, options = self._room, self._room.options
        return RoomView(
            code=room.code,
            phase=room.phase,
            players=len(room.seats),
            round=len(room.rounds),
            rounds=room.total_rounds,
            scoring=options.scoring,
            write=options.write,
            hints=options.hints,
        )

    def _show_table(self, state: RoomState, seat: Seat | None) -> None:
        room, deal = self._room, self._room.rounds[-1]
        table = seat.table_for(deal) if seat else Table(deal)
        state.show_cards(table)
        if room.phase == "reveal":
            state.status = "solved" if table.found else "waiting"
            state.hint, state.ways, state.found = None, self._ways, list(table.found)
            return
        if table.found:
            state.show_ways(table)
        may_play = room.clock.running and not (seat and seat.sits_out == deal.name)
        state.status = "solved" if table.way is not None else "playing" if may_play else "waiting"

    def _latest_result(self, seat: Seat) -> Result:
        rounds = self._room.rounds
        return seat.results.get(rounds[-1].name, _NO_RESULT) if rounds else _NO_RESULT

    @cached_property
    def _counts(self) -> Counter[int]:
        return Counter(self._room.ways_found())

    @cached_property
    def _ways(self) -> list[str | None]:
        face_up = {*self._counts, *self._room.turned}
        return [text if way in face_up else None for way, text in enumerate(self._room.rounds[-1].ways)]

    @cached_property
    def _standings(self) -> dict[int, Standing]:
        return {standing.seat.id: standing for standing in standings(self._room)}

    @cached_property
    def _top(self) -> list[Place] | None:
        """The top five places, and never someone without a point."""
        if not self._room.options.leaderboard:
            return None
        scorers = [each for each in self._standings.values() if each.points and each.rank <= TOP]
        top, most_winners = [], MOST_WINNERS[self._room.phase]
        for (rank, points), group in groupby(scorers, lambda each: (each.rank, each.points)):
            names = [each.seat.name for each in group]
            # Joint winners are named. A lower tie that runs past the fifth may reach the bottom.
            is_named = len(names) <= most_winners if rank == 1 else rank + len(names) - 1 <= TOP
            top.append(Place(rank, points, len(names), names if is_named else []))
        return top

    def _own(self, seat: Seat) -> OwnSeat:
        room, result = self._room, self._latest_result(seat)
        can_rename = room.options.typed_names and not seat.is_name_fixed and room.phase != "over"
        own = OwnSeat(
            seat.name, can_rename, list(result.found.values()), result.ms, result.passed, seat.is_trial
        )
        if room.phase in ("reveal", "over") and (standing := self._standings.get(seat.id)):
            shows_rank = room.options.leaderboard and standing.points and standing.rank <= TOP
            own.points, own.rank = standing.points, standing.rank if shows_rank else None
        return own

    def _entry(self, seat: Seat) -> RosterEntry:
        is_here = self._presence.gone_since(self._room.players_of(seat)) is None
        return RosterEntry(seat.id, seat.name, is_here, seat.holder is not None, seat.is_trial)

    def _is_playing(self, seat: Seat, now: int) -> bool:
        gone = self._presence.gone_since(self._room.players_of(seat))
        return bool(self._latest_result(seat).found) or gone is None or now - gone < GRACE_MS

    def _for_host(self, now: int) -> HostView:
        room = self._room
        results = [self._latest_result(seat) for seat in room.counted_seats]
        is_reveal = room.phase == "reveal"
        return HostView(
            id=room.id,
            options=room.options,
            roster=[self._entry(seat) for _, seat in sorted(room.seats.items())],
            waiting=list(map(self._entry, room.door.waiting)),
            removed=list(map(self._entry, room.door.removed)),
            solved=sum(bool(result.found) for result in results),
            # The reveal counts as the report does.
            playing=len(room.were_there(room.rounds[-1]))
            if is_reveal
            else sum(self._is_playing(seat, now) for seat in room.counted_seats),
            hands=as_link(listed_hands(room.source)) if room.phase in ("lobby", "over") else "",
            mistakes=common_mistakes(result.mistakes for result in results) if is_reveal else [],
        )
