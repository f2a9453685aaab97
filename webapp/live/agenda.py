"""What is due when, so that the ticker need not look at every game."""

from heapq import heappop, heappush
from itertools import count
from typing import Protocol


class Timed(Protocol):
    due: int
    is_closed: bool

    def pulse(self, now: int) -> None: ...


class Agenda:
    """An entry is left behind when its time changes, and is passed over when it comes up."""

    def __init__(self) -> None:
        self._entries: list[tuple[int, int, Timed]] = []
        self._order = count()

    def add(self, timed: Timed) -> None:
        heappush(self._entries, (timed.due, next(self._order), timed))

    def take_due(self, now: int) -> list[Timed]:
        """Earliest first."""
        entries, taken = self._entries, []
        while entries and entries[0][0] <= now:
            due, _, timed = heappop(entries)
            if timed.due == due and not timed.is_closed:
                taken.append(timed)
        return list(dict.fromkeys(taken))
