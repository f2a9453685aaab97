"""What is said of an answer."""

from dataclasses import dataclass
from fractions import Fraction

from solver.expression import Expression
from solver.rules import Hand
from solver.slips import Slip
from solver.tokens import Span


@dataclass(frozen=True)
class Verdict:
    """`ok`, `reason` and `value` are public. The other fields let the game explain a refusal."""

    reason: str
    value: Fraction | None = None
    cause: str | None = None
    span: Span | None = None
    missing: Hand = ()
    extra: Hand = ()
    expression: Expression | None = None
    slipped: bool = False  # it would be right if worked out from left to right
    step: int | None = None  # in working: the one at fault, from 1
    left: tuple[Fraction, ...] = ()  # in working: the numbers that were there to be used
    slip: Slip | None = None  # what would explain it
    in_decimals: bool = False  # a card is a decimal, so numbers are best said that way

    @property
    def ok(self) -> bool:
        return self.reason == "ok"
