"""What a win earned, and the moments that a run of hands has brought. All of it follows from attempts."""

import sqlite3
from collections.abc import Callable

import msgspec
from msgspec import Struct

from solver.cards import in_order
from solver.rules import Hand
from webapp.game.dealing.packs import is_infants_pack
from webapp.game.dealing.setup import Level
from webapp.game.people.attempts import Attempt
from webapp.game.search import Search
from webapp.store import album, sums
from webapp.store.attempts import as_text
from webapp.store.setup_keys import key_of

MOST_LOOKED_AT = 500  # hands, for a browser that has been away for long
FEWEST_BEATEN = 5  # solves, before the quickest is worth a word
READ_AT_ONCE = 200
_MAY_BE_BEST = f"ending = 'unaided' AND {sums.IS_RATED}"
_EARLIER = f"""SELECT min(id), count(own_ms), min(own_ms) FROM (SELECT id, CASE WHEN {_MAY_BE_BEST}
        AND level IS :level AND json_array_length(cards) = json_array_length(:cards) THEN ms END AS own_ms
    FROM history WHERE profile = :profile AND pack IS :pack AND id < :id ORDER BY id DESC LIMIT :most)"""


class Win(Struct):
    points: int
    is_new_to_album: bool
    usual_ms: int | None  # only for a hand solved on their own
    is_own_usual: bool  # at their pace before it; otherwise the predicted time, while too little is known


class Best(Struct):
    """The quickest solve on their own of all at its level, in its pack and with so many cards."""

    id: int
    ms: int
    before_ms: int
    level: Level | None
    cards: Hand


def latest_hand(sql: sqlite3.Connection, profile: str) -> int:
    """Its id, or 0."""
    query = "SELECT id FROM history WHERE profile = ? ORDER BY id DESC LIMIT 1"
    (latest,) = sql.execute(query, (profile,)).fetchone() or (0,)
    return int(latest)


def win_of(sql: sqlite3.Connection, profile: str, attempt: Attempt) -> Win | None:
    """As it was when it was recorded, whatever has been played since."""
    cards = in_order(attempt.cards)
    query = """SELECT id, points, pack, predicted, ending FROM history
        WHERE (profile, cards, rules, mode, ms, answer) = (?, ?, ?, ?, ?, ?) ORDER BY id DESC LIMIT 1"""
    known_by = (profile, as_text(cards), key_of(attempt.rules), attempt.mode, attempt.ms, attempt.answer)
    if not (row := sql.execute(query, known_by).fetchone()):
        return None
    own_id, points, pack, predicted, ending = row
    pace = sums.known_pace(sql, profile, pack, before=own_id)
    usual_ms = None
    if predicted and ending == "unaided" and not is_infants_pack(pack):
        usual_ms = round(1000 * predicted * (pace or 1))
    return Win(points, album.collected_by(sql, profile, cards) == own_id, usual_ms, pace is not None)


def points_since(sql: sqlite3.Connection, profile: str, since: int) -> int:
    query = """SELECT total(points) FROM
        (SELECT points FROM history WHERE profile = ? AND id > ? ORDER BY id DESC LIMIT ?)"""
    return int(sql.execute(query, (profile, since, MOST_LOOKED_AT)).fetchone()[0])


def pages_filled_since(sql: sqlite3.Connection, profile: str, since: int, search: Search) -> list[int]:
    query = """SELECT min(id), cards FROM (SELECT id, cards FROM history
        WHERE profile = ? AND id > ? AND answer NOT NULL ORDER BY id DESC LIMIT ?) GROUP BY cards"""
    pages = set()
    for earliest, text in sql.execute(query, (profile, since, MOST_LOOKED_AT)).fetchall():
        cards = msgspec.json.decode(text, type=Hand)
        page = album.page_of(cards)
        if page and page not in pages and (album.collected_by(sql, profile, cards) or 0) >= earliest:
            pages.add(page)
    return [page for page in sorted(pages) if album.is_full(sql, profile, page, search)]


def best_since(sql: sqlite3.Connection, profile: str, since: int, pause: Callable[[], None]) -> Best | None:
    """The latest. It must be quicker by a tenth of a second that shows."""
    query = f"""SELECT id, ms, pack, level, cards, json_array_length(cards) FROM history
        WHERE profile = ? AND id > ? AND {_MAY_BE_BEST} ORDER BY id DESC LIMIT ?"""
    rows = sql.execute(query, (profile, since, MOST_LOOKED_AT)).fetchall()
    quickest = {}
    for own_id, ms, pack, level, cards, count in sorted(rows, key=lambda row: -(row[1] // 100)):
        quickest[pack, level, count] = (own_id, ms, pack, level, cards)
    for own_id, ms, pack, level, cards in sorted(quickest.values(), reverse=True):
        kind = {"profile": profile, "pack": pack, "level": level, "cards": cards}
        if not is_infants_pack(pack) and (before_ms := _time_beaten(sql, kind, own_id, ms, pause)):
            return Best(own_id, ms, before_ms, level, msgspec.json.decode(cards, type=Hand))
    return None


def _time_beaten(
    sql: sqlite3.Connection, kind: dict[str, object], before: int, ms: int, pause: Callable[[], None]
) -> int | None:
    """Nearly always one of the last few was as quick, so a whole history is read only for a best."""
    beaten, times = 0, []
    while before:
        before, count, least = sql.execute(_EARLIER, {**kind, "id": before, "most": READ_AT_ONCE}).fetchone()
        if count:
            if least // 100 <= ms // 100:
                return None
            beaten += count
            times.append(least)
        pause()
    return min(times) if beaten >= FEWEST_BEATEN else None
