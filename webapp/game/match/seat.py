"""One place in a match, and how each round went there."""

from msgspec import Struct, field

from webapp.game import intents
from webapp.game.match.claims import Claim
from webapp.game.people.classes import Group
from webapp.game.people.faces import Face
from webapp.game.people.records import Attempt
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal
from webapp.game.table.mistakes import Mistake, note
from webapp.game.table.table import Table
from webapp.game.world import World


class Partner(Struct, frozen=True):
    """Another child at the same device."""

    name: str
    pupil: str | None = None


class Result(Struct, omit_defaults=True):
    """How one round went. A player who was not there for it has none."""

    found: dict[int, str] = field(default_factory=dict)  # as in Table
    ms: int | None = None  # to the first right answer
    hints: int = 0
    passed: bool = False
    joined_ms: int = 0  # on the round's clock, like `ms` and `passed_ms`
    passed_ms: int | None = None
    mistakes: list[Mistake] = field(default_factory=list)
    claim: Claim | None = None  # in a tournament
    partners: list[Partner] = field(default_factory=list)  # who shared the seat for this round

    @property
    def is_open(self) -> bool:
        return not (self.found or self.passed)

    def table(self, deal: Deal) -> Table:
        """The cards as dealt, with what has been done so far."""
        return Table(deal, found=dict(self.found), hints_taken=self.hints, mistakes=list(self.mistakes))

    def merge(self, other: "Result") -> None:
        """Add what the same player did in the same round from another seat."""
        for way, text in other.found.items():
            self.found.setdefault(way, text)
        for mistake in other.mistakes:
            note(self.mistakes, mistake)
        self.ms = min((ms for ms in (self.ms, other.ms) if ms is not None), default=None)
        self.hints += other.hints
        self.partners = self.partners or other.partners
        self.joined_ms = min(self.joined_ms, other.joined_ms)
        self.passed = (self.passed or other.passed) and not self.found
        self.passed_ms = (self.passed_ms or other.passed_ms) if self.passed else None

    def attempt(self, mode: str, deal: Deal, round_ms: int) -> Attempt:
        ended = next(ms for ms in (self.ms, self.passed_ms, round_ms) if ms is not None)
        return self.table(deal).attempt(mode, ended - self.joined_ms)


class Seat(Struct):
    id: int  # it lasts, whoever holds the seat, and is never used again in its match
    name: str
    holder: str | None  # the profile that plays it, if any does
    face: Face
    is_name_fixed: bool = False  # by the host
    is_trial: bool = False  # the host is only trying it out
    sits_out: str | None = None  # the deal that its holder had already solved from another seat
    pupil: str | None = None  # in a class's room, whose seat it is, whoever holds it
    group: Group | None = None
    partners: list[Partner] = field(default_factory=list)
    rev: int = 0
    table: Table | None = None  # of the last round played, so that a new round need not touch any seat
    results: dict[str, Result] = field(default_factory=dict)  # by the deal's name

    @property
    def names(self) -> list[str]:
        return [self.name, *(partner.name for partner in self.partners)]

    @property
    def full_name(self) -> str:
        return " & ".join(self.names)

    def result_in(self, deal: Deal) -> Result:
        """An empty one, which is not kept, if it has none."""
        return self.results.get(deal.name) or Result()

    def part_from(self, profile: str) -> None:
        self.partners = [partner for partner in self.partners if partner.pupil != profile]

    def forget_partner(self, profile: str) -> None:
        """The work stays marked as shared."""
        self.part_from(profile)
        for result in self.results.values():
            result.partners = [Partner("–") if each.pupil == profile else each for each in result.partners]

    def table_for(self, deal: Deal) -> Table:
        if self.table and self.table.deal.name == deal.name:
            return self.table
        return self.results[deal.name].table(deal) if deal.name in self.results else Table(deal)

    def cards_left(self, deal: Deal) -> int:
        is_on_it = self.table and self.table.deal.name == deal.name
        return len(deal.cards) - (len(self.table.plays) if self.table and is_on_it else 0)

    def has_solved(self, deal: Deal) -> bool:
        result = self.results.get(deal.name)
        return result is not None and bool(result.found)

    def has_finished(self, deal: Deal) -> bool:
        result = self.results.get(deal.name)
        return self.sits_out == deal.name or (result is not None and (bool(result.found) or result.passed))

    def absorb(self, spare: "Seat", deal: Deal | None) -> None:
        """Become one with the seat that the same pupil has on another device, and go to that device."""
        tables = [seat.table_for(deal) for seat in (spare, self)] if deal else []
        for name, result in spare.results.items():
            if name in self.results:
                self.results[name].merge(result)
            else:
                self.results[name] = result
        if deal and deal.name in self.results:
            self.table = self.results[deal.name].table(deal)
            # The cards stay as they lie on that device, unless a win lies on the other.
            lying = next((table for table in tables if table.way is not None), tables[0])
            self.table.plays, self.table.way = lying.plays, lying.way
        self.partners = self.partners or spare.partners
        self.holder, self.is_trial = spare.holder, self.is_trial and spare.is_trial
        self.sits_out = None if deal and self.has_solved(deal) else spare.sits_out
        # Past both revs, so that no move meant for either seat can land.
        self.rev += spare.rev + 1

    def play(self, intent: intents.Intent, deal: Deal, ms: int, world: World) -> None:
        self.table = table = self.table_for(deal)
        result = self.results.setdefault(deal.name, Result())
        result.partners = result.partners or list(self.partners)
        result.mistakes = table.mistakes  # one list, since a wrong answer is noted and then raised
        match intent:
            case intents.Skip():
                if self.has_finished(deal):
                    raise Refused("not_playing")
                result.passed, result.passed_ms = True, ms
            case intents.AskHint():
                if len(deal.cards) < 3 or table.found:
                    raise Refused("no_hints")
                # With any more than this, the hints would spell out the whole solution.
                table.give_hint(world, highest="move" if len(deal.cards) > 3 and not table.plays else "aim")
            case _:
                table.act(intent, world)
                result.passed, result.passed_ms = False, None
        if table.found and result.ms is None:
            result.ms = ms
        result.found, result.hints = table.found, table.hints_taken
        self.rev += intent.changes_table
