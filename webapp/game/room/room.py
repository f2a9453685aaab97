"""The rules of a room: its seats, and its way from the lobby through the rounds."""

from collections.abc import Iterable, Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from solver.rules import Hand
from webapp.game import intents
from webapp.game.clock import Clock
from webapp.game.deal import Deal, lay_out
from webapp.game.dealer import Dealer
from webapp.game.leading import control_clock, own_hands, turnable
from webapp.game.refusal import Refused
from webapp.game.room import names
from webapp.game.room.options import Configure, Finish, HandOver, Options, Remove, Rename, Replan
from webapp.game.room.seat import Seat
from webapp.game.world import World

MOST_SEATS = 200
GRACE_MS = 20_000  # a pupil who dropped this recently still counts as playing
_VACANT = "vacant-"  # starts the key of a seat that no device holds


class Room(Struct, kw_only=True):
    id: str
    code: str
    host: str
    options: Options
    own_hands: list[Hand] = field(default_factory=list)
    phase: str = "lobby"
    rev: int = 0
    rounds: list[Deal] = field(default_factory=list)
    skipped: int = 0
    turned: list[int] = field(default_factory=list)
    clock: Clock = field(default_factory=Clock)
    dealer: Dealer = field(default_factory=Dealer)
    removed: list[str] = field(default_factory=list)
    fastest: dict[str, int] = field(default_factory=dict)  # each round's best time, fixed at its end
    solved_on: dict[str, str] = field(default_factory=dict)  # devices that solved a round and left their seat
    seats_made: int = 0
    seats: dict[str, Seat] = field(default_factory=dict)  # by player

    @classmethod
    def open(cls, code: str, host: str, chosen: Options, world: World) -> "Room":
        room = cls(id=_new_id(world), code=code, host=host, options=chosen)
        room._plan(chosen, world)
        return room

    def _plan(self, chosen: Options, world: World) -> None:
        hands = own_hands(chosen.hands)
        setup = replace(chosen.setup, dealing=replace(chosen.setup.dealing, impossible=False))
        if not hands:
            world.search.pool(setup)
        self.options, self.own_hands = replace(chosen, setup=setup, hands=""), hands

    def again(self, keeps_hands: bool, world: World) -> "Room":
        """A new game under the same code, with everyone who has a device still seated."""
        if self.phase != "over":
            raise Refused("not_here")
        seats = {player: replace(seat, table=None, results={}) for player, seat in self.seats.items()}
        seats = {player: seat for player, seat in seats.items() if not player.startswith(_VACANT)}
        if not (hands := self.own_hands if keeps_hands else []):
            world.search.pool(self.options.setup)
        kept = {
            name: getattr(self, name)
            for name in ("code", "host", "options", "dealer", "removed", "seats_made")
        }
        return Room(id=_new_id(world), rev=self.rev + 1, seats=seats, own_hands=hands, **kept)

    @property
    def total_rounds(self) -> int:
        return len(self.own_hands) - self.skipped if self.own_hands else self.options.rounds

    @property
    def played(self) -> list[Deal]:
        """The rounds that have reached their reveal."""
        return self.rounds[:-1] if self.phase == "round" else self.rounds

    def admit(self, player: str, suggestions: Iterable[str]) -> None:
        if player != self.host:
            if player in self.removed:
                raise Refused("removed")
            if self.phase == "over":
                raise Refused("room_finished")
            if self.options.locked:
                raise Refused("room_locked")
        if len(self.seats) >= MOST_SEATS:
            raise Refused("room_full", most=MOST_SEATS)
        # Never a number that was in use: the host may still be pointing at it.
        self.seats_made += 1
        name = names.unique(suggestions, (seat.name for seat in self.seats.values()))
        self.seats[player] = Seat(self.seats_made, name, sits_out=self.solved_on.pop(player, None))

    def play(self, seat: Seat, intent: intents.Intent, world: World) -> None:
        if self.phase != "round":
            raise Refused("not_playing")
        if not self.clock.running:
            raise Refused("paused")
        if seat.sits_out == self.rounds[-1].name:
            raise Refused("sits_out")
        seat.play(intent, self.rounds[-1], self.options, self.clock.elapsed(world.now), world)

    def lead(self, intent: intents.Intent, world: World) -> None:
        """Do what only the host may."""
        match intent, self.phase:
            case intents.Next(), "lobby" | "reveal":
                self._next_round(world)
            case intents.Next(), "round":
                self.reveal(world.now)
            case intents.Skip(), "round":
                self.rounds.pop()
                self.skipped += 1
                self._next_round(world)
            case Finish(), "round" | "reveal":
                if self.phase == "round" and not self.ways_found():
                    self.rounds.pop()  # cut short, so it says nothing about the class
                self._enter("over", world.now)
            case intents.Pause() | intents.AddTime(), "round":
                control_clock(self.clock, intent, world.now)
            case intents.Turn(way), "reveal":
                self.turned.append(turnable(way, self.rounds[-1], {*self.turned, *self.ways_found()}))
            case Replan(chosen), "lobby":
                self._plan(chosen, world)
            case Configure(option, on), _:
                setattr(self.options, option, on)
            case Rename(name, int(number)), _:
                self._rename(self.seats[self._holder(number)], name).is_name_fixed = True
            case Remove(number), _:
                player = self._holder(number)
                del self.seats[player]
                self.removed.append(player)
            case HandOver(number, to), _ if number != to:
                old, new = self._holder(number), self._holder(to)
                self.seats[old].absorb(self.seats[new], self.rounds[-1] if self.rounds else None)
                self.seats[new] = self.seats.pop(old)
            case _:
                raise Refused("not_here")

    def rename_own(self, seat: Seat, name: str) -> None:
        if not self.options.typed_names or seat.is_name_fixed:
            raise Refused("name_is_fixed")
        self._rename(seat, name)

    def vacate(self, player: str) -> None:
        """Free the device. A seat with results stays, for the report and for handing over."""
        seat = self.seats.pop(player)
        if self.phase == "round" and (
            seat.table_for(deal := self.rounds[-1]).found or seat.sits_out == deal.name
        ):
            self.solved_on[player] = deal.name
        if seat.results:
            self.seats[f"{_VACANT}{seat.number}"] = seat

    def times(self, deal: Deal) -> list[int]:
        results = (seat.results.get(deal.name) for seat in self.seats.values())
        return [result.ms for result in results if result and result.ms is not None]

    def ways_found(self) -> list[int]:
        """Each way once for each pupil who found it in the latest round."""
        results = (seat.results.get(self.rounds[-1].name) for seat in self.seats.values())
        return [way for result in results if result for way in result.found]

    def deadline(self, gone_at: Mapping[str, int | None]) -> int | None:
        """When the round ends. `gone_at` has None for a player who is here, and omits those long gone."""
        if self.phase != "round" or not self.clock.running:
            return None
        ends = [self.clock.deadline, self._all_finished_at(gone_at)]
        return min((end for end in ends if end is not None), default=None)

    def reveal(self, now: int) -> None:
        self.turned = []
        self._enter("reveal", now)

    def _all_finished_at(self, gone_at: Mapping[str, int | None]) -> int | None:
        if self.options.scoring == "ways":
            return None
        latest, has_anyone_finished = 1, False
        for player, seat in self.seats.items():
            if seat.has_finished(self.rounds[-1]):
                has_anyone_finished = True
            elif (gone := gone_at.get(player, -GRACE_MS)) is None:
                return None
            else:
                latest = max(latest, gone + GRACE_MS)
        return latest if has_anyone_finished else None

    def _next_round(self, world: World) -> None:
        number, setup, seconds = len(self.rounds), self.options.setup, self.options.seconds
        if number >= self.total_rounds:
            self._enter("over", world.now)
            return
        if self.own_hands:
            self.rounds.append(lay_out(self.own_hands[number + self.skipped], setup.rules, world))
        else:
            # From easy to hard over the game, and never expert unasked.
            self.rounds.append(
                self.dealer.deal(setup, world, 2 * number // max(1, self.total_rounds - 1), True)
            )
        self._enter("round", world.now)
        self.clock = Clock(since=world.now, limit=seconds and seconds * 1000)

    def _enter(self, phase: str, now: int) -> None:
        if self.rounds and (times := self.times(self.rounds[-1])):
            self.fastest.setdefault(self.rounds[-1].name, min(times))
        self.clock.pause(now)
        self.phase = phase
        self.rev += 1

    def _holder(self, number: int) -> str:
        for player, seat in self.seats.items():
            if seat.number == number:
                return player
        raise Refused("no_such_seat")

    def _rename(self, seat: Seat, name: str) -> Seat:
        seat.name = names.unique(
            [names.clean(name)], (other.name for other in self.seats.values() if other is not seat)
        )
        return seat


def _new_id(world: World) -> str:
    return f"{world.random.getrandbits(64):016x}"
