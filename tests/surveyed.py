"""`twentyfour`, with the survey that takes most of its start read from the file that is named first."""

import pickle
import sys
from pathlib import Path

from webapp.cli import main
from webapp.game.search import Search

file = Path(sys.argv.pop(1))
Search.prepare = lambda search, _setup: search._pools.update(pickle.loads(file.read_bytes()))
main(prog_name="twentyfour")
