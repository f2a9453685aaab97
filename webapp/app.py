"""The app factory."""

from flask import Flask

from webapp import languages
from webapp.folders import TEMPLATES
from webapp.live import route
from webapp.live.hub import Hub
from webapp.live.transport import SOCKET_OPTIONS
from webapp.network import Network
from webapp.pages import assets, errors, game, joining, player, report, security, worksheet


def create_app(hub: Hub, network: Network) -> Flask:
    db = hub.surroundings.db
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
    app.config.update(SECRET_KEY=db.secret, SOCK_SERVER_OPTIONS=SOCKET_OPTIONS)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    languages.init_app(app)
    for blueprint in (
        security.blueprint,
        errors.blueprint,
        assets.blueprint,
        game.blueprint,
        player.blueprint(db),
        joining.blueprint(network),
        report.blueprint(db),
        route.blueprint(hub),
    ):
        app.register_blueprint(blueprint)
    app.register_blueprint(worksheet.blueprint(hub.surroundings.search, hub.decline_if_contested))
    return app
