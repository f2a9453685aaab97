"""The Flask app with all its pages. The server adds the socket."""

from flask import Flask

from webapp import languages
from webapp.folders import TEMPLATES
from webapp.live.backups import Backups
from webapp.live.hub import Hub
from webapp.network import Network
from webapp.pages import (
    assets,
    backups,
    classes,
    documents,
    errors,
    game,
    health,
    joining,
    list_file,
    me,
    moving,
    player,
    report,
    security,
    work,
    worksheet,
)


def create_app(hub: Hub, network: Network, backup_maker: Backups | None = None) -> Flask:
    db = hub.services.db
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
    app.config.update(SECRET_KEY=db.secret)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    languages.init_app(app)
    for blueprint in (
        security.blueprint,
        errors.blueprint,
        assets.blueprint,
        game.blueprint(hub),
        health.blueprint(hub.services),
        player.blueprint(hub),
        me.blueprint(hub, network),
        moving.blueprint(hub),
        joining.blueprint(network),
        list_file.blueprint(hub.services),
        classes.blueprint(hub, network),
        report.blueprint(hub.services),
        documents.blueprint(hub.services.db),
        backups.blueprint(db, network, backup_maker or Backups(db.path.parent)),
        work.blueprint(db),
        worksheet.blueprint(hub),
    ):
        app.register_blueprint(blueprint)
    return app
