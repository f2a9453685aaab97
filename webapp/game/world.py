"""All that a game needs from outside itself."""

from dataclasses import dataclass
from random import Random
from typing import Any

from webapp.game.search import Search

View = dict[str, Any]


@dataclass
class World:
    now: int  # milliseconds on a monotonic clock
    random: Random
    search: Search
