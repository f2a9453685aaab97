"""What all games for one player have in common."""

from typing import Any, Self

from webapp.game.intents import Intent
from webapp.game.mode import Game
from webapp.game.people.challenges import Run
from webapp.game.table.state import State
from webapp.game.world import World


class Solo(Game, kw_only=True):
    """A profile has one for each thing that an opening is `about`. `start` is always such an opening."""

    @classmethod
    def kind_for(cls, start: Any) -> "type[Solo]":
        """The mode that this opening means, where two share one."""
        return cls

    @classmethod
    def begin(cls, start: Any, world: World) -> Self:
        game = cls()
        game.reopen(start, world)
        return game

    def reopen(self, start: Any, world: World) -> None:
        """The opening message has come again, as after a reload."""

    def look_up(self, world: World) -> None:
        """Fetch what its view needs and is not saved with it."""

    def act(self, intent: Intent, world: World) -> None:
        intent.check_rev(self.rev)
        self._act(intent, world)
        self.rev += intent.changes_table

    def _act(self, intent: Intent, world: World) -> None:
        raise NotImplementedError

    def view(self, now: int) -> State:
        raise NotImplementedError

    @property
    def deadline(self) -> int | None:
        """When `advance` has something to do."""
        return None

    def advance(self, world: World) -> None:
        """Do what the time calls for. The ticker calls this, so it never searches."""

    @property
    def is_under_way(self) -> bool:
        """Whether there is something to go on with."""
        return self.hand_in_play is not None

    @property
    def counts_from_the_start(self) -> bool:
        """Whether to save it before the first move, so that leaving does not undo having seen it."""
        return not self.allows_solver and self.is_under_way

    def make_way(self, world: World) -> None:
        """It is about to be deleted, since its player has too many."""

    def finished_run(self) -> Run | None:
        """What a friend could be challenged to beat."""
        return None

    def player_left(self, left_at: int) -> None:
        """The player has been away since then, for longer than a reload takes."""

    def player_returned(self, now: int) -> None:
        pass
