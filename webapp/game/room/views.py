"""What each person in a room may see. Its format adds its own part."""

from collections import Counter
from functools import cached_property
from typing import Literal

from solver.rules import Hand
from webapp.game.clock import Clock
from webapp.game.dealing.sources import own_link
from webapp.game.match.messages import Dismissal
from webapp.game.match.presence import GRACE_MS, Player, Presence
from webapp.game.match.seat import Seat
from webapp.game.match.standings import counted_rounds
from webapp.game.people.names import sort_key
from webapp.game.room.common_mistakes import common_mistakes
from webapp.game.room.room import Room
from webapp.game.room.state import (
    ClassName,
    DeskEntry,
    HostView,
    OwnSeat,
    Partner,
    RoomState,
    RoomView,
    RosterEntry,
)
from webapp.game.table.table import Table

STUCK_MS = 40_000


class RoomViews:
    """The views of a room as it now stands. What they share is worked out once."""

    def __init__(self, room: Room, presence: Presence) -> None:
        self._room = room
        self._presence = presence
        self._format = room.format.views(room, presence)
        self._ways_found: dict[tuple[Hand, int], Counter[int]] = {}

    def of(self, player: Player, now: int) -> RoomState:
        room, seat = self._room, self._room.seat_of(player)
        state = self._state(seat, room.clock, now)
        if not (seat or player.is_host):
            if waiting := room.roster.at_door(player.profile, "waiting"):
                state.room.waiting_as = room.venue.seats.get(waiting.asks_for or 0, waiting).name
            else:
                state.room.class_names = self._class_names
            return state
        if room.phase == "over":
            state.status = "over"
        elif room.phase != "lobby":
            self._show_table(state, seat)
        if seat:
            state.room.me = self._own(seat)
        if player.is_host:
            state.room.host = self._for_host(now)
            if player.at_desk:
                seats = sorted(room.counted_seats, key=lambda each: sort_key(each.name))
                state.room.host.desk = [self._on_desk(each, now) for each in seats] if room.rounds else []
        self._format.add_to(state, seat, now)
        return state

    def farewell(self, why: Dismissal, now: int) -> RoomState:
        state = self._state(None, Clock(), now)
        state.status, state.dismissed = "over", why
        return state

    def _state(self, seat: Seat | None, clock: Clock, now: int) -> RoomState:
        room, options = self._room, self._room.options
        results = room.results.of_seat(seat.id) if seat else []
        return RoomState(
            rev=room.rev_for(seat),
            status="waiting",
            solved=sum(result.is_solved for result in results),
            clock=clock.view(now),
            setup=options.setup,
            room=RoomView(
                code=room.venue.code or "",
                phase=room.phase,
                players=len(room.seats),
                round=len(room.rounds),
                rounds=self._format.total_rounds,
                scoring=options.scoring,
                write=options.write,
                hints=options.hints,
            ),
        )

    def _show_table(self, state: RoomState, seat: Seat | None) -> None:
        room = self._room
        table = room.go_of(seat).table if seat else Table(room.rounds[-1])
        deal = table.deal
        if seat or room.phase == "reveal" or not room.group_hands:
            state.show_cards(table, with_level=not room.group_hands)
        if room.phase == "reveal":
            result = room.result_of(seat) if seat else None
            state.status = "solved" if result and result.is_solved else "waiting"
            state.hint, state.found = None, list(result.ways) if result and result.is_on(deal) else []
            if (hand := (deal.cards, deal.rules.target)) not in self._ways_found:
                self._ways_found[hand] = Counter(room.ways_found(deal))
            state.room.counts = counts = self._ways_found[hand]
            face_up = {*counts, *(room.turned if deal == room.rounds[-1] else range(len(deal.ways)))}
            state.lay_ways([text if way in face_up else None for way, text in enumerate(deal.ways)])
            return
        if table.found:
            state.show_ways(table)
        may_play = room.clock.running and not (seat and room.sits_out(seat))
        state.status = "solved" if table.way is not None else "playing" if may_play else "waiting"

    @cached_property
    def _class_names(self) -> list[ClassName]:
        room, venue = self._room, self._room.venue
        pupils = (seat for seat in venue.seats.values() if seat.role == "pupil")
        taken = {seat.who for seat in pupils if room.roster.is_taken(seat)}
        roll = [] if venue.is_idle else venue.roll
        return [ClassName(each.number, each.name, each.face, each.profile in taken) for each in roll]

    @cached_property
    def _counted(self) -> list[int]:
        return counted_rounds(self._format.standings.values())

    def _own(self, seat: Seat) -> OwnSeat:
        room, result = self._room, self._room.result_of(seat)
        own = OwnSeat(
            name=room.venue.full_name(seat),
            face=seat.face,
            can_rename=room.options.typed_names and not seat.is_name_fixed and room.phase != "over",
            answers=list(result.ways.values()) if result else [],
            ms=result.ms if result and result.is_solved else None,
            passed=result is not None and result.ending == "gave_up",
            was_absent=result is None and room.phase == "reveal",
            is_trial=seat.role == "trial",
            had_tapped=room.venue.name_lost_by(seat),
        )
        if room.format.has_shared_seats:
            own.partners = len(room.venue.partners_of(seat))
            if room.can_share:
                own.can_share_with = self._class_names
        if room.phase in ("reveal", "over") and (standing := self._format.standings.get(seat.id)):
            own.points, own.rounds, own.rank = standing.points, standing.present_for(self._counted), None
        return own

    def _entry(self, seat: Seat) -> RosterEntry:
        room, venue = self._room, self._room.venue
        named = venue.seats.get(seat.asks_for or 0, seat)
        return RosterEntry(
            seat=seat.id,
            name=named.name,
            face=named.face,
            is_here=self._presence.gone_since(room.players_of(seat)) is None,
            is_tapped=seat.is_tapped,
            is_trial=seat.role == "trial",
            had_tapped=room.venue.name_lost_by(seat),
            wants_taken_name=named is not seat and room.roster.is_taken(named),
            partners=[Partner(each.id, each.name) for each in venue.partners_of(seat)],
        )

    def _on_desk(self, seat: Seat, now: int) -> DeskEntry:
        room, go, result = self._room, self._room.go_of(seat), self._room.result_of(seat)
        table, ms = go.table, result.ms if result and result.is_solved else None
        has_struggled = (result and result.ending == "gave_up") or table.mistakes or table.hints_taken
        status: Literal["solved", "stuck", "working", "away"] = "working"
        if ms is not None:
            status = "solved"
        elif self._presence.gone_since(room.players_of(seat)) is not None:
            status = "away"
        elif has_struggled or room.clock.elapsed(now) - go.joined_ms > STUCK_MS:
            status = "stuck"
        who = (room.venue.full_name(seat), seat.face, seat.group)
        hand = (table.deal.cards, table.deal.rules.target)
        return DeskEntry(*who, status, *hand, table.plays, table.mistakes, table.hints_taken, ms)

    def _is_playing(self, seat: Seat, now: int) -> bool:
        gone = self._presence.gone_since(self._room.players_of(seat))
        return gone is None or now - gone < GRACE_MS or self._room.has_solved(seat)

    def _for_host(self, now: int) -> HostView:
        room, is_reveal = self._room, self._room.phase == "reveal"
        results = list(room.results_in(room.rounds[-1]).values()) if room.rounds else []
        on_the_wall = (result.mistakes for result in results if result.is_on(room.rounds[-1]))
        return HostView(
            id=room.id,
            format=room.format.name(),
            options=room.options,
            roster=list(map(self._entry, room.seats.values())),
            waiting=list(map(self._entry, room.venue.at_door("waiting"))),
            removed=list(map(self._entry, room.venue.at_door("removed"))),
            solved=sum(result.is_solved for result in results),
            solvers=[],
            goes_on_in_ms=None if room.goes_on_at is None else max(0, room.goes_on_at - now),
            # The reveal counts as the report does.
            playing=len(results) if is_reveal else sum(self._is_playing(s, now) for s in room.counted_seats),
            hands=own_link(room.source) if room.phase in ("lobby", "over") else "",
            class_id=room.venue.class_id,
            mistakes=common_mistakes(on_the_wall, room.rounds[-1]) if is_reveal else [],
        )
