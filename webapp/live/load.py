"""Whether there is room for one more player. It goes by the loop's lag, since quiet sockets are free."""

MOST_LAG_MS = 40
LONGEST_COUNTED_MS = 200  # so that one stall, as for a report, is not taken for a crowd
SMOOTHING_MS = 2000
ALWAYS_ROOM_FOR = 300  # sockets, so that a slow laptop never turns away part of a class
REMEMBERED_MS = 600_000  # after which a player who has left is a newcomer again
SHORTEST_WAIT = 0.001  # seconds; on Windows, gevent warns of any shorter timer


class Load:
    def __init__(self) -> None:
        self._lag = 0.0
        self._measured_at = 0
        self._left_at: dict[str, int] = {}  # by device, the longest ago first

    def note_lag(self, ms: int, now: int) -> None:
        weight = min(now - self._measured_at, LONGEST_COUNTED_MS) / SMOOTHING_MS
        self._lag += weight * (min(ms, LONGEST_COUNTED_MS) - self._lag)
        self._measured_at = now

    def note_leaving(self, device: str, now: int) -> None:
        self._left_at.pop(device, None)
        self._left_at[device] = now
        while now - self._left_at[oldest := next(iter(self._left_at))] > REMEMBERED_MS:
            del self._left_at[oldest]

    def is_full(self, sockets: int) -> bool:
        return sockets > ALWAYS_ROOM_FOR and self._lag > MOST_LAG_MS

    def has_just_played(self, device: str, now: int) -> bool:
        return device in self._left_at and now - self._left_at[device] <= REMEMBERED_MS
