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
    title: str
    mode: str


def _ids(db: Database, where: str, *values: object) -> list[str]:
    return [match_id for (match_id,) in db.sql.execute(f"SELECT id FROM matches WHERE {where}", values)]


def with_code(db: Database, code: str) -> str | None:
    return next(iter(_ids(db, "code = ?", code)), None)


def is_owned_by(db: Database, owner: str, match_id: str) -> bool:
    """A class's games belong to whoever teaches it now."""
    is_own = "(class IS NULL AND owner = ? OR class IN (SELECT class FROM teachers WHERE profile = ?))"
    return bool(_ids(db, f"id = ? AND {is_own}", match_id, owner, owner))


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


def _listed(db: Database, where: str, *values: object) -> list[HostedRoom]:
    query = f"""SELECT id, code, phase, rounds, played_at,
        (SELECT count(*) FROM seats WHERE match_id = matches.id), title, mode
        FROM matches WHERE {where} ORDER BY played_at DESC, rowid DESC"""
    return [HostedRoom(*row) for row in db.sql.execute(query, values)]


def listed(db: Database, owner: str) -> list[HostedRoom]:
    """The rooms that belong to no class."""
    return _listed(db, "owner = ? AND mode != 'versus' AND class IS NULL", owner)


def of_class(db: Database, class_id: str) -> list[HostedRoom]:
    return _listed(db, "class = ?", class_id)


def naming(db: Database, profile: str) -> list[tuple[str, str | None, str]]:
    """The id, code and owner of each that holds any trace of that profile."""
    query = """SELECT id, code, owner FROM matches WHERE instr(CAST(state AS TEXT), :profile)
        OR id IN (SELECT match_id FROM seats WHERE holder = :profile OR pupil = :profile)
        OR mode = 'teams'
        AND EXISTS (SELECT 1 FROM seats WHERE match_id = matches.id
            AND instr(CAST(seats.state AS TEXT), :profile))"""
    return db.sql.execute(query, {"profile": profile}).fetchall()


def counts(db: Database, owner: str, mode: str) -> tuple[int, list[str]]:
    """Of those that can be joined: how many are kept in all, and this owner's of that mode, oldest first."""
    (everyone,) = db.sql.execute(f"SELECT count(*) FROM matches WHERE {_CAN_BE_JOINED}").fetchone()
    return everyone, _ids(
        db, f"owner = ? AND mode = ? AND class IS NULL AND {_CAN_BE_JOINED} ORDER BY used_at", owner, mode
    )


def delete(db: Database, match_id: str) -> None:
    db.sql.execute("DELETE FROM matches WHERE id = ?", (match_id,))


def expired(db: Database, unix_time: float, most: int) -> list[str]:
    return _ids(db, "class IS NULL AND used_at < ? LIMIT ?", unix_time - KEPT_DAYS * 86_400, most)


def oldest_unused(db: Database) -> str | None:
    """One that nobody joined, and that can make way for a new one."""
    is_empty = "NOT EXISTS (SELECT 1 FROM seats WHERE match_id = matches.id)"
    return next(iter(_ids(db, f"class IS NULL AND {is_empty} ORDER BY used_at LIMIT 1")), None)
