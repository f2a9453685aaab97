"""A teacher's lists of hands, by name."""

from msgspec import Struct

from webapp.game.dealing.hand_list import tidy_link
from webapp.game.people import names
from webapp.game.refusal import Refused
from webapp.store import profiles
from webapp.store.database import Database

MOST_LISTS = 100
LONGEST_NAME = 60


class SavedList(Struct):
    name: str
    hands: str  # as a link has them


def listed(db: Database, profile: str) -> list[SavedList]:
    rows = db.sql.execute("SELECT name, hands FROM lists WHERE profile = ?", (profile,))
    return sorted((SavedList(*row) for row in rows), key=lambda each: names.sort_key(each.name))


def save(db: Database, profile: str, wanted: SavedList, replaces: bool = False) -> str:
    """Returns its name, which gains a number rather than overwrite another list unasked."""
    name, hands = names.clean(wanted.name, LONGEST_NAME), tidy_link(wanted.hands)
    if not hands:
        raise Refused("card_count")
    kept = {each.name: each.hands for each in listed(db, profile)}
    if kept.get(name) != hands and not (replaces and name in kept):
        if len(kept) >= MOST_LISTS:
            raise Refused("too_many_lists", most=MOST_LISTS)
        name = names.unique([name], kept)
    with db.transaction():
        profiles.keep(db.sql, profile)
        db.sql.execute("REPLACE INTO lists (profile, name, hands) VALUES (?, ?, ?)", (profile, name, hands))
    return name


def delete(db: Database, profile: str, name: str) -> None:
    db.sql.execute("DELETE FROM lists WHERE profile = ? AND name = ?", (profile, name))
