"""Practice: one hand after another, at the player's own pace."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from webapp.game import intents
from webapp.game.clock import Clock
from webapp.game.dealing.coach import Coach
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.setup import Setup
from webapp.game.mode import translatable
from webapp.game.modes.unhurried import Unhurried
from webapp.game.people.challenges import Run, run_of
from webapp.game.people.records import GLANCE_MS
from webapp.game.people.skill import NEWCOMER
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal, lay_out, playable
from webapp.game.table.state import State, Status
from webapp.game.table.table import Table
from webapp.game.world import World


class ShownDeal(Struct):
    """The hand that came in the page, and may already have moves on it."""

    name: Annotated[str, Meta(pattern=r"^[0-9a-f]{8}\Z")]
    cards: tuple[int, int, int, int]
    suits: Annotated[str, Meta(pattern=r"^[shdc]{4}\Z")]
    ms: Annotated[int, Meta(ge=0, le=3_600_000)] = 0  # how long it has been on the screen


class StartPractice(intents.Start, tag="practice"):
    finish_hand: bool = False  # another setup waits for the next deal
    review: bool = False  # practise the missed hands
    shown: ShownDeal | None = None  # a new game begins with it
    new_day: bool = False  # the hand that was left is put away, and is not counted as missed
    takes_cards = True


class PracticeState(State, kw_only=True):
    mode: Literal["practice"] = "practice"
    reviewing: bool
    comeback: bool
    copied: bool
    comes_back: bool  # of a hand whose solution was copied


class Practice(Unhurried, kw_only=True):
    mode = "practice"
    title = translatable("Practice")
    opening = StartPractice
    allows_solver = True

    source: Coach
    solved: int = 0
    is_revealed: bool = False
    called_impossible: bool = False

    @classmethod
    def begin(cls, start: StartPractice, world: World) -> Self:
        setup = start.setup or Setup()
        coach = Coach(Deck(setup), reaches_down=start.setup is not None)
        if start.cards is not None:
            deal = lay_out(playable(start.cards), setup.rules, world)
        elif shown := start.shown:
            deal = replace(
                lay_out(playable(shown.cards), setup.rules, world), name=shown.name, suits=shown.suits
            )
        else:
            is_newcomer = setup == Setup() and world.past.skill() == NEWCOMER
            deal = coach.deck.deal_gently(world) if is_newcomer else coach.deal(world)
        game = cls(source=coach, table=Table(deal), clock=Clock(since=world.now))
        game.clock.banked = start.shown.ms if start.shown else 0
        game.reopen(replace(start, new_day=False), world)
        return game

    def reopen(self, start: StartPractice, world: World) -> None:
        """Come back to the table. Another setup, or other cards, start another hand."""
        coach, deal = self.source, self.table.deal
        setup = start.setup or self.setup
        cards = None if start.cards is None else playable(start.cards)
        is_new = setup != self.setup and not (start.finish_hand and self.is_open)
        is_new |= start.new_day and not cards
        is_new |= start.review and not (coach.is_reviewing and self.is_open)
        if cards:
            is_new |= (sorted(cards), setup.rules, "playing") != (sorted(deal.cards), deal.rules, self.status)
        coach.deck.setup, coach.is_reviewing = setup, start.review
        coach.reaches_down = start.setup is not None
        if not is_new:
            return
        if cards:
            coach.comeback = None
        self._put(lay_out(cards, setup.rules, world) if cards else coach.deal(world), world)
        self.rev += 1

    @property
    def setup(self) -> Setup:
        return self.source.deck.setup

    @property
    def status(self) -> Status:
        if self.table.way is not None or self.called_impossible:
            return "solved"
        return "over" if self.is_revealed else "playing"

    @property
    def is_open(self) -> bool:
        """Neither solved once nor given up."""
        return not (self.table.found or self.is_revealed or self.called_impossible)

    def _act(self, intent: intents.Intent, world: World) -> None:
        was_open, table = self.is_open, self.table
        match intent:
            case intents.Next() | intents.Skip():
                has_tried = table.plays or table.hints_taken or self.clock.elapsed(world.now) > GLANCE_MS
                if was_open and (has_tried or isinstance(intent, intents.Skip)):
                    self._settle(world)
                self._put(self.source.deal(world), world)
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
            attempt = self.table.attempt(self.mode, self.clock.elapsed(world.now))
            world.record(attempt)
            self.source.learn(attempt)

    def _put(self, deal: Deal, world: World) -> None:
        self.table, self.clock = Table(deal), Clock(since=world.now)
        self.is_revealed = self.called_impossible = False

    def finished_run(self) -> Run | None:
        return run_of([self.table.attempt(self.mode, self.clock.banked)]) if self.table.found else None

    def view(self, now: int) -> PracticeState:
        state = PracticeState(
            rev=self.rev,
            status=self.status,
            solved=self.solved,
            clock=self.clock.view(now),
            setup=self.setup,
            reviewing=self.source.is_reviewing,
            comeback=self.source.comeback is not None,
            copied=self.table.saw_solution,
            comes_back=self.table.saw_solution
            and self.source.would_bring_back(self.table.deal.cards, self.table.deal.rules),
        )
        # An impossible hand has no level, so showing levels would give it away.
        state.show_cards(self.table, with_level=not (self.is_open and self.setup.dealing.impossible))
        if not self.is_open:
            state.show_ways(self.table, turned=range(len(self.table.deal.ways) if self.is_revealed else 0))
        return state
