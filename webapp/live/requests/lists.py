"""A teacher's lists on the socket: previewing a pasted one, and keeping them by name."""

from datetime import date

from msgspec import Struct

from solver.rules import Hand
from webapp.game.dealing.setup import Level
from webapp.game.reply import Reply
from webapp.game.search import Search
from webapp.game.table.deal import playable
from webapp.live import messages
from webapp.live.hub import Hub
from webapp.live.session import Watcher
from webapp.sheets.hand_finding import Problem
from webapp.sheets.pasted_list import Choice, read_list
from webapp.store import saved_lists
from webapp.store.database import Database
from webapp.store.saved_lists import SavedList
from webapp.wording.pasted_list import describe_choice, explain_line


class PreviewLine(Struct):
    number: int
    text: str
    cards: Hand | None
    target: int | None  # its own
    problem: Problem | None
    why: str


class OfferedChoice(Struct):
    label: str
    cards: int | None
    columns: tuple[int, ...] | None


class HandListPreview(Reply, tag="hand_list"):
    lines: list[PreviewLine]
    read_as: OfferedChoice
    choices: list[OfferedChoice]


class WayCount(Struct):
    cards: Hand
    level: Level | None
    ways: int


class WayCounts(Reply, tag="way_counts"):
    counts: list[WayCount]


class SavedLists(Reply, tag="lists"):
    lists: list[SavedList]
    saved: str | None  # the name that the list was given


def preview(request: messages.ReadList, search: Search) -> HandListPreview:
    choice = Choice(request.cards, request.columns, request.own_targets)
    reading = search.on_text(read_list, request.text, choice, request.rules.target)
    lines = [
        PreviewLine(line.number, line.text, line.cards, line.target, line.problem, explain_line(line, choice))
        for line in reading.lines
    ]
    read_as, *choices = (
        OfferedChoice(describe_choice(each, example), each.count, each.columns)
        for each, example in ((choice, ()), *reading.choices.items())
    )
    return HandListPreview(lines, read_as, choices)


def count_ways(request: messages.CountWays, search: Search) -> WayCounts:
    counts = []
    for cards in map(playable, request.hands):
        ways, level = search.study(cards, request.rules)
        counts.append(WayCount(cards, level, len(ways)))
    return WayCounts(counts)


def save_list(db: Database, profile: str, wanted: SavedList, replaces: bool = False) -> str | None:
    """A list with no name is kept under today's date, unless it is there already or the shelf is full."""
    if wanted.name.strip():
        return saved_lists.save(db, profile, wanted, replaces)
    kept = saved_lists.listed(db, profile)
    name = next((each.name for each in kept if each.hands == wanted.hands), None)
    if name or len(kept) >= saved_lists.MOST_LISTS:
        return name
    return saved_lists.save(db, profile, SavedList(date.today().isoformat(), wanted.hands))


def keep(request: messages.KeepLists, hub: Hub, asker: Watcher) -> SavedLists:
    db, profile = hub.services.db, asker.profile

    def change() -> str | None:
        name = save_list(db, profile, request.save, request.replaces) if request.save else None
        if request.delete is not None:
            saved_lists.delete(db, profile, request.delete)
        return name

    name = hub.change(asker, request, change) if request.save or request.delete is not None else None
    return SavedLists(saved_lists.listed(db, profile), name)
