"""A room's report, for its host only."""

from collections.abc import Iterator
from datetime import UTC, datetime
from statistics import median

from flask import Blueprint, Response, abort
from flask_babel import gettext as _
from flask_babel import pgettext

from solver.hands import letter_value
from solver.rules import STANDARD, Hand
from webapp import identity
from webapp.game.dealing.packs import PACKS
from webapp.game.match.seat import Result, Seat
from webapp.game.match.standings import Standing, counted_rounds, hand_summaries, standings
from webapp.game.people.names import sort_key
from webapp.game.room.room import Room
from webapp.game.room.teams import Teams
from webapp.game.room.tournament.format import Tournament
from webapp.game.table.deal import Deal
from webapp.game.table.mistakes import slip_in
from webapp.live.services import Services
from webapp.pages.certificates import certificates, stage_reached
from webapp.pages.documents import render_document
from webapp.pages.spreadsheet import download
from webapp.pages.worksheet_faces import drawn_face, in_text
from webapp.sheets.workbook import Cell, Row
from webapp.store import access, rooms
from webapp.store.room_file import RoomFile
from webapp.wording.names import LEVEL_NAMES, PACK_NAMES, TEAM_NAMES, mode_names
from webapp.wording.setups import describe_hand, describe_mistake, describe_rules
from webapp.wording.verdicts import pretty

ROUNDS_A_TABLE = 5  # as many as fit across a printed page


def _by_name(room: Room) -> list[Standing]:
    return sorted(standings(room), key=lambda standing: sort_key(standing.seat.name))


def _part_played(room: Room, seat: Seat) -> str:
    """Their team, or how far they got."""
    if isinstance(room.format, Tournament):
        return stage_reached(room, room.format, seat)
    team = room.place_of(seat)
    return "" if team is None else str(TEAM_NAMES[team])


def _partners(room: Room, seat: Seat, deals: list[Deal]) -> list[str]:
    """Everyone who shared the seat in one of those rounds."""
    if not room.format.has_shared_seats:
        return []
    partners = (each for deal in deals for each in room.results.partners(deal, seat.id))
    return [room.venue.seat(each).name for each in dict.fromkeys(partners)]


def _targets(room: Room) -> set[int]:
    results = (result for deal in room.played for result in room.results_in(deal).values())
    return {deal.rules.target for deal in room.played} | {result.rules.target for result in results}


def _changes_target(room: Room) -> bool:
    setup = room.options.setup
    is_by_pack = bool(setup.dealing.pack and PACKS[setup.dealing.pack].changes_target)
    return is_by_pack or bool(_targets(room) - {setup.rules.target})


def _played_with(room: Room) -> str:
    """Its pack or its rules, naming no target that does not hold for every hand."""
    setup = room.options.setup
    if setup.dealing.pack:
        return str(PACK_NAMES[setup.dealing.pack])
    make, *others = describe_rules(setup.rules).split(" · ")
    return " · ".join([_("A target for each hand") if _changes_target(room) else make, *others])


def _listed(cards: Hand) -> str:
    """With spaces, where those are enough to tell the cards apart."""
    is_plain = all(isinstance(card, int) and card >= 0 for card in cards)
    return " ".join(map(str, cards)) if is_plain else describe_hand(cards)


def _mistakes_in(result: Result | None) -> list[tuple[str, str]]:
    """What was written, and what was wrong with it."""
    if result is None:
        return []
    return [describe_mistake(each, slip_in(each, result.cards, result.rules)) for each in result.mistakes]


def blueprint(services: Services) -> Blueprint:
    db, pages = services.db, Blueprint("report", __name__)
    pages.add_app_template_filter(pretty)
    pages.add_app_template_filter(letter_value)

    def own_room(room_id: str) -> Room:
        found = access.hosted_game(db.sql, room_id, identity.profile(db))
        room = found and RoomFile(db, found[0]).read(services.world(""), found[1])
        if not isinstance(room, Room):
            abort(
                404,
                _("There is no such report. A report opens only for its own teacher."),
            )
        return room

    @pages.get("/report/<room_id>")
    def page(room_id: str) -> Response:
        room = own_room(room_id)
        pupils = _by_name(room)
        counted = counted_rounds(pupils)
        text = render_document(
            "report.html",
            room=room,
            when=datetime.fromtimestamp(room.played_at, UTC),
            pupils=pupils,
            counted=counted,
            hands=[hand for hand in hand_summaries(room) if hand.number - 1 in counted],
            kept_days=None if room.venue.class_id else rooms.KEPT_DAYS,
            across=ROUNDS_A_TABLE,
            median=median,
            shows_targets=_targets(room) != {STANDARD.target},
            played_with=_played_with(room),
            part_played=_part_played,
            partners=_partners,
            teams=list(zip(TEAM_NAMES, room.format.totals(room), strict=False))
            if isinstance(room.format, Teams)
            else [],
            mistakes_in=_mistakes_in,
        )
        return Response(text)

    @pages.get("/report/<room_id>/certificates")
    def certificates_page(room_id: str) -> Response:
        room = own_room(room_id)
        if not isinstance(room.format, Tournament):
            abort(404, _("Only a tournament has certificates."))
        made = certificates(room, room.format) if room.phase == "over" else []
        day = datetime.fromtimestamp(room.played_at).date()
        typeset = {"drawn_face": drawn_face, "in_text": in_text}
        return Response(
            render_document("certificates.html", room=room, certificates=made, day=day, **typeset)
        )

    @pages.get("/report/<room_id>.<any(csv, xlsx):kind>")
    def sheet(room_id: str, kind: str) -> Response:
        room = own_room(room_id)
        name = f"twenty-four-{datetime.fromtimestamp(room.played_at):%Y-%m-%d}-{room.venue.code}"
        return download(name, kind, {_("Report"): _rows(room)})

    return pages


def _rows(room: Room) -> Iterator[list[Row]]:
    """Programs read these columns by their places, so new ones go at the end."""

    def for_each_round(*columns: str) -> Iterator[str]:
        for number, deal in enumerate(room.played, 1):
            hand = _("Round %(n)s (%(cards)s)", n=number, cards=_listed(deal.cards))
            yield from (_("%(hand)s: %(column)s", hand=hand, column=column) for column in columns)

    has_targets, played_with = _changes_target(room), _played_with(room)
    yield [
        [
            *(_("Name"), _("Right answers"), _("Points"), _("Hints")),
            *for_each_round(pgettext("column", "Answer"), _("Seconds"), _("Hints")),
            *(_("Date"), _("Rules"), _("Rounds present"), _("Wrong answers"), _("Skips")),
            *for_each_round(_("Level"), _("Result"), _("Wrong answers")),
            *(
                []
                if room.played_as == "room"
                else [_("Team") if isinstance(room.format, Teams) else mode_names()[room.played_as]]
            ),
            *(for_each_round(_("Hand"), _("Target")) if has_targets else []),
        ]
    ]
    day = datetime.fromtimestamp(room.played_at).date()
    levels = [str(LEVEL_NAMES[deal.level]) if deal.level else None for deal in room.played]
    outcomes = {"solved": _("Solved"), "passed": _("Skipped"), "missed": _("Missed"), "absent": _("Absent")}
    pupils = _by_name(room)
    counted = counted_rounds(pupils)
    for pupil in pupils:
        row: list[Cell] = [
            " & ".join([pupil.seat.name, *_partners(room, pupil.seat, room.played)]),
            len(pupil.times),
            pupil.points,
            pupil.hints,
        ]
        for result in pupil.results:
            row += _answer_cells(result)
        row += [
            day,
            played_with,
            pupil.present_for(counted),
            pupil.wrong_answers,
            pupil.outcomes.count("passed"),
        ]
        for at, (result, outcome) in enumerate(zip(pupil.results, pupil.outcomes, strict=True)):
            mistakes = _mistakes_in(result)
            told = outcomes[outcome] if at in counted else None
            row += [levels[at], told, " | ".join(f"{text} ({fault})" for text, fault in mistakes)]
        if room.played_as != "room":
            row.append(_part_played(room, pupil.seat))
        for result in pupil.results if has_targets else ():
            row += [describe_hand(result.cards), result.rules.target] if result else [None, None]
        yield [row]


def _answer_cells(result: Result | None) -> list[Cell]:
    if result is None:
        return ["", None, None]
    # As an equation, which no spreadsheet takes for a date or a number.
    answers = " | ".join(f"{pretty(text)} = {result.rules.target}" for text in result.ways.values())
    return [answers, result.ms // 100 / 10 if result.is_solved else None, result.hints]
