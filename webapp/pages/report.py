"""A room's report, for its host only."""

from collections.abc import Iterator
from datetime import UTC, datetime
from statistics import median

from flask import Blueprint, Response, abort
from flask_babel import gettext as _
from flask_babel import pgettext

from webapp import identity
from webapp.game.match.room import Room
from webapp.game.match.standings import Standing, hand_summaries, standings
from webapp.pages.documents import render_document
from webapp.pages.spreadsheet import Row, download
from webapp.store import matches
from webapp.store.database import Database
from webapp.store.match_file import MatchFile
from webapp.wording.verdicts import pretty

ROUNDS_A_TABLE = 5  # as many as fit across a printed page


def _by_name(room: Room) -> list[Standing]:
    return sorted(standings(room), key=lambda standing: standing.seat.name.casefold())


def blueprint(db: Database) -> Blueprint:
    pages = Blueprint("report", __name__)
    pages.add_app_template_filter(pretty)

    def own_room(room_id: str) -> tuple[Room, datetime]:
        file = MatchFile(db)
        room = file.read(room_id) if matches.is_owned_by(db, identity.profile(db), room_id) else None
        if not isinstance(room, Room):
            abort(404, _("There is no such report. A report opens only in the browser that hosted the room."))
        return room, datetime.fromtimestamp(file.used_at, UTC)

    @pages.get("/report/<room_id>")
    def page(room_id: str) -> Response:
        room, when = own_room(room_id)
        facts = {"pupils": _by_name(room), "hands": hand_summaries(room), "kept_days": matches.KEPT_DAYS}
        text = render_document(
            "report.html", room=room, when=when, across=ROUNDS_A_TABLE, median=median, **facts
        )
        return Response(text)

    @pages.get("/report/<room_id>.csv")
    def sheet(room_id: str) -> Response:
        room, when = own_room(room_id)
        return download(f"twenty-four-{when:%Y-%m-%d}-{room.code}.csv", _rows(room))

    return pages


def _rows(room: Room) -> Iterator[list[Row]]:
    header = [_("Name"), _("Right answers"), _("Points"), _("Hints")]
    for number, deal in enumerate(room.played, 1):
        hand = _("Round %(n)s (%(cards)s)", n=number, cards=" ".join(map(str, deal.cards)))
        columns = (pgettext("column", "Answer"), _("Seconds"), _("Hints"))
        header += [_("%(hand)s: %(column)s", hand=hand, column=column) for column in columns]
    yield [header]
    target = room.options.setup.rules.target
    for pupil in _by_name(room):
        row: list[str | float | None] = [pupil.seat.name, len(pupil.times), pupil.points, pupil.hints]
        for result in pupil.results:
            # As an equation, which no spreadsheet takes for a date or a number.
            answers = (
                " | ".join(f"{pretty(text)} = {target}" for text in result.found.values()) if result else ""
            )
            seconds = round(result.ms / 1000, 1) if result and result.ms is not None else None
            row += [answers, seconds, result.hints if result else None]
        yield [row]
