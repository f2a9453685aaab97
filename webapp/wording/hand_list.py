"""What to say about a line of a pasted list of hands."""

from flask_babel import gettext as _

from webapp.game.dealing.hand_list import MOST_HANDS
from webapp.sheets.hand_list import MOST_LINES, Line


def explain_line(line: Line) -> str:
    """Why the line was left out, or what was dropped from it. Empty for a plain hand."""
    part = line.part
    match line.problem:
        case None:
            sentence = _("“%(part)s” was taken as a row number.", part=part) if part else ""
        case "heading":
            sentence = _("Skipped as a heading.")
        case "too_high":
            sentence = _("“%(part)s” is over 100. Put spaces or commas between the cards.", part=part)
        case "too_few":
            sentence = _("Too few cards: a hand has 2 to 5, with spaces or commas between them.")
        case "too_many":
            sentence = _("Too many cards: a hand has 2 to 5, and each hand has a line of its own.")
        case "gap":
            sentence = _("A card seems to be missing: one of the cells is empty.")
        case "extra_cell":
            sentence = _(
                "“%(part)s” stands apart from the hand. Delete it, or join it to the cards.", part=part
            )
        case "row_number":
            sentence = _(
                "“%(part)s” could be a row number or a card. "
                "Delete the row numbers, or put the hands in another order.",
                part=part,
            )
        case "other_target":
            sentence = _("This line asks for %(part)s, which is not the target in these rules.", part=part)
        case "too_long":
            sentence = _("This line is too long to be a hand.")
        case "too_many_hands":
            sentence = _("Left out: a list holds %(most)s hands at most.", most=MOST_HANDS)
        case "too_many_lines":
            sentence = _("Left out, with all below it: a list has %(most)s lines at most.", most=MOST_LINES)
        case _:
            sentence = _(
                "“%(part)s” is not a card. Use whole numbers from 0 to 100, or A, J, Q, K.", part=part
            )
    return str(sentence)
