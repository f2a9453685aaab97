"""The one game page."""

from typing import Any

import msgspec
from flask import Blueprint, Response, abort, jsonify, make_response, render_template, request
from flask_babel import gettext as _

from webapp import identity
from webapp.game.dealing.packs import PACKS
from webapp.game.dealing.setup import Setup
from webapp.game.modes.practice import Practice, StartPractice
from webapp.game.refusal import Refused
from webapp.languages import LANGUAGES, chosen, script_catalogue
from webapp.live.hub import Hub
from webapp.live.requests.people import shown
from webapp.live.requests.waiting import waiting_for
from webapp.pages.assets import asset, build, drawing, manifest, view_styles
from webapp.store import album, earnings, profiles, pupils, teachers

HOME = "practice"  # every other view is served under its own name
PROFILES_IN_PAGE = 5
FELT = "#0b4a31"


def blueprint(hub: Hub) -> Blueprint:
    pages = Blueprint("game", __name__)

    def first_state(profile: str) -> Any:
        """A new player's hand, to play before the socket opens. Nothing keeps it until the page asks."""
        world = hub.services.world(profile)
        linked = (pack.setup for name, pack in PACKS.items() if request.args.to_dict() == {"pack": name})
        setup = next(linked, None) if request.args else world.past.setup()
        is_quick = setup and (setup == Setup() or world.search.is_at_hand(setup))
        if not is_quick or hub.game_of(profile, Practice):
            return None
        try:
            return msgspec.to_builtins(Practice.begin(StartPractice(setup=setup), world).view(world.now))
        except Refused:
            return None  # the page will ask over its socket, and say what is wrong

    @pages.get("/join/<_code>", defaults={"view": "join"})
    @pages.get("/me/<_code>", defaults={"view": "me"})
    def page(view: str, _code: str = "") -> Response:
        bundle = manifest().views[view]
        me, *others = map(shown, profiles.on_device(hub.services.db.sql, identity.device_to_be()))
        class_name = pupils.name_for_pupil(hub.services.db.sql, me.id)
        text = render_template(
            "game.html",
            view=view,
            scripts=bundle.scripts,
            styles=view_styles(),
            catalogue=script_catalogue(chosen(), *bundle.sources),
            me=me,
            class_name=class_name,
            is_awaited=class_name and not waiting_for(me.id, hub).is_empty,
            is_teacher=teachers.is_teacher(hub.services.db.sql, me.id),
            is_stranger=view == "me" and profiles.is_stranger(hub.services.db.sql, me.id),
            setup=msgspec.to_builtins(profiles.chosen_setup(hub.services.db.sql, me.id)),
            latest_hand=earnings.latest_hand(hub.services.db.sql, me.id),
            card_back=album.card_back(hub.services.db.sql, me.id, hub.services.search),
            others=msgspec.to_builtins(others[:PROFILES_IN_PAGE]),
            face_drawing=drawing(f"pictures/faces/{me.face}.svg"),
            first_state=first_state(me.id) if view == HOME else None,
        )
        return identity.remember(make_response(text))

    for name in manifest().views:
        pages.add_url_rule("/" if name == HOME else f"/{name}", name, page, defaults={"view": name})

    @pages.get("/messages/<version>/<language>.json")
    def messages(version: str, language: str) -> Response:
        """The page holds only the translations of the scripts that it starts with. These are all of them."""
        if version != build() or language not in LANGUAGES:
            abort(404)
        response = jsonify(script_catalogue(language))
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response

    @pages.get("/manifest.webmanifest")
    def web_manifest() -> Response:
        icons = [
            {"src": asset(f"pictures/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
            for size in (192, 512)
        ]
        response = jsonify(
            name=_("Twenty-Four"),
            description=_("Four cards, + − × ÷, make 24."),
            start_url="/",
            display="standalone",
            background_color=FELT,
            theme_color=FELT,
            icons=icons,
        )
        response.mimetype = "application/manifest+json"
        return response

    return pages
