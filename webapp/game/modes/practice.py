"""Practice: one hand after another, at the player's own pace."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from solver import Rules
from solver.cards import in_order
from solver.rules import Hand
from webapp.game import intents
from webapp.game.dealing.coach import Coach
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.packs import as_dealt, pack_of
from webapp.game.dealing.setup import PackName, Setup
from webapp.game.mode import translatable
from webapp.game.modes.own_pace import OwnPace
from webapp.game.people.attempts import GLANCE_MS, Attempt
from webapp.game.people.challenges import Run, run_of
from webapp.game.table.deal import lay_out, playable
from webapp.game.table.state import State, Status
from webapp.game.table.table import Table
from webapp.game.world import World


class ShownDeal(Struct):
    """The hand that came in the page, and may already have moves on it."""

    name: Annotated[str, Meta(pattern=r"^[0-9a-f]{8}\Z")]
    cards: Hand
    suits: Annotated[str, Meta(pattern=r"^[shdc]{2,5}\Z")]
    rules: Rules | None = None  # for a pack's hand, which may have a target of its own
    ms: Annotated[int, Meta(ge=0, le=3_600_000)] = 0  # how long it has been on the screen

    def __post_init__(self) -> None:
        if len(self.suits) != len(self.cards):
            raise ValueError("each card has one suit")


class StartPractice(intents.Start, tag="practice"):
    finish_hand: bool = False  # another setup waits for the next deal
    review: bool = False  # practise the missed hands
    shown: ShownDeal | None = None  # a new game begins with it
    new_day: bool = False  # the hand that was left is put away, and is not counted as missed
    takes_cards = True

    @property
    def reaches_down(self) -> bool:
        """A program that names no setup, or only a pack, counts on that pack's number of cards."""
        return self.setup is not None and self.pack is None


class PracticeState(State, kw_only=True):
    mode: Literal["practice"] = "practice"
    reviewing: bool
    comeback: bool
    copied: bool
    comes_back: bool  # of a hand whose solution was copied
    offer: PackName | None  # another pack, after a run of misses or of quick wins


class Practice(OwnPace, kw_only=True):
    mode = "practice"
    title = translatable("Practice")
    opening = StartPractice

    source: Coach

    @classmethod
    def begin(cls, start: StartPractice, world: World) -> Self:
        setup = start.setup or world.past.setup()
        coach = Coach(Deck(as_dealt(setup)), reaches_down=start.reaches_down)
        if start.cards is not None:
            deal = lay_out(playable(start.cards), setup.rules, world)
        elif shown := start.shown:
            deal = lay_out(playable(shown.cards), shown.rules or setup.rules, world)
            deal = replace(deal, name=shown.name, suits=shown.suits)
        else:
            deal = coach.deal(world)
        game = cls(source=coach, table=Table(deal))
        game._lay(deal, world)
        game.clock.banked = start.shown.ms if start.shown else 0
        game.reopen(replace(start, new_day=False), world)
        return game

    def reopen(self, start: StartPractice, world: World) -> None:
        """Come back to the table. Another setup, or other cards, start another hand."""
        coach, deal = self.source, self.table.deal
        # A teacher may have given a pupil another pack since.
        is_given = not (start.setup or start.cards or start.resume) and world.past.is_pupil()
        asked = start.setup or (world.past.setup() if is_given else self.setup)
        setup = as_dealt(asked)
        cards = None if start.cards is None else playable(start.cards)
        changes_pack = len({pack_of(setup), pack_of(self.setup)} - {None}) == 2
        is_new = setup != self.setup and not (start.finish_hand and self.is_open and not changes_pack)
        is_new |= start.new_day and not cards
        is_new |= start.review and not (coach.is_reviewing and self.is_open)
        if cards:
            is_new |= (in_order(cards), asked.rules, "playing") != (
                in_order(deal.cards),
                deal.rules,
                self.status,
            )
        if is_new and self.is_open and self.table.hints_taken and not start.new_day:
            # Or it could pass for a first try.
            self._settle(self.table.attempt(self.mode, self.clock.elapsed(world.now), "gave_up"), world)
        coach.change_to(setup)
        coach.is_reviewing, coach.reaches_down = start.review, start.reaches_down
        if not is_new:
            return
        if cards:
            coach.comeback = None
        self._lay(lay_out(cards, asked.rules, world) if cards else coach.deal(world), world)
        self.rev += 1

    @property
    def setup(self) -> Setup:
        return self.source.deck.setup

    @property
    def status(self) -> Status:
        if self.table.way is not None or self.called_impossible:
            return "solved"
        return "over" if self.is_revealed else "playing"

    def _takes(self, intent: intents.Intent) -> bool:
        """A solved hand can be played again, for its other ways."""
        return isinstance(intent, intents.Reveal) or not (self.is_revealed or self.called_impossible)

    def _is_given_up(self, leaving: intents.Intent, now: int) -> bool:
        has_tried = self.table.plays or self.table.hints_taken or self.clock.elapsed(now) > GLANCE_MS
        return bool(has_tried) or isinstance(leaving, intents.Skip)

    def _settle(self, attempt: Attempt, world: World) -> None:
        if attempt.counts:
            world.record(attempt)
            self.source.learn(attempt)

    def _go_on(self, world: World) -> None:
        self._lay(self.source.deal(world), world)

    def finished_run(self) -> Run | None:
        attempt = self.table.attempt(self.mode, self.clock.banked)
        return run_of([attempt], pack=self.setup.dealing.pack) if self.table.found else None

    def view(self, now: int) -> PracticeState:
        coach, deal, is_copied = self.source, self.table.deal, self.table.saw_solution
        state = PracticeState(
            setup=self.setup,
            reviewing=coach.is_reviewing,
            comeback=coach.comeback is not None,
            copied=is_copied,
            comes_back=is_copied and coach.would_bring_back(deal.cards, deal.rules),
            offer=coach.offers.pack,
        )
        # An impossible hand has no level, so showing levels would give it away.
        return self._with_table(state, now, with_level=not (self.is_open and self.setup.dealing.impossible))
