"""What a player can ask of any game. Each is also a socket message. A mode's own are in its file."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from solver.rules import Written
from webapp.game.dealing.packs import as_dealt
from webapp.game.dealing.setup import PackName, Setup
from webapp.game.refusal import Refused

Op = Literal["+", "-", "*", "/"]
UtcOffset = Annotated[int, Meta(ge=-12 * 60, le=14 * 60)]
# A random word that stays the same when a message is sent again, so that its change is made only once.
Once = Annotated[str, Meta(max_length=64)] | None


class Start(Struct, tag_field="mode", kw_only=True):
    """Opens a game for one player. Each mode has a subclass, tagged with its name."""

    type: Literal["start"] = "start"
    setup: Setup | None = None
    pack: PackName | None = None  # short for a setup with that pack
    cards: list[Written] | str | None = None
    utc_offset_minutes: UtcOffset = 0
    resume: bool = False  # after a lost connection: the rest counts only if the game is gone
    once: Once = None
    takes_cards: ClassVar[bool] = False

    def __post_init__(self) -> None:
        if self.cards is not None and not self.takes_cards:
            raise ValueError("only practice takes `cards`")
        if self.setup or self.pack:
            dealt = as_dealt(self.setup or Setup(), self.pack)
            # Hands that are named keep the rules that they came with, such as a target of their own.
            self.setup = Setup(self.setup.rules, dealt.dealing) if self.setup and self.names_hands else dealt

    @property
    def about(self) -> str:
        """Which of the mode's games it opens, such as which lesson. Saved games are found by this text."""
        return ""

    @property
    def names_hands(self) -> bool:
        """If so, it does not matter whether the setup has anything to deal."""
        return bool(self.cards)

    @property
    def other_profiles(self) -> list[str]:
        """Those that it would play as, which the device must have."""
        return []


class Intent(Struct, tag_field="type", kw_only=True):
    rev: int | None = None

    changes_table: ClassVar[bool] = True  # and so raises `rev`
    asks_solver: ClassVar[bool] = False
    is_for_host: ClassVar[bool] = False  # in a room
    is_news: ClassVar[bool] = False  # to the host, when a pupil sends it

    # These tell the page what it may send ahead of a reply, and what it may send again.
    deals: ClassVar[bool] = False  # it leaves the hand, so nothing may follow until it is answered
    awaits_verdict: ClassVar[bool] = False  # only the reply tells whether `rev` moved on
    timeless: ClassVar[bool] = False  # it means the same whatever lies on the table
    repeatable: ClassVar[bool] = True  # a second copy is either stale or harmless

    def check_rev(self, rev: int) -> None:
        if self.rev not in (None, rev):
            raise Refused("stale")


class Aside(Intent):
    """It has nothing to do with the cards."""

    changes_table = False
    timeless = True


class Control(Intent):
    """A host's, which leaves the cards as they lie."""

    changes_table = False
    is_for_host = True


class Move(Intent, tag="move", kw_only=True):
    rev: int
    left: str
    op: Op
    right: str


class Answer(Intent, tag="answer"):
    text: str
    awaits_verdict = True


class Undo(Intent, tag="undo"):
    pass


class Swap(Intent, tag="swap"):
    """Turn the last subtraction or division the other way round."""


class Restart(Intent, tag="restart"):
    """Put the cards back as they were dealt."""


class Again(Intent, tag="again"):
    """Lay the solved hand out again, to find another way."""

    awaits_verdict = True


class Skip(Intent, tag="skip"):
    deals = True


class Next(Intent, tag="next"):
    is_for_host = True
    deals = True


class Reveal(Intent, tag="reveal"):
    """Give up, or after a win see the ways that are left."""

    asks_solver = True
    awaits_verdict = True


class NoSolution(Intent, tag="no_solution"):
    awaits_verdict = True


class AskHint(Intent, tag="hint"):
    changes_table = False
    asks_solver = True
    repeatable = False
