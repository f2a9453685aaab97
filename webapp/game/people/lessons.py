"""The path of lessons, and the stars that a player has on it."""

from collections.abc import Mapping, Sequence
from typing import Literal, get_args

from solver.tricks import TRICKS, Trick
from webapp.game.dealing.setup import PackName

PackLesson = Literal[
    "pairs-to-10",
    "add-and-take",
    "make-a-factor",
    "divide-by-half",
    "times-half",
    "two-negatives",
    "squares",
    "two-n",
    "get-close",
]
LessonName = Literal["first-steps", Trick, PackLesson]
LESSONS: tuple[LessonName, ...] = get_args(LessonName)
STANDARD_PATH: tuple[LessonName, ...] = ("first-steps", *TRICKS)
PACK_OF: dict[LessonName, PackName] = {
    "pairs-to-10": "make-10",
    "add-and-take": "to-20",
    "make-a-factor": "tables",
    "divide-by-half": "fractions",
    "times-half": "decimals",
    "two-negatives": "negatives",
    "squares": "powers",
    "two-n": "letters",
    "get-close": "big",
}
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


def lessons_of(pack: PackName | None) -> tuple[LessonName, ...]:
    """Its path. Classic, full and custom rules share the standard one."""
    return tuple(lesson for lesson, own in PACK_OF.items() if own == pack) or STANDARD_PATH


def suggested(
    stars: Stars, latest: LessonName | None, can_play: bool, pack: PackName | None = None
) -> LessonName:
    """The first unfinished lesson from the latest one on. Someone who can play needs no first steps."""
    skips_first_steps = can_play and latest != "first-steps"
    wanted = [lesson for lesson in lessons_of(pack) if not (skips_first_steps and lesson == "first-steps")]
    at = wanted.index(latest) if latest in wanted else 0
    unfinished = (lesson for lesson in wanted[at:] + wanted[:at] if not all(stars[lesson]))
    return next(unfinished, min(wanted, key=lambda lesson: sum(stars[lesson])))
