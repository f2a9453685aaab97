"""One hand on one table: the cards as dealt, and the moves made with them."""

from msgspec import Struct, field

from solver import Rules, check
from solver.expression import Expression, Step, value
from solver.rules import Hand, objection
from webapp.game import intents
from webapp.game.refusal import Refused
from webapp.game.world import View


class Deal(Struct, frozen=True):
    name: str  # starts each card's id, so that a late move cannot land on another hand
    cards: Hand
    suits: str
    rules: Rules

    def card_id(self, place: int) -> str:
        return f"{self.name}-{place}"

    def view(self) -> View:
        return {"name": self.name, "cards": self.cards, "suits": self.suits, "rules": self.rules}


class Play(Struct, frozen=True):
    """The card at place `left` joins the card at place `right`, where the result stays."""

    left: int
    op: str
    right: int
    swapped: bool = False


class Table(Struct):
    deal: Deal
    plays: list[Play] = field(default_factory=list)

    def piles(self) -> dict[int, Expression]:
        """What lies at each place that still has a card."""
        piles: dict[int, Expression] = dict(enumerate(self.deal.cards))
        for play in self.plays:
            a, b = piles.pop(play.left), piles[play.right]
            piles[play.right] = Step(b, play.op, a) if play.swapped else Step(a, play.op, b)
        return piles

    def solution(self) -> Expression | None:
        """The player's expression, once all the cards make the target."""
        if len(self.plays) < len(self.deal.cards) - 1:
            return None
        (last,) = self.piles().values()
        return last if value(last) == self.deal.rules.target else None

    def act(self, intent: intents.Intent) -> None:
        match intent:
            case intents.Move(left=left, op=op, right=right):
                if left == right:
                    raise Refused("same_card")
                self._lay([*self.plays, Play(self._place_of(left), op, self._place_of(right))])
            case intents.Answer(text=text):
                self._answer(text)
            case intents.Undo() | intents.Restart() if not self.plays:
                raise Refused("nothing_to_undo")
            case intents.Undo():
                self.plays.pop()
            case intents.Restart():
                self.plays.clear()
            case intents.Swap():
                if not self.plays or self.plays[-1].op not in "-/":
                    raise Refused("nothing_to_swap")
                *earlier, last = self.plays
                self._lay([*earlier, Play(last.left, last.op, last.right, not last.swapped)])
            case _:
                raise Refused("not_here")

    def _place_of(self, card_id: str) -> int:
        for place in self.piles():
            if self.deal.card_id(place) == card_id:
                return place
        raise Refused("no_such_card")

    def _lay(self, plays: list[Play]) -> None:
        """Take on `plays` if the rules allow the last of them."""
        step = Table(self.deal, plays).piles()[plays[-1].right]
        try:
            cause = objection(self.deal.rules, plays[-1].op, value(step))
        except ZeroDivisionError:
            raise Refused("divide_by_zero") from None
        if cause:
            raise Refused("not_allowed", cause=cause, step=step)
        self.plays = plays

    def _answer(self, text: str) -> None:
        verdict = check(self.deal.cards, text, self.deal.rules)
        if not verdict.ok or verdict.expression is None:
            raise Refused(verdict.reason, verdict=verdict, text=text, target=self.deal.rules.target)
        self.plays = _plays_of(verdict.expression, self.deal.cards)

    def view(self) -> View:
        deal = self.deal
        return {
            "cards": [
                {"id": deal.card_id(at), "value": str(value(pile))} for at, pile in self.piles().items()
            ],
            "deal": deal.view(),
            "plays": self.plays,
        }


def _plays_of(expression: Expression, cards: Hand) -> list[Play]:
    unused = dict(enumerate(cards))
    plays: list[Play] = []

    def place_of(part: Expression) -> int:
        if isinstance(part, int):
            place = next(place for place, card in unused.items() if card == part)
            del unused[place]
            return place
        plays.append(Play(place_of(part.left), part.op, place_of(part.right)))
        return plays[-1].right

    place_of(expression)
    return plays
