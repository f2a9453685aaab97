"""What a host chooses, and the messages that only rooms take."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from webapp.game.dealing.packs import as_dealt
from webapp.game.dealing.setup import PackName, Setup
from webapp.game.intents import Aside, Control, Intent, Once
from webapp.game.match.claims import LastStep
from webapp.game.match.results import Scoring


class RoomOptions(Struct, kw_only=True):
    rounds: Annotated[int, Meta(ge=1, le=50)] = 5
    seconds: Annotated[int, Meta(ge=1, le=3600)] | None = 60
    scoring: Scoring = "equal"
    setup: Setup = Setup()
    hands: str = ""  # the teacher's own, as a link has them, and a round each
    write: bool = False  # only whole written answers count
    hints: bool = True
    leaderboard: bool = True
    typed_names: bool = False
    host_plays: bool = False
    locked: bool = False
    auto_next: bool = False  # it goes on from each reveal by itself
    title: str = ""
    by_group: bool = False  # in a class's room, each group has its own hand
    teams: Literal[0, 2, 3, 4, 5, 6] = 0  # how many, in that format
    claims: bool = False  # in a tournament, a hand must be claimed before it is played


class Host(RoomOptions, tag_field="type", tag="host", kw_only=True):
    """Opens a room, or with a code resumes one."""

    setup: Setup | None = None  # type: ignore[assignment]  # with none, that of `pack`, or of the class's
    pack: PackName | None = None
    code: str | None = None
    class_id: str | None = field(default=None, name="class")
    at_desk: bool = False  # with a code: the teacher's private view
    once: Once = None
    format: str = "room"  # `teams` and `tournament` also choose it
    tournament: bool = False

    def __post_init__(self) -> None:
        if self.teams and self.tournament:
            raise ValueError("a room has `teams` or is a `tournament`, and not both")
        if self.format == "room":
            self.format = "teams" if self.teams else "tournament" if self.tournament else "room"

    @property
    def options(self) -> RoomOptions:
        chosen = {name: getattr(self, name) for name in RoomOptions.__struct_fields__}
        setup = self.setup or Setup()
        if self.pack:
            setup = as_dealt(setup, self.pack)
        return RoomOptions(**{**chosen, "setup": setup})


class Replan(Control, tag="replan"):
    """In the lobby, choose all the options anew."""

    options: RoomOptions


class Configure(Control, tag="configure"):
    option: Literal["leaderboard", "typed_names", "host_plays", "locked", "auto_next"]
    on: bool
    timeless = True


class Rename(Aside, tag="rename"):
    name: str
    seat: int | None = None  # a pupil can rename only their own
    is_news = True


class Remove(Control, tag="remove"):
    seat: int
    timeless = True


class LetIn(Control, tag="let_in"):
    """Someone who was removed or is waiting, or without `seat`, all who are waiting."""

    seat: int | None = None
    timeless = True


class ClaimName(Aside, tag="claim_name"):
    """In a class's room, from someone with no seat. A name that is taken waits for the host's yes."""

    pupil: int | None  # their number, or None for a guest


class Shuffle(Control, tag="shuffle"):
    """Deal the teams, or deal them again."""

    repeatable = False


class SetTeam(Control, tag="set_team"):
    seat: int
    team: Annotated[int, Meta(ge=0)]
    timeless = True


class ShareSeat(Intent, tag="share_seat"):
    """One more child at this device: a pupil by their number, or a typed name, or else a made-up one."""

    pupil: int | None = None
    name: str = ""
    changes_table = False
    repeatable = False


class StopSharing(Aside, tag="stop_sharing"):
    seat: int | None = None  # only the host names one


class ClaimHand(Intent, tag="claim_hand"):
    changes_table = False
    is_news = True


class NameStep(Intent, tag="name_step"):
    step: LastStep
    changes_table = False


class Hold(Control, tag="hold"):
    """Stay at this reveal, though rounds go on by themselves."""


class Finish(Intent, tag="finish"):
    """End the game before its last round."""

    is_for_host = True
    deals = True
