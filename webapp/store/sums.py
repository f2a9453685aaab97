"""Running sums of a profile's attempts, so that nothing has to read a whole history."""

import sqlite3
from collections import defaultdict
from functools import cache
from math import log
from typing import NamedTuple

import msgspec
from msgspec import Struct, structs

from solver import difficulty, solutions
from solver.effort import MOST_CARDS_WITH_LEVELS
from solver.rules import Hand
from solver.tricks import TRICKS, AnyTrick, trick_in
from webapp.game.dealing.setup import Level
from webapp.game.mode import Game
from webapp.game.modes import MODES
from webapp.game.people.ranks import points_for_solving
from webapp.game.people.records import SHARED
from webapp.game.people.skill import MOST_PATIENCE, NEWCOMER, Skill
from webapp.store.setup_keys import rules_from

QUARTER_SECONDS = 900  # every time zone's midnight falls between two quarters of an hour
TRIES_THAT_TELL = 100  # of skill; earlier ones would weigh next to nothing
TRIES_KEPT = 10  # of each trick

_SAVE_SKILL = """INSERT INTO skills (profile, pace, doubt, patience, points) VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (profile)
    DO UPDATE SET pace = excluded.pace, doubt = excluded.doubt, patience = excluded.patience,
        points = points + excluded.points"""
_SAVE_QUARTER = """INSERT INTO quarters (profile, quarter, hands, solved, unaided, timed, paces, shared)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (profile, quarter)
    DO UPDATE SET hands = hands + excluded.hands, solved = solved + excluded.solved,
        unaided = unaided + excluded.unaided, timed = timed + excluded.timed,
        paces = paces + excluded.paces, shared = shared + excluded.shared"""
_SAVE_TRICK = f"""INSERT INTO tricks (profile, trick, latest) VALUES (?, ?, ?) ON CONFLICT (profile, trick)
    DO UPDATE SET latest = substr(latest || excluded.latest, -{TRIES_KEPT})"""


class Try(NamedTuple):
    """What the sums need of an attempt."""

    at: int
    mode: str
    level: Level | None
    ms: int
    hints: int
    is_solved: bool
    predicted: float | None
    trick: AnyTrick | None  # the answer's, or for a miss the one that would have done it


class Play(Struct):
    """The play of some span of time."""

    hands: int = 0
    solved: int = 0
    unaided: int = 0
    timed: int = 0  # the unaided solves that say something of speed
    paces: float = 0  # the sum, over those, of the logarithm of the time over the predicted time
    shared: int = 0  # of the hands, those played at one seat with others


def skill_of(sql: sqlite3.Connection, profile: str) -> Skill:
    row = sql.execute("SELECT pace, doubt, patience FROM skills WHERE profile = ?", (profile,)).fetchone()
    return Skill(*row) if row else NEWCOMER


def add(sql: sqlite3.Connection, profile: str, tries: list[Try]) -> None:
    skill, points = skill_of(sql, profile), 0
    quarters: defaultdict[int, Play] = defaultdict(Play)
    tricks: defaultdict[AnyTrick | None, str] = defaultdict(str)
    for number, (at, mode, level, ms, hints, is_solved, predicted, trick) in enumerate(tries):
        kind, play, is_unaided = (
            MODES.get(mode, Game),
            quarters[at // QUARTER_SECONDS],
            is_solved and not hints and mode != SHARED,
        )
        was_cut_short = kind.is_race and not (is_solved or hints)
        play.hands += 1
        play.solved += is_solved
        play.unaided += is_unaided
        points += points_for_solving(level, is_unaided) if is_solved else 0
        if mode == SHARED:  # it tells nothing of this child alone
            play.shared += 1
            continue
        if not was_cut_short or ms >= 1000 * skill.patience:
            tricks[trick] = tricks[trick][1 - TRIES_KEPT :] + str(int(is_unaided))
        if predicted and kind.tells_skill:
            if number >= len(tries) - TRIES_THAT_TELL:
                skill = skill.after(predicted, ms / 1000, is_unaided, was_cut_short)
            if is_unaided:
                play.timed += 1
                play.paces += log(min(max(ms / 1000, 1), 2 * MOST_PATIENCE) / predicted)
    sql.execute(_SAVE_SKILL, (profile, skill.pace, skill.doubt, skill.patience, points))
    sql.executemany(
        _SAVE_QUARTER, [(profile, quarter, *structs.astuple(play)) for quarter, play in quarters.items()]
    )
    sql.executemany(_SAVE_TRICK, [(profile, trick, tricks[trick]) for trick in TRICKS if trick in tricks])


def forget(sql: sqlite3.Connection, profile: str) -> None:
    for table in ("skills", "quarters", "tricks"):
        sql.execute(f"DELETE FROM {table} WHERE profile = ?", (profile,))


def count_the_uncounted(sql: sqlite3.Connection) -> None:
    """Sum up each history that has no row in `skills`, as after a migration."""

    @cache
    def predicted(cards: str, rules: str) -> float | None:
        return difficulty(msgspec.json.decode(cards, type=Hand), rules_from(rules))

    @cache
    def trick_to_use(cards: str, rules: str) -> AnyTrick | None:
        hand = msgspec.json.decode(cards, type=Hand)
        ways = solutions(hand, rules_from(rules)) if len(hand) <= MOST_CARDS_WITH_LEVELS else []
        return trick_in(str(ways[0])) if ways else None

    trick_used = cache(trick_in)
    uncounted = """SELECT id FROM profiles WHERE id NOT IN (SELECT profile FROM skills)
        AND EXISTS (SELECT 1 FROM attempts WHERE profile = profiles.id)"""
    history = (
        "SELECT at, mode, level, ms, hints, answer, cards, rules FROM attempts WHERE profile = ? ORDER BY id"
    )
    for (profile,) in sql.execute(uncounted).fetchall():
        tries = []
        for at, mode, level, ms, hints, answer, cards, rules in sql.execute(history, (profile,)):
            trick = trick_used(answer) if answer else trick_to_use(cards, rules)
            tries.append(Try(at, mode, level, ms, hints, bool(answer), predicted(cards, rules), trick))
        forget(sql, profile)
        add(sql, profile, tries)
