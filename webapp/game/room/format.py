"""A room's format: how its seats are placed, what they earn, and what the wall says of it."""

from functools import cached_property
from typing import ClassVar, Self

from msgspec import UNSET, Struct
from msgspec.structs import replace

from webapp.game.intents import Intent
from webapp.game.match.match import Match
from webapp.game.match.presence import Presence
from webapp.game.match.results import points_for
from webapp.game.match.seat import Seat
from webapp.game.match.standings import Standing, standings
from webapp.game.mode import translatable
from webapp.game.refusal import Refused
from webapp.game.room import honours
from webapp.game.room.messages import RoomOptions
from webapp.game.room.state import RoomState, RoomView
from webapp.game.table.deal import Deal
from webapp.game.world import World


class Format(Struct, tag_field="kind", tag="room", kw_only=True):
    """By itself it is the plain one: everyone plays alone, for a set number of rounds."""

    title: ClassVar[str] = translatable("Room")
    has_shared_seats: ClassVar[bool] = False
    goes_on_another_day: ClassVar[bool] = False  # from a reveal

    options: RoomOptions

    @classmethod
    def name(cls) -> str:
        return str(cls.__struct_config__.tag)

    def choose(self, wanted: RoomOptions) -> None:
        """Take these options, as far as they apply."""
        self.options = replace(wanted, teams=0)

    def for_next_game(self) -> Self:
        return type(self)(options=self.options)

    def views(self, match: Match, presence: Presence) -> "FormatViews":
        return FormatViews(self, match, presence)

    # Seats

    def place_of(self, seat: Seat) -> int | None:
        """Its team or its table."""
        return None

    def place_newcomers(self, match: Match, world: World) -> None:
        """After every change that is more than one seat's move."""

    def reseat(self, match: Match, source: Seat, target: Seat | None, deals: list[Deal]) -> None:
        """A repair has given the attempts of those rounds to another seat, or to nobody."""

    def lead(self, match: Match, intent: Intent, world: World) -> None:
        """What a host can do in this format only."""
        raise Refused("not_here")

    # Rounds

    def total_rounds(self, match: Match) -> int:
        left = match.source.hands_left
        return self.options.rounds if left is None else len(match.rounds) + left

    def plan_round(self, match: Match, world: World) -> int | None:
        """The level to aim for, or None at the end. It goes from easy to hard, and never to expert."""
        number, total = len(match.played), self.total_rounds(match)
        return None if number >= total or match.source.hands_left == 0 else 2 * number // max(1, total - 1)

    def waits_for_host(self, match: Match) -> bool:
        """At this reveal, though rounds go on by themselves."""
        return False

    def finish(self, match: Match) -> None:
        """The game is over."""

    def play(self, match: Match, seat: Seat, intent: Intent, world: World) -> None:
        match.play(seat, intent, world)

    def concerned_by(self, match: Match, seat: Seat, intent: Intent) -> list[Seat] | None:
        return None

    def points_in(self, match: Match, deal: Deal) -> dict[int, int]:
        return points_for(self.options.scoring, match.solves(deal))

    def deadline(self, match: Match) -> int | None:
        """When `advance` has something to do."""
        return None

    def advance(self, match: Match, world: World) -> None:
        pass

    def ends_early_at(self, match: Match, presence: Presence) -> int | None:
        return None if self.options.scoring == "ways" else match.all_finished_at(presence)


class FormatViews:
    """A format's part of the views of a room as it now stands."""

    def __init__(self, kind: Format, match: Match, presence: Presence) -> None:
        self._format = kind
        self._match = match
        self._presence = presence

    @cached_property
    def total_rounds(self) -> int:
        return self._format.total_rounds(self._match)

    @cached_property
    def standings(self) -> dict[int, Standing]:
        return {standing.seat.id: standing for standing in standings(self._match)}

    def add_to(self, state: RoomState, seat: Seat | None, now: int) -> None:
        """For a host or a seat."""
        view = state.room
        if view.host is not UNSET and self._match.rounds:
            view.host.solvers = honours.first_solvers(self._match)
        if self._match.phase in ("reveal", "over"):
            self._add_honours(view, seat)

    def _add_honours(self, view: RoomView, seat: Seat | None) -> None:
        view.top = self._top
        if view.scoring == "equal":
            view.together = self._together
        if view.scoring == "first" and view.phase == "reveal":
            view.winner = self._winner
        if view.me is not UNSET and seat and (standing := self.standings.get(seat.id)):
            is_shown = any(place.rank == standing.rank for place in self._top or [])
            view.me.rank = standing.rank if is_shown else None

    @cached_property
    def _top(self) -> list[honours.Place] | None:
        options, players = self._format.options, len(self.standings)
        if not options.leaderboard:
            return None
        top = honours.top_places(self.standings.values(), players)
        return honours.without_singling_out(top, players) if options.scoring == "equal" else top

    @cached_property
    def _together(self) -> honours.SharedGoal:
        return honours.shared_goal(self._match, self.total_rounds)

    @cached_property
    def _winner(self) -> honours.Place | None:
        return honours.round_winner(self._match)
