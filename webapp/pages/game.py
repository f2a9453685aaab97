"""The one game page."""

from flask import Blueprint, Response, abort, jsonify, make_response, render_template

from webapp import identity
from webapp.languages import LANGUAGES, chosen, script_catalogue
from webapp.pages.assets import build, modules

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
    scripts = modules("js/main.js", f"js/views/{view}.js")
    response = make_response(
        render_template(
            "game.html",
            view=view,
            views=VIEWS,
            scripts=scripts,
            catalogue=script_catalogue(chosen(), *scripts),
        )
    )
    return identity.remember(response)


for path, name in VIEWS.items():
    blueprint.add_url_rule(path, name, page, defaults={"view": name})


@blueprint.get("/messages/<version>/<language>.json")
def messages(version: str, language: str) -> Response:
    """The page holds only the translations of the scripts that it starts with. These are all of them."""
    if version != build() or language not in LANGUAGES:
        abort(404)
    response = jsonify(script_catalogue(language))
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


@blueprint.get("/healthz")
def health() -> Response:
    return Response("ok\n", mimetype="text/plain", headers={"X-Build": build()})
