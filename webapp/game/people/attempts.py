"""An attempt is the one fact about play. Reports, points, work and a player's figures follow from these."""

from typing import Literal

from msgspec import Struct, field

from solver import Rules
from solver.rules import Hand
from solver.slips import SlipKind
from webapp.game.dealing.setup import Level
from webapp.game.people.lessons import LessonName
from webapp.game.refusal import AnswerReason

Ending = Literal["unaided", "helped", "shown", "gave_up", "too_late"]  # the best first
SOLVED = ("unaided", "helped")
SHARED = "shared"  # the mode, where several children played one seat
GLANCE_MS = 5000  # a hand seen for no longer than this was not missed
NOT_ARITHMETIC = ("syntax", "too_long")  # slips of the keyboard
MistakeKind = Literal[
    "brackets",
    "card_left_out",
    "card_not_there",  # used twice, or never dealt
    "wrong_step",
    "run_on",  # = for "and then"
    "not_allowed",
    SlipKind,
    "wrong_total",  # and nothing explains it
    "unreadable",
]


class Mistake(Struct, frozen=True, omit_defaults=True):
    reason: AnswerReason
    text: str  # as the game prints it, or where that cannot be done, as it was typed
    value: str | None  # what it came to, if it used the cards rightly
    kind: MistakeKind | None = None  # earlier releases kept none, so ask `mistakes.kind_of`

    @property
    def is_arithmetic(self) -> bool:
        """Otherwise its text may be anything, and is not for a wall."""
        return self.reason not in NOT_ARITHMETIC


class Attempt(Struct, frozen=True):
    mode: str
    cards: Hand
    rules: Rules
    level: Level | None
    ms: int
    ending: Ending
    answer: str | None  # the first right one
    solution: str  # the way to teach; empty if there is none
    hints: int = 0
    mistakes: list[Mistake] = field(default_factory=list)
    work: int | None = None
    lesson: LessonName | None = None
    finished_stage: int | None = None  # of the lesson, if this hand finished it with a star

    @property
    def is_solved(self) -> bool:
        return self.ending in SOLVED

    @property
    def tells_tricks(self) -> bool:
        """The tricks are ways to 24 from plain cards. A sum to 10 says nothing of them, nor does a ½."""
        return self.rules.target == Rules().target and all(str(card).isdecimal() for card in self.cards)

    @property
    def was_glanced_at(self) -> bool:
        """It was gone before its player could begin."""
        return self.ending == "too_late" and self.ms <= GLANCE_MS

    @property
    def counts(self) -> bool:
        """Towards its player's figures. Otherwise only its report or its work needs it."""
        return bool(self.solution) and not self.was_glanced_at


class Figures(Struct):
    """A player's, for some span of time, under the same names on every screen and sheet."""

    hands: int
    tried: int  # not lost to a clock or a rival
    solved: int
    unaided: int
    first_time: int  # on their own, with no wrong answer or wrong total before it
    shared: int  # played at one seat with others
    middling_ms: int | None  # what a middling hand would take at that pace


def percent(part: int, whole: int) -> int:
    """Halves round up, where `round` would go to the even number."""
    return (200 * part + whole) // (2 * whole)
