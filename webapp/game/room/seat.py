"""One pupil's place in a room."""

from msgspec import Struct, field

from solver.expression import Expression, value, written
from webapp.game import intents
from webapp.game.deal import Deal
from webapp.game.position import piles_after
from webapp.game.refusal import Refused
from webapp.game.room.options import Options
from webapp.game.table import Table
from webapp.game.world import World

MISTAKES_KEPT = 3


class Result(Struct, omit_defaults=True):
    """How one round went. A pupil who was not there for it has none."""

    found: dict[int, str] = field(default_factory=dict)  # as in Table
    ms: int | None = None  # to the first right answer
    hints: int = 0
    passed: bool = False
    mistakes: dict[str, str] = field(default_factory=dict)  # what each wrong answer came to, and its text


class Seat(Struct):
    number: int
    name: str
    is_name_fixed: bool = False  # by the host
    sits_out: str | None = None  # the deal that this device had already solved from another seat
    rev: int = 0
    table: Table | None = None  # of the last round played, so that a new round need not touch any seat
    results: dict[str, Result] = field(default_factory=dict)  # by the deal's name

    def table_for(self, deal: Deal) -> Table:
        return self.table if self.table and self.table.deal.name == deal.name else Table(deal)

    def has_finished(self, deal: Deal) -> bool:
        result = self.results.get(deal.name)
        return self.sits_out == deal.name or (result is not None and (bool(result.found) or result.passed))

    def absorb(self, spare: "Seat", deal: Deal | None) -> None:
        """Take over what the same pupil did from a spare seat on another device."""
        if deal and deal.name in spare.results and not self.table_for(deal).found:
            self.table = spare.table
        solved = {name: result for name, result in self.results.items() if result.found}
        self.results = {**self.results, **spare.results, **solved}
        # Past both revs, so that no move meant for either seat can land.
        self.rev += spare.rev + 1

    def play(self, intent: intents.Intent, deal: Deal, options: Options, ms: int, world: World) -> None:
        table, result = self.table_for(deal), self.results.get(deal.name, Result())
        match intent:
            case intents.Skip():
                if self.has_finished(deal):
                    raise Refused("not_playing")
                result.passed = True
            case intents.AskHint():
                if not options.hints or len(deal.cards) < 3 or table.found:
                    raise Refused("no_hints")
                # With any more than this, the hints would spell out the whole solution.
                table.give_hint(world, highest="move" if len(deal.cards) > 3 and not table.plays else "aim")
            case intents.Move() if options.write:
                raise Refused("must_write")
            case _:
                table.act(intent, world)
                result.passed = False
        if table.found and result.ms is None:
            result.ms = ms
        result.found, result.hints = table.found, table.hints_taken
        self.table, self.results[deal.name] = table, result
        self.rev += intent.changes_table
        last, *others = piles_after(deal.cards, table.plays).values()
        if not others and table.way is None:
            self.note_mistake(deal, last)

    def note_mistake(self, deal: Deal, answer: Expression) -> None:
        mistakes = self.results.setdefault(deal.name, Result()).mistakes
        if len(mistakes) < MISTAKES_KEPT:
            mistakes.setdefault(str(value(answer)), written(answer))
