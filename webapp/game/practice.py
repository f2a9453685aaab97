"""Practice: one hand after another, at the player's own pace."""

from msgspec import field

from solver.rules import Hand
from webapp.game import intents
from webapp.game.clock import Clock
from webapp.game.deal import Deal, lay_out
from webapp.game.dealer import Dealer
from webapp.game.refusal import Refused
from webapp.game.setup import Setup
from webapp.game.solo import Solo
from webapp.game.table import Table
from webapp.game.world import View, World


class Practice(Solo, kw_only=True):
    setup: Setup
    table: Table
    dealer: Dealer = field(default_factory=Dealer)
    solved: int = 0
    is_revealed: bool = False
    called_impossible: bool = False

    @classmethod
    def begin(cls, setup: Setup, cards: Hand | None, world: World) -> "Practice":
        dealer = Dealer()
        deal = lay_out(cards, setup.rules, world) if cards else dealer.deal(setup, world)
        return cls(setup=setup, table=Table(deal), dealer=dealer, clock=Clock(since=world.now))

    def reopen(self, setup: Setup | None, cards: Hand | None, world: World) -> None:
        """Come back to the table. Another setup, or other cards, start another hand."""
        setup = setup or self.setup
        is_same_hand = cards is None or (
            sorted(cards) == sorted(self.table.deal.cards) and self.status == "playing"
        )
        if setup != self.setup or not is_same_hand:
            self._put(lay_out(cards, setup.rules, world) if cards else self.dealer.deal(setup, world), world)
            self.setup = setup
            self.rev += 1

    @property
    def status(self) -> str:
        if self.table.way is not None or self.called_impossible:
            return "solved"
        return "over" if self.is_revealed else "playing"

    def _act(self, intent: intents.Intent, world: World) -> None:
        match intent:
            case intents.Next() | intents.Skip():
                self._put(self.dealer.deal(self.setup, world), world)
            case intents.Reveal():
                self.is_revealed = True
                self.clock.pause(world.now)
            case _ if self.is_revealed or self.called_impossible:
                raise Refused("not_playing")
            case intents.AskHint():
                self.table.give_hint(world)
            case intents.NoSolution():
                if self.table.deal.ways:
                    raise Refused("has_solution")
                self.called_impossible = True
                self._win(world)
            case _:
                was_solved = bool(self.table.found)
                self.table.act(intent, world)
                if self.table.found and not was_solved:
                    self._win(world)

    def _win(self, world: World) -> None:
        self.solved += 1
        self.clock.pause(world.now)

    def _put(self, deal: Deal, world: World) -> None:
        self.table, self.clock = Table(deal), Clock(since=world.now)
        self.is_revealed = self.called_impossible = False

    def _view(self, now: int) -> View:
        is_open = not (self.table.found or self.is_revealed or self.called_impossible)
        # An impossible hand has no level, so showing levels would give it away.
        hides_level = is_open and self.setup.dealing.impossible
        return {
            "mode": "practice",
            "status": self.status,
            "solved": self.solved,
            "setup": self.setup,
            "level": None if hides_level else self.table.deal.level,
            **self.table.view(),
            **({} if is_open else self.table.ways_view(self.is_revealed)),
        }
