"""What every test would work out again, worked out once: an empty database, and the survey of the deck."""

import pickle
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from webapp.game.dealing.setup import Setup
from webapp.game.search import Search
from webapp.store.database import DATABASE, Database


@cache
def _scratch():
    return TemporaryDirectory()


@cache
def empty_database():
    """Its file."""
    folder = Path(_scratch().name)
    Database(folder).close()
    return folder / DATABASE


def new_database(folder):
    (folder / DATABASE).write_bytes(empty_database().read_bytes())
    return Database(folder)


@cache
def surveyed_command():
    search, file = Search(), Path(_scratch().name, "survey.pickle")
    search.prepare(Setup())
    file.write_bytes(pickle.dumps(search._pools))
    return [sys.executable, "-m", "tests.surveyed", str(file)]
