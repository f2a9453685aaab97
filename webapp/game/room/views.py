"""What each person in a room may see. Nothing else decides that."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from itertools import groupby

from webapp.game.hand_list import as_link
from webapp.game.room.room import GRACE_MS, Room
from webapp.game.room.scores import Standing, common_mistakes, standings
from webapp.game.room.seat import Result, Seat
from webapp.game.table import NO_TABLE, Table
from webapp.game.world import View

TOP = 5
MOST_WINNERS = {"reveal": 10, "over": 30}  # naming most of a class would point at the rest
_NONE = Result()


def rev_for(room: Room, seat: Seat | None) -> int:
    return room.rev + (seat.rev if seat else 0)


class Views:
    """The views of a room as it now stands. What they share is worked out once."""

    def __init__(self, room: Room, gone_at: Mapping[str, int | None]) -> None:
        self.room = room
        self.gone_at = gone_at

    def of(self, seat: Seat | None, is_host: bool, now: int) -> View:
        room, options = self.room, self.room.options
        about: View = {
            "code": room.code,
            "phase": room.phase,
            "players": len(room.seats),
            "round": len(room.rounds),
            "rounds": room.total_rounds,
            **{name: getattr(options, name) for name in ("scoring", "write", "hints")},
        }
        view: View = {
            "mode": "room",
            "rev": rev_for(room, seat),
            "status": "over" if room.phase == "over" else "waiting",
            "solved": sum(bool(seat.results.get(deal.name, _NONE).found) for deal in room.rounds)
            if seat
            else 0,
            "clock": room.clock.view(now),
            "setup": options.setup,
            "room": about,
            **NO_TABLE,
        }
        if room.phase in ("round", "reveal"):
            view |= self._table(seat)
        if room.phase in ("reveal", "over"):
            about |= self._top
        if room.phase == "reveal":
            about["counts"] = self._counts
        if seat:
            about["me"] = self._me(seat)
        if is_host:
            about["host"] = self._desk(now)
        return view

    def _table(self, seat: Seat | None) -> View:
        room, deal = self.room, self.room.rounds[-1]
        table = seat.table_for(deal) if seat else Table(deal)
        view = {**table.view(), "level": deal.level}
        if room.phase == "reveal":
            status = "solved" if table.found else "waiting"
            return {**view, "status": status, "hint": None, "ways": self._ways, "found": list(table.found)}
        if table.found:
            view |= table.ways_view()
        may_play = room.clock.running and not (seat and seat.sits_out == deal.name)
        status = "solved" if table.way is not None else "playing" if may_play else "waiting"
        return {**view, "status": status}

    @cached_property
    def _counts(self) -> Counter[int]:
        return Counter(self.room.ways_found())

    @cached_property
    def _ways(self) -> list[str | None]:
        face_up = {*self._counts, *self.room.turned}
        return [text if way in face_up else None for way, text in enumerate(self.room.rounds[-1].ways)]

    @cached_property
    def _standings(self) -> dict[int, Standing]:
        return {standing.seat.number: standing for standing in standings(self.room)}

    @cached_property
    def _top(self) -> View:
        """The top five places, and never someone without a point."""
        if not self.room.options.leaderboard:
            return {"top": None}
        scorers = [each for each in self._standings.values() if each.points and each.rank <= TOP]
        top, most_winners = [], MOST_WINNERS[self.room.phase]
        for (rank, points), group in groupby(scorers, lambda each: (each.rank, each.points)):
            names = [each.seat.name for each in group]
            # Joint winners are named. A lower tie that runs past the fifth may reach the bottom.
            is_named = len(names) <= most_winners if rank == 1 else rank + len(names) - 1 <= TOP
            top.append(
                {"rank": rank, "points": points, "count": len(names), "names": names if is_named else []}
            )
        return {"top": top}

    def _me(self, seat: Seat) -> View:
        room = self.room
        me: View = {"name": seat.name, "can_rename": room.options.typed_names and not seat.is_name_fixed}
        if room.rounds:
            result = seat.results.get(room.rounds[-1].name, _NONE)
            me |= {"answers": list(result.found.values()), "ms": result.ms, "passed": result.passed}
        if room.phase in ("reveal", "over"):
            mine = self._standings[seat.number]
            shows_rank = room.options.leaderboard and mine.points and mine.rank <= TOP
            me |= {
                "points": mine.points,
                "rank": mine.rank if shows_rank else None,
            }
        return me

    def _desk(self, now: int) -> View:
        room = self.room
        latest = room.rounds[-1].name if room.rounds else ""
        roster, solved, playing = [], 0, 0
        for player, seat in room.seats.items():
            gone = self.gone_at.get(player, -GRACE_MS)
            has_solved = bool(seat.results.get(latest, _NONE).found)
            solved += has_solved
            playing += has_solved or gone is None or now - gone < GRACE_MS
            roster.append((seat.number, seat.name, gone is None))
        return {
            "id": room.id,
            "options": room.options,
            "roster": sorted(roster),
            "solved": solved,
            "playing": playing,
            "hands": as_link(room.own_hands) if room.phase in ("lobby", "over") else "",
            "mistakes": common_mistakes(room) if room.phase == "reveal" else [],
        }
