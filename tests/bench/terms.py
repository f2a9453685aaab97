"""How well Today finds the planted pupils of simulated terms: python -m tests.bench.terms"""

import argparse
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from tests.live.term import DAY, FRIDAY, PLANTED, play_term, score
from webapp.game.dealing.packs import PACKS
from webapp.game.people import needs
from webapp.store import insight
from webapp.store.database import Database


def today_after(seed, **term):
    """The teacher looks on any day of the school week."""
    with TemporaryDirectory() as folder, closing(Database(Path(folder))) as db:
        played = play_term(db, seed, FRIDAY - seed % 5 * DAY, **term)
        question = db.sql, played.school_class, played.now, lambda: None
        with mock.patch.object(needs, "MOST_NEEDS", len(played.children)):
            everyone = insight.of_class(*question).needs
        return played, insight.of_class(*question), everyone


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--pack", choices=PACKS, default="full")
    parser.add_argument("--growth", type=float, default=0.04, help="of a pupil's pace in a week")
    parser.add_argument("--plant", nargs="*", choices=PLANTED, default=PLANTED)
    options = parser.parse_args()
    right, directions, room, wrong, alarms = Counter(), Counter(), 0, 0, []
    all_right, all_false = Counter(), Counter()
    for seed in range(options.first_seed, options.first_seed + options.seeds):
        term, today, everyone = today_after(
            seed, pack=options.pack, growth=options.growth, planted=options.plant
        )
        found, misread, false = score(term, today.needs)
        right.update(found)
        directions[today.direction] += 1
        room, wrong = room + min(len(options.plant), 5), wrong + len(misread)
        alarms.append(len(false))
        found_of_all, _, false_of_all = score(term, everyone)
        all_right.update(found_of_all)
        all_false.update(false_of_all)
        print(f"seed {seed}: {', '.join(found)}; wrong reason {misread}; false alarms {false}", flush=True)
    print(f"Named for the right reason: {right.total()} of the {room} that there was room for, {dict(right)}")
    print(f"For a wrong reason: {wrong}. False alarms: {sum(alarms)}, and at most {max(alarms)} in a class")
    print(f"With room for all: {dict(all_right)}, and false alarms {dict(all_false)}")
    print(f"The class read as {dict(directions)}")


if __name__ == "__main__":
    main()
