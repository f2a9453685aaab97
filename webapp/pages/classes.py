"""A class's printed pages and its spreadsheet, for its teachers only."""

import time
from collections.abc import Iterator
from typing import Any

from flask import Blueprint, Response, abort, request
from flask_babel import gettext as _
from markupsafe import Markup

from webapp import identity
from webapp.game.people.classes import Pupil
from webapp.game.refusal import Refused
from webapp.live.hub import Hub
from webapp.network import Network, lan_addresses, url_of
from webapp.pages.class_sheets import hand_rows, pupil_rows
from webapp.pages.documents import render_document
from webapp.pages.joining import qr_code, reachable_urls
from webapp.pages.parents import page_about
from webapp.pages.spreadsheet import download
from webapp.store import access, classes, profiles, pupils
from webapp.store.classes import Class
from webapp.wording.friendly_names import name_of


def blueprint(hub: Hub, network: Network) -> Blueprint:
    db, pages = hub.services.db, Blueprint("classes", __name__)

    def own_class(class_id: str) -> Class:
        try:
            school_class = access.open_class(db.sql, class_id, identity.profile(db))
        except Refused:
            abort(404, _("There is no such class, or you are not one of its teachers."))
        classes.note_use(db.sql, class_id, time.time())
        return school_class

    def chosen_pupils(school_class: Class) -> Iterator[Pupil]:
        for pupil in pupils.roll(db.sql, school_class.id):
            if request.args.get("pupil", pupil.profile) == pupil.profile:
                time.sleep(0.001)  # lets the clocks tick
                yield pupil

    def address() -> str:
        """One that works now, or else the one that will once other devices are let in."""
        coming = [url_of(host, network.port) for host in lan_addresses()]
        urls = reachable_urls(network) or coming or [request.host_url.rstrip("/")]
        return request.args["url"] if request.args.get("url") in urls else urls[0]

    def card_for(profile: str, url: str | None) -> dict[str, Any]:
        person, key = profiles.person(db.sql, profile), profiles.key_of(db.sql, profile)
        return {
            "name": name_of(person),
            "face": person.face,
            "key": key,
            "qr": url and Markup(qr_code(f"{url}/me/{key}")),
        }

    @pages.get("/classes/<class_id>/cards")
    def cards(class_id: str) -> Response:
        school_class, url = own_class(class_id), address()
        made = [card_for(pupil.profile, url) for pupil in chosen_pupils(school_class)]
        is_closed = not reachable_urls(network)
        return Response(
            render_document("cards.html", school_class=school_class, cards=made, url=url, is_closed=is_closed)
        )

    @pages.get("/classes/<class_id>/key")
    def teachers_key(class_id: str) -> Response:
        school_class, url = own_class(class_id), address()
        card = card_for(identity.profile(db), None)  # a browser's history would keep a scanned key
        return Response(render_document("teachers-key.html", school_class=school_class, card=card, url=url))

    @pages.get("/classes/<class_id>/parents")
    def parents(class_id: str) -> Response:
        school_class = own_class(class_id)
        children = [page_about(db, school_class, pupil, time.time()) for pupil in chosen_pupils(school_class)]
        today = school_class.day_at(time.time())
        return Response(
            render_document("parents.html", school_class=school_class, children=children, today=today)
        )

    @pages.get("/classes/<class_id>.<any(csv, xlsx):kind>")
    def sheet(class_id: str, kind: str) -> Response:
        school_class = own_class(class_id)
        name = f"twenty-four-class-{school_class.day_at(time.time())}"
        figures, hands = pupil_rows(db, school_class), hand_rows(db, school_class)
        return download(name, kind, {_("Pupils"): figures, _("Hands"): hands})

    @pages.get("/classes/<class_id>/hands.csv")
    def hands(class_id: str) -> Response:
        school_class = own_class(class_id)
        name = f"twenty-four-hands-{school_class.day_at(time.time())}"
        return download(name, "csv", {_("Hands"): hand_rows(db, school_class)})

    return pages
