"""The album has a page for each highest card, and a full page gives a card back."""

import sqlite3

from solver.rules import Hand
from webapp.game.dealing.setup import Setup
from webapp.game.refusal import Refused
from webapp.game.search import Search
from webapp.store.attempts import as_text

MAKES_24 = """rules NOT LIKE '%"target"%'"""
_COLLECTS = f"profile = ? AND cards = ? AND answer NOT NULL AND {MAKES_24}"


def page_of(cards: Hand) -> int | None:
    """None unless they are four cards from A to K."""
    is_standard = len(cards) == 4 and all(card in range(1, 14) for card in cards)
    return max(map(int, cards)) if is_standard else None


def hands(search: Search) -> list[Hand]:
    return [hand.cards for hand in search.pool(Setup()).solvable]


def collected_by(sql: sqlite3.Connection, profile: str, cards: Hand) -> int | None:
    """The attempt that put them in the album."""
    query = f"SELECT min(+id) FROM history WHERE {_COLLECTS}"  # without the +, it reads all that came before
    first: int | None = sql.execute(query, (profile, as_text(cards))).fetchone()[0]
    return first if page_of(cards) else None


def is_full(sql: sqlite3.Connection, profile: str, page: int, search: Search) -> bool:
    query = f"SELECT 1 FROM history WHERE {_COLLECTS} LIMIT 1"
    wanted = [cards for cards in hands(search) if cards[-1] == page]
    return bool(wanted) and all(sql.execute(query, (profile, as_text(each))).fetchone() for each in wanted)


def card_back(sql: sqlite3.Connection, profile: str, search: Search) -> int | None:
    """The chosen one, for as long as its page is full: a teacher's repair can take a hand away."""
    (page,) = sql.execute("SELECT card_back FROM profiles WHERE id = ?", (profile,)).fetchone() or (None,)
    return page if page and is_full(sql, profile, page, search) else None


def choose_back(sql: sqlite3.Connection, profile: str, page: int | None, search: Search) -> None:
    """None for the usual one."""
    if page is not None and not is_full(sql, profile, page, search):
        raise Refused("back_not_earned")
    sql.execute("UPDATE profiles SET card_back = ? WHERE id = ?", (page, profile))


def bring_back(sql: sqlite3.Connection, profile: str, source: str) -> None:
    """With another profile's hands comes its card back, unless this one has chosen."""
    query = """UPDATE profiles SET card_back = (SELECT card_back FROM profiles WHERE id = ?)
        WHERE id = ? AND card_back IS NULL"""
    sql.execute(query, (source, profile))
