"""A challenge: the hands of somebody's run, raced once against its recording."""

from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from webapp.game.clock import Clock
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.hand_list import HandList
from webapp.game.dealing.setup import Dealing, Setup
from webapp.game.intents import Start
from webapp.game.mode import translatable
from webapp.game.modes.race import Race, RaceState
from webapp.game.modes.sprint import SKIP_MS
from webapp.game.people.challenges import KEPT_DAYS, Challenge, Runner, run_of
from webapp.game.people.faces import Face
from webapp.game.people.records import ChallengeRecord
from webapp.game.refusal import Refused
from webapp.game.table.table import Table
from webapp.game.world import World


class StartChallenge(Start, tag="challenge", kw_only=True):
    challenge: Annotated[str, Meta(max_length=100)]
    look: bool = False  # show who sent it, and start no clock


class ChallengeState(RaceState, kw_only=True):
    mode: Literal["challenge"] = "challenge"
    challenge: str
    name: str  # the sender's, like the next two
    face: Face
    ghost: list[int]  # the clock at each solve
    seconds: int | None
    total: int
    ends_in_seconds: int
    results: Challenge | None  # once it is over, since it names the hands


class ChallengeRace(Race, kw_only=True):
    mode = "challenge"
    title = translatable("Challenge")
    opening = StartChallenge
    is_race = True

    challenge: Challenge | None = None
    pace: list[int] = field(default_factory=list)

    def reopen(self, start: StartChallenge, world: World) -> None:
        if self.table and self.challenge and (start.look or self.challenge.id == start.challenge):
            return
        challenge = world.past.challenge(start.challenge, world.unix_time)
        if challenge is None:
            raise Refused("no_such_challenge", days=KEPT_DAYS)
        if self.table:
            self._run_out(self.table, world)  # its hands have been seen, so the try counts as it stands
        run = challenge.sender.run
        self.challenge, self.hands, self.pace = challenge, [], []
        self.clock = Clock(limit=run.seconds and 1000 * run.seconds)
        self.status = "over" if challenge.is_own or challenge.own_run else "waiting"
        if self.status == "waiting" and not start.look:
            self.status, self.source = "playing", HandList([lap.cards for lap in run.laps], run.rules)
            self._deal(world)
            self.clock.resume(world.now)
        self.rev += 1

    @property
    def deadline(self) -> int | None:
        return self.clock.deadline

    def advance(self, world: World) -> None:
        if self.table and self.clock.remaining(world.now) == 0:
            self._run_out(self.table, world)

    def _settle(self, table: Table, world: World) -> None:
        super()._settle(table, world)
        if table.found:
            self.pace.append(self.clock.elapsed(world.now))
        elif self.clock.limit:
            self.clock.banked += SKIP_MS
        if self.clock.limit and self.source.hands_left == 0:  # a quicker sprinter goes on with fresh hands
            self.source = Deck(Setup(table.deal.rules, Dealing(count=len(table.deal.cards))))

    def _finish(self, world: World) -> None:
        super()._finish(world)
        assert self.challenge
        if run := run_of(self.hands, self.challenge.sender.run.seconds, self.pace):
            self.challenge = replace(self.challenge, own_run=run)
            runner = Runner(world.name_of(world.profile), world.person(world.profile).face, run)
            world.record(ChallengeRecord(self.challenge.id, runner))

    def view(self, now: int) -> ChallengeState:
        assert self.challenge
        sender = self.challenge.sender
        state = ChallengeState(
            rev=self.rev,
            status=self.status,
            solved=len(self.challenge.own_run.pace if self.challenge.own_run else self.pace),
            clock=self.clock.view(now),
            setup=Setup(sender.run.rules),
            challenge=self.challenge.id,
            name=sender.name,
            face=sender.face,
            ghost=sender.run.pace,
            seconds=sender.run.seconds,
            total=len(sender.run.laps),
            ends_in_seconds=self.challenge.ends_in_seconds,
            results=self.challenge if self.status == "over" else None,
        )
        self._show_race(state)
        return state
