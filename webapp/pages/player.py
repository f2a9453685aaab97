"""A player's own data: download it, or leave it behind as a new player."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache

from flask import Blueprint, Response
from flask_babel import gettext as _
from flask_babel import pgettext

from webapp import identity
from webapp.game.modes.daily import JuniorDaily
from webapp.game.people.attempts import SOLVED
from webapp.live.hub import Hub
from webapp.pages.spreadsheet import download
from webapp.sheets.workbook import Row
from webapp.store import progress
from webapp.store.database import Database
from webapp.store.setup_keys import rules_from, setup_from
from webapp.wording.names import LEVEL_NAMES, mode_names
from webapp.wording.setups import describe_hand, describe_rules
from webapp.wording.verdicts import pretty

_FOR_PROGRAMS = (4, 8)  # the columns of cards and of rules as JSON, which a workbook leaves out


def blueprint(hub: Hub) -> Blueprint:
    db, pages = hub.services.db, Blueprint("player", __name__)

    @pages.post("/new-player")
    def new_player() -> Response:
        hub.hang_up_device(identity.device())  # or its other tabs would go on as the old player
        return identity.remember(Response(status=204), as_new=True)

    @pages.get("/history.<any(csv, xlsx):kind>")
    def history(kind: str) -> Response:
        rows = _history(db, identity.profile(db))
        if kind == "xlsx":
            rows = (
                [[c for at, c in enumerate(row) if at not in _FOR_PROGRAMS] for row in page] for page in rows
            )
        return download("twenty-four-history", kind, {_("Hands"): rows})

    return pages


def _when(at: int) -> str:
    return datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _daily_total(mode: str, day: str) -> str:
    if mode == JuniorDaily.mode:
        return str(_("Daily three total %(day)s", day=day))
    return str(_("Daily total %(day)s", day=day))


def _history(db: Database, profile: str) -> Iterator[list[Row]]:
    """Programs read these columns by their places, so new ones go at the end."""
    yield [
        [
            *(_("Time"), _("Game"), _("Solved"), _("Seconds"), _("Cards"), _("Level"), _("Hints")),
            *(pgettext("column", "Answer"), _("Rules"), _("Hand"), _("Rules in words")),
        ]
    ]

    @cache
    def setup_in_words(key: str) -> str:
        setup = setup_from(key)
        return describe_rules(setup.rules, setup.dealing)

    for page in progress.pages(db, profile, "sprints"):
        yield [
            [
                *(_when(row["at"]), _("Sprint total"), row["score"], row["seconds"], *[None] * 4),
                *(row["setup"], None, setup_in_words(row["setup"])),
            ]
            for row in page
        ]
    for page in progress.pages(db, profile, "dailies"):
        yield [
            [_when(row["at"]), _daily_total(row["mode"], row["day"]), row["score"], row["ms"] / 1000]
            + [None] * 7
            for row in page
        ]
    modes, levels = mode_names(), {level: str(name) for level, name in LEVEL_NAMES.items()}
    rules_in_words = cache(lambda key: describe_rules(rules_from(key)))
    for page in progress.pages(db, profile, "history"):
        yield [
            [
                *(_when(row["at"]), modes.get(row["mode"], row["mode"]), int(row["ending"] in SOLVED)),
                *(row["ms"] / 1000, row["cards"], levels.get(row["level"]), row["hints"]),
                *(pretty(row["answer"] or ""), row["rules"]),
                *(describe_hand(json.loads(row["cards"])), rules_in_words(row["rules"])),
            ]
            for row in page
        ]
