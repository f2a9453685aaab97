"""A player's own data: download it, or leave it behind as a new player."""

from collections.abc import Iterator
from datetime import UTC, datetime

from flask import Blueprint, Response
from flask_babel import gettext as _
from flask_babel import pgettext

from webapp import identity
from webapp.pages.spreadsheet import Row, download
from webapp.store import progress
from webapp.store.database import Database
from webapp.wording.names import LEVEL_NAMES, mode_names
from webapp.wording.verdicts import pretty


def blueprint(db: Database) -> Blueprint:
    pages = Blueprint("player", __name__)

    @pages.post("/new-player")
    def new_player() -> Response:
        return identity.remember(Response(status=204), as_new=True)

    @pages.get("/history.csv")
    def history() -> Response:
        return download("twenty-four-history.csv", _history(db, identity.profile(db)))

    return pages


def _when(at: int) -> str:
    return datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _history(db: Database, profile: str) -> Iterator[list[Row]]:
    yield [
        [
            _("Time"),
            _("Game"),
            _("Solved"),
            _("Seconds"),
            _("Cards"),
            _("Level"),
            _("Hints"),
            pgettext("column", "Answer"),
            _("Rules"),
        ]
    ]
    for page in progress.pages(db, profile, "sprints"):
        yield [
            [_when(row["at"]), _("Sprint total"), row["score"], row["seconds"], *[None] * 4, row["setup"]]
            for row in page
        ]
    for page in progress.pages(db, profile, "dailies"):
        yield [
            [
                _when(row["at"]),
                _("Daily total %(day)s", day=row["day"]),
                row["score"],
                row["ms"] / 1000,
                *[None] * 5,
            ]
            for row in page
        ]
    modes, levels = mode_names(), {level: str(name) for level, name in LEVEL_NAMES.items()}
    for page in progress.pages(db, profile, "attempts"):
        yield [
            [
                *(_when(row["at"]), modes.get(row["mode"], row["mode"]), int(bool(row["answer"]))),
                *(row["ms"] / 1000, row["cards"], levels.get(row["level"]), row["hints"]),
                *(pretty(row["answer"] or ""), row["rules"]),
            ]
            for row in page
        ]
