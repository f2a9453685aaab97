"""What each person in a room may see. Nothing else decides that."""

from collections import Counter
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import UNSET

from solver.rules import Hand
from webapp.game.clock import Clock
from webapp.game.dealing.hand_list import as_link
from webapp.game.dealing.sources import listed_hands
from webapp.game.match.common_mistakes import common_mistakes
from webapp.game.match.desk import desk_entries
from webapp.game.match.honours import (
    Place,
    SharedGoal,
    most_named,
    round_winner,
    shared_goal,
    top_places,
    without_singling_out,
)
from webapp.game.match.match import Dismissal
from webapp.game.match.presence import GRACE_MS, Player, Presence
from webapp.game.match.room_state import FreePupil, HostView, OwnSeat, RoomState, RoomView, RosterEntry
from webapp.game.match.seat import Result, Seat
from webapp.game.match.standings import Standing, standings
from webapp.game.table.deal import Deal
from webapp.game.table.table import Table

if TYPE_CHECKING:
    from webapp.game.match.room import Room

_NO_RESULT = Result()


class RoomViews:
    """The views of a room as it now stands. What they share is worked out once."""

    def __init__(self, room: "Room", presence: Presence) -> None:
        self._room = room
        self._presence = presence
        self._ways_found: dict[Hand, Counter[int]] = {}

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
        if not (seat or player.is_host):
            state.status = "waiting"
            state.room.free_names = self._free_pupils
            return state
        if room.phase in ("round", "reveal"):
            self._show_table(state, seat)
        if room.phase in ("reveal", "over"):
            state.room.top = self._top
            state.room.together = self._together if room.options.scoring == "equal" else UNSET
        if room.phase == "reveal":
            state.room.winner = self._winner if room.options.scoring == "first" else UNSET
        if seat:
            state.room.me = self._own(seat)
        if player.is_host:
            state.room.host = self._for_host(now)
            state.room.host.desk = desk_entries(room, self._presence, now) if player.at_desk else UNSET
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

    def _total_rounds(self) -> int:
        return self._room.total_rounds

    def _about(self) -> RoomView:
        room, options = self._room, self._room.options
        return RoomView(
            code=room.code,
            phase=room.phase,
            players=len(room.seats),
            round=len(room.rounds),
            rounds=self._total_rounds(),
            scoring=options.scoring,
            write=options.write,
            hints=options.hints,
        )

    def _show_table(self, state: RoomState, seat: Seat | None) -> None:
        room, deal = self._room, self._room.rounds[-1]
        is_by_group = deal.name in room.group_hands
        deal = room.hand_for(seat, deal) if seat else deal
        table = seat.table_for(deal) if seat else Table(deal)
        if seat or room.phase == "reveal" or not is_by_group:
            state.show_cards(table, with_level=not is_by_group)
        if room.phase == "reveal":
            state.status = "solved" if table.found else "waiting"
            state.hint, state.found = None, list(table.found)
            state.room.counts = counts = self._counts(deal)
            face_up = {*counts, *(room.turned if deal == room.rounds[-1] else range(len(deal.ways)))}
            state.lay_ways([text if way in face_up else None for way, text in enumerate(deal.ways)])
            return
        if table.found:
            state.show_ways(table)
        may_play = room.clock.running and not (seat and seat.sits_out == deal.name)
        state.status = "solved" if table.way is not None else "playing" if may_play else "waiting"

    def _latest_result(self, seat: Seat) -> Result:
        rounds = self._room.rounds
        return seat.results.get(rounds[-1].name, _NO_RESULT) if rounds else _NO_RESULT

    def _counts(self, hand: Deal) -> Counter[int]:
        if hand.cards not in self._ways_found:
            self._ways_found[hand.cards] = Counter(self._room.ways_found(hand))
        return self._ways_found[hand.cards]

    @cached_property
    def _free_pupils(self) -> list[FreePupil]:
        return [FreePupil(each.number, each.name, each.face) for each in self._room.free_pupils]

    @cached_property
    def _standings(self) -> dict[int, Standing]:
        return {standing.seat.id: standing for standing in standings(self._room)}

    @cached_property
    def _top(self) -> list[Place] | None:
        options, players = self._room.options, len(self._standings)
        if not options.leaderboard:
            return None
        top = top_places(self._standings.values(), players)
        return without_singling_out(top, players) if options.scoring == "equal" else top

    @cached_property
    def _together(self) -> SharedGoal:
        return shared_goal(self._room, self._room.total_rounds)

    @cached_property
    def _winner(self) -> Place | None:
        return round_winner(self._room)

    def _own(self, seat: Seat) -> OwnSeat:
        room, result = self._room, self._latest_result(seat)
        can_rename = room.options.typed_names and not seat.is_name_fixed and room.phase != "over"
        own = OwnSeat(
            seat.full_name,
            seat.face,
            can_rename,
            list(result.found.values()),
            result.ms,
            result.passed,
            seat.is_trial,
        )
        if room.phase in ("reveal", "over") and (standing := self._standings.get(seat.id)):
            shows_rank = any(place.rank == standing.rank for place in self._top or [])
            own.points, own.rank = standing.points, standing.rank if shows_rank else None
        return own

    @cached_property
    def _gone_since(self) -> dict[int, int | None]:
        room = self._room
        return {seat.id: self._presence.gone_since(room.players_of(seat)) for seat in room.all_seats}

    def _entry(self, seat: Seat) -> RosterEntry:
        is_here = self._gone_since[seat.id] is None
        is_tapped = seat.pupil not in (None, seat.holder)
        return RosterEntry(
            seat.id, seat.name, seat.face, is_here, seat.holder is not None, is_tapped, seat.is_trial
        )

    def _is_playing(self, seat: Seat, now: int) -> bool:
        gone = self._gone_since[seat.id]
        return bool(self._latest_result(seat).found) or gone is None or now - gone < GRACE_MS

    def _for_host(self, now: int) -> HostView:
        room = self._room
        seats = room.counted_seats
        results = list(map(self._latest_result, seats))
        solvers = [
            (each.ms, seat.face) for seat, each in zip(seats, results, strict=True) if each.ms is not None
        ]
        is_reveal = room.phase == "reveal"
        on_the_wall = (
            result
            for seat, result in zip(seats, results, strict=True)
            if room.hand_for(seat, room.rounds[-1]) == room.rounds[-1]
        )
        return HostView(
            id=room.id,
            options=room.options,
            roster=[self._entry(seat) for _, seat in sorted(room.seats.items())],
            waiting=list(map(self._entry, room.door.waiting)),
            removed=list(map(self._entry, room.door.removed)),
            solved=sum(bool(result.found) for result in results),
            solvers=[face for _, face in sorted(solvers)[: most_named(len(results))]],
            goes_on=is_reveal and room.options.auto_next and not room.is_held,
            # The reveal counts as the report does.
            playing=len(room.were_there(room.rounds[-1]))
            if is_reveal
            else sum(self._is_playing(seat, now) for seat in seats),
            hands=as_link(listed_hands(room.source)) if room.phase in ("lobby", "over") else "",
            class_id=room.class_id,
            mistakes=common_mistakes(result.mistakes for result in on_the_wall) if is_reveal else [],
        )
