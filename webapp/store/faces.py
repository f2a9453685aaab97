"""Keeping a class's faces apart."""

import random
import sqlite3

from webapp.game.people.faces import ANIMALS, SHADES, animal_of

_CLASSMATES = """SELECT face FROM pupils JOIN profiles ON id = profile
    WHERE class = (SELECT class FROM pupils WHERE profile = ?1) AND profile != ?1 AND face NOT NULL"""


def tell_apart(sql: sqlite3.Connection, profile: str) -> None:
    """With no face she gets the class's rarest animal. If a classmate has her face, its colour changes."""
    taken = [face for (face,) in sql.execute(_CLASSMATES, (profile,))]
    (own,) = sql.execute("SELECT face FROM profiles WHERE id = ?", (profile,)).fetchone()
    own = own or min(random.sample(ANIMALS, len(ANIMALS)), key=[*map(animal_of, taken)].count)
    face = min((own, *(animal_of(own) + shade for shade in SHADES)), key=taken.count)
    sql.execute("UPDATE profiles SET face = ? WHERE id = ?", (face, profile))
