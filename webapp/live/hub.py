"""The games in memory, and the connections to them."""

import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import zip_longest
from typing import TypeVar

import gevent
from gevent import Greenlet

from solver import Rules
from solver.arithmetic import Ratio
from solver.cards import cards_of
from solver.rules import Hand
from webapp.game.intents import Start
from webapp.game.mode import Game
from webapp.game.modes import MODES
from webapp.game.modes.challenge import ChallengeRace
from webapp.game.modes.solo import Solo
from webapp.game.people.challenges import Challenge
from webapp.game.people.keys import as_key
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal
from webapp.game.table.state import State
from webapp.live.challenge_session import ChallengeSession
from webapp.live.directory import MatchDirectory
from webapp.live.guessing import KEY_BURST, Guesses
from webapp.live.load import Load
from webapp.live.request import Request
from webapp.live.services import Services
from webapp.live.session import Session, Watcher
from webapp.live.solo_session import SoloSession
from webapp.store import attempts, challenges, deleted, game_file, profiles, receipts

AnySolo = TypeVar("AnySolo", bound=Solo)
SLOW_KEY_SECONDS = 0.25
SWEEP_WAIT_SECONDS = 0.5  # for which a deletion's reply waits; the rest is swept behind it


def _values(hand: Hand) -> Counter[Ratio]:
    return Counter(card.ratio for card in cards_of(hand))


def _session_for(kind: type[Solo]) -> type[SoloSession]:
    return ChallengeSession if kind is ChallengeRace else SoloSession


class Hub:
    def __init__(self, services: Services) -> None:
        self.services = services
        # By mode, profile and what it is about, or for a match by "room" and its room's id.
        self.sessions: dict[tuple[str, ...], Session[Game]] = {}
        self.load = Load()
        self.matches = MatchDirectory(services, self.sessions)
        self.guesses = Guesses()
        self._key_guesses = Guesses(KEY_BURST)
        self.connections: set[Watcher] = set()
        self._sweeper: Greenlet | None = None
        services.tell_of_try = self._tell_sender

    def _solo(self, profile: str, kind: type[Solo], about: str) -> SoloSession | None:
        key = (kind.mode, profile, about)
        session = self.sessions.get(key) or _session_for(kind).load(self.services, profile, kind, about)
        if not isinstance(session, SoloSession):
            return None
        self.sessions[key] = session
        return session

    def game_of(self, profile: str, kind: type[AnySolo], about: str | None = None) -> AnySolo | None:
        """With no `about`, the one that was played last."""
        if about is None:
            about = game_file.latest(self.services.db.sql, profile, kind.mode)
        session = self._solo(profile, kind, about)
        return session.game if session and isinstance(session.game, kind) else None

    def games_under_way(self, profile: str, kind: type[AnySolo]) -> list[AnySolo]:
        abouts = game_file.under_way(self.services.db.sql, profile, kind.mode)
        return [game for about in abouts if (game := self.game_of(profile, kind, about))]

    def enter_solo(self, kind: type[Solo], start: Start, by: Watcher) -> tuple[SoloSession, State]:
        """Resume the profile's game that this opening is about, or begin it."""
        profile, about = by.profile, start.about
        self._delete_surplus(profile, kind, but=about)
        session = self._solo(profile, kind, about)
        if session is None:
            new = _session_for(kind).begin(self.services, profile, kind, start)
            # Another tab may have opened one while this one was being dealt.
            session = self._solo(profile, kind, about)
        if session:
            return session, session.enter(start, by, is_new=False)
        state = new.enter(start, by, is_new=True)
        self.sessions[kind.mode, profile, about] = new  # only now: a start that was not saved did not happen
        return new, state

    def _delete_surplus(self, profile: str, kind: type[Solo], but: str) -> None:
        for about in game_file.surplus(self.services.db.sql, profile, kind.mode):
            session = self._solo(profile, kind, about)
            if about != but and session and not (session.watchers or session.lock.locked()):
                session.delete()
                del self.sessions[kind.mode, profile, about]

    def open_challenges(self, profile: str) -> list[tuple[ChallengeRace, Challenge]]:
        """Each try under way whose challenge has not gone, with that challenge."""
        world, races = self.services.world(profile), self.games_under_way(profile, ChallengeRace)
        return [(race, sent) for race in races if (sent := world.challenge(race.link, profile))]

    def _tell_sender(self, challenge: str) -> None:
        sender = challenges.sender_of(self.services.db.sql, challenge)
        session = self.sessions.get((ChallengeRace.mode, sender or "", challenge))
        if isinstance(session, ChallengeSession):
            session.show_tries()

    def _live_hands(self, profile: str) -> Iterator[Deal]:
        games: list[Solo] = [race for race, _ in self.open_challenges(profile)]
        for kind in MODES.values():
            if not (kind.allows_solver or kind is ChallengeRace) and issubclass(kind, Solo):
                games += self.games_under_way(profile, kind)
        yield from (deal for game in games if (deal := game.hand_in_play))
        yield from self.matches.live_hands(profile)

    def decline_if_live(
        self, profile: str, hands: Sequence[Hand], rules: Rules, targets: Sequence[int | None] = ()
    ) -> None:
        """The solver does not help with a hand that this profile is racing on."""
        for live in self._live_hands(profile):
            for hand, target in zip_longest(hands, targets):
                # An added 0 or 1 would give the same answer away, and so would 9 for 3².
                if (target or rules.target) == live.rules.target and _values(live.cards) <= _values(hand):
                    raise Refused("live_hand")

    def change(
        self, asker: Watcher, request: Request, make: Callable[[], str | None], changed: Collection[str] = ()
    ) -> str | None:
        """Make a change whole or not at all, and only once. It reaches the `changed` classes and profiles."""
        db, key = self.services.db, self.services.receipt_for(asker.device, request)
        with db.transaction():
            outcome = receipts.once(db.sql, key, make, time.time())
        self.follow_profiles([asker.device], but=asker)
        self.follow(changed)
        return outcome

    def follow(self, changed: Collection[str]) -> None:
        """Bring what is in memory into line with the database."""
        self.follow_profiles({each.device for each in self.connections if each.profile in changed})
        for profile in changed:
            if not profiles.exists(self.services.db.sql, profile):
                self.forget(profile)
        self.matches.refresh(changed)

    def sweep(self, wait_seconds: float = SWEEP_WAIT_SECONDS) -> None:
        """After a deletion: take what it has left off the disk, with breaks for the players."""
        if self._sweeper is None or self._sweeper.dead:
            self._sweeper = gevent.spawn(self._sweep)
        if wait_seconds:
            self._sweeper.join(wait_seconds)

    def _sweep(self) -> None:
        db, is_swept = self.services.db, False
        try:
            while not is_swept:
                with db.transaction():
                    is_swept = not attempts.sweep(db.sql)
                gevent.sleep(0.001)
            db.checkpoint()
        except sqlite3.Error as fault:  # the ticker tries again
            self.services.note_store_fault(fault)

    def forget(self, profile: str) -> None:
        for key in [key for key in self.sessions if key[1] == profile]:
            if session := self.sessions.pop(key, None):
                session.is_closed = True
                for watcher in list(session.watchers):
                    watcher.hang_up()

    def profile_with_key(self, typed: str, address: str) -> str:
        """A right key is never refused, but it waits like a wrong one, or the wait would tell a guesser."""
        key, now = as_key(typed), self.services.now()
        if key is None:
            raise Refused("not_a_key")
        is_slowed = not self._key_guesses.may_try(address, now)
        if is_slowed:
            gevent.sleep(SLOW_KEY_SECONDS)
        if profile := profiles.with_key(self.services.db.sql, key):
            return profile
        if deleted.has_key(self.services.db.sql, key):
            raise Refused("deleted_key")
        if not is_slowed:
            self._key_guesses.note_wrong(address, now)
        raise Refused("too_many_keys" if is_slowed else "wrong_key")

    def follow_profiles(self, devices: Collection[str], but: Watcher | None = None) -> None:
        """These devices may have another active profile. Their other tabs hang up, and come back as it."""
        for connection in [each for each in self.connections if each.device in devices]:
            profile = profiles.active_on(self.services.db.sql, connection.device)
            if connection.profile != profile:
                connection.become(profile)
                if connection is not but:
                    connection.hang_up()

    def hang_up_device(self, device: str | None) -> None:
        for connection in [each for each in self.connections if each.device == device]:
            connection.hang_up()

    def close(self) -> None:
        for connection in list(self.connections):
            connection.hang_up()
        if any(session.is_stored for session in self.sessions.values()):
            self.services.save_uptime()
