"""The `state` message of a room."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from solver.rules import Hand
from webapp.game.match.claims import LastStep
from webapp.game.match.messages import Dismissal, Phase
from webapp.game.match.results import Scoring
from webapp.game.people.attempts import Mistake
from webapp.game.people.classes import Group
from webapp.game.people.faces import Face
from webapp.game.room.common_mistakes import CommonMistake
from webapp.game.room.honours import Place, SharedGoal
from webapp.game.room.messages import RoomOptions
from webapp.game.table.position import Play
from webapp.game.table.state import State

StageKind = Literal["qualifier", "semi", "final"]


class ClassName(Struct):
    number: int
    name: str
    face: Face
    is_taken: bool


class Partner(Struct):
    seat: int
    name: str


class TeamView(Struct):
    points: int
    gained: int  # in the latest round


class OwnSeat(Struct):
    name: str  # with its partners'
    face: Face
    can_rename: bool
    answers: list[str]  # in the latest round, as are the next three
    ms: int | None
    passed: bool
    was_absent: bool  # known once it is revealed
    is_trial: bool
    had_tapped: str | None  # the name that went to another device, which left this one a guest
    points: int | UnsetType = UNSET
    rounds: int | UnsetType = UNSET  # those that this seat was there for
    rank: int | UnsetType | None = UNSET
    partners: int | UnsetType = UNSET
    can_share_with: list[ClassName] | UnsetType = UNSET  # whenever the seat can be shared


class RosterEntry(Struct):
    seat: int
    name: str
    face: Face
    is_here: bool
    is_tapped: bool  # a pupil's name, taken with no card
    is_trial: bool
    had_tapped: str | None  # as in OwnSeat
    wants_taken_name: bool  # it waits to be that pupil, whom another device is playing as
    partners: list[Partner]
    team: int | UnsetType = UNSET


class DeskEntry(Struct):
    """One pupil in the latest round, for the teacher's eyes only."""

    name: str
    face: Face
    group: Group | None
    status: Literal["solved", "stuck", "working", "away"]
    cards: Hand
    target: int
    plays: list[Play]
    tried: list[Mistake]
    hints: int
    ms: int | None


class HostView(Struct):
    id: str
    format: str
    options: RoomOptions
    roster: list[RosterEntry]
    waiting: list[RosterEntry]
    removed: list[RosterEntry]
    solved: int
    solvers: list[Face]  # the first few: a face is as good as a name
    playing: int
    goes_on_in_ms: int | None  # from this reveal, by itself
    hands: str  # the teacher's own, sent only between games
    mistakes: list[CommonMistake]
    class_id: str | None
    desk: list[DeskEntry] | UnsetType = UNSET


class Entrant(Struct, omit_defaults=True):
    name: str
    face: Face
    points: int  # in this stage, where the two qualifying stages are one
    took: bool = False  # the latest hand
    is_claiming: bool = False
    is_you: bool = False
    cards_left: int | UnsetType = UNSET  # in the final


class BracketColumn(Struct):
    kind: StageKind
    tables: list[list[Entrant]]


class OwnClaim(Struct):
    status: Literal["open", "waiting", "naming", "finishing", "out"]
    ends_ms: int | None  # on the round's clock
    steps: list[LastStep]  # to choose from, and then the one that was chosen
    answer: str | None = None  # a right one, which ended on another step


class TournamentView(Struct, omit_defaults=True):
    stage: StageKind
    stage_number: int  # from 1, and 0 in the lobby
    hand: int  # in this stage; past `hands`, it is a decider
    hands: int
    worth: int = 0
    minutes: int = 0  # the longest that it should take, in the lobby
    comes_next: StageKind | Literal["decider", "champion"] | UnsetType = UNSET  # after a stage's last hand
    rivals: list[Entrant] | UnsetType = UNSET  # the player's own table or tie, or in the final the finalists
    tables: list[list[Entrant]] | UnsetType = UNSET  # for the wall
    bracket: list[BracketColumn] | UnsetType = UNSET  # between stages
    is_through: bool | UnsetType = UNSET  # for a contender, once their stage has been decided
    claim: OwnClaim | UnsetType = UNSET
    winning_way: str | UnsetType = UNSET  # at a reveal of the final
    finalists: list[Entrant] | UnsetType = UNSET  # at the end, from the champion down


class RoomView(Struct):
    code: str
    phase: Phase
    players: int
    round: int
    rounds: int
    scoring: Scoring
    write: bool
    hints: bool
    counts: dict[int, int] | UnsetType = UNSET  # how many found each way
    top: list[Place] | UnsetType | None = UNSET
    winner: Place | UnsetType | None = UNSET  # of this round, where the first wins
    together: SharedGoal | UnsetType = UNSET  # where every right answer counts the same
    waiting_as: str | UnsetType = UNSET  # the name of someone whom the host has yet to let in
    class_names: list[ClassName] | UnsetType = UNSET  # for someone who has yet to say who they are
    team: int | UnsetType = UNSET  # the player's own
    teams: list[TeamView] | UnsetType = UNSET  # none until they are dealt
    table: int | UnsetType | None = UNSET  # None for someone who solves alongside
    tournament: TournamentView | UnsetType = UNSET
    me: OwnSeat | UnsetType = UNSET
    host: HostView | UnsetType = UNSET


class RoomState(State, kw_only=True):
    mode: Literal["room"] = "room"
    room: RoomView
    dismissed: Dismissal | UnsetType = UNSET
