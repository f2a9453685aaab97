"""What Today tells a teacher: who needs her, what to teach next, and whether the class is improving."""

from datetime import date
from typing import Literal

from msgspec import Struct, field

from solver import Rules
from solver.rules import Hand
from solver.tricks import AnyTrick
from webapp.game.dealing.setup import Level, PackName
from webapp.game.people.attempts import Ending, Figures, MistakeKind
from webapp.game.people.classes import Task
from webapp.game.people.faces import Face
from webapp.game.people.lessons import LessonName

# The most urgent first.
NeedReason = Literal["gives_up", "too_hard", "absent", "worse", "guesses", "slip", "ready"]
Direction = Literal["rising", "flat", "falling", "too_early"]


class WrongTry(Struct):
    kind: MistakeKind
    text: str
    value: str | None  # what it came to, if it used the cards rightly


class PlayedHand(Struct):
    """An attempt, as a teacher is shown it."""

    at: int
    cards: Hand
    rules: Rules  # with its target
    pack: PackName | None  # None for a hand like the deck's
    level: Level | None
    ms: int
    ending: Ending
    hints: int
    answer: str | None
    solution: str
    wrong: list[WrongTry]  # the first six that differ
    trick: AnyTrick | None
    lesson: LessonName | None
    predicted: float | None  # seconds

    @property
    def tries(self) -> int:
        """The wrong ones, without slips of the keyboard."""
        return sum(each.kind != "unreadable" for each in self.wrong)

    def has(self, kind: MistakeKind) -> bool:
        return any(each.kind == kind for each in self.wrong)


class Finding(Struct, kw_only=True):
    reason: NeedReason
    count: int = 0  # of her last `of` hands, those that show it; for too_hard and ready, solved on her own
    of: int = 0
    days: int | None = None  # absent: since she played, or None if she never has
    slip: MistakeKind | None = None
    pack: PackName | None = None  # too_hard and ready: the one to give her
    before: Figures | None = None  # worse: the four weeks before `lately`
    lately: Figures | None = None  # worse: the last two weeks
    hands: list[PlayedHand] = field(default_factory=list)  # behind it, the latest first


class Need(Finding, kw_only=True):
    pupil: str
    name: str
    face: Face
    task: Task | None  # to set her, unless she is absent or is to have another pack


class Topic(Struct, kw_only=True):
    kind: Literal["slip", "trick", "idea"]
    slip: MistakeKind | None = None
    lesson: LessonName | None = None  # the trick's, or the pack's
    pupils: int  # who made the slip more than once, or who missed such a hand
    of: int  # pupils who have played lately
    unaided: int = 0  # of `tried` hands, for a trick or an idea
    tried: int = 0
    hands: list[PlayedHand]  # three, with no names
    task: Task | None = None  # those hands, as a link has them, and their setup


class ClassWeek(Struct):
    monday: date
    pupils: int  # who played
    tried: int
    unaided: int
    # These two allow for harder hands, other packs and who played. None where too little was played.
    share: int | None  # per cent solved on their own, had the hands stayed as hard as in the first week
    middling_ms: int | None  # what a middling hand takes


class Insight(Struct):
    needs: list[Need]
    more_needs: int  # pupils for whom there was no room
    topic: Topic | None
    weeks: list[ClassWeek]  # up to twelve, the last being this one
    direction: Direction
    played: int  # pupils, in the last two weeks
