"""What each player of a tournament can be praised for. It says only what their record shows."""

from collections import Counter
from itertools import cycle

from flask_babel import gettext as _
from flask_babel import ngettext
from msgspec import Struct

from solver.cards import card_of
from solver.rules import Hand
from webapp.game.dealing.pack_hands import pack_of_hand, predicted_seconds
from webapp.game.dealing.pool import SUITS
from webapp.game.match.seat import Result, Seat
from webapp.game.room.room import Room
from webapp.game.room.tournament.contest import worth
from webapp.game.room.tournament.format import Tournament
from webapp.game.table.deal import Deal

HARD = 3  # points


class ShownHand(Struct):
    cards: Hand
    suits: str
    target: int
    answer: str | None  # their own
    pack: str | None


class Certificate(Struct):
    seat: Seat
    honour: str
    deed: str
    hand: ShownHand | None  # the hardest that they solved, or else the easiest that they met, to try at home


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

    def hardness(deal: Deal) -> tuple[int, float]:
        return worth(deal), predicted_seconds(played[deal].cards, played[deal].rules) or 0

    hardest = max(solved, key=hardness, default=None)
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
    shown = hardest or min((deal for deal in played if played[deal].solution), key=hardness, default=None)
    return Certificate(seat, reached or honour, deed, _shown(played[shown]) if shown else None)


def _shown(result: Result) -> ShownHand:
    """Among negative cards, those are the red ones."""
    are_negative = [card_of(card).ratio[0] < 0 for card in result.cards]
    red, others = cycle("hd"), cycle("sc" if any(are_negative) else SUITS)
    suits = "".join(next(red if is_negative else others) for is_negative in are_negative)
    pack = pack_of_hand(result.cards, result.rules)
    return ShownHand(result.cards, suits, result.rules.target, result.answer, pack)
