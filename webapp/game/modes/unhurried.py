"""A game with no time limit, whose clock runs only while the player is at an open hand."""

from webapp.game.modes.solo import Solo
from webapp.game.table.deal import Deal
from webapp.game.table.table import Table


class Unhurried(Solo, kw_only=True):
    table: Table

    @property
    def is_open(self) -> bool:
        raise NotImplementedError

    @property
    def hand_in_play(self) -> Deal:
        return self.table.deal

    def player_left(self, left_at: int) -> None:
        self.clock.pause(left_at)

    def player_returned(self, now: int) -> None:
        if self.is_open:
            self.clock.resume(now)
