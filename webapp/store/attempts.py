"""Writing and reading attempts. Each change returns what `sums.recount_after` must then be given."""

import sqlite3
from collections.abc import Iterable
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec.structs import asdict

from solver.cards import in_order
from solver.tricks import trick_in
from webapp.game.dealing.pack_hands import pack_of_hand, predicted_seconds
from webapp.game.match.seat import Result
from webapp.game.people.attempts import Attempt, Ending
from webapp.store.setup_keys import key_of, rules_from
from webapp.store.sums import Change

SWEPT_AT_ONCE = 200
_AS_JSON = ("cards", "mistakes", "ways")


def as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def add(sql: sqlite3.Connection, profile: str | None, attempt: Attempt, **where: object) -> list[Change]:
    row: dict[str, Any] = {**asdict(attempt), "cards": in_order(attempt.cards), **where}
    row.update({name: as_text(row[name]) for name in _AS_JSON if name in row})
    row.update(profile=profile, rules=key_of(attempt.rules), counts=bool(profile) and attempt.counts)
    row["pack"] = pack_of_hand(attempt.cards, attempt.rules)
    if row["counts"]:
        row["predicted"] = predicted_seconds(attempt.cards, attempt.rules)
        row["trick"] = trick_in(attempt.answer or attempt.solution) if attempt.tells_tricks else None
    query = f"INSERT INTO attempts ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    added = sql.execute(query, list(row.values())).lastrowid
    if not (profile and added and row["counts"]):
        return []
    others = count_once(sql, profile, row["match"], row["deal"]) if "match" in row else []
    return [Change(profile, added, row["at"]), *others]


def count_once(sql: sqlite3.Connection, profile: str, match: str, deal: str) -> list[Change]:
    """Of one player's attempts at a round from several seats, only the best counts."""
    query = """SELECT ending, id, at, counts FROM attempts
        WHERE match = ? AND deal = ? AND +profile = ? AND predicted NOT NULL"""
    rows = sorted(sql.execute(query, (match, deal, profile)), key=lambda row: get_args(Ending).index(row[0]))
    changes = [
        Change(profile, row, at) for rank, (_, row, at, counts) in enumerate(rows) if counts == bool(rank)
    ]
    sql.executemany("UPDATE attempts SET counts = NOT counts WHERE id = ?", [(each.id,) for each in changes])
    return changes


def replace_round(
    sql: sqlite3.Connection,
    match: str,
    deal: str,
    gone: list[int],
    come: list[tuple[int, str | None, Result]],
) -> list[Change]:
    """By seat. Those that come take over the ids of those that go, and so their place in a history."""
    changes, ids = [], []
    query = "SELECT profile, id, at FROM attempts WHERE match = ? AND deal = ? AND seat = ?"
    for change in [Change(*row) for seat in gone for row in sql.execute(query, (match, deal, seat))]:
        sql.execute("DELETE FROM attempts WHERE id = ?", (change.id,))
        ids.append(change.id)
        changes += [change, *count_once(sql, change.profile, match, deal)] if change.profile else []
    for seat, profile, result in come:
        changes += add(sql, profile, result, match=match, deal=deal, seat=seat, id=ids.pop() if ids else None)
    return changes


def of_match(sql: sqlite3.Connection, match: str) -> Iterable[tuple[str, int, Result]]:
    """Each with its deal's name and its seat."""
    fields, read_rules = Result.__struct_fields__, cache(rules_from)
    query = f"SELECT deal, seat, {', '.join(fields)} FROM attempts WHERE match = ?"
    for deal, seat, *values in sql.execute(query, (match,)):
        row = dict(zip(fields, values, strict=True))
        row.update({name: msgspec.json.decode(row[name]) for name in _AS_JSON})
        row["rules"] = read_rules(row["rules"])
        yield deal, seat, msgspec.convert(row, Result, str_keys=True)


def delete_some(sql: sqlite3.Connection, profile: str) -> bool:
    """A few, or False if there are none. One that a report needs only stops being theirs."""
    some = f"SELECT id FROM attempts WHERE profile = :profile LIMIT {SWEPT_AT_ONCE}"
    has_seat = (
        "EXISTS (SELECT 1 FROM matches JOIN seats USING (room) WHERE matches.id = match AND seats.id = seat)"
    )
    ids = f"id IN ({', '.join(str(each) for (each,) in sql.execute(some, {'profile': profile}))})"
    kept = sql.execute(f"UPDATE attempts SET profile = NULL, counts = 0 WHERE {ids} AND {has_seat}").rowcount
    return bool(sql.execute(f"DELETE FROM attempts WHERE {ids} AND profile IS NOT NULL").rowcount or kept)


def has_leftovers(sql: sqlite3.Connection) -> bool:
    return bool(sql.execute("SELECT 1 FROM leftovers").fetchone())


def sweep(sql: sqlite3.Connection) -> bool:
    """Delete a few of those that deleted profiles have left. False when there are none."""
    row = sql.execute("SELECT profile FROM leftovers LIMIT 1").fetchone()
    if row and not delete_some(sql, row[0]):
        sql.execute("DELETE FROM leftovers WHERE profile = ?", row)
    return row is not None
