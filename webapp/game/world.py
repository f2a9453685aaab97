"""All that a game needs from outside itself."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field
from random import Random

from solver.rules import Hand
from webapp.game.people.attempts import Attempt
from webapp.game.people.challenges import Challenge
from webapp.game.people.faces import Face
from webapp.game.people.records import Past, Record
from webapp.game.search import Search

Win = tuple[str | None, Hand]  # whose, and the cards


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
    name_and_face: Callable[[str], tuple[str, Face]]  # by profile
    is_named: Callable[[str], bool]  # otherwise its name is made up
    pace_of: Callable[[str], float | None]  # None while too little is known
    challenge: Callable[[str, str], Challenge | None]  # by its id, as a profile may see it
    read_clock: Callable[[], int] | None = None
    records: list[Record] = field(default_factory=list)  # saved with the game
    wins: list[Win] = field(default_factory=list)
    unsaved_wins: Container[Win] = ()  # earlier ones, which the disk refused

    def record(self, record: Record) -> None:
        if not isinstance(record, Attempt) or self.is_fair(record, self.profile):
            self.records.append(record)

    def is_fair(self, attempt: Attempt, profile: str | None) -> bool:
        """A miss is not, on a hand whose right answer could not be saved."""
        if attempt.answer:
            self.wins.append((profile, attempt.cards))
        return bool(attempt.answer) or (profile, attempt.cards) not in self.unsaved_wins

    def new_id(self) -> str:
        return f"{self.random.getrandbits(64):016x}"

    def catch_up(self) -> None:
        """After a search, whose time must not run on a new hand's clock."""
        if self.read_clock:
            self.now = self.read_clock()
