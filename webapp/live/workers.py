"""Long searches run in two other processes. A thread would not do: it would hold the interpreter's lock."""

import logging
import pickle
import sys
from collections.abc import Callable
from time import monotonic
from typing import Any, TypeVar

import gevent
from gevent.event import AsyncResult
from gevent.local import local
from gevent.lock import Semaphore
from gevent.subprocess import PIPE, Popen

from webapp.folders import PACKAGE
from webapp.game.dealing.pool import Pool
from webapp.game.refusal import Refused
from webapp.game.search import PoolKey, Search
from webapp.live.load import SHORTEST_WAIT

T = TypeVar("T")
QUICK_CARDS = 4  # a search over this many takes about a millisecond
_DEATHS = (EOFError, OSError, pickle.UnpicklingError)
log = logging.getLogger(__name__)


class _Asker(local):  # type: ignore[misc]
    """Whoever the current greenlet works for. A job is dropped if they have gone when its turn comes."""

    is_waiting: Callable[[], bool] = staticmethod(lambda: True)


asker = _Asker()


class Worker:
    """One process, started when first needed, with a bounded queue."""

    def __init__(self, places: int, seconds: int) -> None:
        self._places = Semaphore(places)
        self._turn = Semaphore()
        self._seconds = seconds
        self._process: Any = None

    def run(self, job: Callable[..., T], *arguments: Any) -> T:
        if self._places.locked():
            raise Refused("busy")
        with self._places, self._turn:
            if not asker.is_waiting():
                raise Refused("busy")
            try:
                return self._run_once(job, arguments)
            except _DEATHS:
                log.warning("A search worker died, and its job is being tried again")
                return self._run_once(job, arguments)

    def _run_once(self, job: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        if self._process is None or self._process.poll() is not None:
            command = [sys.executable, "-m", "webapp.live.worker"]
            self._process = Popen(command, stdin=PIPE, stdout=PIPE, cwd=PACKAGE.parent)
        try:
            with gevent.Timeout(self._seconds, Refused("busy")):
                self._process.stdin.write(pickle.dumps((job, arguments)))
                self._process.stdin.flush()
                size = int.from_bytes(self._process.stdout.read(4))
                result: T = pickle.loads(self._process.stdout.read(size))
        except BaseException:
            # Its answer may still come, and would be taken for the next job's.
            self.stop()
            raise
        if isinstance(result, Refused):
            raise result
        return result

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.wait()


class LoopShare:
    """Short searches run here, but one at a time and with as long a break after each, for everyone else."""

    def __init__(self) -> None:
        self._turn = Semaphore()
        self._rested_at = 0.0

    def run(self, job: Callable[..., T], *arguments: Any) -> T:
        with self._turn:
            if (wait := self._rested_at - monotonic()) > 0:
                gevent.sleep(max(wait, SHORTEST_WAIT))
            began = monotonic()
            result = job(*arguments)
            self._rested_at = 2 * monotonic() - began
            return result


class WorkerSearch(Search):
    """Surveys of a whole deck have a worker of their own, so that a single hand never waits behind one."""

    def __init__(self) -> None:
        super().__init__()
        self._hands = Worker(places=256, seconds=10)
        self._decks = Worker(places=16, seconds=60)
        self._loop = LoopShare()
        self._under_way: dict[PoolKey, Any] = {}

    def on_hand(self, count: int, job: Callable[..., T], *arguments: Any) -> T:
        return (self._hands if count > QUICK_CARDS else self._loop).run(job, *arguments)

    def on_win(self, count: int, job: Callable[..., T], *arguments: Any) -> T:
        return self._hands.run(job, *arguments) if count > QUICK_CARDS else job(*arguments)

    def on_text(self, job: Callable[..., T], *arguments: Any) -> T:
        return self._hands.run(job, *arguments)

    def on_many_hands(self, job: Callable[..., T], *arguments: Any) -> T:
        return self._decks.run(job, *arguments)

    def _survey(self, key: PoolKey) -> Pool:
        """Thirty pupils who open the same link share one survey."""
        shared = self._under_way.get(key)
        if shared is None:
            shared = self._under_way[key] = AsyncResult()
            try:
                shared.set(super()._survey(key))
            except Exception as fault:
                shared.set_exception(fault)
            finally:
                del self._under_way[key]
        pool: Pool = shared.get()
        return pool

    def stop(self) -> None:
        self._hands.stop()
        self._decks.stop()
