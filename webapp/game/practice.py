"""Practice: one hand after another, at the player's own pace."""

from typing import Self

from msgspec import field

from webapp.game import intents
from webapp.game.clock import Clock
from webapp.game.coach import Coach
from webapp.game.deal import Deal, lay_out, playable
from webapp.game.dealer import Dealer
from webapp.game.records import GLANCE_MS
from webapp.game.refusal import Refused
from webapp.game.setup import Setup
from webapp.game.solo import Solo
from webapp.game.table import Table
from webapp.game.world import View, World


class Practice(Solo, kw_only=True):
    setup: Setup
    table: Table
    dealer: Dealer = field(default_factory=Dealer)
    coach: Coach = field(default_factory=Coach)
    solved: int = 0
    is_revealed: bool = False
    called_impossible: bool = False
    is_reviewing: bool = False  # dealing the missed hands, for as long as there are any
    is_comeback: bool = False

    @classmethod
    def begin(cls, start: intents.Start, world: World) -> Self:
        setup, dealer = start.setup or Setup(), Dealer()
        if start.cards is None:
            deal = dealer.deal(setup, world, aim=0)
        else:
            deal = lay_out(playable(start.cards), setup.rules, world)
        game = cls(setup=setup, table=Table(deal), dealer=dealer, clock=Clock(since=world.now))
        game.reopen(start, world)
        return game

    def reopen(self, start: intents.Start, world: World) -> None:
        """Come back to the table. Another setup, or other cards, start another hand."""
        setup, deal = start.setup or self.setup, self.table.deal
        cards = None if start.cards is None else playable(start.cards)
        is_new = setup != self.setup and not (start.finish_hand and self.is_open)
        is_new |= start.review and not (self.is_reviewing and self.is_open)
        if cards:
            is_new |= (sorted(cards), setup.rules, "playing") != (sorted(deal.cards), deal.rules, self.status)
        self.setup, self.is_reviewing = setup, start.review
        if not is_new:
            return
        if cards:
            self._put(lay_out(cards, setup.rules, world), world)
        else:
            self._deal_on(world)
        self.rev += 1

    @property
    def status(self) -> str:
        if self.table.way is not None or self.called_impossible:
            return "solved"
        return "over" if self.is_revealed else "playing"

    @property
    def is_open(self) -> bool:
        """Neither solved once nor given up."""
        return not (self.table.found or self.is_revealed or self.called_impossible)

    @property
    def studied(self) -> Deal:
        return self.table.deal

    def rest(self, left_at: int) -> None:
        self.clock.pause(left_at)

    def wake(self, now: int) -> None:
        if self.is_open:
            self.clock.resume(now)

    def _act(self, intent: intents.Intent, world: World) -> None:
        was_open, table = self.is_open, self.table
        match intent:
            case intents.Next() | intents.Skip():
                has_tried = table.plays or table.hints_taken or self.clock.elapsed(world.now) > GLANCE_MS
                if was_open and (has_tried or isinstance(intent, intents.Skip)):
                    self._settle(world)
                self._deal_on(world)
                return
            case intents.Reveal():
                self.is_revealed = True
            case _ if self.is_revealed or self.called_impossible:
                raise Refused("not_playing")
            case intents.AskHint():
                table.give_hint(world)
            case intents.NoSolution():
                if table.deal.ways:
                    raise Refused("has_solution")
                self.called_impossible = True
            case _:
                table.act(intent, world)
        if was_open and not self.is_open:
            self.solved += self.status == "solved"
            self._settle(world)

    def _settle(self, world: World) -> None:
        self.clock.pause(world.now)
        if self.table.deal.ways:
            record = self.table.record("practice", self.clock.elapsed(world.now))
            world.records.append(record)
            self.coach.learn(record)

    def _deal_on(self, world: World) -> None:
        if self.is_reviewing:
            shown = tuple(sorted(self.table.deal.cards)) if self.is_comeback else None
            missed = next((hand for hand in world.past.missed(2) if hand[0] != shown), None)
            self.is_reviewing = missed is not None
        else:
            missed = self.coach.comeback(self.setup, world)
        if missed:
            self._put(lay_out(*missed, world), world)
        else:
            self._put(self.dealer.deal(self.setup, world, self.coach.aim(world)), world)
        self.is_comeback = missed is not None

    def _put(self, deal: Deal, world: World) -> None:
        self.table, self.clock = Table(deal), Clock(since=world.now)
        self.is_revealed = self.called_impossible = self.is_comeback = False

    def _view(self, now: int) -> View:
        # An impossible hand has no level, so showing levels would give it away.
        hides_level = self.is_open and self.setup.dealing.impossible
        turned = range(len(self.table.deal.ways) if self.is_revealed else 0)
        return {
            "mode": "practice",
            "status": self.status,
            "solved": self.solved,
            "setup": self.setup,
            "level": None if hides_level else self.table.deal.level,
            "reviewing": self.is_reviewing,
            "comeback": self.is_comeback,
            "copied": self.table.saw_solution,
            **self.table.view(),
            **({} if self.is_open else self.table.ways_view(turned)),
        }
