"""A room: a match that a host leads from the lobby through the rounds."""

from typing import Self

from msgspec import field
from msgspec.structs import replace

from solver import check
from webapp.game import intents
from webapp.game.clock import Clock
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.hand_list import from_link
from webapp.game.dealing.sources import Source, for_a_class, listed_hands
from webapp.game.leading import AddTime, Pause, Turn
from webapp.game.match import names
from webapp.game.match.match import new_id
from webapp.game.match.presence import Player, Presence
from webapp.game.match.room_messages import (
    ClaimName,
    Configure,
    Finish,
    Hold,
    Host,
    LeaveSeat,
    PlayAgain,
    Rename,
    Replan,
    RoomOptions,
    StopSharing,
)
from webapp.game.match.room_views import RoomViews
from webapp.game.match.scoring import SCORINGS, Scoring
from webapp.game.match.seat import Seat
from webapp.game.match.seating import Seating
from webapp.game.mode import translatable
from webapp.game.people.classes import GROUP_SECONDS, Group
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal
from webapp.game.world import World

LONGEST_TITLE = 60


class Room(Seating, kw_only=True):
    mode = "room"
    title = translatable("Room")
    opening = Host

    turned: list[int] = field(default_factory=list)  # ways that the host has turned over at this reveal
    is_held: bool = False  # at this reveal
    group_hands: dict[str, dict[Group, Deal]] = field(
        default_factory=dict
    )  # by the name of each round's deal

    @classmethod
    def begin(cls, opening: Host, world: World) -> Self:
        options, source = _planned(opening.options, None, world)
        room = cls(
            id=new_id(world),
            owner=world.profile,
            source=source,
            options=options,
            class_id=opening.class_id,
            played_at=int(world.unix_time),
        )
        room.options = room._fitting(options)
        return room

    @classmethod
    def is_opened_by(cls, opening: Host) -> bool:
        return not (opening.teams or opening.tournament)

    def _fitting(self, chosen: RoomOptions) -> RoomOptions:
        """The options as they apply here. A room stays the kind that it was opened as."""
        return replace(chosen, teams=0, tournament=False)

    @property
    def scoring(self) -> Scoring:
        return SCORINGS[self.options.scoring]

    @property
    def label(self) -> str:
        return self.options.title

    @property
    def total_rounds(self) -> int:
        left = self.source.hands_left
        return self.options.rounds if left is None else len(self.rounds) + left

    def views(self, presence: Presence) -> RoomViews:
        return RoomViews(self, presence)

    # Each group's own hand

    def hand_for(self, seat: Seat, deal: Deal) -> Deal:
        return self.group_hands.get(deal.name, {}).get(seat.group or "core", deal)

    @property
    def hands_in_play(self) -> list[Deal]:
        deal = self.hand_in_play
        return [deal, *self.group_hands.get(deal.name, {}).values()] if deal else []

    def _next_deal(self, aim: int | None, world: World) -> Deal:
        """The hands of one round share a name. The wall reveals any of them, so that it marks no group."""
        source = self.source
        if not (self.options.by_group and self.class_id and isinstance(source, Deck)):
            return source.deal(world, aim)
        setup = replace(source.setup, dealing=replace(source.setup.dealing, level="auto"))
        hands = {group: source.deal_near(seconds, setup, world) for group, seconds in GROUP_SECONDS.items()}
        shown = hands[world.random.choice([seat.group or "core" for seat in self.counted_seats] or ["core"])]
        self.group_hands[shown.name] = {
            group: replace(hand, name=shown.name) for group, hand in hands.items()
        }
        return shown

    # Who may do what

    def check_intent(self, intent: intents.Intent, player: Player) -> Seat | None:
        seat, is_leading = self.seat_of(player), _is_leading(intent, player)
        if is_leading and not player.is_host:
            raise Refused("host_only")
        if isinstance(intent, ClaimName):
            if not self.class_id or self.has_a_place(player.profile) or player.is_host:
                raise Refused("not_here")
            return None
        if not is_leading and seat is None:
            raise Refused("not_here" if player.is_host else "not_let_in")
        if isinstance(intent, LeaveSeat):
            return None
        intent.check_rev(self.rev_for(seat))
        return None if is_leading else seat

    def act(self, intent: intents.Intent, player: Player, presence: Presence, world: World) -> None:
        if _is_leading(intent, player):
            self._lead(intent, presence, world)
        elif isinstance(intent, ClaimName):
            self.claim(intent.pupil, player.profile, world)
        elif seat := self.seat_of(player):
            self._act_from(seat, intent, world)

    # What a pupil does

    def _act_from(self, seat: Seat, intent: intents.Intent, world: World) -> None:
        match intent:
            case LeaveSeat():
                self.vacate(seat, world)
            case Rename(name):
                if not self.options.typed_names or seat.is_name_fixed:
                    raise Refused("name_is_fixed")
                if self.phase == "over":
                    raise Refused("names_frozen")
                self._rename(seat, name)
            case intents.AskHint() if self.hand_in_play and not self.options.hints:
                raise Refused("no_hints")
            case intents.Move() if self.hand_in_play and self.options.write:
                raise Refused("must_write")
            case intents.Answer(text) if self.options.write and self._is_working(seat, text):
                raise Refused("must_write")
            case _:
                self.play(seat, intent, world)

    def _is_working(self, seat: Seat, text: str) -> bool:
        deal = self.hand_in_play and self.hand_for(seat, self.hand_in_play)
        if deal is None:
            return False
        as_working, as_one = (check(deal.cards, text, deal.rules, steps=steps) for steps in (True, False))
        return as_working.reason != as_one.reason and (
            text.count("=") != 1 or as_working.reason != "wrong_step"
        )

    # What the host does

    def _lead(self, intent: intents.Intent, presence: Presence, world: World) -> None:
        match intent, self.phase:
            case (intents.Next(), "lobby" | "reveal") | (intents.Skip(), "round"):
                self._next_round(world)
            case intents.Next(), "round":
                self.end_round(presence, world)
            case Finish(), "round" | "reveal":
                self._finish(presence, world)
            case PlayAgain(same_hands), "over":
                self._play_again(same_hands, world)
            case Pause() | AddTime() as control, "round":
                control.apply(self.clock, world.now)
            case Turn() as turn, "reveal":
                self.turned.append(turn.chosen_way(self.rounds[-1], {*self.turned, *self.ways_found()}))
            case Hold(), "reveal":
                self.is_held = True
            case Replan(chosen), "lobby":
                self.options, self.source = _planned(self._fitting(chosen), self.source, world)
                self._seat_host(presence, world)
            case Configure(option, on), _:
                setattr(self.options, option, on)
                if option == "host_plays":
                    self._seat_host(presence, world)
            case _:
                self._look_after(intent, presence, world)

    def ways_found(self, hand: Deal | None = None) -> list[int]:
        """Each way once for each pupil who found it in the latest round, on that hand or the wall's."""
        deal = self.rounds[-1]
        solves = self.solves(deal).items()
        same = (result for seat, result in solves if self.hand_for(self.seats[seat], deal) == (hand or deal))
        return [way for result in same for way in result.found]

    def _next_round(self, world: World) -> None:
        number, total = len(self.played), self.total_rounds
        if number >= total or self.source.hands_left == 0:
            self.rounds = self.played
            self.enter_phase("over", world.now)
            return
        self.turned, self.is_held = [], False
        # From easy to hard over the game, and never expert unasked.
        self.start_round(2 * number // max(1, total - 1), self.options.seconds, world)

    def _finish(self, presence: Presence, world: World) -> None:
        results = [seat.results.get(self.rounds[-1].name) for seat in self.counted_seats]
        if self.phase == "round" and any(
            each and (each.found or each.mistakes or each.passed) for each in results
        ):
            self.end_round(presence, world)
        elif self.phase == "round":
            self.rounds.pop()  # cut short, so it says nothing about the class
        self.enter_phase("over", world.now)

    def _play_again(self, keeps_hands: bool, world: World) -> None:
        """Become a new game under the same code, with everyone who has a device still seated."""
        hands = listed_hands(self.source) if keeps_hands else []
        self.source = for_a_class(hands, self.options.setup, self.source, world)
        # A name that was only tapped was for one game.
        held = (seat for seat in self.seats.values() if seat.holder and seat.pupil in (None, seat.holder))
        self.group_hands = {}
        self.seats = {seat.id: replace(seat, table=None, results={}) for seat in held}
        self.door.removed = [
            replace(seat, table=None, results={}) for seat in self.door.removed if seat.holder
        ]
        self.played_at, self.notes_absence = int(world.unix_time), True
        self.id, self.rounds, self.clock, self.solved_by_leavers = new_id(world), [], Clock(), {}
        self.enter_phase("lobby", world.now)


def _is_leading(intent: intents.Intent, player: Player) -> bool:
    """Some messages serve both roles: a pupil's `skip` is a pass, and the others then name no seat."""
    if isinstance(intent, Rename | StopSharing):
        return intent.seat is not None
    return intent.is_for_host or (player.is_host and isinstance(intent, intents.Skip))


def _planned(chosen: RoomOptions, before: Source | None, world: World) -> tuple[RoomOptions, Source]:
    setup = replace(chosen.setup, dealing=replace(chosen.setup.dealing, impossible=False))
    source = for_a_class(from_link(chosen.hands), setup, before, world)
    title = chosen.title.strip() and names.clean(chosen.title, LONGEST_TITLE)
    return replace(chosen, setup=setup, hands="", title=title), source
