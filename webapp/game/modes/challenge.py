"""A challenge: the hands of somebody's run, raced once against its recording."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from webapp.game.clock import Clock
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.hand_list import HandList
from webapp.game.dealing.packs import PACKS
from webapp.game.dealing.setup import Dealing, Setup
from webapp.game.intents import Intent, Next, Start
from webapp.game.mode import translatable
from webapp.game.modes.race import Race, RaceState
from webapp.game.people.challenges import KEPT_DAYS, Challenge, Run, Runner, run_of
from webapp.game.people.faces import Face, face_of
from webapp.game.people.records import ChallengeRecord
from webapp.game.refusal import Refused
from webapp.game.table.table import Table
from webapp.game.world import World


class StartChallenge(Start, tag="challenge", kw_only=True):
    challenge: Annotated[str, Meta(max_length=100)]
    look: bool = False  # show who sent it, and start no clock

    @property
    def about(self) -> str:
        return self.challenge


class ChallengeState(RaceState, kw_only=True):
    mode: Literal["challenge"] = "challenge"
    challenge: str
    name: str  # the sender's, like the next two
    face: Face
    ghost: list[int]  # the clock at each solve
    seconds: int | None
    total: int
    changes_target: bool
    marks: list[bool]  # whether each hand so far was solved
    ends_in_seconds: int
    results: Challenge | None  # once it is over, since it names the hands


class ChallengeRace(Race, kw_only=True):
    mode = "challenge"
    title = translatable("Challenge")
    opening = StartChallenge

    link: str = ""
    run: Run | None = None  # the sender's, so that a try can be finished though the challenge has gone
    pace: list[int] = field(default_factory=list)

    @cached_property
    def challenge(self) -> Challenge | None:
        return None

    def look_up(self, world: World) -> None:
        self.challenge = world.challenge(self.link, world.profile)

    def reopen(self, start: StartChallenge, world: World) -> None:
        if self.table:
            return
        challenge = world.challenge(start.challenge, world.profile)
        if challenge is None:
            raise Refused("no_such_challenge", days=KEPT_DAYS)
        run = challenge.sender.run
        self.link, self.run, self.hands, self.pace = challenge.id, run, [], []
        self.clock = Clock(limit=run.seconds and 1000 * run.seconds)
        self.status = "over" if challenge.is_own or challenge.own_run else "waiting"
        if self.status == "waiting" and not start.look:
            self._set_off(_hands_of(run), world)
        self.rev += 1

    def make_way(self, world: World) -> None:
        if self.table:
            self._run_out(self.table, world)  # its hands have been seen, so the try counts as it stands

    # With no limit, the clock stops between hands and while the player is away, as the sender's did.

    def _deal(self, world: World) -> None:
        super()._deal(world)
        if self.hands and not self.clock.limit:
            self.clock.pause(world.now)
            self.status = "waiting"

    def _act(self, intent: Intent, world: World) -> None:
        if self.table and self.status == "waiting" and isinstance(intent, Next):
            self.status = "playing"
            self.clock.resume(world.now)
        else:
            super()._act(intent, world)

    def player_left(self, left_at: int) -> None:
        if not self.clock.limit:
            self.clock.pause(left_at)

    def player_returned(self, now: int) -> None:
        if self.status == "playing":
            self.clock.resume(now)

    def _settle(self, table: Table, world: World) -> None:
        super()._settle(table, world)
        if table.found:
            self.pace.append(self.clock.elapsed(world.now))
        if self.run and self.clock.limit and self.source.hands_left == 0:
            # A quicker sprinter goes on with fresh hands.
            like_these = Setup(table.deal.rules, Dealing(count=len(table.deal.cards)))
            self.source = Deck(PACKS[self.run.pack].setup if self.run.pack else like_these)

    @property
    def own_run(self) -> Run | None:
        return self.run and run_of(self.hands, self.run.seconds, self.pace, self.run.pack)

    def _finish(self, world: World) -> None:
        super()._finish(world)
        if self.own_run:
            world.record(ChallengeRecord(self.link, self.own_run))

    def view(self, now: int) -> ChallengeState:
        assert self.run
        nobody = Runner("?", face_of(self.link), self.run)
        challenge = self.challenge or Challenge(self.link, nobody, 0, False, None, [])
        sender, own_run = challenge.sender, challenge.own_run or self.own_run
        state = ChallengeState(
            setup=_hands_of(sender.run).setup,
            challenge=self.link,
            name=sender.name,
            face=sender.face,
            ghost=sender.run.pace,
            seconds=sender.run.seconds,
            total=len(sender.run.laps),
            changes_target=_hands_of(sender.run).changes_target,
            marks=[hand.is_solved for hand in self.hands],
            ends_in_seconds=challenge.ends_in_seconds,
            results=replace(challenge, own_run=own_run) if self.status == "over" else None,
        )
        self._with_race(state, now)
        state.solved = len(own_run.pace if own_run else self.pace)  # also of a try that was played before
        return state


def _hands_of(run: Run) -> HandList:
    targets = [lap.target for lap in run.laps]
    return HandList([lap.cards for lap in run.laps], run.rules, targets=targets, pack=run.pack)
