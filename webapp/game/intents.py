"""What a player can ask of a game. Each is also a socket message, with its tag as `type`."""

from typing import ClassVar, Literal

from msgspec import Struct


class Intent(Struct, tag_field="type", kw_only=True):
    rev: int | None = None
    changes_table: ClassVar[bool] = True  # and so raises `rev`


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
    pass


class AskHint(Intent, tag="hint"):
    changes_table = False


class Again(Intent, tag="again"):
    """Lay the solved hand out again, to find another way."""


class Reveal(Intent, tag="reveal"):
    """Give up, or after a win see the ways that are left."""


class NoSolution(Intent, tag="no_solution"):
    pass
