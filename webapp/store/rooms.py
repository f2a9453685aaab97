"""Finding, listing and deleting saved rooms and their games."""

import secrets
import sqlite3
from collections import Counter

import msgspec
from msgspec import Struct

from webapp.game.match.messages import Phase
from webapp.store.expiry import Kind

KEPT_DAYS = 30
EXPIRY = Kind("rooms", "SELECT id, used_at AS at FROM rooms WHERE class IS NULL", KEPT_DAYS, KEPT_DAYS - 1)
_GAMES = "matches JOIN rooms ON rooms.id = room"
_IN_ORDER = "mode != 'versus' ORDER BY played_at DESC, matches.rowid DESC"


class HostedRoom(Struct):
    """One of its games."""

    id: str
    code: str | None  # only the latest has it
    phase: Phase
    rounds: int
    at: int
    players: int
    title: str
    mode: str
    is_latest: bool  # so that deleting it takes the whole room


def _ids(sql: sqlite3.Connection, where: str, *values: object) -> list[str]:
    return [room for (room,) in sql.execute(f"SELECT id FROM rooms WHERE {where}", values)]


def with_code(sql: sqlite3.Connection, code: str) -> str | None:
    return next(iter(_ids(sql, "code = ?", code)), None)


def in_slot(sql: sqlite3.Connection, owner: str, slot: str) -> str | None:
    return next(iter(_ids(sql, "owner = ? AND slot = ?", owner, slot)), None)


def unfinished_slots(sql: sqlite3.Connection, owner: str) -> list[str]:
    is_unfinished = "EXISTS (SELECT 1 FROM matches WHERE room = rooms.id AND phase != 'over')"
    return _ids(sql, f"owner = ? AND slot NOT NULL AND {is_unfinished}", owner)


def in_round(sql: sqlite3.Connection, profile: str) -> list[str]:
    """Where it has a seat, or has lent its screen to two players."""
    is_there = """id IN (SELECT room FROM seats WHERE holder = ?1
        UNION SELECT id FROM rooms WHERE owner = ?1 AND slot NOT NULL)"""
    is_in_round = "EXISTS (SELECT 1 FROM matches WHERE room = rooms.id AND phase = 'round')"
    return _ids(sql, f"{is_there} AND {is_in_round}", profile)


def _listed(sql: sqlite3.Connection, where: str, value: str) -> list[HostedRoom]:
    query = f"SELECT room, games FROM seats JOIN rooms ON rooms.id = room WHERE {where}"
    seats = sql.execute(query, (value,))
    players = Counter((room, number) for room, games in seats for number in msgspec.json.decode(games))
    query = f"""SELECT room, number, matches.id, code,
        number = (SELECT max(number) FROM matches WHERE room = rooms.id),
        phase, rounds, played_at, title, mode
        FROM {_GAMES} WHERE {where} AND {_IN_ORDER}"""
    return [
        HostedRoom(
            game,
            code if is_last else None,
            phase,
            rounds,
            at,
            players[room, number],
            title,
            mode,
            bool(is_last),
        )
        for room, number, game, code, is_last, phase, rounds, at, title, mode in sql.execute(query, (value,))
    ]


def of_owner(sql: sqlite3.Connection, owner: str) -> list[HostedRoom]:
    return _listed(sql, "owner = ?", owner)


def times_of_class(sql: sqlite3.Connection, class_id: str) -> list[tuple[int, str]]:
    """When each of its games was played, with its id: the latest first."""
    query = f"SELECT played_at, matches.id FROM {_GAMES} WHERE class = ? AND {_IN_ORDER}"
    return sql.execute(query, (class_id,)).fetchall()


def one_game(sql: sqlite3.Connection, game: str) -> HostedRoom | None:
    in_its_room = _listed(sql, "rooms.id = (SELECT room FROM matches WHERE id = ?)", game)
    return next((each for each in in_its_room if each.id == game), None)


def unfinished_for_pupil(sql: sqlite3.Connection, profile: str) -> list[tuple[str, int]]:
    """Her class's rooms that have a game to finish, and when each was used: the latest first."""
    query = """SELECT id, used_at FROM rooms WHERE class =
            (SELECT class FROM pupils JOIN classes ON id = class WHERE profile = ? AND put_away_at IS NULL)
        AND (SELECT phase FROM matches WHERE room = rooms.id ORDER BY number DESC LIMIT 1) != 'over'
        ORDER BY used_at DESC, rowid DESC"""
    return sql.execute(query, (profile,)).fetchall()


def games_beside(
    sql: sqlite3.Connection, owner: str | None, class_id: str | None, are_duels: bool
) -> list[str]:
    """The room of each game that counts towards that owner's or that class's limit, the oldest first."""
    query = f"""SELECT room FROM {_GAMES} WHERE (owner = ? OR class = ?) AND (mode = 'versus') = ?
        AND slot IS NULL ORDER BY used_at"""
    return [room for (room,) in sql.execute(query, (owner, class_id, are_duels))]


def codes_in_use(sql: sqlite3.Connection) -> int:
    return int(sql.execute("SELECT count(code) FROM rooms").fetchone()[0])


def delete(sql: sqlite3.Connection, room: str) -> None:
    sql.execute("DELETE FROM rooms WHERE id = ?", (room,))


def delete_game(sql: sqlite3.Connection, room: str, number: int) -> None:
    """The latest stands for the whole room. An earlier one takes along the guests who played only in it."""
    sql.execute("DELETE FROM matches WHERE room = ? AND number = ?", (room, number))
    if not sql.execute("SELECT 1 FROM matches WHERE room = ? AND number > ?", (room, number)).fetchone():
        delete(sql, room)
    is_guest = "NOT EXISTS (SELECT 1 FROM pupils WHERE profile = who)"
    query = f"DELETE FROM seats WHERE room = ? AND games = ? AND holder IS NULL AND {is_guest}"
    sql.execute(query, (room, f"[{number}]"))


def is_still_marked(sql: sqlite3.Connection, room: str) -> bool:
    query = "SELECT 1 FROM rooms JOIN expiring USING (id, used_at) WHERE kind = ? AND id = ?"
    return bool(sql.execute(query, (EXPIRY.name, room)).fetchone())


def oldest_unused(sql: sqlite3.Connection) -> str | None:
    """One that nobody joined, and that can make way for a new one."""
    is_empty = "NOT EXISTS (SELECT 1 FROM seats WHERE room = rooms.id)"
    return next(iter(_ids(sql, f"class IS NULL AND {is_empty} ORDER BY used_at LIMIT 1")), None)


def random_code() -> str:
    return str(100_000 + secrets.randbelow(900_000))
