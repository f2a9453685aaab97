"""What a teacher would say about a way, without giving its moves."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from msgspec import Struct

from solver.cards import Card
from solver.expression import APPLY
from solver.strain import is_idle
from webapp.game.intents import Op
from webapp.game.table.position import Piles, Play, value_of

Aim = tuple[str, Op, str]  # the step to work towards, like ("3", "*", "8")
_OPPOSITE = {"+": "-", "-": "+", "*": "/", "/": "*"}


class Idea(Struct, frozen=True):
    """keep: `cards` has one side of the aim, and the rest must make the other.
    pairs: both sides have to be made.
    already: `cards` make the target by themselves, and the rest must make 0 or 1.
    sign: `cards` are the last two.
    """

    kind: Literal["keep", "pairs", "already", "sign"]
    cards: tuple[str, ...] = ()
    make: str | None = None
    spare: tuple[str, ...] = ()  # cards that only have to be used up


class _Part(NamedTuple):
    value: Fraction
    cards: tuple[str, ...]  # those now on the table that go into it
    step: "tuple[_Part, Op, _Part] | None" = None

    @property
    def name(self) -> str:
        return str(self.value) if self.step else self.cards[0]


def idea_of(piles: Piles, plan: Sequence[Play]) -> tuple[Idea, Aim]:
    """For plays that win from this table. A card that lies as it was dealt is named as it is written."""
    parts = {
        place: _Part(value_of(pile), (str(pile.written if isinstance(pile, Card) else value_of(pile)),))
        for place, pile in piles.items()
    }
    for play in plan:
        a, b = parts.pop(play.left), parts[play.right]
        parts[play.right] = _Part(APPLY[play.op](a.value, b.value), a.cards + b.cards, (a, play.op, b))
    (whole,) = parts.values()
    if len(whole.cards) == 2:
        return Idea("sign", whole.cards), _aim_of(whole)
    core, spare, neutral = _without_spare_cards(whole)
    if core.step is None or len(core.cards) == 2:
        return Idea("already", core.cards, str(neutral), spare), _aim_of(core if core.step else whole)
    left, _, right = core.step
    kept, other = sorted((left, right), key=lambda part: len(part.cards))
    if len(kept.cards) == 1:
        return Idea("keep", kept.cards, str(other.value), spare), _aim_of(core)
    return Idea("pairs", spare=spare), _aim_of(core)


def _aim_of(part: _Part) -> Aim:
    assert part.step
    left, op, right = part.step
    return left.name, op, right.name


def _without_spare_cards(core: _Part) -> tuple[_Part, tuple[str, ...], int]:
    """The part that does the work, the other cards, and whether those can come to 0 or only to 1."""
    spare: tuple[str, ...] = ()
    neutral = 1
    while core.step:
        left, op, right = core.step
        if is_idle(left.value.as_integer_ratio(), op, right.value.as_integer_ratio()):
            core, unused = (left, right.cards) if left.value == core.value else (right, left.cards)
        elif left.step and left.step[1] == _OPPOSITE[op] and left.step[2].value == right.value:
            core, unused = left.step[0], left.step[2].cards + right.cards  # like + 5 − 5
        else:
            break
        spare, neutral = unused + spare, 0 if op in "+-" else neutral
    return core, spare, neutral
