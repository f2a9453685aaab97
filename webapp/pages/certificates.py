"""What each player of a tournament can be praised for. It says only what their record shows."""

from flask_babel import gettext as _
from flask_babel import ngettext
from msgspec import Struct

from webapp.game.match.contest import worth
from webapp.game.match.seat import Seat
from webapp.game.match.tournament import Tournament
from webapp.game.table.deal import Deal

HARD = 3  # points


class Certificate(Struct):
    seat: Seat
    honour: str
    deed: str
    best: tuple[Deal, str] | None  # the hardest hand that they solved, with their own answer


def stage_reached(room: Tournament, seat: Seat) -> str:
    titles: dict[str, str] = {"champion": _("Champion"), "final": _("Finalist"), "semi": _("Semi-finalist")}
    return titles.get("champion" if seat.id == room.champion else room.reached(seat.id), "")


def certificates(room: Tournament) -> list[Certificate]:
    """The champion's first. Someone who was there for no hand has none."""
    order = dict.fromkeys([*room.order, *(seat.id for seat in room.counted_seats)])
    made = (_certificate(room, room.seats[seat]) for seat in order)
    return [each for each in made if each]


def _certificate(room: Tournament, seat: Seat) -> Certificate | None:
    played = [deal for deal in room.played if deal.name in seat.results]
    solved = [deal for deal in played if seat.has_solved(deal)]
    taken = sum(seat.id in room.takers.get(deal.name, []) for deal in played)
    hardest, reached = max(solved, key=worth, default=None), stage_reached(room, seat)
    if not (played or reached):
        return None
    if taken:
        honour = _("Quick thinker")
        deed = ngettext("First at the table on %(num)s hand.", "First at the table on %(num)s hands.", taken)
    elif hardest:
        honour = _("Problem solver")
        deed = ngettext("Solved %(num)s hand.", "Solved %(num)s hands.", len(solved))
    else:
        honour = _("Good sport")
        deed = ngettext("Took on %(num)s hand.", "Took on %(num)s hands.", len(played))
    if hardest and worth(hardest) >= HARD:
        honour = _("Cracked a hard one")
    best = (hardest, next(iter(seat.results[hardest.name].found.values()))) if hardest else None
    return Certificate(seat, reached or honour, deed, best)
