"""A class as games see it: its pupils, their groups, and the work that they are set."""

from collections.abc import Sequence
from datetime import date
from math import log
from statistics import median
from typing import Annotated, ClassVar, Literal, NamedTuple

from msgspec import Meta, Struct

from webapp.game.dealing.setup import Setup
from webapp.game.people.faces import Face
from webapp.game.people.lessons import LessonName

Group = Literal["support", "core", "stretch"]
# The predicted time of each group's hands.
GROUP_SECONDS: dict[Group, float] = {"support": 5.5, "core": 7.5, "stretch": 13}
MOST_PUPILS, MOST_CLASSES, MOST_PUT_AWAY = 200, 50, 150
LONGEST_NAME = 40
FEWEST_HANDS = 10  # before anything is said of a pupil's skill
APART = log(1.5)  # how far a pace must lie from the class's middle one


class Pupil(Struct, frozen=True):
    profile: str
    number: int  # stands for the profile wherever children can see
    name: str
    face: Face
    group: Group
    pace: float | None  # None while too little is known


class Task(Struct, frozen=True):
    """A lesson, or a list of hands, or else a number of hands from a setup."""

    version: ClassVar[int] = 3
    lesson: LessonName | None = None
    hands: str = ""  # as a link has them
    count: Annotated[int, Meta(ge=1, le=100)] = 10
    setup: Setup = Setup()
    by_group: bool = False  # each group is dealt its own level
    in_writing: bool = False  # pupils write the whole answer, and cannot move the cards
    # The hands that the server dealt from the setup, as links: one for everyone, or one for each group.
    versions: tuple[str, ...] = ()

    @property
    def links(self) -> tuple[str, ...]:
        """None for a lesson, or for work of format 2, which deal as they go."""
        return () if self.lesson else (self.hands,) if self.hands else self.versions


class Homework(Struct, frozen=True):
    """An assignment, as it stands for one pupil. It says nothing of groups."""

    id: int
    title: str
    due: date | None
    lesson: LessonName | None
    stage: int  # the lesson's next
    done: int
    solved: int
    total: int
    is_finished: bool
    is_late: bool


class Given(NamedTuple):
    """What a pupil's game needs of her work."""

    work: Homework
    task: Task
    group: Group
    hands: str  # her own version, if it has any
    is_closed: bool


def suggested_groups(paces: Sequence[float | None]) -> list[Group]:
    known = [pace for pace in paces if pace is not None]
    middle = median(known) if known else 0
    gaps = (0 if pace is None else pace - middle for pace in paces)
    return ["support" if gap > APART else "stretch" if gap < -APART else "core" for gap in gaps]
