"""A class at every limit in docs/limits.md still opens."""

import time
from functools import cache
from unittest import mock

import msgspec

from tests.live.term import WEEK, play_term
from webapp.game.dealing.hand_list import MOST_HANDS
from webapp.game.people.classes import LONGEST_NAME, Task
from webapp.game.people.names import LONGEST_TITLE
from webapp.server.transport import LARGEST_OUTBOX
from webapp.store import assignments, pupils
from webapp.store.sums import QUARTER_SECONDS

PUPILS, WORK, GAMES, WEEKS = 200, 500, 500, 58


def longest(length, number):
    """In a script of three bytes a letter."""
    return str(number).rjust(length, "题")


def copy_row(sql, table, where, **changes):
    columns = [name for _, name, *_ in sql.execute(f"PRAGMA table_info({table})")]
    picked = ", ".join(f":{name}" if name in changes else name for name in columns)
    sql.execute(f"INSERT OR IGNORE INTO {table} SELECT {picked} FROM {table} WHERE {where} LIMIT 1", changes)


def count(sql, table):
    return sql.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_every_reply_leaves_room_in_the_socket(house):
    sql, now = house.db.sql, time.time()
    term = play_term(house.db, 1, now, size=8, weeks=6)
    house.sign_in("laptop", term.teacher)
    about = {"class": term.school_class.id}
    house.tab("laptop").ask("host", **about)
    with house.db.transaction():
        pupils.add_pupils(sql, about["class"], [longest(LONGEST_NAME, n) for n in range(8, PUPILS)])
        roll = pupils.roll(sql, about["class"])
        for pupil in roll:
            for week in range(WEEKS):
                quarter = int(now - week * WEEK) // QUARTER_SECONDS
                copy_row(sql, "quarters", "solved", profile=pupil.profile, quarter=quarter)
        task = Task(hands="_".join(["10,11,12,13"] * MOST_HANDS))
        with mock.patch.object(assignments, "from_link", cache(assignments.from_link)):
            for n in range(count(sql, "assignments"), WORK):
                assignments.add(sql, term.school_class, longest(LONGEST_TITLE, n), task, None, None, now)
        for n in range(1, GAMES):
            copy_row(sql, "matches", "1", id=f"{n:032}", number=-n, title=longest(LONGEST_TITLE, n))
    assert [count(sql, table) for table in ("pupils", "assignments", "matches")] == [PUPILS, WORK, GAMES]

    tab = house.tab("laptop")
    replies = [
        tab.ask("class", **about),
        tab.ask("class_today", **about),
        tab.ask("class_pupils", **about),
        tab.ask("class_pupil", pupil=roll[0].profile, **about),
        tab.ask("class_work", assignment=WORK, **about),
    ]
    sizes = {reply["type"]: len(msgspec.json.encode(reply)) for reply in replies}
    assert max(sizes.values()) < LARGEST_OUTBOX * 0.6, sizes
