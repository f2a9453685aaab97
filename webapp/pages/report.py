"""A room's report, for its host only."""

from collections.abc import Iterator
from datetime import UTC, datetime
from statistics import median

from flask import Blueprint, Response, abort
from flask_babel import gettext as _
from flask_babel import pgettext

from webapp import identity
from webapp.game.match.names import sort_key
from webapp.game.match.room import Room
from webapp.game.match.seat import Result, Seat
from webapp.game.match.standings import Standing, hand_summaries, standings
from webapp.game.match.team_room import TeamRoom
from webapp.game.match.tournament import Tournament
from webapp.live.services import Services
from webapp.pages.certificates import certificates, stage_reached
from webapp.pages.documents import render_document
from webapp.pages.spreadsheet import download
from webapp.sheets.workbook import Cell, Row
from webapp.store import matches
from webapp.store.match_file import MatchFile
from webapp.wording.names import LEVEL_NAMES, TEAM_NAMES
from webapp.wording.setups import describe_mistake, describe_rules
from webapp.wording.verdicts import pretty

ROUNDS_A_TABLE = 5  # as many as fit across a printed page


def _by_name(room: Room) -> list[Standing]:
    return sorted(standings(room), key=lambda standing: sort_key(standing.seat.name))


def _part_played(room: Room, seat: Seat) -> str:
    """Their team, or how far they got."""
    if isinstance(room, TeamRoom) and seat.id in room.team_of:
        return str(TEAM_NAMES[room.team_of[seat.id]])
    return stage_reached(room, seat) if isinstance(room, Tournament) else ""


def blueprint(services: Services) -> Blueprint:
    db, pages = services.db, Blueprint("report", __name__)
    pages.add_app_template_filter(pretty)

    def own_room(room_id: str) -> Room:
        is_own = matches.is_owned_by(db, identity.profile(db), room_id)
        room = MatchFile(db).read(room_id) if is_own else None
        if not isinstance(room, Room):
            abort(
                404,
                _("There is no such report. A report opens only for its own teacher."),
            )
        return room

    @pages.get("/report/<room_id>")
    def page(room_id: str) -> Response:
        room = own_room(room_id)
        text = render_document(
            "report.html",
            room=room,
            when=datetime.fromtimestamp(room.played_at, UTC),
            pupils=_by_name(room),
            hands=hand_summaries(room),
            kept_days=None if room.class_id else matches.KEPT_DAYS,
            across=ROUNDS_A_TABLE,
            median=median,
            part_played=_part_played,
            teams=list(zip(TEAM_NAMES, room.totals, strict=False)) if isinstance(room, TeamRoom) else [],
            describe_mistake=describe_mistake,
        )
        return Response(text)

    @pages.get("/report/<room_id>/certificates")
    def certificates_page(room_id: str) -> Response:
        room = own_room(room_id)
        if not isinstance(room, Tournament):
            abort(404, _("Only a tournament has certificates."))
        made = certificates(room) if room.phase == "over" else []
        day = datetime.fromtimestamp(room.played_at).date()
        return Response(render_document("certificates.html", room=room, certificates=made, day=day))

    @pages.get("/report/<room_id>.<any(csv, xlsx):kind>")
    def sheet(room_id: str, kind: str) -> Response:
        room = own_room(room_id)
        name = f"twenty-four-{datetime.fromtimestamp(room.played_at):%Y-%m-%d}-{room.code}"
        return download(name, kind, _rows(room), services.search)

    return pages


def _rows(room: Room) -> Iterator[list[Row]]:
    """Programs read these columns by their places, so new ones go at the end."""

    def for_each_round(*columns: str) -> Iterator[str]:
        for number, deal in enumerate(room.played, 1):
            hand = _("Round %(n)s (%(cards)s)", n=number, cards=" ".join(map(str, deal.cards)))
            yield from (_("%(hand)s: %(column)s", hand=hand, column=column) for column in columns)

    yield [
        [
            *(_("Name"), _("Right answers"), _("Points"), _("Hints")),
            *for_each_round(pgettext("column", "Answer"), _("Seconds"), _("Hints")),
            *(_("Date"), _("Rules"), _("Rounds present"), _("Wrong answers"), _("Passes")),
            *for_each_round(_("Level"), _("Result"), _("Wrong answers")),
            *([] if room.mode == "room" else [_("Team") if room.options.teams else _("Tournament")]),
        ]
    ]
    rules, day = room.options.setup.rules, datetime.fromtimestamp(room.played_at).date()
    levels = [str(LEVEL_NAMES[deal.level]) if deal.level else None for deal in room.played]
    outcomes = {"solved": _("Solved"), "passed": _("Passed"), "missed": _("Missed"), "absent": _("Absent")}
    for pupil in _by_name(room):
        row: list[Cell] = [" & ".join(pupil.names), len(pupil.times), pupil.points, pupil.hints]
        for result in pupil.results:
            row += _answer_cells(result, rules.target)
        row += [day, describe_rules(rules), pupil.present, pupil.wrong_answers, pupil.passes]
        for level, result, outcome in zip(levels, pupil.results, pupil.outcomes, strict=True):
            mistakes = map(describe_mistake, result.mistakes if result else [])
            row += [level, outcomes[outcome], " | ".join(f"{text} ({fault})" for text, fault in mistakes)]
        yield [row if room.mode == "room" else [*row, _part_played(room, pupil.seat)]]


def _answer_cells(result: Result | None, target: int) -> list[Cell]:
    if result is None:
        return ["", None, None]
    # As an equation, which no spreadsheet takes for a date or a number.
    answers = " | ".join(f"{pretty(text)} = {target}" for text in result.found.values())
    return [answers, None if result.ms is None else round(result.ms / 1000, 1), result.hints]
