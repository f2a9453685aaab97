"""The one game page."""

from flask import Blueprint, Response, make_response, render_template

from webapp import identity
from webapp.languages import script_catalogue
from webapp.pages.assets import build

blueprint = Blueprint("game", __name__)


VIEWS = {
    "/": "practice",
    "/sprint": "sprint",
    "/daily": "daily",
    "/progress": "progress",
    "/solve": "solve",
    "/projector": "projector",
    "/class": "class",
    "/join": "join",
}


@blueprint.get("/join/<_code>", defaults={"view": "join"})
def page(view: str, _code: str = "") -> Response:
    response = make_response(
        render_template(
            "game.html",
            view=view,
            views=VIEWS,
            catalogue=script_catalogue(),
        )
    )
    response.headers["Cache-Control"] = "no-store"
    return identity.remember(response, identity.player() or identity.new_player())


for path, name in VIEWS.items():
    blueprint.add_url_rule(path, name, page, defaults={"view": name})


@blueprint.get("/healthz")
def health() -> Response:
    return Response("ok\n", mimetype="text/plain", headers={"X-Build": build()})
