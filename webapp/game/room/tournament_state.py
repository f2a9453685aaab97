"""A tournament's part of a room's `state` message."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from webapp.game.match.claims import LastStep
from webapp.game.people.faces import Face

StageKind = Literal["qualifier", "semi", "final"]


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
