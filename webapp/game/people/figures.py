"""A player's figures for some span of time, under the same names on every screen and sheet."""

from msgspec import Struct


class Figures(Struct):
    hands: int
    tried: int  # not lost to a clock or a rival
    solved: int
    unaided: int
    shared: int  # played at one seat with others
    middling_ms: int | None  # what a middling hand would take at that pace


def percent(part: int, whole: int) -> int:
    """Halves round up, where `round` would go to the even number."""
    return (200 * part + whole) // (2 * whole)
