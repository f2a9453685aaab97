"""What a player can ask of a game. Each is also a socket message, with its tag as `type`."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from webapp.game.setup import Setup

SprintSeconds = Literal[60, 120, 300]
Timer = Annotated[int, Meta(ge=10, le=3600)] | Literal["up", "off"]  # a number counts down
UtcOffset = Annotated[int, Meta(ge=-12 * 60, le=14 * 60)]


class Start(Struct, tag_field="type", tag="start"):
    mode: Literal["practice", "sprint", "daily", "projector"]
    cards: list[int] | str | None = None
    seconds: SprintSeconds = 120
    utc_offset_minutes: UtcOffset = 0
    setup: Setup | None = None
    hands: str | None = None  # a teacher's own, one a line; empty to have them dealt
    resume: bool = False  # after a lost connection: the rest counts only if the game is gone
    look: bool = False  # show the race's opening screen, and start no clock
    fresh: bool = False  # abandon a sprint under way
    finish_hand: bool = False  # in practice, another setup waits for the next deal
    review: bool = False  # practise the missed hands

    def __post_init__(self) -> None:
        if self.cards is not None and self.mode != "practice":
            raise ValueError("only practice takes `cards`")


class Intent(Struct, tag_field="type", kw_only=True):
    rev: int | None = None
    changes_table: ClassVar[bool] = True  # and so raises `rev`
    asks_solver: ClassVar[bool] = False
    is_for_host: ClassVar[bool] = False  # in a room


class Move(Intent, tag="move", kw_only=True):
    rev: int
    left: str
    op: Literal["+", "-", "*", "/"]
    right: str


class Answer(Intent, tag="answer"):
    text: str


class Undo(Intent, tag="undo"):
    pass


class Swap(Intent, tag="swap"):
    """Turn the last subtraction or division the other way round."""


class Restart(Intent, tag="restart"):
    """Put the cards back as they were dealt."""


class Skip(Intent, tag="skip"):
    pass


class Next(Intent, tag="next"):
    is_for_host = True


class AskHint(Intent, tag="hint"):
    changes_table = False
    asks_solver = True


class Again(Intent, tag="again"):
    """Lay the solved hand out again, to find another way."""


class Reveal(Intent, tag="reveal"):
    """Give up, or after a win see the ways that are left."""

    asks_solver = True


class NoSolution(Intent, tag="no_solution"):
    pass


class Back(Intent, tag="back"):
    """Return to the previous hand."""


class Turn(Intent, tag="turn"):
    """Turn a way face up: this one, or the first that is face down."""

    way: int | None = None
    changes_table = False
    asks_solver = True
    is_for_host = True


class Pause(Intent, tag="pause"):
    paused: bool = True
    changes_table = False
    is_for_host = True


class AddTime(Intent, tag="add_time"):
    seconds: Annotated[int, Meta(ge=1, le=600)] = 30
    changes_table = False
    is_for_host = True


class SetTimer(Intent, tag="set_timer"):
    timer: Timer
    changes_table = False


class SetTeams(Intent, tag="set_teams"):
    count: Literal[0, 2, 3, 4, 5, 6]
    changes_table = False


class Score(Intent, tag="score"):
    team: Annotated[int, Meta(ge=0)]
    points: Literal[1, -1] = 1
    changes_table = False
