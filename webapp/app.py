"""The app factory."""

from flask import Flask
from flask_babel import Babel, get_locale

from webapp.folders import TEMPLATES
from webapp.live import route
from webapp.live.hub import Hub
from webapp.live.transport import SOCKET_OPTIONS
from webapp.network import Network
from webapp.pages import assets, game, joining, player, report, worksheet


def create_app(hub: Hub, network: Network) -> Flask:
    db = hub.surroundings.db
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
    app.config.update(SECRET_KEY=db.secret, SOCK_SERVER_OPTIONS=SOCKET_OPTIONS)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    Babel(app)
    app.context_processor(lambda: {"language": str(get_locale()).replace("_", "-")})
    for blueprint in (
        assets.blueprint,
        game.blueprint,
        player.blueprint(db),
        joining.blueprint(network),
        report.blueprint(db),
        route.blueprint(hub),
    ):
        app.register_blueprint(blueprint)
    app.register_blueprint(worksheet.blueprint(hub.surroundings.search))
    return app
