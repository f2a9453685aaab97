"""What begun, stuck and finished mean. Every screen gets them from here."""

from collections import deque
from collections.abc import Sequence
from typing import Literal, NamedTuple

WorkStatus = Literal["not_begun", "working", "stuck", "finished"]
# Why she is stuck: on the hand in front of her, on her latest hands, or with too few solved at the end.
Snag = Literal["this_hand", "latest_hands", "too_few"]
STUCK_AFTER = 3  # wrong answers and hints on one hand
LATEST, HARD_OF_THEM = 3, 2


class OpenHand(NamedTuple):
    """The hand that a pupil has touched and not settled, which is no attempt yet."""

    wrong: int
    hints: int


def to_solve(total: int) -> int:
    """Work is finished once every hand has been played, and this many are solved."""
    return (total + 1) // 2


def is_finished(played: int, solved: int, total: int) -> bool:
    return played >= total and solved >= to_solve(total)


def next_place(outcomes: Sequence[bool], total: int) -> int:
    """Which hand comes after these were solved or not. Those that were missed come round again."""
    waiting = deque(range(total))
    for is_solved in outcomes:
        if waiting:
            place = waiting.popleft()
            waiting.extend([] if is_solved else [place])
    return waiting[0] if waiting else 0


def status_of(
    has_finished: bool, is_through: bool, were_hard: Sequence[bool], open_hand: OpenHand | None
) -> tuple[WorkStatus, Snag | None]:
    """`were_hard` says of each hand that she has played whether it was missed or needed a hint."""
    if has_finished:
        return "finished", None
    if open_hand and open_hand.wrong + open_hand.hints >= STUCK_AFTER:
        return "stuck", "this_hand"
    if is_through:
        return "stuck", "too_few"
    if sum(were_hard[-LATEST:]) >= HARD_OF_THEM:
        return "stuck", "latest_hands"
    return "working" if were_hard or open_hand else "not_begun", None
