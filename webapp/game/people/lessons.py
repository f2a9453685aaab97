"""The path of lessons, and the stars that a player has on it."""

from collections.abc import Mapping, Sequence
from typing import Literal, get_args

from solver.tricks import Trick

LessonName = Literal["first-steps", Trick]
LESSONS: tuple[LessonName, ...] = get_args(LessonName)
STAGES, HANDS_A_STAGE = 3, 5
WITH_AIM, WITHOUT_AIM, MIXED = range(STAGES)
MOST_OF_THEM = 3
Mark = Literal["unaided", "other_trick", "helped", "missed"]  # other_trick is unaided too
Stars = Mapping[LessonName, Sequence[int]]  # for each stage of each lesson


def stars_for(marks: Sequence[Mark]) -> int:
    """A stage is finished once it has a star."""
    unaided = marks.count("unaided") + marks.count("other_trick")
    if unaided >= MOST_OF_THEM:
        return 3 if marks.count("unaided") == HANDS_A_STAGE else 2
    return int(unaided + marks.count("helped") >= MOST_OF_THEM)


def next_stage(stars: Sequence[int]) -> int:
    """The first that is unfinished, or else the one with most to gain."""
    return stars.index(min(stars))


def suggested(stars: Stars, latest: LessonName | None, can_play: bool) -> LessonName:
    """The first unfinished lesson from the latest one on. Someone who can play needs no first steps."""
    wanted = LESSONS[can_play and latest != LESSONS[0] :]
    at = wanted.index(latest) if latest in wanted else 0
    unfinished = (lesson for lesson in wanted[at:] + wanted[:at] if not all(stars[lesson]))
    return next(unfinished, min(wanted, key=lambda lesson: sum(stars[lesson])))
