"""One match as the database holds it. Only what has changed is written."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from solver.expression import value
from webapp.game.match.match import Match
from webapp.game.match.seat import Seat
from webapp.game.modes import MODES
from webapp.game.table.position import piles_after
from webapp.game.world import World
from webapp.store import profiles, saved
from webapp.store.database import Database
from webapp.store.history import save_records

_SAVE_HEAD = """INSERT INTO matches
    (id, mode, code, played_under, owner, class, title, phase, rounds, played_at, used_at, saved_at, state)
    VALUES (:id, :mode, :code, :code, :owner, :class_id, :label, :phase, :rounds,
        :played_at, :used_at, :now, :state)
    ON CONFLICT (id) DO UPDATE
    SET phase = :phase, rounds = :rounds, played_at = :played_at, used_at = :used_at, saved_at = :now,
        title = :label, state = :state"""
_SAVE_SEAT = """INSERT INTO seats (match_id, id, holder, pupil, state)
    VALUES (:match, :id, :holder, :pupil, :state)
    ON CONFLICT (match_id, id) DO UPDATE SET holder = :holder, pupil = :pupil, state = :state"""
_SAVE_PLAY = "UPDATE seats SET state = ?, saved_at = ? WHERE match_id = ? AND id = ?"  # touches no index
_FACTS = ("id", "mode", "code", "owner", "class_id", "label", "phase", "played_at")
_DELETE_SEAT = "DELETE FROM seats WHERE match_id = ? AND id = ?"


@dataclass
class MatchFile:
    db: Database
    id: str = ""
    head: bytes = b""  # the match without its seats
    used_at: int = 0
    saved_at: int = 0  # in game time, when it was read
    seats: dict[int, bytes] = field(default_factory=dict)

    def read(self, match_id: str) -> Match | None:
        """None when it had to be set aside. A seat that cannot be read goes alone."""
        sql, self.id = self.db.sql, match_id
        query = "SELECT mode, owner, state, used_at, saved_at FROM matches WHERE id = ?"
        mode, owner, self.head, self.used_at, self.saved_at = sql.execute(query, (match_id,)).fetchone()
        query = "SELECT id, holder, state FROM seats WHERE match_id = ? ORDER BY id"
        seats = sql.execute(query, (match_id,)).fetchall()
        try:
            match = saved.decode(self.head, _kind_of(mode))
        except saved.Unreadable as fault:
            with self.db.transaction():
                saved.set_aside(sql, owner, mode, self.head, fault)
                for _, holder, state in seats:
                    saved.set_aside(sql, holder, "seat", state, fault)
                sql.execute("DELETE FROM matches WHERE id = ?", (match_id,))
            return None
        for seat_id, holder, state in seats:
            try:
                match.seats[seat_id], self.seats[seat_id] = _read_seat(state), state
            except saved.Unreadable as fault:
                with self.db.transaction():
                    saved.set_aside(sql, holder, "seat", state, fault)
                    sql.execute(_DELETE_SEAT, (match_id, seat_id))
        return match

    def restored(self, match: Match, only: Seat | None) -> Match:
        """The match as last saved, where `only` is the one seat that may differ."""
        if only is None:
            match = saved.decode_own(self.head, type(match))
        for seat_id in [only.id] if only else self.seats:
            match.seats[seat_id] = saved.decode_own(self.seats[seat_id], Seat)
        return match

    def save_seat(self, match: Match, seat: Seat, world: World) -> None:
        """For a change that leaves it with the same holder."""
        state = saved.encode(seat)
        self.db.sql.execute(_SAVE_PLAY, (state, world.now, match.id, seat.id))
        self.seats[seat.id] = state

    def save(self, match: Match, world: World, is_use: bool = True) -> None:
        """A use keeps the match from going stale."""
        sql, before = self.db.sql, self.seats if match.id == self.id else {}
        seats = {seat.id: saved.encode(seat) for seat in match.seats.values()}
        head = saved.encode(replace(match, seats={}))
        used_at = int(world.unix_time) if is_use else self.used_at
        with self.db.transaction():
            self._write_head(match, head, used_at, world.now)
            for seat in match.seats.values():
                if seats[seat.id] != before.get(seat.id):
                    if seat.holder:
                        profiles.keep(sql, seat.holder)
                    self._write_seat(match, seat, seats[seat.id])
            sql.executemany(_DELETE_SEAT, [(match.id, gone) for gone in before.keys() - seats.keys()])
            save_records(sql, world)
        self.id, self.head, self.seats, self.used_at = match.id, head, seats, used_at

    def _write_head(self, match: Match, head: bytes, used_at: int, now: int) -> None:
        sql = self.db.sql
        if match.id != self.id:
            profiles.keep(sql, match.owner)
            sql.execute("UPDATE matches SET code = NULL WHERE code = ?", (match.code,))
        facts = {name: getattr(match, name) for name in _FACTS}
        times = {"used_at": used_at, "now": now}
        sql.execute(_SAVE_HEAD, {**facts, **times, "rounds": len(match.played), "state": head})

    def _write_seat(self, match: Match, seat: Seat, state: bytes) -> None:
        row = {"match": match.id, "id": seat.id, "holder": seat.holder, "pupil": seat.pupil, "state": state}
        self.db.sql.execute(_SAVE_SEAT, row)


def _read_seat(state: bytes) -> Seat:
    seat = saved.decode(state, Seat)
    if seat.table:
        with saved.trying_out():
            list(map(value, piles_after(seat.table.deal.cards, seat.table.plays).values()))
    return seat


def _kind_of(mode: str) -> type[Match]:
    kind = MODES.get(mode)
    if kind is None or not issubclass(kind, Match):
        raise saved.Unreadable("no match has that mode")
    return kind
