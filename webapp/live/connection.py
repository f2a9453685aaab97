"""One open socket: each message gets exactly one reply."""

import logging
import sqlite3
import time
from collections.abc import Iterator

import gevent

from webapp.game.intents import Intent, Start
from webapp.game.refusal import Refused
from webapp.game.room.options import Options
from webapp.game.world import View
from webapp.live import lookups, messages
from webapp.live.hub import Hub
from webapp.live.lobby import as_code
from webapp.live.room_session import RoomSession
from webapp.live.session import Session
from webapp.live.solo_session import SoloSession
from webapp.live.transport import GOING_AWAY, Channel
from webapp.wording import error_for
from webapp.wording.friendly_names import friendly_names

MESSAGES_A_SECOND, BURST = 50, 100
WRONG_CODE_SECONDS = 0.25
log = logging.getLogger(__name__)


class Connection:
    def __init__(self, hub: Hub, channel: Channel, player: str, address: str) -> None:
        self.hub = hub
        self.channel = channel
        self.player = player
        self.address = address
        self.session: Session | None = None
        self._paid_until = 0.0

    def serve(self) -> None:
        self.hub.connections.add(self)
        try:
            while (frame := self.channel.receive()) is not None:
                self.channel.send(messages.encode({**self._reply(frame), **messages.echo_of(frame)}))
                self._keep_pace()
        finally:
            self._watch(None)
            self.channel.finish()
            self.hub.connections.discard(self)

    def _keep_pace(self) -> None:
        """Past the rate, messages wait their turn, and the channel closes when too many are waiting."""
        self._charge(1 / MESSAGES_A_SECOND)
        gevent.sleep(max(0, self._paid_until - time.monotonic()))

    def _charge(self, seconds: float) -> None:
        self._paid_until = max(self._paid_until, time.monotonic() - BURST / MESSAGES_A_SECOND) + seconds

    def _reply(self, frame: str) -> View:
        try:
            return self._handle(messages.decode(frame))
        except Refused as refusal:
            return error_for(refusal)
        except sqlite3.Error as fault:
            self.hub.surroundings.note_store_fault(fault)
            return error_for(Refused("not_saved"))
        except Exception:
            log.exception("A message could not be handled")
            return error_for(Refused("server_fault"))

    def _handle(self, message: messages.Message) -> View:
        match message:
            case Intent():
                return self._act(message)
            case Start():
                return self._start(message)
            case messages.Host(code=None):
                options = Options(**{name: getattr(message, name) for name in Options.__struct_fields__})
                return self._enter(self.hub.lobby.open(self.player, options), as_host=True)
            case messages.Host(code=str(code)):
                return self._enter(self._find_room(code, as_host=True), as_host=True)
            case messages.Join(code, resume):
                return self._enter(self._find_room(code, as_host=False), as_host=False, may_sit=not resume)
            case messages.Rooms():
                return lookups.hosted_rooms(message, self.hub, self.player)
            case messages.Solve():
                return lookups.solve(message, self.hub, self.player)
            case messages.Options():
                return lookups.options(message, self.hub)
            case messages.HandList():
                return lookups.hand_list(message, self.hub)
            case messages.Progress():
                return lookups.progress(message, self.hub, self.player)
            case messages.Erase():
                if isinstance(self.session, SoloSession):
                    self._watch(None)
                return lookups.erase(self.hub, self.player)
        return {"type": "pong"}

    def _act(self, intent: Intent) -> View:
        session = self.session
        if session is None:
            raise Refused("no_game")
        if intent.asks_solver and isinstance(session, SoloSession) and (deal := session.game.studied):
            self.hub.decline_if_contested(self.player, [deal.cards], deal.rules)
        return session.act(intent, self)

    def _start(self, start: Start) -> View:
        if start.setup and not (start.cards or start.hands or start.resume):
            # Refuses rules that deal nothing, also for a race that is only being looked at.
            self.hub.surroundings.search.pool(start.setup)
        session, state = self.hub.enter_solo(start, self)
        self._watch(session)
        return state

    def _find_room(self, code: str, as_host: bool) -> RoomSession:
        guesses, now = self.hub.guesses, self.hub.surroundings.now()
        session = self.hub.lobby.find(as_code(code))
        if session and (
            self.player == session.room.host or (not as_host and self.player in session.room.seats)
        ):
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

    def _enter(self, session: RoomSession, as_host: bool, may_sit: bool = True) -> View:
        state = session.enter(self, as_host, may_sit)
        self._watch(session)
        return state

    def _watch(self, session: Session | None) -> None:
        if self.session and self.session is not session:
            self.session.leave(self)
        self.session = session

    def send(self, text: str) -> None:
        self.channel.send(text)

    def friendly_names(self) -> Iterator[str]:
        return friendly_names()

    def hang_up(self) -> None:
        self.channel.close(GOING_AWAY)
