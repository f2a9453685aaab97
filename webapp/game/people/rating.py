"""The skill estimate as a number that rises. See docs/learning.md."""

from math import log

AT_PREDICTED_TIME = 1000
FOR_HALVING_IT = 200


def rating_at(pace: float) -> int:
    return round(AT_PREDICTED_TIME - FOR_HALVING_IT * pace / log(2))
