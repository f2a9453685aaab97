"""What every way to play declares. The class is the mode, and an instance is one game of it."""

from typing import ClassVar

from msgspec import Struct, field

from webapp.game.clock import Clock
from webapp.game.table.deal import Deal


def translatable(english: str) -> str:
    """Marks a text for the catalogues. It is translated where it is shown."""
    return english


class Game(Struct, kw_only=True, dict=True):
    """Its fields are what is saved. What it looks up, such as names, is kept in cached properties."""

    mode: ClassVar[str]  # its name on the socket and in the database
    title: ClassVar[str]  # its name in a history
    version: ClassVar[int] = 3  # goes up, in a migration, whenever its fields change
    opening: ClassVar[type[Struct]]  # the message that opens it
    allows_solver: ClassVar[bool] = False  # otherwise the solver declines the hand in play
    tells_skill: ClassVar[bool] = True

    clock: Clock = field(default_factory=Clock)
    rev: int = 0

    @property
    def hand_in_play(self) -> Deal | None:
        raise NotImplementedError

    def give_back(self, ms: int) -> None:
        """Do not charge the players for this much time."""
        self.clock.give_back(ms)
