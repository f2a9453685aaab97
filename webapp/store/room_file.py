"""A room or a duel in the database, with its seats, games and attempts. Only changes are written."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from solver.expression import value
from webapp.game.match.match import Match
from webapp.game.match.seat import Result, Seat
from webapp.game.match.venue import Venue
from webapp.game.modes import MODES
from webapp.game.table.position import piles_after
from webapp.game.world import World
from webapp.store import access, attempts, profiles, pupils, saved, sums
from webapp.store.database import Database
from webapp.store.history import save_records

_SAVE_GAME = """INSERT INTO matches (id, room, number, mode, title, phase, rounds, played_at, saved_at, state)
    VALUES (:id, :room, :number, :mode, :title, :phase, :rounds, :played_at, :now, :state)
    ON CONFLICT (id) DO UPDATE SET title = :title, phase = :phase, rounds = :rounds, played_at = :played_at,
        saved_at = :now, state = :state"""
_SAVE_SEAT = """INSERT INTO seats (room, id, who, holder, games, state) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
    ON CONFLICT (room, id) DO UPDATE SET who = ?3, holder = ?4, games = ?5, state = ?6"""
_SAVE_MOVE = "UPDATE seats SET state = ?, saved_at = ? WHERE room = ? AND id = ?"  # touches no index
Rounds = dict[str, dict[int, Result]]


class _Row(NamedTuple):
    who: str | None
    holder: str | None
    games: str
    state: bytes


class RoomFile:
    def __init__(self, db: Database, room: str) -> None:
        self.saved_at = 0  # in game time, when it was read
        self._db = db
        self._room = room
        self._venue: Venue | None = None  # these four are as last saved
        self._seats: dict[int, _Row] = {}
        self._heads: dict[str, bytes] = {}
        self._results: dict[str, Rounds] = {}
        self._latest = ""

    # Reading

    def read(self, world: World, number: int | None = None) -> Match | None:
        """That game, or the latest. None when it is gone, or had to be set aside."""
        sql = self._db.sql
        query = """SELECT code, owner, class, used_at,
            (SELECT max(number) FROM matches WHERE room = rooms.id), seats_made FROM rooms WHERE id = ?"""
        row = sql.execute(query, (self._room,)).fetchone()
        if row is None:
            return None
        venue = Venue(self._room, *row)
        venue.hosts = access.hosts_of(sql, venue.owner, venue.class_id)
        venue.roll = pupils.roll(sql, venue.class_id) if venue.class_id else []
        query = "SELECT id, who, holder, games, state FROM seats WHERE room = ? ORDER BY id"
        self._seats, self._venue = {}, venue.without_seats()
        for seat, *columns in sql.execute(query, (self._room,)).fetchall():
            stored = _Row(*columns)
            try:
                venue.seats[seat] = _seat_from(stored, saved.decode)
                self._seats[seat] = stored
            except saved.Unreadable as fault:  # it goes alone
                with self._db.transaction():
                    saved.set_aside(sql, stored.who, "seat", stored.state, fault)
                    sql.execute("DELETE FROM seats WHERE room = ? AND id = ?", (self._room, seat))
        venue.look_up_names(world)
        match = self.read_game(venue, number or venue.games)
        self._latest = match.id if match else ""
        return match

    def read_game(self, venue: Venue, number: int) -> Match | None:
        sql = self._db.sql
        query = "SELECT id, mode, state, saved_at FROM matches WHERE room = ? AND number = ?"
        for game, mode, head, saved_at in sql.execute(query, (self._room, number)).fetchall():
            self.saved_at = saved_at
            try:
                with saved.trying_out():
                    match = saved.decode(head, MODES[mode])
                    assert isinstance(match, Match)
                    for deal, seat, result in attempts.of_match(sql, game):
                        if seat in venue.seats:
                            match.results.by_round.setdefault(deal, {})[seat] = result
            except saved.Unreadable as fault:
                with self._db.transaction():
                    saved.set_aside(sql, venue.owner, mode, head, fault)
                    sql.execute("DELETE FROM matches WHERE id = ?", (game,))
                    if number == venue.games:  # an earlier game must not take its place under the code
                        sql.execute("UPDATE rooms SET code = NULL, slot = NULL WHERE id = ?", (self._room,))
                return None
            match.venue, self._heads[game], self._results[game] = venue, head, _copy(match.results.by_round)
            return match
        return None

    def restored(self, match: Match, only: Seat | None, world: World) -> Match:
        """The latest game as last saved, where `only` is the one seat that may differ."""
        assert self._venue
        if only is None:
            match = saved.decode_own(self._heads[self._latest], type(match))
            match.venue = self._venue.without_seats()
        for seat in [only.id] if only else self._seats:
            match.venue.seats[seat] = _seat_from(self._seats[seat], saved.decode_own)
        if only and only.alias is None:
            match.venue.seats[only.id].name = only.name
        else:
            match.venue.look_up_names(world)
        match.results.by_round = _copy(self._results[match.id])
        match.note_seating()
        return match

    # Writing

    def save_move(self, match: Match, seat: Seat, world: World) -> None:
        """For a change to one seat, and perhaps to its attempt at the latest round."""
        state, deal = _state_of(seat), match.rounds[-1].name if match.rounds else ""
        row, stored = (state, world.now, self._room, seat.id), self._results[match.id]
        if match.result_of(seat) is stored.get(deal, {}).get(seat.id):
            self._db.sql.execute(_SAVE_MOVE, row)  # a transaction by itself
        else:
            latest = _copy({deal: match.results.by_round[deal]})
            with self._db.transaction():
                self._db.sql.execute(_SAVE_MOVE, row)
                self._write_attempts(match, {deal: stored.get(deal, {})}, latest)
            stored.update(latest)
        self._seats[seat.id] = _Row(*self._seats[seat.id][:-1], state)

    def save(self, games: Sequence[Match], world: World, slot: str | None = None) -> None:
        """The last of them is the latest."""
        venue = games[-1].venue
        seats = {
            seat.id: _Row(seat.who, seat.holder, attempts.as_text(seat.games), _state_of(seat))
            for seat in venue.seats.values()
        }
        heads = {match.id: saved.encode(match) for match in games}
        results = {match.id: _copy(match.results.by_round) for match in games}
        with self._db.transaction():
            self._write_room(venue, slot)
            self._write_seats(seats, world.now)
            for match in games:
                self._write_game(match, heads[match.id], world.now)
                self._write_attempts(match, self._results.get(match.id, {}), results[match.id])
            save_records(self._db.sql, world)
        self._venue, self._seats, self._latest = venue.without_seats(), seats, games[-1].id
        self._heads, self._results = heads, results

    def _write_room(self, venue: Venue, slot: str | None) -> None:
        sql, changing = self._db.sql, (venue.seats_made, venue.used_at, venue.id)
        if self._venue:
            if changing[:2] != (self._venue.seats_made, self._venue.used_at):
                sql.execute("UPDATE rooms SET seats_made = ?, used_at = ? WHERE id = ?", changing)
            return
        if venue.owner:
            profiles.keep(sql, venue.owner)
        query = """INSERT INTO rooms (seats_made, used_at, id, code, slot, owner, class)
            VALUES (?, ?, ?, ?, ?, ?, ?)"""
        sql.execute(query, (*changing, venue.code, slot, venue.owner, venue.class_id))

    def _write_seats(self, seats: dict[int, _Row], now: int) -> None:
        sql, known = self._db.sql, {profile for row in self._seats.values() for profile in row[:2]}
        for seat, row in seats.items():
            stored = self._seats.get(seat)
            if row == stored:
                continue
            if stored and row[:-1] == stored[:-1]:
                sql.execute(_SAVE_MOVE, (row.state, now, self._room, seat))
            else:
                if row.holder and row.holder not in known:
                    profiles.keep(sql, row.holder)
                sql.execute(_SAVE_SEAT, (self._room, seat, *row))
        for seat in self._seats.keys() - seats.keys():
            sql.execute("DELETE FROM seats WHERE room = ? AND id = ?", (self._room, seat))

    def _write_game(self, match: Match, head: bytes, now: int) -> None:
        row = {"id": match.id, "room": self._room, "number": match.number, "mode": match.played_as}
        row |= {"title": match.label, "phase": match.phase, "rounds": len(match.played)}
        if match.id not in self._heads:  # a rematch takes the place of the duel before it
            self._db.sql.execute("DELETE FROM matches WHERE room = :room AND number = :number", row)
        self._db.sql.execute(_SAVE_GAME, {**row, "played_at": match.played_at, "now": now, "state": head})

    def _write_attempts(self, match: Match, before: Rounds, after: Rounds) -> None:
        changes, seats = [], match.venue.seats
        for deal in {**before, **after}:
            old, new = before.get(deal, {}), after.get(deal, {})
            gone = [seat for seat in old if old[seat] is not new.get(seat)]
            come = [(seat, seats[seat].who, new[seat]) for seat in new if new[seat] is not old.get(seat)]
            if gone or come:
                changes += attempts.replace_round(self._db.sql, match.id, deal, gone, come)
        sums.recount_after(self._db.sql, changes)


def _copy(rounds: Rounds) -> Rounds:
    return {deal: dict(results) for deal, results in rounds.items()}


def _state_of(seat: Seat) -> bytes:
    return saved.encode(replace(seat, who=None, holder=None, name="", games=[]))


def _seat_from(row: _Row, decode: Callable[[bytes, type[Seat]], Seat]) -> Seat:
    seat = decode(row.state, Seat)
    with saved.trying_out():
        seat.games = msgspec.json.decode(row.games, type=list[int])
        if seat.go:
            list(map(value, piles_after(seat.go.table.deal.cards, seat.go.table.plays).values()))
    seat.who, seat.holder, seat.name = row.who, row.holder, seat.alias or ""
    return seat
