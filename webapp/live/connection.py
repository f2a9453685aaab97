"""One open socket: each message gets exactly one reply."""

import logging
import sqlite3
import time
from collections.abc import Callable
from typing import Protocol

import gevent
from msgspec import UNSET, Struct

from webapp.game.duel.state import StartVersus
from webapp.game.intents import Intent, Start
from webapp.game.match.messages import Join
from webapp.game.match.presence import Player
from webapp.game.mode import Game
from webapp.game.modes import OPENED_BY
from webapp.game.modes.solo import Solo
from webapp.game.refusal import Refused
from webapp.game.reply import Reply
from webapp.game.room.messages import Host
from webapp.game.table.state import State
from webapp.live import class_messages, messages
from webapp.live.directory import as_code
from webapp.live.errors import error_for
from webapp.live.hub import Hub
from webapp.live.load import SHORTEST_WAIT
from webapp.live.match_session import MatchSession
from webapp.live.requests import class_tabs, lookups, people
from webapp.live.session import Session
from webapp.live.solo_session import SoloSession
from webapp.live.workers import asker
from webapp.store import access, classes, profiles

MESSAGES_A_SECOND, BURST = 50, 100
WRONG_CODE_SECONDS = 0.25
EARLY_PONG_SECONDS = 0.5  # between them, so that a long request opens no way round the rate
log = logging.getLogger(__name__)


class Socket(Protocol):
    # Offered each frame as it arrives, ahead of its turn. True takes the frame.
    on_arrival: Callable[[str], bool] | None

    @property
    def is_open(self) -> bool: ...

    @property
    def has_more(self) -> bool:
        """Whether `receive` would return without waiting."""

    def send(self, text: str) -> None:
        """Never blocks and never raises."""

    def receive(self) -> str | None:
        """None once it has closed."""

    def hang_up(self) -> None: ...


class Connection:
    def __init__(self, hub: Hub, socket: Socket, device: str, address: str) -> None:
        self.hub = hub
        self.device = device
        self.profile = profiles.active_on(hub.services.db.sql, device)
        self.session: Session[Game] | None = None
        self._socket = socket
        self.address = address
        self._paid_until = 0.0
        self._next_early_pong = 0.0

    def serve(self) -> None:
        self.hub.connections.add(self)
        asker.is_waiting = lambda: self._socket.is_open
        try:
            while (frame := self._socket.receive()) is not None:
                self._next_early_pong = time.monotonic() + EARLY_PONG_SECONDS
                self._socket.on_arrival = self._answer_if_ping
                self.reply_to(frame)
                self._socket.on_arrival = None
                self._keep_pace()
        finally:
            del asker.is_waiting
            self.close()

    def close(self) -> None:
        self.watch(None)
        self.hub.load.waiting.discard(self)
        self.hub.connections.discard(self)

    def _answer_if_ping(self, frame: str) -> bool:
        """While a long request is under way, or the page would take the socket for dead and ask again."""
        if time.monotonic() < self._next_early_pong or not messages.is_ping(frame):
            return False
        self._next_early_pong = time.monotonic() + EARLY_PONG_SECONDS
        self.reply_to(frame)
        return True

    def send(self, text: str) -> None:
        self._socket.send(text)

    def hang_up(self) -> None:
        self._socket.hang_up()

    def watch(self, session: Session[Game] | None) -> None:
        if session is self.session:
            return
        if session:
            self.hub.load.note_arrival(self.device)
        if self.session:
            self.session.leave(self)
            self.hub.load.note_leaving(self.device, self.hub.services.now())
        self.session = session

    def become(self, profile: str) -> None:
        self.watch(None)
        self.profile = profile

    def reply_to(self, frame: str) -> None:
        message_id: object = UNSET  # even a malformed message is owed its `re`
        try:
            envelope = messages.envelope_of(frame)
            message_id = envelope.id or UNSET
            reply = self._handle(messages.decode(frame, envelope))
        except Refused as refusal:
            reply = error_for(refusal)
        except sqlite3.Error as fault:
            reply = error_for(self.hub.services.note_store_fault(fault))
        except Exception:
            log.exception("A message could not be handled")
            reply = error_for(Refused("server_fault"))
        reply.re = message_id
        self.send(messages.encode(reply))

    def _keep_pace(self) -> None:
        """Past the rate, messages wait their turn, and the socket closes when too many are waiting."""
        self._charge(1 / MESSAGES_A_SECOND)
        owed = self._paid_until - time.monotonic()
        if owed > 0 or self._socket.has_more:  # otherwise the others have their turn anyway
            gevent.sleep(max(owed, SHORTEST_WAIT) if owed > 0 else 0)

    def _charge(self, seconds: float) -> None:
        self._paid_until = max(self._paid_until, time.monotonic() - BURST / MESSAGES_A_SECOND) + seconds

    def _handle(self, message: Struct) -> Reply:
        match message:
            case Intent():
                return self._act(message)
            case messages.AboutProfiles():
                return people.answer(message, self.hub, self)
            case class_messages.ForTeachers():
                return class_tabs.answer(message, self.hub, self)
            case messages.Request():
                if isinstance(message, messages.Erase) and isinstance(self.session, SoloSession):
                    access.refuse_pupil(self.hub.services.db.sql, self.profile)
                    self.watch(None)
                return lookups.answer(message, self.hub, self)
        self._check_room(message)
        match message:
            case Join(code, resume):
                session = self._find_match(code, as_host=False)
                return self._enter(session, Player(self.profile), may_sit=not resume)
            case Host(code=str(code), at_desk=at_desk):
                session = self._find_match(code, as_host=True)
                self._check_teaches(session.game.venue.class_id)
                return self._enter(session, Player(self.profile, is_host=True, at_desk=at_desk))
            case Host(class_id=class_id):
                self._check_teaches(class_id)
                return self._enter(self.hub.matches.open(message, self), Player(self.profile, is_host=True))
        assert isinstance(message, Start)
        self._vet(message)
        if isinstance(message, StartVersus):
            side = message.side if message.sides else 0
            return self._enter(self.hub.matches.open(message, self), Player(self.profile, side=side))
        kind = OPENED_BY[type(message)]
        assert issubclass(kind, Solo)
        solo, state = self.hub.enter_solo(kind.kind_for(message), message, self)
        self.watch(solo)
        return state

    def _check_room(self, opening: Struct) -> None:
        is_back = opening.code is not None if isinstance(opening, Host) else getattr(opening, "resume", False)
        if not (is_back or self.hub.load.has_room_for(self.device, self.hub.services.now())):
            self.hub.load.waiting.add(self)
            raise Refused("full")
        self.hub.load.waiting.discard(self)

    def _act(self, intent: Intent) -> State:
        session = self.session
        if session is None:
            raise Refused("no_game")
        if intent.asks_solver and session.game.allows_solver and (deal := session.game.hand_in_play):
            self.hub.decline_if_live(self.profile, [deal.cards], deal.rules)
        return session.act(intent, self)

    def _check_teaches(self, class_id: str | None) -> None:
        if class_id is not None:
            access.open_class(self.hub.services.db.sql, class_id, self.profile)
            classes.note_use(self.hub.services.db.sql, class_id, time.time())

    def _vet(self, start: Start) -> None:
        if start.setup and not (start.names_hands or start.resume):
            # Refuses rules that deal nothing, also for a race that is only being looked at.
            self.hub.services.search.pool(start.setup)
        if wanted := start.other_profiles:
            known = [each.profile for each in profiles.on_device(self.hub.services.db.sql, self.device)]
            if not set(wanted) <= set(known) or len(set(wanted)) < len(wanted):
                raise Refused("no_such_profile")

    def _find_match(self, code: str, as_host: bool) -> MatchSession:
        guesses, now = self.hub.guesses, self.hub.services.now()
        session = self.hub.matches.find(as_code(code))
        if session and self.profile in session.game.venue.hosts:
            return session
        seats = session.game.venue.seats.values() if session else []
        if session and not as_host and any(seat.holder == self.profile for seat in seats):
            return session
        # A right code is refused too, or the refusals themselves would tell the guesser.
        if not guesses.may_try(self.address, now):
            raise Refused("too_many_guesses")
        if session and not as_host:
            return session
        guesses.note_wrong(self.address, now)
        # Counted as many messages, so that one socket cannot use up its whole school's tries in a hurry.
        self._charge(WRONG_CODE_SECONDS)
        raise Refused("not_your_room" if as_host else "no_such_room")

    def _enter(self, session: MatchSession, player: Player, may_sit: bool = True) -> State:
        state = session.enter(self, player, may_sit)
        self.watch(session)
        return state
