"""The printable worksheet, and the panel of options beside it."""

import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, Response, request
from flask_babel import gettext as _
from werkzeug.exceptions import RequestEntityTooLarge

from solver.hands import face
from webapp import identity
from webapp.game.dealing.hand_list import MOST_HANDS
from webapp.game.dealing.setup import PRESETS, Setup
from webapp.game.refusal import Refused
from webapp.game.search import Search
from webapp.languages import chosen, script_catalogue
from webapp.live.hub import Hub
from webapp.pages.assets import manifest
from webapp.pages.documents import render_document
from webapp.pages.worksheet_options import (
    BETWEEN_VERSIONS,
    HANDS_ON_A_PAGE,
    LONGEST_LINK,
    MOST_CARDS_IN_ALL,
    MOST_VERSIONS,
    BadOption,
    SheetOptions,
    naming,
    read_options,
    read_setup,
    read_versions,
    setup_fields,
)
from webapp.sheets.hand_list import Line, preview
from webapp.sheets.worksheet import Puzzle, Version, deal_versions, piles_of, reorder, solve_versions
from webapp.wording.hand_list import explain_line
from webapp.wording.names import LEVEL_NAMES, PRESET_NAMES
from webapp.wording.refusals import explain_refusal
from webapp.wording.verdicts import pretty

PATH = "/worksheet"
LARGEST_FORM = 200_000


@dataclass
class Page:
    """All that the template shows. A refusal leaves it filled as far as it got, which keeps the form."""

    fields: dict[str, str] = field(default_factory=dict)
    pasted: str = ""
    lines: list[Line] = field(default_factory=list)
    options: SheetOptions | None = None
    versions: list[list[Puzzle]] = field(default_factory=list)
    links: dict[str, str] = field(default_factory=dict)
    shares_hands: bool = False
    problem: str = ""


def blueprint(hub: Hub) -> Blueprint:
    db, search = hub.services.db, hub.services.search
    pages = Blueprint("worksheet", __name__)
    pages.record_once(lambda state: state.app.jinja_env.globals.update(level_names=LEVEL_NAMES))

    @pages.route(PATH, methods=["GET", "POST"])
    def worksheet() -> Response:
        page, status = Page(), 200
        try:
            _take_request(page)
            options = page.options = read_options(page.fields)
            if request.method != "POST":
                versions = _named(page, options) if "hands" in page.fields else _dealt(page, options, search)
            elif request.form.get("use") == "list":
                versions = _pasted(page, options, search)
            else:
                # The seed makes the address safe to reload.
                query = urlencode({**page.fields, "seed": _seed(options)})
                return Response(status=303, headers={"Location": f"{PATH}?{query}"})
            if page.pasted:
                named = [hand for version in versions for hand in version]
                hub.decline_if_live(identity.profile(db), named, options.setup.rules)
            page.links = _links(versions, options)
            page.versions = search.on_many_hands(solve_versions, versions, options.setup.rules)
        except BadOption as fault:
            page.problem, status = str(fault), 400
        except Refused as refusal:
            page.problem, status = explain_refusal(refusal), 503 if refusal.reason == "busy" else 400
        response = Response(_render(page), status)
        if request.method == "POST":
            return response  # the page that holds the form has already set the cookie
        return identity.remember(response)

    return pages


def _take_request(page: Page) -> None:
    if request.method != "POST":
        page.fields = request.args.to_dict()
        first_version = page.fields.get("hands", "").split(BETWEEN_VERSIONS)[0]
        page.pasted = first_version.replace("_", "\n").replace(",", " ")
        return
    request.max_content_length = LARGEST_FORM
    try:
        form = request.form
    except RequestEntityTooLarge:
        raise BadOption(_("That list is too long. Paste %(most)s hands at most.", most=MOST_HANDS)) from None
    picked = {name: form[name] for name in ("level", "n", "versions", "layout") if name in form}
    page.fields = {**dict(parse_qsl(form.get("rules", "")[:200])), **picked}
    page.pasted = form.get("list", "")


def _seed(options: SheetOptions) -> int:
    return secrets.randbelow(1_000_000) if options.seed is None else options.seed


def _check_total(size: int, versions: int, cards_in_a_version: int) -> None:
    if versions * cards_in_a_version > MOST_CARDS_IN_ALL:
        raise BadOption(
            _(
                "With %(size)s hands on a sheet there can be %(most)s versions at most.",
                size=size,
                most=MOST_CARDS_IN_ALL // cards_in_a_version,
            )
        )


def _dealt(page: Page, options: SheetOptions, search: Search) -> list[Version]:
    setup, size = options.setup, options.size
    _check_total(size, options.versions, size * setup.dealing.count)
    piles = piles_of(search.pool(setup), setup.dealing.level)
    if (supply := sum(map(len, piles.values()))) < size:
        raise BadOption(
            _("Ask for fewer hands: these rules and this level have only %(count)s.", count=supply)
        )
    versions = search.on_many_hands(deal_versions, piles, size, options.versions, setup.rules, _seed(options))
    different = {tuple(sorted(hand)) for hands in versions for hand in hands}
    page.shares_hands = len(different) < size * options.versions
    return versions


def _named(page: Page, options: SheetOptions) -> list[Version]:
    versions = read_versions(page.fields)
    page.fields.setdefault("n", str(len(versions[0])))
    page.fields.setdefault("versions", str(len(versions)))
    return versions if len(versions) > 1 else _reordered(versions[0], options)


def _pasted(page: Page, options: SheetOptions, search: Search) -> list[Version]:
    page.lines = search.on_many_hands(preview, page.pasted, options.setup.rules)
    hands = [line.cards for line in page.lines if line.cards]
    if not hands:
        raise BadOption(_("The list has no hands. Write one on each line, like 3 3 8 8."))
    return _reordered(hands, options)


def _reordered(hands: Version, options: SheetOptions) -> list[Version]:
    _check_total(len(hands), options.versions, sum(map(len, hands)))
    return reorder(hands, options.versions, options.seed or 0)


def _links(versions: Sequence[Version], options: SheetOptions) -> dict[str, str]:
    links = {layout: naming(PATH, versions, options.setup, layout) for layout in ("sheet", "cards")}
    if len(request.root_url + links["cards"]) > LONGEST_LINK:
        raise BadOption(_("That is too many hands for one link. Ask for fewer versions."))
    return {**links, "projector": naming("/projector", versions[:1], options.setup)}


def _rule_choices(page: Page) -> list[tuple[str, str, bool]]:
    """The value, name and state of each choice. Rules from a link that match no preset are one more."""
    current = setup_fields(Setup())
    with suppress(BadOption):
        current = setup_fields(read_setup({**page.fields, "level": "ramp"}))
    choices = [
        (f"preset={key}", str(PRESET_NAMES[key]), setup_fields(preset) == current)
        for key, preset in PRESETS.items()
    ]
    if not any(is_chosen for _value, _name, is_chosen in choices):
        choices.append((urlencode(current), _("The rules in this link"), True))
    return choices


def _spaced(way: str) -> str:
    return re.sub("([+−×÷])", r" \1 ", pretty(way))


def _render(page: Page) -> str:
    return render_document(
        "worksheet.html",
        page=page,
        rule_choices=_rule_choices(page),
        catalogue=script_catalogue(chosen(), *manifest().pages["worksheet"].sources),
        limits={"page": HANDS_ON_A_PAGE, "hands": MOST_HANDS, "versions": MOST_VERSIONS},
        explain_line=explain_line,
        face=face,
        pretty=pretty,
        spaced=_spaced,
    )
