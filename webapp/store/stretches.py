"""A child's earlier and later play, within the pack that she plays now."""

import sqlite3
from collections import Counter
from datetime import date, timedelta
from itertools import groupby
from statistics import geometric_mean
from typing import NamedTuple

from webapp.game.dealing.setup import PackName
from webapp.game.people.attempts import SOLVED, Ending, Figures
from webapp.game.people.classes import FEWEST_HANDS
from webapp.game.people.gains import Story, Stretch, first_and_last
from webapp.store import sums
from webapp.store.classes import Class


class _Hand(NamedTuple):
    day: date
    pack: PackName | None
    ending: Ending
    is_first_time: bool
    slowness: float | None
    predicted: float | None

    @property
    def monday(self) -> date:
        return self.day - timedelta(days=self.day.weekday())


def story_of(sql: sqlite3.Connection, school_class: Class, profile: str, since: int) -> Story:
    """Of the hands that she tried by herself."""
    query = f"""SELECT at, pack, ending, {sums.IS_FIRST_TIME}, slowness, predicted FROM history
        WHERE profile = ? AND at >= ? AND {sums.IS_OWN_TRY} ORDER BY at"""
    played = [_Hand(school_class.day_at(at), *rest) for at, *rest in sql.execute(query, (profile, since))]
    if len(played) < FEWEST_HANDS:
        return Story(None, None)
    ((pack, _),) = Counter(hand.pack for hand in reversed(played[-2 * FEWEST_HANDS :])).most_common(1)
    hands = [hand for hand in played if hand.pack == pack]
    weeks = [list(week) for _, week in groupby(hands, lambda hand: hand.monday)]
    if ends := first_and_last([len(week) for week in weeks]):
        early, late = (_stretch([hand for at in end for hand in weeks[at]]) for end in ends)
        return Story(early, late, has_other_packs=len(hands) < len(played))
    has_others = len(hands) < FEWEST_HANDS or len(played) - len(hands) >= FEWEST_HANDS
    return Story(None, _stretch(hands) if len(hands) >= FEWEST_HANDS else None, has_others)


def _stretch(hands: list[_Hand]) -> Stretch:
    timed = [hand.slowness for hand in hands if hand.slowness is not None]
    predicted = [hand.predicted for hand in hands if hand.predicted]
    figures = Figures(
        hands=len(hands),
        tried=len(hands),
        solved=sum(hand.ending in SOLVED for hand in hands),
        unaided=sum(hand.ending == "unaided" for hand in hands),
        first_time=sum(hand.is_first_time for hand in hands),
        shared=0,
        middling_ms=sums.middling_ms(len(timed), sum(timed)),
    )
    return Stretch(hands[0].day, hands[-1].day, figures, geometric_mean(predicted) if predicted else None)
