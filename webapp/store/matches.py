"""Finding, listing and deleting saved matches."""

from msgspec import Struct

from webapp.game.match.match import Phase
from webapp.store.database import Database

KEPT_DAYS = 30
_CAN_BE_JOINED = "length(played_under) = 6"


class HostedRoom(Struct):
    id: str
    code: str | None  # "Play again" has moved it on
    phase: Phase
    rounds: int
    at: int
    players: int


def _ids(db: Database, where: str, *values: object) -> list[str]:
    return [match_id for (match_id,) in db.sql.execute(f"SELECT id FROM matches WHERE {where}", values)]


def with_code(db: Database, code: str) -> str | None:
    return next(iter(_ids(db, "code = ?", code)), None)


def is_owned_by(db: Database, owner: str, match_id: str) -> bool:
    return bool(_ids(db, "id = ? AND owner = ?", match_id, owner))


def with_earlier_games(db: Database, match_id: str) -> list[str]:
    """A room that has its code stands for all the games that were played under it."""
    same_room = "(owner, played_under) = (SELECT owner, code FROM matches WHERE id = ?)"
    return _ids(db, f"id = ? OR {same_room}", match_id, match_id)


def codes_in_round(db: Database, profile: str) -> list[str]:
    """Where it has a seat, or has lent its screen to two players."""
    query = f"""SELECT code FROM seats JOIN matches ON matches.id = match_id
        WHERE holder = :profile AND phase = 'round'
        UNION SELECT code FROM matches WHERE owner = :profile AND phase = 'round' AND NOT {_CAN_BE_JOINED}"""
    return [code for (code,) in db.sql.execute(query, {"profile": profile})]


def listed(db: Database, owner: str, mode: str) -> list[HostedRoom]:
    query = """SELECT id, code, phase, rounds, played_at,
        (SELECT count(*) FROM seats WHERE match_id = matches.id)
        FROM matches WHERE owner = ? AND mode = ? ORDER BY played_at DESC, rowid DESC"""
    return [HostedRoom(*row) for row in db.sql.execute(query, (owner, mode))]


def counts(db: Database, owner: str, mode: str) -> tuple[int, list[str]]:
    """Of those that can be joined: how many are kept in all, and this owner's of that mode, oldest first."""
    (everyone,) = db.sql.execute(f"SELECT count(*) FROM matches WHERE {_CAN_BE_JOINED}").fetchone()
    return everyone, _ids(db, f"owner = ? AND mode = ? AND {_CAN_BE_JOINED} ORDER BY used_at", owner, mode)


def delete(db: Database, match_id: str) -> None:
    db.sql.execute("DELETE FROM matches WHERE id = ?", (match_id,))


def expired(db: Database, unix_time: float, most: int) -> list[str]:
    return _ids(db, "used_at < ? LIMIT ?", unix_time - KEPT_DAYS * 86_400, most)


def oldest_unused(db: Database) -> str | None:
    """One that nobody joined, and that can make way for a new one."""
    is_empty = "NOT EXISTS (SELECT 1 FROM seats WHERE match_id = matches.id)"
    return next(iter(_ids(db, f"{is_empty} ORDER BY used_at LIMIT 1")), None)
