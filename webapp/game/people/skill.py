"""A player's skill, estimated from their times against the predicted ones. See docs/learning.md."""

from math import exp, log, sqrt
from statistics import NormalDist

from msgspec import Struct

SHARE_SOLVED = 0.8
SCATTER = 0.6  # of one player's times, in natural logarithms like `pace`
DRIFT = 0.02  # the doubt that each hand adds, since people improve
MOST_SURPRISE = 2.2  # in standard deviations
FASTEST, SLOWEST = log(0.3), log(16)
LEAST_PATIENCE, MOST_PATIENCE = 20, 60  # seconds
PATIENCE_WEIGHT = 0.4
_NORMAL = NormalDist()
_MARGIN = _NORMAL.inv_cdf(SHARE_SOLVED) * SCATTER


class Skill(Struct, frozen=True):
    pace: float = log(4)  # how many times the predicted time they take; a newcomer is taken for a child
    doubt: float = 0.25  # the variance of `pace`. While it is large, each hand counts for more.
    patience: float = 40  # how long they try by themselves

    @property
    def aim_seconds(self) -> float:
        """The predicted time of a hand that they would solve unaided four times in five."""
        return self.patience * exp(-self.pace - _MARGIN)

    def after(
        self, predicted: float, seconds: float, is_unaided: bool, was_cut_short: bool = False
    ) -> "Skill":
        """A miss says only that the hand needed longer: than their patience, or than a clock or rival gave.

        So does a very slow solve, and an interruption therefore costs no more than a miss.
        """
        has_given_up = not (is_unaided or was_cut_short)
        patience = self.patience
        if has_given_up or (is_unaided and seconds > patience):
            patience *= (min(max(seconds, LEAST_PATIENCE), MOST_PATIENCE) / patience) ** PATIENCE_WEIGHT
        is_exact = is_unaided and seconds < MOST_PATIENCE
        known = patience if has_given_up else min(max(seconds, 0.1), MOST_PATIENCE)
        spread = sqrt(self.doubt + SCATTER**2)
        surprise = min(max((log(known / predicted) - self.pace) / spread, -MOST_SURPRISE), MOST_SURPRISE)
        certainty = 1.0
        if not is_exact:
            beyond = _NORMAL.pdf(surprise) / (1 - _NORMAL.cdf(surprise))  # the mean of all longer times
            surprise, certainty = min(beyond, MOST_SURPRISE), beyond * (beyond - surprise)
        weight = self.doubt / spread**2
        pace = min(max(self.pace + weight * spread * surprise, FASTEST), SLOWEST)
        return Skill(pace, min(self.doubt * (1 - weight * certainty) + DRIFT, NEWCOMER.doubt), patience)


NEWCOMER = Skill()
