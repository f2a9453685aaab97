"""What lessons and sets share: a fixed run of hands, with hints, and with a pause after each."""

from webapp.game import intents
from webapp.game.clock import Clock
from webapp.game.modes.unhurried import Unhurried
from webapp.game.people.records import Attempt
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal
from webapp.game.table.state import State, Status
from webapp.game.table.table import Table
from webapp.game.world import World


class OwnPace(Unhurried, kw_only=True):
    allows_solver = True

    solved: int = 0
    is_revealed: bool = False
    called_impossible: bool = False
    is_finished: bool = False

    @property
    def is_won(self) -> bool:
        return bool(self.table.found) or self.called_impossible

    @property
    def is_open(self) -> bool:
        return not (self.is_won or self.is_revealed or self.is_finished)

    @property
    def status(self) -> Status:
        return "playing" if self.is_open else "solved" if self.is_won and not self.is_finished else "over"

    def _act(self, intent: intents.Intent, world: World) -> None:
        is_leaving = isinstance(intent, intents.Next | intents.Skip) and not self.is_finished
        if not (is_leaving or self.is_open):
            raise Refused("not_playing")
        was_open = self.is_open
        if not is_leaving:
            self._play(intent, world)
        if was_open and (is_leaving or not self.is_open):
            self.clock.pause(world.now)
            self.solved += self.is_won
            attempt = self.table.attempt(self.mode, self.clock.elapsed(world.now))
            if self.table.deal.ways:
                world.record(attempt)
            self._settled(attempt, world)
        if is_leaving:
            self._go_on(world)

    def _play(self, intent: intents.Intent, world: World) -> None:
        match intent:
            case intents.Reveal():
                self.is_revealed, self.table.hint = True, None
            case intents.NoSolution():
                if self.table.deal.ways:
                    raise Refused("has_solution")
                self.called_impossible = True
            case intents.AskHint():
                self.table.give_hint(world)
            case _:
                self.table.act(intent, world)

    def _settled(self, attempt: Attempt, world: World) -> None:
        """The hand has been won, given up or left."""
        raise NotImplementedError

    def _go_on(self, world: World) -> None:
        """Lay the next hand, or finish."""
        raise NotImplementedError

    def _lay(self, deal: Deal, world: World) -> None:
        self.table, self.clock = Table(deal), Clock(since=world.now)
        self.is_revealed = self.called_impossible = self.is_finished = False

    def _show_table(self, state: State, with_level: bool) -> None:
        if not self.is_finished:
            state.show_cards(self.table, with_level)
            if not self.is_open:
                state.show_ways(
                    self.table, turned=range(len(self.table.deal.ways) if self.is_revealed else 0)
                )
