"""The one game page."""

from flask import Blueprint, Response, abort, jsonify, make_response, render_template

from webapp import identity
from webapp.languages import LANGUAGES, chosen, script_catalogue
from webapp.pages.assets import build, manifest, view_styles

blueprint = Blueprint("game", __name__)

HOME = "practice"  # every other view is served under its own name


@blueprint.get("/join/<_code>", defaults={"view": "join"})
def page(view: str, _code: str = "") -> Response:
    bundle = manifest().views[view]
    response = make_response(
        render_template(
            "game.html",
            view=view,
            scripts=bundle.scripts,
            styles=view_styles(),
            catalogue=script_catalogue(chosen(), *bundle.sources),
        )
    )
    return identity.remember(response)


for name in manifest().views:
    blueprint.add_url_rule("/" if name == HOME else f"/{name}", name, page, defaults={"view": name})


@blueprint.get("/messages/<version>/<language>.json")
def messages(version: str, language: str) -> Response:
    """The page holds only the translations of the scripts that it starts with. These are all of them."""
    if version != build() or language not in LANGUAGES:
        abort(404)
    response = jsonify(script_catalogue(language))
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
