"""All that a game needs from outside itself."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from webapp.game.records import Past, Record
from webapp.game.search import Search

View = dict[str, Any]


@dataclass
class World:
    now: int  # milliseconds on a monotonic clock
    unix_time: float  # for dates only, since the system clock can jump
    random: Random
    search: Search
    past: Past
    daily_secret: bytes
    records: list[Record] = field(default_factory=list)  # saved together with the game
    read_clock: Callable[[], int] | None = None

    def catch_up(self) -> None:
        """After a search, whose time must not run on a new hand's clock."""
        if self.read_clock:
            self.now = self.read_clock()
