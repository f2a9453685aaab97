"""Gathers what Today's rules need. It reads only recent weeks, however long the histories are."""

import sqlite3
from collections.abc import Callable, Collection, Sequence
from datetime import timedelta
from itertools import pairwise

from msgspec.structs import asdict

from webapp.game.dealing.setup import PackName
from webapp.game.people import needs, trend
from webapp.game.people.attempts import Figures
from webapp.game.people.classes import Pupil, Task
from webapp.game.people.insight import Finding, Insight, Need, PlayedHand
from webapp.game.people.needs import Evidence, Spell
from webapp.game.people.next_topic import topic_for
from webapp.game.people.trend import Stint
from webapp.store import class_packs, played, pupils, sums
from webapp.store.calendar import DAY
from webapp.store.classes import Class
from webapp.store.sums import QUARTER_SECONDS

HANDS_SET_AGAIN, PUPILS_AT_ONCE = 5, 5
_TELLS_SKILL = f"{sums.IS_OWN_TRY} AND lesson IS NULL AND {sums.IS_RATED}"


class _Record:
    """One pupil's."""

    def __init__(self, sql: sqlite3.Connection, pupil: Pupil, bounds: Sequence[int], now: int) -> None:
        self._sql, self._now, self.pupil = sql, now, pupil
        query = "SELECT (SELECT min(at) {0}), (SELECT max(at) {0})".format("FROM history WHERE profile = ?1")
        self.first_at, self.last_at = sql.execute(query, (pupil.profile,)).fetchone()
        self.weeks = [self._figures(*week) for week in pairwise(bounds)]
        self.stints = [self._stints(*week) for week in pairwise(bounds)]
        self.hands: list[PlayedHand] = []
        if self.last_at and self.last_at > now - (needs.LATELY_DAYS + 1) * DAY:
            recent = f"profile = ? AND at > ? AND {sums.IS_OWN_TRY} ORDER BY at DESC, id DESC LIMIT ?"
            since = now - needs.EVIDENCE_DAYS * DAY
            self.hands = played.hands_where(sql, recent, pupil.profile, since, needs.EVIDENCE_HANDS)

    def _figures(self, start: int, end: int) -> Figures:
        return sums.figures(self._sql, self.pupil.profile, start // QUARTER_SECONDS, end // QUARTER_SECONDS)

    def _stints(self, start: int, end: int) -> dict[PackName | None, Stint]:
        query = f"""SELECT pack, count(*), count(slowness), avg(predicted), total(slowness),
                avg(CASE WHEN slowness IS NULL THEN patience / predicted END)
            FROM attempts INDEXED BY attempts_by_time
            WHERE counts AND profile = ? AND at >= ? AND at < ? AND {_TELLS_SKILL} GROUP BY pack"""
        rows = self._sql.execute(query, (self.pupil.profile, start, end))
        return {pack: trend.stint_of(*rest) for pack, *rest in rows}

    def evidence(self, days_away: int | None, weeks_missed: int) -> Evidence:
        lately = self._now - needs.LATELY_DAYS * DAY
        spans = (lately - needs.EVIDENCE_DAYS * DAY, lately), (lately, self._now + QUARTER_SECONDS)
        before, after = (self._stints(*span) for span in spans)
        pack = max(after, key=lambda each: after[each].hands, default=None)
        spells = None
        if pack in before and pack in after:
            spells = Spell(before[pack].hands, before[pack].pace), Spell(after[pack].hands, after[pack].pace)
        figures = self._figures(*spans[0]), self._figures(*spans[1])
        own_pack = class_packs.pack_played_by(self._sql, self.pupil.profile)
        return Evidence(own_pack, days_away, weeks_missed, self.hands, spells, figures)


def of_class(
    sql: sqlite3.Connection,
    school_class: Class,
    unix_time: float,
    pause: Callable[[], object],
    seen_to: Collection[str] = (),
) -> Insight:
    """`pause` is called between pupils, so that others' moves can be answered.

    Pupils who have been `seen_to` give way to those who are waiting.
    """
    now, today = int(unix_time), school_class.day_at(unix_time)
    mondays = [today - timedelta(days=today.weekday(), weeks=ago) for ago in range(trend.MOST_WEEKS)][::-1]
    bounds = [school_class.start_of(day) for day in (*mondays, mondays[-1] + timedelta(weeks=1))]
    records = []
    for at, pupil in enumerate(pupils.roll(sql, school_class.id), 1):
        records.append(_Record(sql, pupil, bounds, now))
        if at % PUPILS_AT_ONCE == 0:
            pause()
    figures = [[each.weeks[at] for each in records] for at in range(len(mondays))]
    stints: list[trend.Week] = [
        {(each.pupil.number, pack): stint for each in records for pack, stint in each.stints[at].items()}
        for at in range(len(mondays))
    ]
    found = _findings(records, school_class, bounds, now, pause)
    shown = sorted(found, key=lambda each: each[0].profile in seen_to)[: needs.MOST_NEEDS]
    if topic := topic_for([each.hands for each in records], school_class.pack):
        topic.task = played.task_of(topic.hands)
    pause()
    stints = trend.without_outliers(stints)
    weeks = trend.chart(mondays, figures, stints)
    began = next((at for at, week in enumerate(weeks) if week.pupils), len(weeks))
    return Insight(
        needs=[_need(*each) for each in found if each in shown],
        more_needs=len(found[needs.MOST_NEEDS :]),
        topic=topic,
        weeks=weeks[began:],
        direction=trend.direction_of(stints),
        played=sum((each.last_at or 0) > now - needs.LATELY_DAYS * DAY for each in records),
    )


def _findings(
    records: list[_Record], school_class: Class, bounds: Sequence[int], now: int, pause: Callable[[], object]
) -> list[tuple[Pupil, Finding]]:
    """The most urgent first."""
    players = [each for each in records if any(week.hands for week in each.weeks)]
    in_school = [
        start
        for at, start in enumerate(bounds[:-1])
        if needs.is_school_week(sum(each.weeks[at].hands > 0 for each in players), len(players))
    ]
    this_week = sum((each.last_at or 0) > now - 7 * DAY for each in players)
    is_holiday = not needs.is_school_week(this_week, len(players))
    found = []
    for at, record in enumerate(records, 1):
        last = record.last_at
        days_away = last and (school_class.day_at(now) - school_class.day_at(last)).days
        since = last or max(school_class.made_at, _on_the_roll_by(record, records, now))
        evidence = record.evidence(days_away, weeks_missed=sum(start > since for start in in_school))
        if finding := needs.need_of(evidence, is_holiday):
            found.append((record.pupil, finding))
        if at % PUPILS_AT_ONCE == 0:
            pause()
    return sorted(found, key=lambda each: needs.urgency(each[1]))


def _on_the_roll_by(record: _Record, records: list[_Record], now: int) -> int:
    """Nothing keeps when a pupil was added, but it was before anyone who was added after her had played."""
    later = (each.first_at for each in records if each.pupil.number > record.pupil.number and each.first_at)
    return int(min(later, default=now))


def _need(pupil: Pupil, finding: Finding) -> Need:
    return Need(**asdict(finding), pupil=pupil.profile, name=pupil.name, face=pupil.face, task=_task(finding))


def _task(finding: Finding) -> Task | None:
    """The easiest of the hands behind it. Writing an answer out slows a guesser, and needs the brackets."""
    if finding.pack or not finding.hands:
        return None
    easiest = sorted(finding.hands, key=lambda each: each.predicted or 0)[:HANDS_SET_AGAIN]
    return played.task_of(easiest, in_writing=finding.reason == "guesses" or finding.slip == "brackets")
