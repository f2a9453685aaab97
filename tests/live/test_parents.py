"""What a parent's page says is true of the play behind it."""

import re
import time
from datetime import UTC, datetime
from html import unescape

import pytest

from solver import Rules
from tests.live.school import Teacher, solve
from webapp.game.dealing.pack_hands import predicted_seconds
from webapp.game.people.attempts import Attempt, Mistake
from webapp.store.history import History
from webapp.wording.for_parents import ROWS

NOW, WEEK = datetime(2030, 3, 15, 12, tzinfo=UTC).timestamp(), 7 * 86_400
EASY = ((1, 1, 3, 8), Rules(), "3*8*1*1")
HARD = ((3, 3, 8, 8), Rules(), "8/(3-8/3)")
MAKE_10 = ((4, 6), Rules(10, "+-", negatives=False), "4+6")


def week(own, of=20, pace=2, hand=EASY, guessed=0):
    """Hands, of which so many are solved on their own, in a multiple of the predicted time."""
    cards, rules, way = hand
    ms, wrong = round(1000 * pace * predicted_seconds(cards, rules)), [Mistake("wrong_value", "1+1", "2")]
    endings = [("unaided", way)] * own + [("gave_up", None)] * (of - own)
    return [
        Attempt("practice", cards, rules, None, ms, *ending, way, mistakes=wrong if at < guessed else [])
        for at, ending in enumerate(endings)
    ]


@pytest.fixture
def teacher(house, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: NOW)
    return Teacher(house, pupils="Ana", time_zone="UTC")


def page_after(teacher, *weeks):
    db = teacher.house.db
    with db.transaction():
        for at, hands in enumerate(weeks, 1):
            for hand in hands:
                History(db.sql, teacher.ids["Ana"]).add(hand, NOW - (len(weeks) - at) * WEEK)
    page = teacher.house.get("teacher", f"/classes/{teacher.id}/parents").text
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", page)).split())


CASES = {
    "other_packs": [week(20, hand=MAKE_10), week(20, hand=MAKE_10), week(12, pace=5)],
    "too_little": [week(9, of=9)],
    "fewer_of_harder": [week(19), week(14, hand=HARD)],
    "fewer": [week(19), week(5, pace=1)],  # from 95% to 25%, and the few that she solves are quick
    "hard": [week(8), week(8, pace=1)],
    "tries_many": [week(20), week(20, pace=1, guessed=15)],
    "tries_more": [week(16, guessed=2), week(16, pace=1, guessed=7)],
    "too_early": [week(3, of=3), week(20)],
    "more_and_quicker": [week(12), week(16, pace=1)],
    "more": [week(5), week(9)],
    "all_and_quicker": [week(20), week(19, pace=1)],
    "all": [week(20), week(20)],
    "quicker": [week(15), week(14, pace=1)],
    "slower": [week(15), week(15, pace=3)],
    "harder": [week(15, pace=0.5), week(15, pace=0.5, hand=HARD)],  # several times as long, and no slower
    "steady": [week(15), week(16)],
}


def rows_in(page):
    return [name for name, row in ROWS.items() if str(row.sentence) in page]


@pytest.mark.parametrize("row", ROWS)
def test_each_row(teacher, row):
    assert rows_in(page_after(teacher, *CASES[row])) == [row]


@pytest.mark.parametrize("tried", [(10, 10), (2, 20, 20), (20, 20, 1, 1), (1, 1, 1, 30, 0, 30)])
def test_two_full_weeks_are_never_too_early(teacher, tried):
    assert rows_in(page_after(teacher, *(week(count, of=count) for count in tried))) == ["all"]


def test_a_child_who_gives_up_more_of_the_slow_hands_is_not_shown_as_quick(teacher):
    page = page_after(teacher, week(16), week(14, pace=1))
    assert rows_in(page) == ["steady"]
    assert "Time for a typical hand" not in page


def test_only_the_latest_pack_is_compared(teacher):
    page = page_after(teacher, week(20, pace=1, hand=MAKE_10), week(15), week(15))
    assert rows_in(page) == ["steady"]
    assert "On their own 75% 75%" in page
    assert "Only hands of their latest pack" in page


def test_a_late_fall_is_not_lost_in_a_good_term_and_an_absence_is_said(teacher):
    page = page_after(teacher, *[week(19)] * 8, week(14), week(14), [], [])
    assert rows_in(page) == ["fewer"]
    assert "They last played on March 1, 2030." in page


def test_a_guessers_figures_say_so(teacher):
    page = page_after(teacher, week(63, of=63, guessed=60))
    assert "63 Hands solved 63 On their own 3 Right first time" in page


def test_work_is_finished_only_by_solving_and_still_counts_after_a_move(house, teacher):
    ana = teacher.signed_in("Ana")
    for hands, intent in (("1,1,1,1", "no_solution"), *[("4,6", "reveal")] * 4):
        ana.ask("start", mode="assignment", assignment=teacher.assign({"hands": hands}))
        ana.ask(intent)
    assert re.search("0 Hands solved .* 0 Work finished", page_after(teacher))
    ana.ask("next")
    solve(ana)
    newer = Teacher(house, pupils="")
    teacher.ask("edit_pupil", pupil=teacher.ids["Ana"], move_to=newer.id)
    assert re.search("1 Hands solved .* 2 Work finished", page_after(newer))
