"""One room as the database holds it. Only what has changed is written."""

from dataclasses import dataclass, field

import msgspec
from msgspec.structs import replace

from webapp.game.room.room import Room
from webapp.game.room.seat import Seat
from webapp.game.world import World
from webapp.store.database import Database
from webapp.store.games import save_uptime

_SAVE_ROOM = """INSERT INTO rooms VALUES (:id, :code, :host, :phase, :rounds, :at, :now, :state)
    ON CONFLICT (id) DO UPDATE
    SET phase = :phase, rounds = :rounds, at = :at, saved_at = :now, state = :state"""
_SAVE_SEAT = (
    "INSERT INTO seats VALUES (?, ?, ?) ON CONFLICT (room, player) DO UPDATE SET state = excluded.state"
)


@dataclass
class RoomFile:
    db: Database
    id: str = ""
    head: bytes = b""  # the room without its seats
    changed_at: int = 0
    saved_at: int = 0
    seats: dict[str, bytes] = field(default_factory=dict)

    def read(self) -> Room:
        room = msgspec.json.decode(self.head, type=Room)
        room.seats = {player: msgspec.json.decode(state, type=Seat) for player, state in self.seats.items()}
        return room

    def restored(self, room: Room, only: str | None) -> Room:
        """The room as last saved, where `only` is the one player whose seat may differ."""
        if only is None:
            return self.read()
        room.seats[only] = msgspec.json.decode(self.seats[only], type=Seat)
        return room

    def save(self, room: Room, world: World, only: str | None = None, renew: bool = False) -> None:
        """`renew` counts as a change, and so keeps the room from going stale."""
        sql, before = self.db.sql, self.seats if room.id == self.id else {}
        seats = {
            player: msgspec.json.encode(room.seats[player]) for player in ([only] if only else room.seats)
        }
        head = self.head if only else msgspec.json.encode(replace(room, seats={}))
        writes_head = renew or head != self.head
        with self.db.transaction():
            if writes_head:
                sql.execute("UPDATE rooms SET code = NULL WHERE code = ? AND id != ?", (room.code, room.id))
                facts = {name: getattr(room, name) for name in ("id", "code", "host", "phase")}
                times = {"at": int(world.unix_time), "now": world.now}
                sql.execute(_SAVE_ROOM, {**facts, **times, "rounds": len(room.played), "state": head})
            elif room.clock.running:
                save_uptime(self.db, world.now)  # or a crash could set the clock back before this solve
            changed = [
                (room.id, player, state) for player, state in seats.items() if state != before.get(player)
            ]
            sql.executemany(_SAVE_SEAT, changed)
            if not only:
                gone = [(room.id, player) for player in before.keys() - seats.keys()]
                sql.executemany("DELETE FROM seats WHERE room = ? AND player = ?", gone)
        if only:
            self.seats |= seats
        else:
            self.id, self.head, self.seats = room.id, head, seats
        if writes_head:
            self.changed_at = int(world.unix_time)
