"""The projector: a teacher leads a class through one hand after another."""

from msgspec import Struct, field

from solver import Rules, solvable
from solver.rules import Hand
from webapp.game import intents
from webapp.game.clock import Clock
from webapp.game.deal import Deal, lay_out
from webapp.game.dealer import Dealer
from webapp.game.leading import control_clock, own_hands, turnable
from webapp.game.refusal import Refused
from webapp.game.setup import Setup
from webapp.game.solo import Solo
from webapp.game.table import Table
from webapp.game.world import View, World

SLIDES_KEPT = 50


def any_impossible(hands: list[Hand], rules: Rules) -> bool:
    return not all(solvable(hand, rules) for hand in hands)


class Slide(Struct):
    number: int
    table: Table
    turned: list[int] = field(default_factory=list)
    clock: Clock | None = None  # as it stood when the teacher moved on


class Projector(Solo, kw_only=True):
    setup: Setup = Setup()
    own_hands: list[Hand] = field(default_factory=list)
    has_impossible: bool = False  # among the teacher's own
    dealer: Dealer = field(default_factory=Dealer)
    slides: list[Slide] = field(default_factory=list)
    at: int = 0
    timer: intents.Timer = 120
    teams: list[int] = field(default_factory=list)

    def reopen(self, start: intents.Start, world: World) -> None:
        setup = start.setup or self.setup
        hands = self.own_hands if start.hands is None else own_hands(start.hands)
        if not self.slides or (setup, hands) != (self.setup, self.own_hands):
            self.setup, self.own_hands, self.slides = setup, hands, []
            self.has_impossible = bool(hands) and world.search.slowly(any_impossible, hands, setup.rules)
            self._show(0, world)
            self.rev += 1

    @property
    def slide(self) -> Slide:
        return self.slides[self.at]

    @property
    def table(self) -> Table:
        return self.slide.table

    @property
    def studied(self) -> Deal:
        return self.table.deal

    @property
    def deadline(self) -> int | None:
        return self.clock.deadline

    def advance(self, world: World) -> None:
        if self.clock.remaining(world.now) == 0:
            self.clock.pause(world.now)

    def rest(self, left_at: int) -> None:
        self.clock.pause(left_at)

    def _act(self, intent: intents.Intent, world: World) -> None:
        match intent:
            case intents.Next() | intents.Skip():
                self._show(self.at + 1, world)
            case intents.Back():
                self._show(self.at - 1, world)
            case intents.AskHint():
                self.table.give_hint(world, highest="move")
            case intents.Turn(way):
                self.slide.turned.append(
                    turnable(way, self.table.deal, [*self.table.found, *self.slide.turned])
                )
                self.clock.pause(world.now)
                self.table.hint = None
            case intents.Answer() | intents.Again():
                # The class can always call out another answer, or work one through again.
                self.table.clear_if_solved()
                if isinstance(intent, intents.Answer):
                    self.table.act(intent, world)
            case intents.Pause() | intents.AddTime():
                control_clock(self.clock, intent, world.now)
            case intents.SetTimer(timer):
                self.timer = timer
                self.clock = self._new_clock(world)
                for slide in self.slides:
                    slide.clock = None
            case intents.SetTeams(count):
                self.teams = (self.teams + [0] * count)[:count]
            case intents.Score(team, points):
                if team >= len(self.teams):
                    raise Refused("no_such_team")
                self.teams[team] = max(0, self.teams[team] + points)
            case _:
                self.table.act(intent, world)

    def _new_clock(self, world: World) -> Clock:
        limit = self.timer * 1000 if isinstance(self.timer, int) else None
        return Clock(since=None if self.timer == "off" else world.now, limit=limit)

    def _show(self, at: int, world: World) -> None:
        if at < 0:
            raise Refused("no_earlier_hand")
        if self.slides:
            self.clock.pause(world.now)
            self.slide.clock = self.clock
        if at == len(self.slides):
            number = self.slides[-1].number + 1 if self.slides else 1
            self.slides = [*self.slides[1 - SLIDES_KEPT :], Slide(number, Table(self._deal(number, world)))]
        self.at = min(at, len(self.slides) - 1)
        self.clock = self.slide.clock or self._new_clock(world)

    def _deal(self, number: int, world: World) -> Deal:
        if not self.own_hands:
            # A warm-up starts gently.
            return self.dealer.deal(self.setup, world, aim=(0, 1, 1, 2)[(number - 1) % 4], many_ways=True)
        if number > len(self.own_hands):
            raise Refused("no_later_hand")
        return lay_out(self.own_hands[number - 1], self.setup.rules, world)

    def _view(self, now: int) -> View:
        table, turned = self.table, self.slide.turned
        # While a hand may be impossible, its level or its number of ways would say which it is.
        may_be_impossible = self.setup.dealing.impossible or self.has_impossible
        keeps_secret = may_be_impossible and not (table.found or turned or table.hint)
        return {
            "mode": "projector",
            "status": "playing" if table.way is None else "solved",
            "solved": sum(bool(slide.table.found) for slide in self.slides),
            "setup": self.setup,
            "level": None if keeps_secret else table.deal.level,
            "number": self.slide.number,
            "own_hands": len(self.own_hands),
            "has_earlier": self.at > 0,
            "timer": self.timer,
            "teams": self.teams,
            **table.view(),
            **({} if keeps_secret else table.ways_view(turned)),
        }
