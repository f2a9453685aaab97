"""Whether a class is improving. A pupil is compared only with herself in the same pack, so it does not matter
who played in a week, or who changed packs."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from datetime import date
from math import exp, log, sqrt
from statistics import NormalDist, fmean, median
from typing import NamedTuple

from webapp.game.people.attempts import Figures
from webapp.game.people.insight import ClassWeek, Direction
from webapp.game.people.skill import SCATTER

MOST_WEEKS = 12
BEYOND_PATIENCE = 0.35  # how much longer a missed hand would have taken, as a logarithm
FEWEST_HANDS, FEWEST_WEEKS = 30, 3
SURE, WORTH_SAYING = 3, 0.08  # standard errors; and the change of pace from the first week to the last
FEWEST_COMPARED, FAR_OUT = 10, 3.5  # pupils; times the median distance from the usual course
_NORMAL = NormalDist()


class Stint(NamedTuple):
    """One pupil's tries in one pack in one week."""

    hands: int
    unaided: int
    predicted: float  # their mean, in seconds
    pace: float  # the mean logarithm of how many times the predicted time they took


def stint_of(hands: int, unaided: int, predicted: float, slowness: float, patience: float | None) -> Stint:
    """From the sum of her solves' slowness, and her patience as a multiple of her misses' predicted time.

    Her skill's pace would not do: it lags, so a run of luck would pass for a trend.
    """
    missed = (hands - unaided) * (log(patience) + BEYOND_PATIENCE) if patience else 0
    return Stint(hands, unaided, predicted, (slowness + missed) / hands)


Week = Mapping[Hashable, Stint]  # by pupil and pack


def chart(
    mondays: Sequence[date], figures: Sequence[Sequence[Figures]], stints: Sequence[Week]
) -> list[ClassWeek]:
    """Both lines begin at the class's plain figures, in the first week with enough play."""
    weeks = [
        ClassWeek(
            monday,
            pupils=sum(each.hands > 0 for each in own),
            tried=sum(each.tried for each in own),
            unaided=sum(each.unaided for each in own),
            share=None,
            middling_ms=None,
        )
        for monday, own in zip(mondays, figures, strict=True)
    ]
    paces = _levels(stints, lambda each: each.pace)
    if not paces:
        return weeks
    first = min(paces)
    everything = [each for week in stints for each in week.values()]
    usual = sum(each.unaided for each in everything) / sum(each.hands for each in everything)
    slope = _NORMAL.pdf(_z_of(usual))
    # Solving the same share of hands that take longer is as good as solving more of the same ones.
    reaches = _levels(stints, lambda each: each.unaided / each.hands / slope + log(each.predicted) / SCATTER)
    start = _z_of(weeks[first].unaided / weeks[first].tried, margin=0.001)
    times = [log(each.middling_ms) for each in figures[first] if each.middling_ms]
    for at, pace in paces.items():
        weeks[at].share = round(100 * _NORMAL.cdf(start + reaches[at]))
        weeks[at].middling_ms = round(exp(fmean(times) + pace)) if times else None
    return weeks


def _z_of(share: float, margin: float = 0.1) -> float:
    return _NORMAL.inv_cdf(min(max(share, margin), 1 - margin))


def _levels(weeks: Sequence[Week], measure: Callable[[Stint], float]) -> dict[int, float]:
    """For each week that can be told, how far the class stands from the first."""
    levels: dict[int, float] = {}
    own: dict[Hashable, tuple[int, float]] = {}  # her hands so far, and how far she stands from the class
    level = 0.0
    for at, week in enumerate(weeks):
        if sum(each.hands for each in week.values()) < FEWEST_HANDS:
            continue
        known = [(each, *own[who]) for who, each in week.items() if who in own]
        weights = [1 / (1 / each.hands + 1 / hands) for each, hands, _ in known]
        if sum(weights) >= FEWEST_HANDS / 3:
            level = levels[at] = fmean([measure(each) - gap for each, _, gap in known], weights)
        elif not own:
            levels[at] = level
        for who, each in week.items():
            hands, gap = own.get(who, (0, 0))
            own[who] = hands + each.hands, fmean([gap, measure(each) - level], [hands, each.hands])
    return levels


class _Course(NamedTuple):
    """The line through one pupil's paces in one pack."""

    slope: float
    spread: float  # its weight
    scatter: float  # the squares about her mean
    weeks: int


def _courses(weeks: Sequence[Week]) -> dict[Hashable, _Course]:
    by_pupil = defaultdict(list)
    for at, week in enumerate(weeks):
        for who, each in week.items():
            by_pupil[who].append((each.hands, at, each.pace))
    courses = {}
    for who, own in by_pupil.items():
        if len(own) > 1:
            weights, ats, paces = zip(*own, strict=True)
            middle, usual = fmean(ats, weights), fmean(paces, weights)
            points = [(weight, at - middle, pace - usual) for weight, at, pace in own]
            spread = sum(weight * x * x for weight, x, _ in points)
            slope = sum(weight * x * y for weight, x, y in points) / spread
            courses[who] = _Course(slope, spread, sum(weight * y * y for weight, _, y in points), len(own))
    return courses


def without_outliers(weeks: Sequence[Week]) -> list[Week]:
    """Two children who stop trying would hide the gains of all the rest, and they are named elsewhere."""
    courses = _courses(weeks)
    if len(courses) < FEWEST_COMPARED:
        return list(weeks)
    usual = median(each.slope for each in courses.values())
    gaps = {who: abs(each.slope - usual) * sqrt(each.spread) for who, each in courses.items()}
    limit = FAR_OUT * median(gaps.values())
    return [{who: each for who, each in week.items() if gaps.get(who, 0) <= limit} for week in weeks]


def direction_of(weeks: Sequence[Week]) -> Direction:
    """By the slope of each pupil's own pace, which counts her misses as well as her times."""
    told, courses = _levels(weeks, lambda each: each.pace), _courses(weeks).values()
    freedom = sum(each.weeks - 1 for each in courses) - 1
    if len(told) < FEWEST_WEEKS or freedom < FEWEST_WEEKS:
        return "too_early"
    spread = sum(each.spread for each in courses)
    slope = sum(each.slope * each.spread for each in courses) / spread
    error = sqrt(max(0, sum(each.scatter for each in courses) / spread - slope**2) / freedom)
    if abs(slope) < SURE * error or abs(slope) * (max(told) - min(told)) < WORTH_SAYING:
        return "flat"
    return "rising" if slope < 0 else "falling"
