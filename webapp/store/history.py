"""One profile's history: adding to it, and what games ask of it."""

import sqlite3
from collections.abc import Iterator
from datetime import date
from typing import Any

import msgspec

from solver import Rules
from solver.rules import Hand
from webapp.game.dealing.packs import as_dealt
from webapp.game.dealing.setup import PackName, Setup
from webapp.game.people import records
from webapp.game.people.attempts import SOLVED, Attempt
from webapp.game.people.classes import Given
from webapp.game.people.lessons import LESSONS, STAGES, LessonName
from webapp.game.people.skill import Skill
from webapp.game.world import World
from webapp.store import assignments, attempts, challenges, duels, profiles, saved, sums
from webapp.store.setup_keys import key_of, rules_from

# A player's latest attempt at each hand. It steps through the index, so as to read no whole history.
_STEP = "SELECT id FROM history WHERE profile = ?1 {} ORDER BY cards DESC, rules DESC, id DESC LIMIT 1"
LATEST_AT_EACH_HAND = f"""WITH RECURSIVE steps (id) AS (SELECT ({_STEP.format("")}) UNION ALL SELECT coalesce(
        ({_STEP.format("AND cards = one.cards AND rules < one.rules")}),
        ({_STEP.format("AND cards < one.cards")})
    ) FROM steps JOIN attempts AS one USING (id))
    SELECT cards, rules FROM steps JOIN attempts AS latest USING (id)"""
_MISSED = f"{LATEST_AT_EACH_HAND} WHERE ending NOT IN {SOLVED} ORDER BY id"
_STARS = """INSERT INTO stars (profile, lesson, stage, stars) VALUES (?, ?, ?, ?)
    ON CONFLICT (profile, lesson, stage) DO UPDATE SET stars = max(stars, excluded.stars)"""


def save_records(sql: sqlite3.Connection, world: World) -> None:
    """Call in the transaction that saves the game which reported them."""
    for record in world.records:
        History(sql, world.profile).add(record, world.unix_time)
    world.records.clear()


class History:
    def __init__(self, sql: sqlite3.Connection, profile: str) -> None:
        self._sql = sql
        self._profile = profile

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._sql.execute(query, (self._profile, *values)).fetchall()

    def _insert(self, table: str, **columns: object) -> None:
        """It replaces a row with the same key, such as the day's daily result so far."""
        names, gaps = ", ".join(columns), ", ".join("?" * len(columns))
        query = f"REPLACE INTO {table} (profile, {names}) VALUES (?, {gaps})"
        self._rows(query, *columns.values())

    def add(self, record: records.Record, unix_time: float) -> None:
        at = int(unix_time)
        match record:
            case Attempt():
                work = record.work or assignments.open_for(self._sql, self._profile, record.lesson)
                if record.counts or work:
                    sums.recount_after(
                        self._sql, attempts.add(self._sql, self._profile, record, at=at, work=work)
                    )
            case records.SprintRecord(seconds, setup, pace):
                run = {"score": len(pace), "pace": attempts.as_text(pace)}
                self._insert("sprints", at=at, seconds=seconds, setup=key_of(setup), **run)
            case records.DailyRecord(day, hands):
                score, ms = sum(hand.answer is not None for hand in hands), sum(hand.ms for hand in hands)
                totals = {"mode": hands[0].mode, "score": score, "ms": ms, "played": len(hands)}
                self._insert("dailies", at=at, day=str(day), **totals, hands=saved.encode(record))
            case records.StageRecord(lesson, stage, stars):
                self._rows(_STARS, lesson, stage, stars)
            case records.DuelRecord():
                duels.add(self._sql, record)
            case records.ChallengeRecord(challenge, run):
                challenges.add_try(self._sql, challenge, self._profile, run)

    def setup(self) -> Setup:
        return as_dealt(profiles.chosen_setup(self._sql, self._profile) or Setup())

    def is_pupil(self) -> bool:
        return bool(self._rows("SELECT 1 FROM pupils WHERE profile = ?"))

    def skill(self, pack: PackName | None = None) -> Skill:
        return sums.skill_of(self._sql, self._profile, pack)

    def known_pace(self, pack: PackName | None) -> float | None:
        return sums.known_pace(self._sql, self._profile, pack)

    def hands_of(self, pack: PackName | None, most: int) -> int:
        query = "SELECT 1 FROM history WHERE profile = ? AND pack IS ? AND lesson IS NULL LIMIT ?"
        return len(self._rows(query, pack, most))

    def stars(self) -> dict[LessonName, list[int]]:
        path = {lesson: [0] * STAGES for lesson in LESSONS}
        for lesson, stage, stars in self._rows("SELECT lesson, stage, stars FROM stars WHERE profile = ?"):
            path[lesson][stage] = stars
        return path

    def beaten(self) -> set[int]:
        return duels.beaten(self._sql, self._profile)

    def best_form(self, pack: PackName | None) -> list[float]:
        return duels.best_form(self._sql, self._profile, pack)

    def assignment(self, assignment: int, unix_time: float) -> Given | None:
        return assignments.one_of(self._sql, self._profile, assignment, unix_time)

    def outcomes(self, assignment: int) -> list[bool]:
        query = f"SELECT ending IN {SOLVED} FROM attempts WHERE profile = ? AND work = ? ORDER BY id"
        return [bool(is_solved) for (is_solved,) in self._rows(query, assignment)]

    def best_pace(self, seconds: int, setup: Setup) -> list[int] | None:
        runs = "SELECT pace FROM sprints WHERE profile = ? AND seconds = ? AND setup = ?"
        rows = self._rows(f"{runs} ORDER BY score DESC, id LIMIT 1", seconds, key_of(setup))
        return msgspec.json.decode(rows[0][0], type=list[int]) if rows else None

    def daily(self, day: date, mode: str = "daily") -> list[Attempt] | None:
        row = "FROM dailies WHERE profile = ? AND mode = ? AND day = ?"
        for (hands,) in self._rows(f"SELECT hands {row}", mode, str(day)):
            try:
                return saved.decode(hands, records.DailyRecord).hands
            except saved.Unreadable as fault:
                saved.set_aside(self._sql, self._profile, "daily result", hands, fault)
                self._rows(f"DELETE {row}", mode, str(day))
        return None

    def missed(self, most: int) -> list[tuple[Hand, Rules]]:
        rows = self._rows(f"{_MISSED} LIMIT ?", most)
        return [(msgspec.json.decode(cards, type=Hand), rules_from(rules)) for cards, rules in rows]

    def missed_count(self) -> int:
        return int(self._rows(f"SELECT count(*) FROM ({_MISSED})")[0][0])

    def erase(self) -> Iterator[None]:
        """Yields between short steps, so that a long history holds nobody up."""
        results = ("stars", "victories", "duels", "dailies", "sprints", "challenge_tries", "challenges")
        for table in ("games", "quarters", "set_aside", *results):
            self._rows(f"DELETE FROM {table} WHERE profile = ?")
        while attempts.delete_some(self._sql, self._profile):
            yield
        sums.recount(self._sql, self._profile)
        profiles.remove_if_unused(self._sql, self._profile)

    def take_over(self, source: str) -> None:
        """Another profile's, which is then deleted. Where both have a result for one day, ours stays."""
        for table in ("attempts", "sprints", "dailies", "victories", "duels", "lists"):
            self._rows(f"UPDATE OR IGNORE {table} SET profile = ? WHERE profile = ?", source)
        if setup := profiles.chosen_setup(self._sql, source):
            profiles.choose_setup(self._sql, self._profile, setup, if_unchosen=True)
        self._rows("UPDATE seats SET who = ? WHERE who = ?", source)
        self._rows("UPDATE rooms SET owner = ? WHERE owner = ? AND slot IS NULL", source)
        for lesson, stages in History(self._sql, source).stars().items():
            for stage, stars in enumerate(stages):
                self._rows(_STARS, lesson, stage, stars)
        twice = "SELECT match, deal FROM history WHERE profile = ? AND match NOT NULL GROUP BY 1, 2"
        for match, deal in self._rows(f"{twice} HAVING count(*) > 1"):
            attempts.count_once(self._sql, self._profile, match, deal)
        sums.recount(self._sql, self._profile)
        profiles.delete(self._sql, source)
