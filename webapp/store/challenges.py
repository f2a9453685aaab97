"""Challenges, and the tries that others have had at them."""

import dataclasses
import sqlite3
from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from solver.cards import in_order
from solver.rules import Hand
from webapp.game.people.challenges import KEPT_DAYS, Challenge, Lap, Run, Runner, pace_of
from webapp.game.people.faces import Face
from webapp.store import saved
from webapp.store.attempts import as_text
from webapp.store.expiry import Kind
from webapp.store.setup_keys import key_of

Shown = Callable[[str], tuple[str, Face]]  # a profile's name and face
MOST_SENT, MOST_LISTED, MOST_TAKERS = 200, 6, 200
EXPIRY = Kind("challenges", "SELECT id, at FROM challenges", KEPT_DAYS, KEPT_DAYS - 1)
_KEPT_SECONDS = KEPT_DAYS * 86_400
_ADD_TRY = f"""INSERT OR IGNORE INTO challenge_tries (challenge, profile, run)
    SELECT id, :profile, :run FROM challenges WHERE id = :id
    AND (SELECT count(*) FROM challenge_tries WHERE challenge = :id) < {MOST_TAKERS}"""


class SentChallenge(Struct):
    id: str
    at: int
    hands: int
    takers: list[Face]


def at_first_try(
    sql: sqlite3.Connection, profile: str, run: Run, hinted: list[Hand], unix_time: float
) -> Run:
    """Each hand once, as it went when she first met it lately: a friend has not seen the answers either."""
    query = """SELECT ms, ending, hints FROM attempts
        WHERE counts AND profile = ? AND cards = ? AND rules = ? AND at > ? ORDER BY id LIMIT 1"""
    firsts: dict[tuple[str, str], Lap] = {}
    for lap in run.laps:
        rules = dataclasses.replace(run.rules, target=lap.target or run.rules.target)
        hand = as_text(in_order(lap.cards)), key_of(rules)
        firsts.setdefault(hand, lap)
        for ms, ending, hints in sql.execute(query, (profile, *hand, unix_time - _KEPT_SECONDS)):
            firsts[hand] = replace(lap, ms=ms, is_solved=ending == "unaided", had_hints=hints > 0)
        if in_order(lap.cards) in hinted:
            firsts[hand] = replace(lap, is_solved=False, had_hints=True)
    laps = list(firsts.values())
    return replace(run, laps=laps, pace=pace_of(laps))


def add(sql: sqlite3.Connection, challenge: str, profile: str, run: Run, unix_time: float) -> None:
    """Sending the same run again gives it its full time anew. The oldest make way."""
    query = """INSERT INTO challenges (id, profile, at, run) VALUES (?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET at = excluded.at"""
    sql.execute(query, (challenge, profile, int(unix_time), saved.encode(run)))
    oldest = f"SELECT id FROM challenges WHERE profile = ? ORDER BY at DESC LIMIT -1 OFFSET {MOST_SENT}"
    sql.execute(f"DELETE FROM challenges WHERE id IN ({oldest})", (profile,))


def add_try(sql: sqlite3.Connection, challenge: str, profile: str, run: Run) -> None:
    """Only a profile's first counts."""
    sql.execute(_ADD_TRY, {"id": challenge, "profile": profile, "run": saved.encode(run)})


def sender_of(sql: sqlite3.Connection, challenge: str) -> str | None:
    row = sql.execute("SELECT profile FROM challenges WHERE id = ?", (challenge,)).fetchone()
    return str(row[0]) if row else None


def seen_by(
    sql: sqlite3.Connection, challenge: str, profile: str, unix_time: float, shown: Shown
) -> Challenge | None:
    query = "SELECT profile, at, run FROM challenges WHERE id = ? AND at > ?"
    for sender, at, run in sql.execute(query, (challenge, unix_time - _KEPT_SECONDS)).fetchall():
        is_own = sender == profile
        query = """SELECT profile, run FROM challenge_tries
            WHERE challenge = ? AND (? OR profile = ?) ORDER BY rowid"""
        rows = [(sender, run), *sql.execute(query, (challenge, is_own, profile))]
        with suppress(saved.Unreadable):
            first, *tries = (Runner(*shown(who), saved.decode(each, Run)) for who, each in rows)
            own_run = tries[0].run if tries and not is_own else None
            ends_in = at + _KEPT_SECONDS - int(unix_time)
            return Challenge(challenge, first, ends_in, is_own, own_run, tries if is_own else [])
    return None


def sent_by(sql: sqlite3.Connection, profile: str, unix_time: float, shown: Shown) -> list[SentChallenge]:
    query = f"SELECT id, at FROM challenges WHERE profile = ? ORDER BY at DESC LIMIT {MOST_LISTED}"
    listed = []
    for challenge, at in sql.execute(query, (profile,)).fetchall():
        if sent := seen_by(sql, challenge, profile, unix_time, shown):
            faces = [taker.face for taker in sent.takers]
            listed.append(SentChallenge(challenge, at, len(sent.sender.run.laps), faces))
    return listed
