"""How a socket's reader waits."""

from time import time
from typing import Any

from gevent import get_hub
from gevent.hub import Waiter

from webapp.live.load import SHORTEST_WAIT

READ = 1


class OneSocketSelector:
    """The part of a selector that simple-websocket uses. gevent's own starts a timer for every message."""

    def __init__(self) -> None:
        self._loop = get_hub().loop
        self._waiter = Waiter()
        self._watcher: Any = None
        self._timer: Any = None

    def register(self, sock: Any, _events: int, _data: object) -> None:
        if sock.fileno() < 0:
            raise ValueError("the socket is closed")
        self._watcher = self._loop.io(sock.fileno(), READ)

    def select(self, seconds: float) -> bool:
        """False if the time ran out. Each wait is until the next ping, so one timer serves many."""
        until = time() + seconds
        while (left := until - time()) > 0:
            if self._timer is None:
                self._timer = self._loop.timer(max(left, SHORTEST_WAIT))
                self._timer.start(self._lapse)
            self._watcher.start(self._waiter.switch, True)
            try:
                if self._waiter.get():
                    return True
            finally:
                self._watcher.stop()
                self._waiter.clear()
        return False

    def _lapse(self) -> None:
        self._timer.close()
        self._timer = None
        if self._watcher.active:
            self._waiter.switch(False)

    def close(self) -> None:
        for watcher in (self._timer, self._watcher):
            if watcher is not None:
                watcher.close()


class OneWaiterEvent:
    """The part of an event that simple-websocket uses: the reader sets it, and one greenlet waits."""

    def __init__(self) -> None:
        self._loop = get_hub().loop
        self._is_set = False
        self._waiter: Any = None

    def set(self) -> None:
        self._is_set = True
        if waiter := self._waiter:
            self._waiter = None
            self._loop.run_callback(waiter.switch, None)

    def clear(self) -> None:
        self._is_set = False

    def wait(self, timeout: None) -> bool:
        if not self._is_set:
            self._waiter = waiter = Waiter()
            waiter.get()
        return True
