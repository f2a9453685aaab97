"""Whether there is room for one more player. Nobody is put out, so the gate must shut in good time."""

import time
from collections import Counter
from collections.abc import Callable

import gevent

MOST_WAIT_MS = 40
# Of one core. Waits stay short until the core is all but full, and those who are turned away cost time too.
MOST_BUSY = 0.75
READING_SECONDS = 0.05
LONGEST_COUNTED_MS = 200  # so that one stall, as for a report, is not taken for a crowd
SMOOTHING_MS = 2000
CALM_MS = 2000  # within both limits, before the gate opens again
FOLLOWING_MS = 5000  # by when a newcomer has begun to move, and the readings show it
PLACES_KEPT_MS = 1000  # so that a class can come in together
ALWAYS_ROOM_FOR = 300  # devices, so that a slow laptop never turns away part of a class
MOST_WAITING = 300  # open sockets that have been told `full`
REMEMBERED_MS = 600_000  # after which a player who has left is a newcomer again
SHORTEST_WAIT = 0.001  # seconds; on Windows, gevent warns of any shorter timer


class Load:
    """Each good reading makes a few places, and each arrival takes one. With no readings, nobody is added."""

    def __init__(self) -> None:
        self._wait_ms = self._busy = self._places = 0.0
        self._shown = 0.0  # how many players the readings are of: they trail the arrivals
        self._read_at = self._shut_until = 0
        self._playing: Counter[str] = Counter()  # tabs in a game, by device
        self._left_at: dict[str, int] = {}  # by device, the longest ago first
        self.waiting: set[object] = set()  # connections

    @property
    def is_crowded(self) -> bool:
        return len(self.waiting) >= MOST_WAITING

    def keep_reading(self, clock: Callable[[], int]) -> None:
        """Waits as a move does: for the loop to come round, and then in gevent's queue of callbacks."""
        while True:
            began, cpu = clock(), time.process_time()
            gevent.sleep(READING_SECONDS)
            gevent.sleep(0)
            now = clock()
            ms = max(1, now - began)
            self.note_reading(ms - 1000 * READING_SECONDS, 1000 * (time.process_time() - cpu) / ms, now)

    def note_reading(self, wait_ms: float, busy: float, now: int) -> None:
        ms, self._read_at = min(now - self._read_at, LONGEST_COUNTED_MS), now
        self._wait_ms += (min(wait_ms, LONGEST_COUNTED_MS) - self._wait_ms) * ms / SMOOTHING_MS
        self._busy += (busy - self._busy) * ms / SMOOTHING_MS
        self._shown += (len(self._playing) - self._shown) * ms / FOLLOWING_MS
        strain = max(self._wait_ms / MOST_WAIT_MS, self._busy / MOST_BUSY)
        if strain >= 1:
            self._shut_until = now + CALM_MS
        # The nearer the limit, the slower. Those who do not yet show are taken to cost as much as the rest.
        each_ms = (self._shown - strain * max(len(self._playing), self._shown)) / FOLLOWING_MS
        if now < self._shut_until or each_ms <= 0:
            self._places = 0
        elif wait_ms <= MOST_WAIT_MS:
            self._places = min(self._places + each_ms * ms, max(1, each_ms * PLACES_KEPT_MS))

    def has_room_for(self, device: str, now: int) -> bool:
        if len(self._playing) < ALWAYS_ROOM_FOR or self._places >= 1 or device in self._playing:
            return True
        return device in self._left_at and now - self._left_at[device] <= REMEMBERED_MS

    def note_arrival(self, device: str) -> None:
        if device not in self._playing:
            self._places = max(0, self._places - 1)
        self._playing[device] += 1

    def note_leaving(self, device: str, now: int) -> None:
        self._playing[device] -= 1
        if not self._playing[device]:
            del self._playing[device]
        self._left_at.pop(device, None)
        self._left_at[device] = now
        while now - self._left_at[oldest := next(iter(self._left_at))] > REMEMBERED_MS:
            del self._left_at[oldest]
