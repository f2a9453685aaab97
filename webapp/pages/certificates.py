"""What each player of a tournament can be praised for. It says only what their record shows."""

from collections import Counter

from flask_babel import gettext as _
from flask_babel import ngettext
from msgspec import Struct

from webapp.game.match.seat import Seat
from webapp.game.room.room import Room
from webapp.game.room.tournament.contest import worth
from webapp.game.room.tournament.format import Tournament
from webapp.game.table.deal import Deal

HARD = 3  # points


class Certificate(Struct):
    seat: Seat
    honour: str
    deed: str
    best: tuple[Deal, str] | None  # the hardest hand that they solved, with their own answer


def stage_reached(room: Room, tournament: Tournament, seat: Seat) -> str:
    titles: dict[str, str] = {"champion": _("Champion"), "final": _("Finalist"), "semi": _("Semi-finalist")}
    return titles.get(
        "champion" if seat.id == tournament.champion else tournament.contest(room).reached(seat.id), ""
    )


def certificates(room: Room, tournament: Tournament) -> list[Certificate]:
    """The champion's first. Someone who was there for no hand has none."""
    order = dict.fromkeys([*tournament.contest(room).order, *(seat.id for seat in room.counted_seats)])
    taken = Counter(seat for deal in room.played for seat in room.points_in(deal))
    seats = map(room.seat, order)
    made = (_certificate(room, seat, taken[seat.id], stage_reached(room, tournament, seat)) for seat in seats)
    return [each for each in made if each]


def _certificate(room: Room, seat: Seat, taken: int, reached: str) -> Certificate | None:
    played = {deal: result for deal in room.played if (result := room.results.of(deal).get(seat.id))}
    solved = [deal for deal in played if played[deal].is_solved]
    hardest = max(solved, key=worth, default=None)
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
    best = (hardest, played[hardest].answer or "") if hardest else None
    return Certificate(seat, reached or honour, deed, best)
