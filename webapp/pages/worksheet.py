"""The printable worksheet, and the panel of options beside it."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, Response, request
from flask_babel import gettext as _
from msgspec import structs
from werkzeug.exceptions import RequestEntityTooLarge

from solver.hands import face, letter_value
from webapp import identity
from webapp.game.dealing.hand_list import MOST_HANDS
from webapp.game.dealing.packs import PACKS
from webapp.game.dealing.setup import Setup
from webapp.game.refusal import Refused
from webapp.game.search import Search
from webapp.languages import chosen, script_catalogue
from webapp.live.hub import Hub
from webapp.live.requests.lists import save_list
from webapp.pages.assets import manifest
from webapp.pages.documents import render_document
from webapp.pages.worksheet_faces import drawn_face, in_text
from webapp.pages.worksheet_list import as_lines, choice_field, exact_choice, read_choice
from webapp.pages.worksheet_options import (
    BETWEEN_VERSIONS,
    HANDS_ON_A_PAGE,
    LONGEST_LINK,
    MOST_CARDS_IN_ALL,
    MOST_VERSIONS,
    BadOption,
    SheetOptions,
    address,
    is_for_infants,
    linked,
    naming,
    page_size,
    read_options,
    read_setup,
    read_versions,
    setup_fields,
)
from webapp.sheets.pasted_list import Choice, ListReading, read_list
from webapp.sheets.worksheet import (
    Puzzle,
    Question,
    Version,
    deal_versions,
    piles_of,
    reorder,
    solve_versions,
)
from webapp.store import saved_lists
from webapp.store.saved_lists import SavedList
from webapp.wording.names import LEVEL_NAMES, PACK_NAMES, TRICK_NAMES
from webapp.wording.notation import listed, pretty, pretty_card
from webapp.wording.pasted_list import describe_choice, explain_line
from webapp.wording.refusals import explain_refusal

PATH = "/worksheet"
LARGEST_FORM = 200_000


@dataclass
class Page:
    """All that the template shows. A refusal leaves it filled as far as it got, which keeps the form."""

    fields: dict[str, str] = field(default_factory=dict)
    pasted: str = ""
    choice: Choice | None = None  # how `pasted` is to be read
    reading: ListReading | None = None
    list_name: str = ""
    saved_lists: list[SavedList] = field(default_factory=list)
    options: SheetOptions | None = None
    versions: list[list[Puzzle]] = field(default_factory=list)
    links: dict[str, str] = field(default_factory=dict)
    shares_hands: bool = False
    problem: str = ""


def blueprint(hub: Hub) -> Blueprint:
    db, search = hub.services.db, hub.services.search
    pages = Blueprint("worksheet", __name__)
    pages.record_once(
        lambda state: state.app.jinja_env.globals.update(level_names=LEVEL_NAMES, trick_names=TRICK_NAMES)
    )

    @pages.route(PATH, methods=["GET", "POST"])
    def worksheet() -> Response:
        page, status, profile = Page(), 200, identity.profile(db)
        try:
            _take_request(page)
            options = page.options = read_options(page.fields)
            if request.method != "POST":
                versions = _named(page, options) if "hands" in page.fields else _dealt(page, options, search)
            elif request.form.get("use") == "list" or "choice" in request.form:
                versions = _pasted(page, options, search)
            else:
                # The seed makes the address safe to reload.
                query = urlencode({**page.fields, "seed": _seed(options)})
                return Response(status=303, headers={"Location": f"{PATH}?{query}"})
            if page.pasted:
                named = [hand for version in versions for hand in version]
                cards, targets = [hand.cards for hand in named], [hand.target for hand in named]
                hub.decline_if_live(profile, cards, options.setup.rules, targets)
            if page.reading and identity.device():
                save_list(db, profile, SavedList(page.list_name, linked(_read_hands(page.reading))))
                page.list_name = ""
            page.links = _links(page, versions, options)
            page.versions = search.on_many_hands(
                solve_versions, versions, options.setup.rules, options.setup.dealing.trick
            )
        except BadOption as fault:
            page.problem, status = str(fault), 400
        except Refused as refusal:
            page.problem, status = explain_refusal(refusal), 503 if refusal.reason == "busy" else 400
        page.saved_lists = saved_lists.listed(db, profile)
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
    picked = {name: form[name] for name in ("level", "trick", "n", "versions", "layout") if name in form}
    page.fields = {**dict(parse_qsl(form.get("rules", "")[:200])), **picked}
    page.pasted, page.list_name = form.get("list", ""), form.get("name", "")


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
    seed = _seed(options)
    page.fields["seed"] = str(seed)
    versions = search.on_many_hands(deal_versions, piles, size, options.versions, seed)
    different = {hand.in_order for hands in versions for hand in hands}
    page.shares_hands = len(different) < size * options.versions
    return versions


def _named(page: Page, options: SheetOptions) -> list[Version]:
    versions = read_versions(page.fields)
    page.pasted, page.choice = as_lines(versions[0]), exact_choice(versions[0])
    page.fields.setdefault("n", str(len(versions[0])))
    page.fields.setdefault("versions", str(len(versions)))
    return versions if len(versions) > 1 else _reordered(versions[0], options)


def _usual_count(setup: Setup) -> int | None:
    return None if setup.dealing.pack == "make-10" else setup.dealing.count  # it has two cards or three


def _read_hands(reading: ListReading) -> Version:
    return list(map(Question, reading.hands, reading.targets))


def _pasted(page: Page, options: SheetOptions, search: Search) -> list[Version]:
    chosen_before = request.form.get("read_as", "")
    choice = read_choice(request.form.get("choice", chosen_before), page.pasted, _usual_count(options.setup))
    pack = options.setup.dealing.pack
    choice = page.choice = structs.replace(choice, own_targets=bool(pack and PACKS[pack].changes_target))
    reading = page.reading = search.on_text(read_list, page.pasted, choice, options.setup.rules.target)
    hands = _read_hands(reading)
    if not hands and reading.choices:
        raise BadOption(_("Choose how to read this list."))
    if not hands:
        raise BadOption(_("The list has no hands. Write one on each line, like 3 3 8 8."))
    return _reordered(hands, options)


def _reordered(hands: Version, options: SheetOptions) -> list[Version]:
    _check_total(len(hands), options.versions, sum(len(hand.cards) for hand in hands))
    return reorder(hands, options.versions, options.seed or 0)


def _links(page: Page, versions: Sequence[Version], options: SheetOptions) -> dict[str, str]:
    unmarked = "&levels=0" if page.fields.get("levels") == "0" else ""
    links = {
        layout: naming(PATH, versions, options.setup, layout) + unmarked for layout in ("sheet", "cards")
    }
    if len(request.root_url + links["cards"]) > LONGEST_LINK:
        raise BadOption(_("That is too many hands for one link. Ask for fewer versions."))
    # Addresses for the browser's own history: they bring back the form as well as the sheet.
    for layout in ("sheet", "cards"):
        fields = {**page.fields, "layout": layout}
        if page.reading:
            fields["hands"] = linked(_read_hands(page.reading))
        links[f"own_{layout}"] = address(PATH, fields)
    return {**links, "projector": naming("/projector", versions[:1], options.setup)}


def _current_rules(page: Page) -> dict[str, str]:
    with suppress(BadOption):
        return setup_fields(read_setup({**page.fields, "level": "ramp", "trick": ""}))
    return setup_fields(Setup())


def _rule_choices(page: Page) -> list[tuple[str, str, bool]]:
    """The value, name and state of each choice. Rules from a link that match no pack are one more."""
    current = _current_rules(page)
    choices = [
        (f"pack={key}", str(PACK_NAMES[key]), setup_fields(pack.setup) == current)
        for key, pack in PACKS.items()
    ]
    if not any(is_chosen for _value, _name, is_chosen in choices):
        choices.append((urlencode(current), _("The rules in this link"), True))
    return choices


def _render(page: Page) -> str:
    setup = page.options.setup if page.options else Setup()
    return render_document(
        "worksheet.html",
        page=page,
        rule_choices=_rule_choices(page),
        catalogue=script_catalogue(chosen(), *manifest().pages["worksheet"].sources),
        limits={
            "page": page_size(setup),
            "cut_outs": HANDS_ON_A_PAGE,
            "hands": MOST_HANDS,
            "versions": MOST_VERSIONS,
        },
        explain_line=explain_line,
        describe_choice=describe_choice,
        choice_field=choice_field,
        rules_query=urlencode(_current_rules(page)),
        is_for_infants=is_for_infants(setup),
        usual_count=_usual_count(setup),
        face=face,
        pretty=pretty,
        said=lambda cards: listed(map(pretty_card, cards)),
        in_text=in_text,
        drawn_face=drawn_face,
        letter_value=letter_value,
    )
