"""A room: a match that a host leads from the lobby through the rounds. It has a roster and a format."""

from typing import Self

from msgspec import field
from msgspec.structs import replace

from webapp.game import intents
from webapp.game.clock import earliest
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.packs import as_dealt
from webapp.game.dealing.setup import Setup
from webapp.game.dealing.sources import Source, for_a_class, own_link
from webapp.game.leading import AddTime, Pause, Turn
from webapp.game.match.match import Match, as_player
from webapp.game.match.messages import LeaveSeat, PlayAgain
from webapp.game.match.presence import Player, Presence
from webapp.game.match.seat import Seat
from webapp.game.match.venue import Venue
from webapp.game.people import names
from webapp.game.people.classes import GROUP_SECONDS, Group
from webapp.game.refusal import Refused
from webapp.game.room import messages as asked
from webapp.game.room.format import Format
from webapp.game.room.formats import FORMATS, AnyFormat
from webapp.game.room.messages import Host, RoomOptions
from webapp.game.room.roster import Roster
from webapp.game.table.deal import Deal
from webapp.game.table.writing import insist_on_writing
from webapp.game.world import World

REVEAL_MS = 14_000  # where rounds go on by themselves


class Room(Match, kw_only=True):
    mode = Format.name()
    title = Format.title
    opening = Host

    format: AnyFormat
    turned: list[int] = field(default_factory=list)  # ways that the host has turned over at this reveal
    reveal_ends_at: int | None = None  # None while it is held
    group_hands: dict[Group, Deal] = field(default_factory=dict)  # of the latest round

    @classmethod
    def begin(cls, opening: Host, venue: Venue, world: World) -> Self:
        if opening.format not in FORMATS:
            raise Refused("bad_message", fault=f"`format` is one of {', '.join(FORMATS)}")
        options, source = _planned(opening.options, None, world)
        kind = FORMATS[opening.format](options=options)
        kind.choose(options)
        room = cls(id=world.new_id(), source=source, format=kind, played_at=int(world.unix_time))
        room.venue = venue
        return room

    @property
    def options(self) -> RoomOptions:
        return self.format.options

    @property
    def roster(self) -> Roster:
        return Roster(self, self.format)

    @property
    def played_as(self) -> str:
        return self.format.name()

    @property
    def label(self) -> str:
        return self.options.title

    def place_of(self, seat: Seat) -> int | None:
        return self.format.place_of(seat)

    def points_in(self, deal: Deal) -> dict[int, int]:
        return self.format.points_in(self, deal)

    def concerned_by(self, seat: Seat, intent: intents.Intent) -> list[Seat] | None:
        return self.format.concerned_by(self, seat, intent)

    @property
    def is_by_group(self) -> bool:
        return bool(self.options.by_group and self.venue.class_id) and isinstance(self.source, Deck)

    def hand_for(self, seat: Seat) -> Deal:
        return self.group_hands.get(seat.group or "core", self.rounds[-1])

    @property
    def hands_in_play(self) -> list[Deal]:
        return [deal, *self.group_hands.values()] if (deal := self.hand_in_play) else []

    # Who may come in, and what they may ask

    def players_of(self, seat: Seat) -> list[Player]:
        if seat.holder in self.venue.hosts and self.options.host_plays:
            return [as_player(seat.holder), as_player(seat.holder, True)]
        return super().players_of(seat)

    def may_watch(self, profile: str) -> bool:
        """In a class's room, someone with no seat is choosing their name."""
        is_choosing = self.venue.class_id and not self.roster.at_door(profile, "removed")
        return bool(is_choosing) or self.roster.has_a_place(profile)

    def check_entry(self, player: Player, may_sit: bool) -> bool:
        venue, profile = self.venue, player.profile
        if self.roster.has_a_place(profile):
            return False
        if player.is_host:
            return self.options.host_plays and not player.at_desk
        if not (may_sit or venue.class_id):
            raise Refused("seat_gone")
        can_go_on = self.phase == "reveal" and self.format.goes_on_another_day
        if venue.class_id:  # a stranger would be shown the pupils' names
            stays_open = can_go_on and any(pupil.profile == profile for pupil in venue.roll)
        else:
            stays_open = can_go_on or self.phase == "lobby"
        if venue.is_idle and not stays_open:
            raise Refused("room_finished")
        if profile not in venue.hosts:
            self.roster.check_door(profile)
        if not venue.class_id:
            self.roster.check_space()
        return may_sit

    def admit(self, profile: str, world: World) -> None:
        if pupil := next((each for each in self.venue.roll if each.profile == profile), None):
            self.roster.sign_in(pupil, world)
        elif not self.venue.class_id or profile in self.venue.hosts:
            self.roster.sit(profile, world)
        self.format.place_newcomers(self, world)

    def check_intent(self, intent: intents.Intent, player: Player) -> Seat | None:
        seat, is_leading = self.seat_of(player), _is_leading(intent, player)
        if is_leading and not player.is_host:
            raise Refused("host_only")
        if isinstance(intent, asked.ClaimName):
            if not self.venue.class_id or self.roster.has_a_place(player.profile) or player.is_host:
                raise Refused("not_here")
            if self.venue.is_idle:
                raise Refused("room_finished")
            return None
        if isinstance(intent, LeaveSeat) and (seat or self.roster.at_door(player.profile, "waiting")):
            return None
        if not is_leading and seat is None:
            raise Refused("not_here" if player.is_host else "not_let_in")
        intent.check_rev(self.rev_for(seat))
        return None if is_leading or isinstance(intent, asked.ShareSeat | asked.StopSharing) else seat

    def act(self, intent: intents.Intent, player: Player, presence: Presence, world: World) -> None:
        seat = self.seat_of(player)
        match intent:
            case _ if _is_leading(intent, player):
                self._lead(intent, player.profile, presence, world)
            case asked.ClaimName(number):
                self.roster.tap(number, player.profile, world)
            case LeaveSeat() if left := seat or self.roster.at_door(player.profile, "waiting"):
                self.vacate(left)
            case asked.ShareSeat() if seat and self.can_share:
                self.roster.share(seat, intent, world)
            case asked.StopSharing() if seat and self.can_share:
                seat.partners = []
            case asked.ShareSeat() | asked.StopSharing():
                raise Refused("not_here")
            case _ if seat:
                return self._act_from(seat, intent, world)
        return self.format.place_newcomers(self, world)

    @property
    def can_share(self) -> bool:
        return self.format.has_shared_seats and self.phase in ("lobby", "reveal") and not self.venue.is_idle

    def _act_from(self, seat: Seat, intent: intents.Intent, world: World) -> None:
        options = self.options
        match intent:
            case asked.Rename(name):
                if not options.typed_names or seat.is_name_fixed:
                    raise Refused("name_is_fixed")
                if self.phase == "over":
                    raise Refused("names_frozen")
                self.venue.rename(seat, name)
            case intents.AskHint() if self.hand_in_play and not options.hints:
                raise Refused("no_hints")
            case _:
                if self.hand_in_play and options.write:
                    insist_on_writing(intent, self.go_of(seat).table.deal)
                self.format.play(self, seat, intent, world)

    # What the host does

    def _lead(self, intent: intents.Intent, host: str, presence: Presence, world: World) -> None:
        match intent, self.phase:
            case (intents.Next(), "lobby" | "reveal") | (intents.Skip(), "round"):
                self._next_round(world)
            case intents.Next(), "round":
                self.end_round(presence, world)
            case asked.Finish(), "round" | "reveal":
                if self.phase == "round" and any(map(self._has_tried, self.counted_seats)):
                    self.end_round(presence, world)
                self._finish(world)
            case PlayAgain(same_hands), "over":
                self._play_again(same_hands, world)
            case Pause() | AddTime() as control, "round":
                control.apply(self.clock, world.now)
            case Turn() as turn, "reveal":
                deal = self.rounds[-1]
                self.turned.append(turn.chosen_way(deal, {*self.turned, *self.ways_found(deal)}))
                self.reveal_ends_at = None
            case asked.Hold(), "reveal":
                self.reveal_ends_at = None
            case asked.Replan(chosen), "lobby":
                options, self.source = _planned(chosen, self.source, world)
                self.format.choose(options)
                self.roster.seat_host(host, presence, world)
            case asked.Configure(option, on), _:
                setattr(self.options, option, on)
                if option == "auto_next":
                    self.reveal_ends_at = world.now + REVEAL_MS
                if option == "host_plays":
                    self.roster.seat_host(host, presence, world)
            case asked.Rename(name, int(seat)), _:
                self.venue.rename(self.venue.seat(seat), name)
                self.venue.seat(seat).is_name_fixed = True
                self.venue.seat(seat).had_tapped = None
            case asked.Remove(seat), _:
                self.roster.remove(seat)
            case asked.LetIn(seat), _:
                self.roster.let_in(seat, world)
            case asked.StopSharing(int(seat)), _:
                self.seat(seat).partners = []
            case _:
                self.format.lead(self, intent, world)

    def ways_found(self, hand: Deal) -> list[int]:
        """Each way once for each pupil who found it on that hand in the latest round."""
        solves = self.solves(hand).values()
        return [way for result in solves if result.is_on(hand) for way in result.ways]

    def _has_tried(self, seat: Seat) -> bool:
        return bool(self.result_of(seat) or self.go_of(seat).table.mistakes)

    def _next_round(self, world: World) -> None:
        aim = self.format.plan_round(self, world)
        source, hands = self.source, {}
        if aim is None:
            return self._finish(world)
        if self.is_by_group and isinstance(source, Deck):
            setup = source.setup.with_dealing(level="auto")
            for group, seconds in GROUP_SECONDS.items():
                hands[group] = source.deal_near(seconds, setup, world)
            groups = [seat.group or "core" for seat in self.counted_seats] or ["core"]
            deal = hands[world.random.choice(groups)]  # the wall reveals any, so that it marks no group
        else:
            deal = source.deal(world, aim)
        self.group_hands = {group: replace(hand, name=deal.name) for group, hand in hands.items()}
        self.turned = []
        return self.start_round(deal, self.options.seconds, world)

    def _finish(self, world: World) -> None:
        self.drop_round()  # one that is cut short says nothing about the class
        self.group_hands = {}
        self.enter_phase("over", world.now)
        self.format.finish(self)

    def _play_again(self, keeps_hands: bool, world: World) -> None:
        """Become the next game of the same room."""
        hands = own_link(self.source) if keeps_hands else ""
        self.source = for_a_class(hands, self.options.setup, self.source, world)
        self.number = self.venue.games = self.number + 1
        self.format = self.format.for_next_game()
        self.become_new_game(world)
        self.roster.keep_for_next_game()

    # Time

    def end_round(self, presence: Presence, world: World) -> None:
        super().end_round(presence, world)
        self.reveal_ends_at = world.now + REVEAL_MS

    @property
    def goes_on_at(self) -> int | None:
        """When it leaves this reveal by itself."""
        goes_on = self.phase == "reveal" and self.options.auto_next and not self.format.waits_for_host(self)
        return self.reveal_ends_at if goes_on else None

    def give_back(self, ms: int) -> None:
        super().give_back(ms)
        if self.reveal_ends_at is not None:
            self.reveal_ends_at += ms

    def deadline(self, presence: Presence) -> int | None:
        return earliest(super().deadline(presence), self.format.deadline(self), self.goes_on_at)

    def advance(self, presence: Presence, world: World) -> None:
        self.format.advance(self, world)
        super().advance(presence, world)
        if self.goes_on_at is not None and self.goes_on_at <= world.now:
            self.reveal_ends_at = None  # so an empty room waits for its host
            if any(presence.tabs_of(self.players_of(seat)) for seat in self.counted_seats):
                self._next_round(world)

    def _ends_early_at(self, presence: Presence) -> int | None:
        return self.format.ends_early_at(self, presence)


def _is_leading(intent: intents.Intent, player: Player) -> bool:
    """Some messages serve both roles: a pupil's `skip` is a pass, and the others then name no seat."""
    if isinstance(intent, asked.Rename | asked.StopSharing):
        return intent.seat is not None
    return intent.is_for_host or (player.is_host and isinstance(intent, intents.Skip))


def _planned(chosen: RoomOptions, before: Source | None, world: World) -> tuple[RoomOptions, Source]:
    setup = as_dealt(chosen.setup).with_dealing(impossible=False)
    if chosen.hands.strip():  # her own keep the rules that they came with
        setup = Setup(chosen.setup.rules, setup.dealing)
    source = for_a_class(chosen.hands, setup, before, world)
    title = chosen.title.strip() and names.clean(chosen.title, names.LONGEST_TITLE)
    return replace(chosen, setup=setup, hands="", title=title), source
