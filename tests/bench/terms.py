"""How well Today finds the planted pupils of simulated terms: python -m tests.bench.terms"""

import argparse
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.live.term import DAY, FRIDAY, PLANTED, play_term, score
from webapp.game.dealing.packs import PACKS
from webapp.store import insight
from webapp.store.database import Database


def today_after(seed, **term):
    """The teacher looks on any day of the school week."""
    with TemporaryDirectory() as folder, closing(Database(Path(folder))) as db:
        played = play_term(db, seed, FRIDAY - seed % 5 * DAY, **term)
        return played, insight.of_class(db.sql, played.school_class, played.now, pause=lambda: None)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--pack", choices=PACKS, default="full")
    parser.add_argument("--growth", type=float, default=0.04, help="of a pupil's pace in a week")
    parser.add_argument("--plant", nargs="*", choices=PLANTED, default=PLANTED)
    options = parser.parse_args()
    right, directions, room, wrong, alarms = Counter(), Counter(), 0, 0, []
    for seed in range(options.first_seed, options.first_seed + options.seeds):
        term, today = today_after(seed, pack=options.pack, growth=options.growth, planted=options.plant)
        found, misread, false = score(term, today.needs)
        right.update(found)
        directions[today.direction] += 1
        room, wrong = room + min(len(options.plant), 5), wrong + len(misread)
        alarms.append(len(false))
        print(f"seed {seed}: {', '.join(found)}; wrong reason {misread}; false alarms {false}", flush=True)
    print(f"Named for the right reason: {right.total()} of the {room} that there was room for, {dict(right)}")
    print(f"For a wrong reason: {wrong}. False alarms: {sum(alarms)}, and at most {max(alarms)} in a class")
    print(f"The class read as {dict(directions)}")


if __name__ == "__main__":
    main()
