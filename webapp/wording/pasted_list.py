"""What to say about a pasted list of hands."""

from typing import assert_never

from flask_babel import gettext as _
from flask_babel import ngettext

from solver.hands import as_typed
from solver.rules import Hand
from webapp.game.dealing.hand_list import MOST_HANDS
from webapp.game.refusal import Refused
from webapp.sheets.pasted_list import MOST_LINES, Choice, Line
from webapp.wording.refusals import explain_refusal


def explain_line(line: Line, choice: Choice) -> str:
    """Why the line was left out, or what was left out of it. Empty for a plain hand."""
    part = line.part
    match line.problem:
        case None:
            sentence = _("Left out: %(parts)s", parts=" · ".join(line.left_out)) if line.left_out else ""
        case "heading":
            sentence = _("Skipped as a heading.")
        case "too_high":
            sentence = _("“%(part)s” is over 100. Put spaces or commas between the cards.", part=part)
        case "too_few" | "too_many" if choice.count:
            sentence = ngettext(
                "%(num)s card, where a hand has %(count)s.",
                "%(num)s cards, where a hand has %(count)s.",
                line.found,
                count=choice.count,
            )
        case "too_few" | "too_many":
            sentence = _("A hand has 2 to 5 cards, with spaces or commas between them.")
        case "gap":
            sentence = _("A card seems to be missing: one of the cells is empty.")
        case "several":
            sentence = _("This line has more than one hand. Give each a line of its own.")
        case "unsure":
            sentence = _("It is not clear which of these numbers are the cards.")
        case "other_target":
            sentence = _("This line asks for %(part)s, which is not the target in these rules.", part=part)
        case "too_long":
            sentence = _("This line is too long to be a hand.")
        case "too_many_hands":
            sentence = _("Left out: a list holds %(most)s hands at most.", most=MOST_HANDS)
        case "too_many_lines":
            sentence = _("Left out, with all below it: a list has %(most)s lines at most.", most=MOST_LINES)
        case "not_a_card":
            sentence = explain_refusal(Refused("not_a_card", part=part))
        case "letter_value":
            sentence = explain_refusal(Refused("letter_value"))
        case "date":
            sentence = _(
                "“%(part)s” is a date. If you typed a fraction there,"
                " format the cell as text and type it again.",
                part=part,
            )
        case _:
            assert_never(line.problem)
    return str(sentence)


def describe_choice(choice: Choice, example: Hand = ()) -> str:
    if example:
        return str(_("Take %(cards)s, and likewise in the other lines", cards=as_typed(example)))
    if choice.columns:
        return str(_("Read as you chose"))
    sentences: dict[int | None, str] = {
        None: _("Take each line as it is"),
        2: _("These are two-card hands"),
        3: _("These are three-card hands"),
        4: _("These are four-card hands"),
        5: _("These are five-card hands"),
    }
    return sentences[choice.count]
