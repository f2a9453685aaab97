"""What a host chooses, and the messages that only rooms take."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from webapp.game.intents import Intent
from webapp.game.setup import Setup


class Options(Struct, kw_only=True):
    rounds: Annotated[int, Meta(ge=1, le=50)] = 5
    seconds: Annotated[int, Meta(ge=1, le=3600)] | None = 60
    scoring: Literal["equal", "first", "ways"] = "equal"
    setup: Setup = Setup()
    hands: str = ""  # the teacher's own, one a line and a round each
    write: bool = False  # only whole written answers count
    hints: bool = True
    leaderboard: bool = True
    typed_names: bool = False
    host_plays: bool = False
    locked: bool = False


class Replan(Intent, tag="replan"):
    """In the lobby, choose all the options anew."""

    options: Options
    changes_table = False
    is_for_host = True


class Configure(Intent, tag="configure"):
    option: Literal["leaderboard", "typed_names", "host_plays", "locked"]
    on: bool
    changes_table = False
    is_for_host = True


class Rename(Intent, tag="rename"):
    name: str
    seat: int | None = None  # a pupil can rename only their own
    changes_table = False


class Remove(Intent, tag="remove"):
    seat: int
    changes_table = False
    is_for_host = True


class HandOver(Intent, tag="hand_over"):
    """Give `seat` to the device that now holds the seat `to`."""

    seat: int
    to: int
    changes_table = False
    is_for_host = True


class LeaveSeat(Intent, tag="leave_seat"):
    changes_table = False


class Finish(Intent, tag="finish"):
    """End the game before its last round."""

    is_for_host = True


class PlayAgain(Intent, tag="play_again"):
    same_hands: bool = True  # where the teacher gave their own
    is_for_host = True
