"""What every way to play declares. The class is the mode, and an instance is one game of it."""

from typing import Any, ClassVar

from msgspec import Struct, field

from webapp.game.clock import Clock
from webapp.game.table.deal import Deal


def translatable(english: str) -> str:
    """Marks a text for the catalogues. It is translated where it is shown."""
    return english


class Game(Struct, kw_only=True):
    """Its fields are what is saved."""

    mode: ClassVar[str]  # its name on the socket and in the database
    title: ClassVar[str]  # its name in a history
    opening: ClassVar[type[Struct]]  # the message that opens it
    allows_solver: ClassVar[bool] = False  # otherwise the solver declines the hand in play
    is_race: ClassVar[bool] = False  # a hand can be lost to a clock or a rival, and not only given up
    tells_skill: ClassVar[bool] = True

    clock: Clock = field(default_factory=Clock)
    rev: int = 0

    @classmethod
    def is_opened_by(cls, opening: Any) -> bool:
        """Among modes that have the same opening message."""
        return True

    @property
    def hand_in_play(self) -> Deal | None:
        raise NotImplementedError

    def give_back(self, ms: int) -> None:
        """Do not charge the players for this much time."""
        self.clock.give_back(ms)
