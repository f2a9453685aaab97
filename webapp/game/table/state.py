"""The `state` message: what one player may see of a game. Each mode adds its own fields."""

from collections.abc import Container
from typing import Literal, TypeVar

from msgspec import UNSET, Struct, UnsetType, field

from solver.cards import Card
from solver.expression import Expression
from solver.tricks import AnyTrick, trick_in
from webapp.game.clock import ClockView
from webapp.game.dealing.setup import Level, Setup
from webapp.game.reply import Reply
from webapp.game.table.deal import DealView
from webapp.game.table.hints import Hint
from webapp.game.table.position import Play, piles_after, value_text
from webapp.game.table.table import Table

Status = Literal["waiting", "playing", "solved", "over"]


class CardView(Struct):
    id: str
    value: str
    face: str | UnsetType = UNSET  # where it shows something other than its value


def _face_of(pile: Expression) -> str | UnsetType:
    return (pile.face or UNSET) if isinstance(pile, Card) and isinstance(pile.written, str) else UNSET


class State(Reply, tag="state", kw_only=True):
    """It shows nothing, and above all no cards and no ways, until a mode says so."""

    mode: str
    rev: int = 0
    status: Status = "waiting"
    solved: int = 0
    clock: ClockView = ClockView(0, None, running=False)
    setup: Setup = Setup()
    cards: list[CardView] = field(default_factory=list)
    target: int | None = None  # of the hand in play
    deal: DealView | None = None
    plays: list[Play] = field(default_factory=list)
    hint: Hint | None = None
    level: Level | None = None
    ways: list[str | None] | UnsetType = UNSET  # None for one that is face down
    tricks: list[AnyTrick | None] | UnsetType = UNSET  # of those ways
    found: list[int] | UnsetType = UNSET
    way: int | UnsetType | None = UNSET
    repeat: bool | UnsetType = UNSET

    def show_cards(self, table: Table, with_level: bool = True) -> None:
        deal = table.deal
        piles = piles_after(deal.cards, table.plays)
        self.cards = [
            CardView(deal.card_id(place), value_text(pile), _face_of(pile)) for place, pile in piles.items()
        ]
        self.target = deal.rules.target
        self.deal, self.plays, self.hint = deal.view(), table.plays, table.hint
        self.level = deal.level if with_level else None

    def show_ways(self, table: Table, turned: Container[int] = ()) -> None:
        """Those found, as the player wrote them, and those turned over."""
        ways = enumerate(table.deal.ways)
        self.lay_ways([table.found.get(at, text if at in turned else None) for at, text in ways])
        self.found, self.way, self.repeat = list(table.found), table.way, table.is_repeat

    def lay_ways(self, ways: list[str | None]) -> None:
        self.ways, self.tricks = ways, [trick_in(text) if text else None for text in ways]


AnyState = TypeVar("AnyState", bound=State)
