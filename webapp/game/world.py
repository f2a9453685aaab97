"""All that a game needs from outside itself."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random

from webapp.game.people.classes import Pupil
from webapp.game.people.faces import Face, Person
from webapp.game.people.records import Past, Record
from webapp.game.search import Search


@dataclass
class World:
    now: int  # milliseconds on a monotonic clock
    unix_time: float  # for dates only, since the system clock can jump
    random: Random
    search: Search
    profile: str  # whose game it is
    past: Past
    daily_secret: bytes
    suggest_names: Callable[[], Iterable[tuple[str, Face]]]  # in the language of whoever is asking
    person: Callable[[str], Person]  # by profile
    name_of: Callable[[str], str]  # likewise: the nickname, or a made-up name
    roll_of: Callable[[str], list[Pupil]]  # by class
    pace_of: Callable[[str], float | None]  # by profile; None while too little is known
    records: list[tuple[str, Record]] = field(default_factory=list)  # by profile; saved with the game
    read_clock: Callable[[], int] | None = None

    def record(self, record: Record, profile: str | None = None) -> None:
        self.records.append((profile or self.profile, record))

    def catch_up(self) -> None:
        """After a search, whose time must not run on a new hand's clock."""
        if self.read_clock:
            self.now = self.read_clock()
