"""What races share: hands against one clock, with no hints and no pause between."""

from typing import Literal, TypeVar

from msgspec import field

from webapp.game import intents
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.drill import Drill, drill_of
from webapp.game.dealing.hand_list import HandList
from webapp.game.dealing.pack_hands import pack_of_hand
from webapp.game.dealing.packs import as_dealt
from webapp.game.dealing.setup import Setup
from webapp.game.dealing.sources import Source
from webapp.game.modes.solo import Solo
from webapp.game.people.attempts import Attempt, Ending
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal
from webapp.game.table.review import Review, review_of
from webapp.game.table.state import State
from webapp.game.table.table import Table
from webapp.game.table.trail import Spell, Trail
from webapp.game.world import World

SKIP_MS = 10_000  # where the clock has a limit


class AskDrill(intents.Aside, tag="drill"):
    """Choose hands to practise, from the review of a race that is over."""


class RaceState(State, kw_only=True):
    hands: list[Attempt] = field(default_factory=list)  # once it is over, like the next
    review: Review | None = None
    drill: Drill | None = None  # the last that was asked for


AnyRaceState = TypeVar("AnyRaceState", bound=RaceState)


class Race(Solo, kw_only=True):
    status: Literal["waiting", "playing", "over"] = "waiting"
    source: Source = field(default_factory=Deck)
    table: Table | None = None
    hands: list[Attempt] = field(default_factory=list)
    dealt_at: int = 0  # on the race's own clock
    trails: dict[int, Trail] = field(default_factory=dict)  # by their hands' places
    pace_before: float | None = None  # the player's, for the review's usual times
    drill: Drill | None = None

    @property
    def solved(self) -> int:
        return sum(hand.is_solved for hand in self.hands)

    @property
    def is_under_way(self) -> bool:
        return self.table is not None

    @property
    def hand_in_play(self) -> Deal | None:
        return self.table.deal if self.table and self.status == "playing" else None

    @property
    def deadline(self) -> int | None:
        return self.clock.deadline

    def advance(self, world: World) -> None:
        if self.table and self.clock.remaining(world.now) == 0:
            self._run_out(self.table, world)

    def _act(self, intent: intents.Intent, world: World) -> None:
        if isinstance(intent, AskDrill):
            self._choose_drill(world)
            return
        if self.table is None or self.status != "playing":
            raise Refused("not_playing")
        if isinstance(intent, intents.AskHint):
            raise Refused("no_hints")
        if not isinstance(intent, intents.Skip):
            self.table.act(intent, world)
            if self._trail:
                self._trail.run_to(self._time_on_hand(world))
                self._trail.follow(self.table, world)
            if not self.table.found:
                return
        self._settle(self.table, world)
        if self.source.hands_left == 0 or self.clock.remaining(world.now) == 0:
            self._finish(world)
        else:
            self._deal(world)

    @property
    def _trail(self) -> Trail | None:
        """Of the hand in play. One that an earlier release dealt has none."""
        return self.trails.get(len(self.hands))

    def _time_on_hand(self, world: World) -> int:
        return self.clock.elapsed(world.now) - self.dealt_at

    @property
    def _dealt_under(self) -> Setup:
        """Where more hands like its own come from."""
        setup = self.source.setup if isinstance(self.source, Deck | HandList) else Setup()
        return as_dealt(setup.with_dealing(count=len(self.hands[0].cards)))

    @property
    def _review(self) -> Review:
        return review_of(self.hands, self.trails, self.pace_before)

    def _choose_drill(self, world: World) -> None:
        costliest = self._review.costliest if self.status == "over" else []
        if not costliest:
            raise Refused("not_here")
        hands = [self.hands[each.hand] for each in costliest]
        self.drill = drill_of(hands, self.hands, self._dealt_under, world)

    def _aim(self) -> int | None:
        """The level to ask the source for."""
        return None

    def _deal(self, world: World) -> None:
        self.table = Table(self.source.deal(world, self._aim()))
        self.dealt_at = self.clock.elapsed(world.now)
        if not self.hands:
            self.trails, self.drill = {}, None
            deal = self.table.deal
            self.pace_before = world.past.known_pace(pack_of_hand(deal.cards, deal.rules))
        self.trails[len(self.hands)] = Trail(self.table.deal.cards)

    def _set_off(self, source: Source, world: World) -> None:
        self.status, self.source = "playing", source
        self._deal(world)
        self.clock.resume(world.now)

    def _note(self, table: Table, otherwise: Ending, world: World) -> None:
        ms = self._time_on_hand(world)
        if self._trail:
            self._trail.run_to(ms)
        self.hands.append(table.attempt(self.mode, ms, otherwise))
        world.record(self.hands[-1])

    def _settle(self, table: Table, world: World) -> None:
        trail, settled_at = self._trail, self.clock.elapsed(world.now)
        self._note(table, "gave_up", world)
        if self.clock.limit and not table.found:
            self.clock.banked += SKIP_MS
            if trail:
                trail.spells.append(Spell("skip", ms=self.clock.elapsed(world.now) - settled_at))

    def _run_out(self, table: Table, world: World) -> None:
        """End in the middle of a hand."""
        self._note(table, "too_late", world)
        self._finish(world)
        self.rev += 1

    def _finish(self, world: World) -> None:
        self.clock.pause(world.now)
        self.status, self.table = "over", None

    def _with_race(self, state: AnyRaceState, now: int) -> AnyRaceState:
        """Add what every race shows to the mode's own part of a view."""
        state.rev, state.status, state.solved = self.rev, self.status, self.solved
        state.clock = self.clock.view(now)
        if self.table and self.status == "playing":
            state.show_cards(self.table)
        if self.status == "over":
            state.hands, state.drill = self.hands, self.drill
            state.review = self._review
        return state
