"""What is kept of a history for speed: skill, points and sums by time. `recount` makes all of it."""

import sqlite3
from itertools import groupby
from math import exp, log
from typing import NamedTuple

from webapp.game.dealing.setup import PackName
from webapp.game.modes import MODES
from webapp.game.people.attempts import NOT_ARITHMETIC, SHARED, SOLVED, Figures
from webapp.game.people.ranks import points_for_solving
from webapp.game.people.skill import MOST_PATIENCE, NEWCOMER, Skill

QUARTER_SECONDS = 900  # every time zone's midnight falls between two quarters of an hour
MIDDLING_SECONDS = 8  # the predicted time of a middling hand
FEWEST_TIMED = 5  # solves, before a typical time means anything
END = 2**62

IS_FIRST_TIME = f"""ending = 'unaided' AND (mistakes = '[]' OR NOT EXISTS
    (SELECT 1 FROM json_each(mistakes) WHERE json_extract(value, '$.reason') NOT IN {NOT_ARITHMETIC}))"""
# A lesson that leads gives help that nobody asked for.
WAS_LED = "(ending = 'helped' AND lesson NOT NULL AND hints = 0)"
IS_OWN_TRY = f"ending != 'too_late' AND mode != '{SHARED}' AND NOT {WAS_LED}"
_UNRATED = (SHARED, *(name for name, mode in MODES.items() if not mode.tells_skill))
IS_RATED = f"predicted NOT NULL AND mode NOT IN {_UNRATED}"  # it moved the skill
_SUM_UP = f"""INSERT INTO quarters
    (profile, quarter, hands, tried, solved, unaided, first_time, shared, points, timed, slowness)
    SELECT profile, at / {QUARTER_SECONDS}, count(*), sum(ending != 'too_late'), sum(ending IN {SOLVED}),
        sum(ending = 'unaided'), sum({IS_FIRST_TIME}),
        sum(mode = '{SHARED}'), sum(points), count(slowness), total(slowness)
    FROM history WHERE profile = ? AND at >= ? GROUP BY 2"""


class Change(NamedTuple):
    """An attempt that has come or gone."""

    profile: str
    id: int
    at: int


def skill_of(sql: sqlite3.Connection, profile: str, pack: PackName | None = None, before: int = END) -> Skill:
    """In one pack, or with None in the deck."""
    query = """SELECT pace, doubt, patience FROM history
        WHERE profile = ? AND pack IS ? AND id < ? ORDER BY id DESC LIMIT 1"""
    row = sql.execute(query, (profile, pack, before)).fetchone()
    return Skill(*row) if row else NEWCOMER


def known_pace(
    sql: sqlite3.Connection, profile: str, pack: PackName | None, before: int = END
) -> float | None:
    """How many times the predicted time they usually take. None while too few hands have told it."""
    query = f"""SELECT pace FROM history WHERE profile = ? AND pack IS ? AND id < ? AND {IS_RATED}
        ORDER BY id DESC LIMIT {FEWEST_TIMED}"""
    rows = sql.execute(query, (profile, pack, before)).fetchall()
    return exp(rows[0][0]) if len(rows) == FEWEST_TIMED else None


def recount(sql: sqlite3.Connection, profile: str, first: int = 0, since: int = 0) -> None:
    """All of it, or what follows from the attempt with the id `first`, which was made at `since`."""
    skills: dict[PackName | None, Skill] = {}
    rows = []
    query = """SELECT id, pack, mode, level, ms, ending, hints, predicted FROM history
        WHERE profile = ? AND id >= ? ORDER BY id"""
    for row, pack, mode, level, ms, ending, hints, predicted in sql.execute(query, (profile, first)):
        skill = skills.get(pack) or skill_of(sql, profile, pack, before=first)
        is_unaided, slowness = ending == "unaided", None
        if predicted and mode not in _UNRATED:
            was_cut_short = ending == "too_late" and not hints
            skill = skill.after(predicted, ms / 1000, is_unaided, was_cut_short)
            slowness = log(min(max(ms / 1000, 1), 2 * MOST_PATIENCE) / predicted) if is_unaided else None
        skills[pack] = skill
        points = points_for_solving(level, is_unaided) if ending in SOLVED else 0
        rows.append((points, slowness, skill.pace, skill.doubt, skill.patience, row))
    query = "UPDATE attempts SET points = ?, slowness = ?, pace = ?, doubt = ?, patience = ? WHERE id = ?"
    sql.executemany(query, rows)
    quarter = since // QUARTER_SECONDS
    sql.execute("DELETE FROM quarters WHERE profile = ? AND quarter >= ?", (profile, quarter))
    sql.execute(_SUM_UP, (profile, quarter * QUARTER_SECONDS))


def recount_after(sql: sqlite3.Connection, changes: list[Change]) -> None:
    for profile, group in groupby(sorted(changes), lambda change: change.profile):
        _, ids, times = zip(*group, strict=True)
        recount(sql, profile, min(ids), min(times))


def count_the_uncounted(sql: sqlite3.Connection) -> None:
    """As after a migration that has emptied `quarters`."""
    query = """SELECT id FROM profiles WHERE NOT EXISTS (SELECT 1 FROM quarters WHERE profile = profiles.id)
        AND EXISTS (SELECT 1 FROM history WHERE profile = profiles.id)"""
    for (profile,) in sql.execute(query).fetchall():
        recount(sql, profile)


def figures(sql: sqlite3.Connection, profile: str, first_quarter: int = 0, end_quarter: int = END) -> Figures:
    """Every screen, sheet and printed page gets a player's figures from here."""
    query = """SELECT sum(hands), sum(tried), sum(solved), sum(unaided), sum(first_time), sum(shared),
        sum(timed), sum(slowness) FROM quarters WHERE profile = ? AND quarter >= ? AND quarter < ?"""
    row = sql.execute(query, (profile, first_quarter, end_quarter)).fetchone()
    hands, tried, solved, unaided, first_time, shared, timed, slowness = (each or 0 for each in row)
    return Figures(hands, tried, solved, unaided, first_time, shared, middling_ms(timed, slowness))


def middling_ms(timed: int, slowness: float) -> int | None:
    """From the number of solves that have a slowness, and its sum."""
    return round(1000 * MIDDLING_SECONDS * exp(slowness / timed)) if timed >= FEWEST_TIMED else None
