"""The app factory."""

from flask import Flask
from flask_babel import Babel

from webapp.folders import TEMPLATES
from webapp.live import route
from webapp.live.hub import Hub
from webapp.live.transport import SOCKET_OPTIONS
from webapp.pages import assets, game


def create_app(hub: Hub, secret: bytes) -> Flask:
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
    app.config.update(SECRET_KEY=secret, SOCK_SERVER_OPTIONS=SOCKET_OPTIONS)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    Babel(app)
    for blueprint in (assets.blueprint, game.blueprint, route.blueprint(hub)):
        app.register_blueprint(blueprint)
    return app
