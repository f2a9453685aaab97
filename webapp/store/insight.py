"""Today's figures for a class."""

import sqlite3
from collections.abc import Callable

from webapp.game.people.insight import Insight
from webapp.store.classes import Class


def of_class(
    sql: sqlite3.Connection, school_class: Class, unix_time: float, pause: Callable[[], object]
) -> Insight:
    return Insight([], 0, None, [], "too_early", 0)
