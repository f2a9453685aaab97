"""Hands with hints and no time limit. The clock runs only while the player is at an open hand."""

from webapp.game import intents
from webapp.game.clock import Clock
from webapp.game.modes.solo import Solo
from webapp.game.people.attempts import Attempt
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal
from webapp.game.table.state import AnyState, Status
from webapp.game.table.table import Table
from webapp.game.world import World


class OwnPace(Solo, kw_only=True):
    allows_solver = True

    table: Table
    solved: int = 0
    is_revealed: bool = False
    called_impossible: bool = False
    is_finished: bool = False

    @property
    def is_won(self) -> bool:
        return bool(self.table.found) or self.called_impossible

    @property
    def is_open(self) -> bool:
        return not (self.table.found or self.called_impossible or self.is_revealed or self.is_finished)

    @property
    def is_under_way(self) -> bool:
        return not self.is_finished

    @property
    def status(self) -> Status:
        return "playing" if self.is_open else "solved" if self.is_won and not self.is_finished else "over"

    @property
    def hand_in_play(self) -> Deal:
        return self.table.deal

    def player_left(self, left_at: int) -> None:
        self.clock.pause(left_at)

    def player_returned(self, now: int) -> None:
        if self.is_open:
            self.clock.resume(now)

    def _act(self, intent: intents.Intent, world: World) -> None:
        is_leaving = isinstance(intent, intents.Next | intents.Skip) and not self.is_finished
        if not (is_leaving or self._takes(intent)):
            raise Refused("not_playing")
        was_open = self.is_open
        if not is_leaving:
            self._play(intent, world)
        if was_open and (self._is_given_up(intent, world.now) if is_leaving else not self.is_open):
            self.clock.pause(world.now)
            ending = "gave_up" if not self.called_impossible else self.table.winning_ending
            attempt = self.table.attempt(self.mode, self.clock.elapsed(world.now), ending)
            self.solved += self.is_won
            self._settle(attempt, world)
        if is_leaving:
            self._go_on(world)

    def _takes(self, intent: intents.Intent) -> bool:
        return self.is_open

    def _is_given_up(self, leaving: intents.Intent, now: int) -> bool:
        return True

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

    def _settle(self, attempt: Attempt, world: World) -> None:
        """Record a hand that has been won, given up or left."""
        raise NotImplementedError

    def _go_on(self, world: World) -> None:
        """Lay the next hand, or finish."""
        raise NotImplementedError

    def _lay(self, deal: Deal, world: World) -> None:
        self.table, self.clock = Table(deal), Clock(since=world.now)
        self.is_revealed = self.called_impossible = self.is_finished = False

    def _with_table(self, state: AnyState, now: int, with_level: bool) -> AnyState:
        """Add what every such game shows to the mode's own part of a view."""
        state.rev, state.status, state.solved = self.rev, self.status, self.solved
        state.clock = self.clock.view(now)
        if not self.is_finished:
            state.show_cards(self.table, with_level)
            if not self.is_open:
                state.show_ways(self.table, range(len(self.table.deal.ways) if self.is_revealed else 0))
        return state
