"""Finished duels, and the records against rivals and friends that follow from them."""

import sqlite3
from math import exp

from webapp.game.dealing.setup import PackName
from webapp.game.duel.state import Tally
from webapp.game.people.records import DuelRecord

FORM_HANDS, FORM_LOOKS_BACK = 5, 2000


def add(sql: sqlite3.Connection, duel: DuelRecord) -> None:
    query = """INSERT OR IGNORE INTO duels (profile, match, rival, outcome)
        SELECT id, ?, ?, ? FROM profiles WHERE id = ?"""
    sql.executemany(query, [(duel.match, duel.rival, outcome, who) for who, outcome in duel.outcomes.items()])


def beaten(sql: sqlite3.Connection, profile: str) -> set[int]:
    query = """SELECT opponent FROM victories WHERE profile = ?1
        UNION SELECT rival FROM duels WHERE profile = ?1 AND rival NOT NULL AND outcome = 'won' """
    return {rival for (rival,) in sql.execute(query, (profile,))}


def against_rival(sql: sqlite3.Connection, profile: str, rival: int) -> Tally:
    query = """SELECT count(*), total(outcome = 'won'), total(outcome = 'lost'),
        EXISTS (SELECT 1 FROM victories WHERE profile = ?1 AND opponent = ?2)
        FROM duels WHERE profile = ?1 AND rival = ?2"""
    played, won, lost, won_earlier = sql.execute(query, (profile, rival)).fetchone()
    return Tally(played, int(won), int(lost), bool(won_earlier))


def against_friend(sql: sqlite3.Connection, profile: str, friend: str) -> Tally:
    """A duel that a third player won counts for neither."""
    query = """SELECT count(*), total(own.outcome = 'won'), total(other.outcome = 'won')
        FROM duels AS own JOIN duels AS other USING (match) WHERE own.profile = ? AND other.profile = ?"""
    played, won, lost = sql.execute(query, (profile, friend)).fetchone()
    return Tally(played, int(won), int(lost), won_earlier=False)


def best_form(sql: sqlite3.Connection, profile: str, pack: PackName | None) -> list[float]:
    """In that pack, or failing that in any. Only races count, where no hand can be chosen or learnt first."""
    query = f"""SELECT pack, slowness FROM (SELECT id, pack, mode, slowness FROM history
            WHERE profile = ? ORDER BY id DESC LIMIT {FORM_LOOKS_BACK})
        WHERE slowness NOT NULL AND mode IN ('versus', 'sprint', 'daily', 'junior_daily') ORDER BY id"""
    rows = sql.execute(query, (profile,)).fetchall()
    solves = [slowness for each, slowness in rows if each == pack]
    if len(solves) < FORM_HANDS:
        solves = [slowness for _, slowness in rows]
    runs = (solves[at : at + FORM_HANDS] for at in range(len(solves) - FORM_HANDS + 1))
    return list(map(exp, min(runs, key=sum, default=solves)))
