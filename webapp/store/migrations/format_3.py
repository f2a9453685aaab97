"""Format 3: attempts are the record, deleting cascades, and each saved kind has its own version."""

import re
import sqlite3
from collections.abc import Callable
from functools import cache

from solver import difficulty, solutions
from solver.tricks import trick_in
from webapp.store.migrations import format_3_fields, format_3_rooms
from webapp.store.migrations.tools import Json, insert, or_set_aside, read, script, stamped, text_of
from webapp.store.setup_keys import rules_from

CASCADING = (
    "stars",
    "sprints",
    "dailies",
    "victories",
    "challenges",
    "challenge_tries",
    "pupils",
    "lists",
)
REPLACED = ("games", "attempts", "quarters", "homework", "matches", "seats")
ENDINGS = {"u": "unaided", "h": "helped", "m": "gave_up"}


def migrate(sql: sqlite3.Connection) -> None:
    for table in CASCADING:
        _make_cascade(sql, table)
    for table in REPLACED:
        for name, _ in _indexes_of(sql, table):
            sql.execute(f"DROP INDEX {name}")
        sql.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    sql.create_function(
        "predicted", 2, cache(lambda cards, rules: difficulty(read(cards), rules_from(rules)))
    )
    sql.create_function("easiest_way", 2, cache(_easiest_way))
    sql.create_function("trick_in", 1, cache(lambda way: trick_in(way) if way else None))
    sql.create_function("as_mistakes", 1, lambda text: text_of(_mistakes(text)))
    script("format_3.sql")(sql)
    _copy_games(sql)
    _rewrite(sql, "dailies", "hands", "day", lambda day, hands: {"day": day, "hands": _attempts(hands)})
    for table in ("challenges", "challenge_tries"):
        _rewrite(sql, table, "run", "'challenge'", lambda _, runner: runner["run"])
    sql.execute("DELETE FROM challenge_tries WHERE challenge NOT IN (SELECT id FROM challenges)")
    _copy_homework(sql)
    format_3_rooms.copy(sql)
    format_3_fields.add(sql)
    for table in ("marks", "skills", "tricks", "troubles", *(f"old_{table}" for table in REPLACED)):
        sql.execute(f"DROP TABLE {table}")


def _indexes_of(sql: sqlite3.Connection, table: str) -> list[tuple[str, str]]:
    query = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND tbl_name = ? AND sql IS NOT NULL"
    return sql.execute(query, (table,)).fetchall()


def _make_cascade(sql: sqlite3.Connection, table: str) -> None:
    (made,) = sql.execute("SELECT sql FROM sqlite_master WHERE name = ?", (table,)).fetchone()
    indexes = _indexes_of(sql, table)
    made = re.sub(r"REFERENCES (profiles|classes)\b", r"\g<0> ON DELETE CASCADE", made)
    sql.execute(made.replace(table, f"new_{table}", 1))
    sql.execute(f"INSERT INTO new_{table} SELECT * FROM {table}")
    sql.execute(f"DROP TABLE {table}")
    sql.execute(f"ALTER TABLE new_{table} RENAME TO {table}")
    for _, index in indexes:
        sql.execute(index)


def _easiest_way(cards: str, rules: str) -> str:
    """For five cards it would take too long."""
    ways = solutions(hand, rules_from(rules)) if len(hand := read(cards)) <= 4 else []
    return str(ways[0]) if ways else ""


def _mistakes(first: str | None) -> list[Json]:
    """Only its text was kept."""
    return [{"reason": "wrong_value", "text": first, "value": None}] if first else []


def _rewrite(
    sql: sqlite3.Connection, table: str, column: str, what: str, convert: Callable[..., object]
) -> None:
    query = f"SELECT rowid, profile, {what}, {column} FROM {table}"
    for row, profile, kind, blob in sql.execute(query).fetchall():
        converted = None
        with or_set_aside(sql, profile, kind, blob):
            converted = stamped(3, convert(kind, read(blob)["state"]))
        if converted:
            sql.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (converted, row))
        else:
            sql.execute(f"DELETE FROM {table} WHERE rowid = ?", (row,))


def _attempts(hands: list[Json]) -> list[Json]:
    for hand in hands:
        won = "shown" if hand.pop("is_copied") else "helped" if hand["hints"] else "unaided"
        hand.update(ending=won if hand["answer"] else "gave_up", mistakes=_mistakes(hand.pop("mistake")))
        hand.update(work=None, lesson=None, finished_stage=None)
    return hands


def _copy_games(sql: sqlite3.Connection) -> None:
    for profile, mode, blob, at in sql.execute("SELECT profile, mode, state, saved_at FROM old_games"):
        with or_set_aside(sql, profile, mode, blob):
            game = _game(mode, read(blob)["state"])
            row = {"about": _about(mode, game), "is_under_way": _is_under_way(mode, game), "saved_at": at}
            insert(sql, "games", profile=profile, mode=mode, state=stamped(3, game), **row)


def _about(mode: str, game: Json) -> str:
    match mode:
        case "lesson":
            return str(game["source"]["lesson"])
        case "assignment":
            return str(game["work"]["id"])
        case "challenge":
            return str(game["link"])
        case "set":
            hands = "_".join(",".join(map(str, hand)) for hand in game["source"]["hands"])
            return "{} {target} {operators} {fractions:d}{negatives:d}".format(
                hands, **game["source"]["rules"]
            )
    return ""


def _is_under_way(mode: str, game: Json) -> bool:
    if mode == "lesson":
        return len(game["marks"]) < 5 and bool(game["marks"] or game["table"]["plays"])
    return mode == "projector" or (bool(game["table"]) and not game.get("is_finished"))


def _game(mode: str, game: Json) -> Json:
    if mode in ("assignment", "lesson"):
        return game
    if mode == "projector":
        return {**game, "put_by": None}
    if mode == "practice":
        return {**game, "is_finished": False}
    game.pop("streak_before", None)  # a daily's
    game["hands"] = _attempts(game["hands"])
    for hand, is_won in zip(game["hands"], game.pop("marks", []), strict=False):
        if is_won and not hand["answer"]:  # it was rightly called impossible
            hand["ending"] = "helped" if hand["hints"] else "unaided"
    if mode == "challenge":
        challenge = game.pop("challenge")
        game.update(link=challenge["id"], run=challenge["sender"]["run"])
    return game


def _copy_homework(sql: sqlite3.Connection) -> None:
    """Format 2 did not say which work a hand was for. Each mark becomes an attempt for the work alone."""
    query = """SELECT assignment, profile, marks, stages, coalesce(finished_at, at)
        FROM old_homework JOIN assignments ON id = assignment"""
    troubles_of = "SELECT cards, mistake FROM troubles WHERE assignment = ? AND profile = ? ORDER BY mistake"
    for work, profile, marks, stages, at in sql.execute(query).fetchall():
        troubles = sql.execute(troubles_of, (work, profile)).fetchall()
        worst_first = sorted(range(len(marks)), key=lambda hand: marks[hand] == "u")
        trouble_at = dict(zip(worst_first, troubles, strict=False))
        finished = dict(enumerate(stage for stage in range(3) if stages >> stage & 1))
        for hand, mark in enumerate(marks):
            cards, mistake = trouble_at.get(hand, ("", None))
            row = {"profile": profile, "counts": 0, "at": at, "work": work, "mode": "assignment"}
            row |= {"cards": f"[{cards}]", "rules": "{}", "solution": "", "ms": 0, "hints": 0}
            row |= {"ending": ENDINGS[mark], "finished_stage": finished.get(hand)}
            insert(sql, "attempts", **row, mistakes=text_of(_mistakes(mistake)))
