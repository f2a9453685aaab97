"""One hand on one table: the moves made, the ways found, the hints taken and the mistakes."""

from msgspec import Struct, field

from solver import check
from solver.cards import cards_of
from solver.expression import Step, written
from solver.rules import objection
from webapp.game import intents
from webapp.game.people.attempts import Attempt, Ending, Mistake
from webapp.game.refusal import ForbiddenStep, Refused, WrongAnswer
from webapp.game.table.deal import Deal
from webapp.game.table.hints import LADDER, Hint, Rung, hint_for, is_for_infants
from webapp.game.table.ideas import Aim
from webapp.game.table.mistakes import mistake_in, note, wrong_value
from webapp.game.table.position import Play, piles_after, plays_of, value_of
from webapp.game.world import World


class Table(Struct):
    deal: Deal
    plays: list[Play] = field(default_factory=list)
    found: dict[int, str] = field(default_factory=dict)  # each way's index, and how the player first wrote it
    way: int | None = None  # the way that lies solved on the table
    is_repeat: bool = False
    hint: Hint | None = None
    last_aim: Aim | None = None
    hints_taken: int = 0
    saw_solution: bool = False
    mistakes: list[Mistake] = field(default_factory=list)

    @property
    def winning_ending(self) -> Ending:
        return "shown" if self.saw_solution else "helped" if self.hints_taken else "unaided"

    def attempt(self, mode: str, ms: int, otherwise: Ending = "gave_up") -> Attempt:
        """`otherwise` is its ending if no way has been found."""
        deal, answer = self.deal, next(iter(self.found.values()), None)
        ending = self.winning_ending if answer else otherwise
        how = (ms, ending, answer, deal.best_way, self.hints_taken, list(self.mistakes))
        return Attempt(mode, deal.cards, deal.rules, deal.level, *how)

    def act(self, intent: intents.Intent, world: World) -> None:
        """Apply a change to the cards. A refusal leaves them as they were."""
        if isinstance(intent, intents.Again):
            if self.way is None or len(self.found) == len(self.deal.ways):
                raise Refused("no_other_way")
            self.clear_if_solved()
        elif self.way is not None:
            raise Refused("not_playing")
        elif isinstance(intent, intents.Answer):
            self.answer(intent.text, world)
        else:
            self._lay(self._plays_after(intent), world)

    def answer(self, text: str, world: World) -> None:
        """A whole answer is about the cards as dealt, whatever lies on the table."""
        deal = self.deal
        verdict = check(deal.cards, text, deal.rules, steps=True)
        if verdict.expression is None or not verdict.ok:
            is_noted = note(self.mistakes, mistake_in(verdict, text, deal.rules))
            raise WrongAnswer(verdict, text, deal.rules.target, is_noted)
        self._lay(plays_of(verdict.expression, dict(enumerate(cards_of(deal.cards)))), world)

    def clear_if_solved(self) -> None:
        if self.way is not None:
            self.plays, self.way = [], None

    def _plays_after(self, intent: intents.Intent) -> list[Play]:
        match intent:
            case intents.Move(left=left, op=op, right=right):
                if left == right:
                    raise Refused("same_card")
                return self._allowed([*self.plays, Play(self._place_of(left), op, self._place_of(right))])
            case intents.Undo() | intents.Restart():
                if not self.plays:
                    raise Refused("nothing_to_undo")
                return self.plays[:-1] if isinstance(intent, intents.Undo) else []
            case intents.Swap():
                if not self.plays or self.plays[-1].op not in "-/":
                    raise Refused("nothing_to_swap")
                *earlier, last = self.plays
                return self._allowed([*earlier, Play(last.left, last.op, last.right, not last.swapped)])
        raise Refused("not_here")

    def _place_of(self, card_id: str) -> int:
        emptied = [play.left for play in self.plays]
        for place in range(len(self.deal.cards)):
            if place not in emptied and self.deal.card_id(place) == card_id:
                return place
        raise Refused("no_such_card")

    def _allowed(self, plays: list[Play]) -> list[Play]:
        step = piles_after(self.deal.cards, plays)[plays[-1].right]
        assert isinstance(step, Step)
        try:
            cause = objection(self.deal.rules, plays[-1].op, value_of(step))
        except ZeroDivisionError:
            raise Refused("divide_by_zero") from None
        if cause:
            raise ForbiddenStep(cause, step)
        return plays

    def _lay(self, plays: list[Play], world: World) -> None:
        deal = self.deal
        last, *others = piles_after(deal.cards, plays).values()
        if not others and value_of(last) == deal.rules.target:
            has_one_way = len(deal.ways) == 1
            way = 0 if has_one_way else world.search.on_win(len(deal.cards), Deal.way_taken, deal, last)
            self.way = way
            self.is_repeat = way in self.found
            self.found.setdefault(way, written(last))
        elif not others:
            note(self.mistakes, wrong_value(last, deal.rules.target))
        self.plays, self.hint = plays, None

    def lead(self, world: World) -> None:
        """Show the next move, without counting it as a hint."""
        self.hint = self._hint_on(LADDER.index("move"), world)

    def _hint_on(self, rung: int, world: World) -> Hint:
        return world.search.on_hand(len(self.deal.cards), hint_for, self.deal, self.plays, self.found, rung)

    def give_hint(self, world: World, highest: Rung = "solution") -> None:
        """The next rung for this position, no higher than `highest`."""
        if self.way is not None:
            raise Refused("not_playing")

        def on_rung(rung: int) -> Hint:
            return self._hint_on(min(rung, LADDER.index(highest)), world)

        hint = on_rung(LADDER.index(self.hint.kind) + 1 if self.hint and self.hint.kind in LADDER else 0)
        if hint.kind == "aim" and (hint.aim == self.last_aim or is_for_infants(self.deal)):
            hint = on_rung(1)
        self.saw_solution |= hint.kind == "solution"
        self.hints_taken += hint != self.hint
        self.hint, self.last_aim = hint, hint.aim or self.last_aim
