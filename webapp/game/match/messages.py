"""The messages that rooms and duels both take, and the words that both use in their views."""

from typing import Literal, Protocol

from msgspec import Struct

from webapp.game.intents import Aside, Intent
from webapp.game.match.presence import Player
from webapp.game.table.state import State

Phase = Literal["lobby", "round", "reveal", "over"]
Dismissal = Literal["removed", "moved", "left", "deleted"]


class Join(Struct, tag_field="type", tag="join"):
    code: str
    resume: bool = False  # after a lost connection: take no new seat


class LeaveSeat(Aside, tag="leave_seat"):
    pass


class PlayAgain(Intent, tag="play_again"):
    same_hands: bool = True  # where the teacher gave their own
    is_for_host = True
    deals = True


class Views(Protocol):
    """What each player may see of a match as it now stands."""

    def of(self, player: Player, now: int) -> State: ...

    def farewell(self, why: Dismissal, now: int) -> State:
        """For someone who no longer has a part in it."""
