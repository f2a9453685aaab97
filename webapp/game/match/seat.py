"""One place in a room or a duel, and how a round went there."""

from typing import ClassVar, Literal, get_args
from zlib import crc32

from msgspec import Struct, field
from msgspec.structs import replace

from webapp.game.match.claims import Claim
from webapp.game.people.attempts import Attempt, Ending
from webapp.game.people.classes import Group
from webapp.game.people.faces import Face
from webapp.game.table.deal import Deal
from webapp.game.table.table import Table

Role = Literal["guest", "pupil", "trial", "partner"]  # a trial is a host's; a partner has only a name


class Result(Attempt, frozen=True, kw_only=True):
    """A seat's attempt at a round. It has none until it solves or passes, or if it was not there."""

    at: int  # Unix time
    ways: dict[int, str]  # as Table.found
    joined_ms: int  # on the round's clock; `ms` counts from there
    place: int | None  # its team or its table at the time
    played_on: int  # tells one device's hands from another's; 0 if it had none
    shared_with: int | None = None  # for a partner: the seat whose device it was

    @property
    def ended_ms(self) -> int:
        return self.joined_ms + self.ms

    @property
    def counts(self) -> bool:
        """Someone who gave up their seat did not miss the hand."""
        return super().counts and bool(self.played_on or self.ending != "too_late")

    def is_on(self, deal: Deal) -> bool:
        """Groups may have been dealt other cards, or the same ones with another target."""
        return deal.is_of(self.cards) and deal.rules.target == self.rules.target

    def merged(self, other: "Result") -> "Result":
        """What one player did in one round from two seats."""
        endings = get_args(Ending)
        best, rest = sorted(
            (self, other), key=lambda r: (not r.is_solved, bool(r.shared_with), endings.index(r.ending), r.ms)
        )
        if (best.cards, best.rules) != (rest.cards, rest.rules) or rest.shared_with:
            return best
        mistakes = list(dict.fromkeys(best.mistakes + rest.mistakes))
        return replace(best, ways=best.ways | rest.ways | best.ways, mistakes=mistakes)


class Go(Struct, omit_defaults=True):
    """A seat's cards in a round, and what goes with them."""

    table: Table
    joined_ms: int = 0
    sits_out: bool = False  # its device has solved this hand from another seat
    claim: Claim | None = None

    @property
    def cards_left(self) -> int:
        return len(self.table.deal.cards) - len(self.table.plays)


class Seat(Struct, omit_defaults=True):
    version: ClassVar[int] = 3
    id: int  # it lasts from game to game, and is never used again
    face: Face
    role: Role
    alias: str | None = None  # typed or made up for this room; None for the name of `who`
    is_name_fixed: bool = False
    games: list[int] = field(default_factory=list)  # the numbers of those that it is in
    door: Literal["waiting", "removed"] | None = None
    removed_from: int | None = None  # a game
    asks_for: int | None = None  # while it waits: the pupil's seat that its device wants
    had_tapped: int | None = None  # for a guest: the pupil's seat that its device lost to another
    group: Group | None = None
    partners: list[int] = field(default_factory=list)  # the seats that share its device
    rev: int = 0
    go: Go | None = None  # at the last round that it played, so that a new round need not touch any seat
    # These are no part of its saved text, so that a deletion or a rename reaches them.
    who: str | None = None  # the profile whose hands these are
    holder: str | None = None  # the profile whose device plays it
    name: str = ""

    @property
    def is_tapped(self) -> bool:
        """A pupil's name, taken with no card."""
        return self.role == "pupil" and self.holder != self.who


def mark_of(holder: str | None) -> int:
    return crc32(holder.encode()) if holder else 0
