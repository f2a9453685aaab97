"""Where only a whole written answer counts."""

from solver import check
from webapp.game import intents
from webapp.game.refusal import Refused
from webapp.game.table.deal import Deal


def insist_on_writing(intent: intents.Intent, deal: Deal) -> None:
    """Refuses a move, and an answer that is worked in steps. Neither is a mistake."""
    match intent:
        case intents.Move():
            raise Refused("must_write")
        case intents.Answer(text) if _is_working(deal, text):
            raise Refused("must_write")


def _is_working(deal: Deal, text: str) -> bool:
    as_working, as_one = (check(deal.cards, text, deal.rules, steps=steps) for steps in (True, False))
    is_equation = text.count("=") == 1 and as_working.reason == "wrong_step"
    return as_working.reason != as_one.reason and not is_equation
