"""Finding, listing and deleting saved matches."""

from msgspec import Struct

from webapp.game.match.match import Phase
from webapp.store.database import Database

KEPT_DAYS = 30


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
    query = """SELECT code FROM seats JOIN matches ON matches.id = match_id
        WHERE holder = ? AND phase = 'round'"""
    return [code for (code,) in db.sql.execute(query, (profile,))]


def listed(db: Database, owner: str, mode: str) -> list[HostedRoom]:
    query = """SELECT id, code, phase, rounds, played_at,
        (SELECT count(*) FROM seats WHERE match_id = matches.id)
        FROM matches WHERE owner = ? AND mode = ? ORDER BY played_at DESC, rowid DESC"""
    return [HostedRoom(*row) for row in db.sql.execute(query, (owner, mode))]


def counts(db: Database, owner: str) -> tuple[int, int]:
    """How many are kept in all, and for this owner."""
    query = "SELECT (SELECT count(*) FROM matches), count(*) FROM matches WHERE owner = ?"
    everyone, own = db.sql.execute(query, (owner,)).fetchone()
    return everyone, own


def delete(db: Database, match_id: str) -> None:
    db.sql.execute("DELETE FROM matches WHERE id = ?", (match_id,))


def expired(db: Database, unix_time: float, most: int) -> list[str]:
    return _ids(db, "used_at < ? LIMIT ?", unix_time - KEPT_DAYS * 86_400, most)


def oldest_unused(db: Database) -> str | None:
    """One that nobody joined, and that can make way for a new one."""
    is_empty = "NOT EXISTS (SELECT 1 FROM seats WHERE match_id = matches.id)"
    return next(iter(_ids(db, f"{is_empty} ORDER BY used_at LIMIT 1")), None)
