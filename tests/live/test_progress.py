"""Rank, weeks, tricks and the album."""

import time
from datetime import UTC, datetime

import pytest

from webapp.store import sums

DAY = 86_400


@pytest.fixture
def calendar(monkeypatch):
    """Noon in Greenwich, until a test moves it."""
    now = [datetime(2030, 3, 10, 12, tzinfo=UTC).timestamp()]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


def solve(house, cards, answer, seconds=0, hint=False):
    tab = house.tab()
    tab.ask("start", mode="practice", cards=cards)
    house.now += 1000 * seconds
    if hint:
        tab.ask("hint")
    assert tab.ask("answer", text=answer)["status"] == "solved"


def test_this_week_stands_against_the_last(house, calendar):
    for seconds, hint in [(20, False)] * 5 + [(20, True)] * 5:
        solve(house, [1, 2, 3, 4], "1*2*3*4", seconds, hint)
    calendar[0] += 7 * DAY
    for _ in range(6):
        solve(house, [1, 2, 3, 4], "1*2*3*4", 10)
    seen = house.tab().ask("progress")
    now, before = seen["this_week"], seen["last_week"]
    assert [(week["solved"], week["unaided"]) for week in (before, now)] == [(10, 5), (6, 6)]
    assert before["middling_ms"] == pytest.approx(2 * now["middling_ms"], abs=2)
    assert [day["solved"] for day in seen["days"]] == [0] * 6 + [10] + [0] * 6 + [6]
    assert (seen["rank"]["name"], seen["rank"]["points"], seen["rank"]["next_at"]) == ("shuffler", 27, 40)


def test_the_menu_counts_every_hand_solved(house):
    for _ in range(3):
        solve(house, [4, 6], "4*6")
    assert house.tab().ask("facts")["solved"] == 3


def test_any_play_counts_for_days_in_a_row_by_the_players_own_midnight(house, new_class, calendar):
    solve(house, [4, 6], "4*6")
    calendar[0] += DAY
    room = new_class(0)
    pupil = room.join("one")
    room.host.ask("next")
    pupil.ask("answer", text="2+4+6+12")
    house.wait(1)

    def streak(offset=0):
        (days,) = {
            house.tab().ask(page, utc_offset_minutes=offset)["streak"] for page in ("progress", "facts")
        }
        return days

    assert streak() == 2
    assert house.tab().ask("progress")["in_album"] == [[2, 4, 6, 12]]
    calendar[0] += DAY + 8 * 3600
    assert [streak(), streak(5 * 60 + 45)] == [2, 0]


def test_a_trick_is_as_strong_as_its_last_ten_tries_and_a_miss_counts_against_the_one_that_was_needed(house):
    for hint in [True] * 3 + [False] * 9:
        solve(house, [3, 5, 7, 4], "3*(5+7-4)", hint=hint)
    tab = house.tab()
    tab.ask("start", mode="practice", cards=[3, 3, 8, 8])
    tab.ask("skip")
    seen = tab.ask("progress")
    tried = {each["trick"]: (each["unaided"], each["tried"]) for each in seen["tricks"] if each["tried"]}
    assert (tried, seen["weakest"], len(seen["album"])) == (
        {"3x8": (9, 10), "fractions": (0, 1)},
        "fractions",
        1362,
    )


def test_summing_a_history_afresh_gives_what_play_gave_and_erasing_leaves_nothing(house):
    solve(house, [3, 5, 7, 4], "3*(5+7-4)", 12)
    solve(house, [4, 6], "4*6", 3, hint=True)
    tab = house.tab()
    tab.ask("start", mode="practice", cards=[3, 3, 8, 8])
    tab.ask("skip")

    def rows():
        return [house.db.sql.execute(f"SELECT * FROM {name}").fetchall() for name in ("attempts", "quarters")]

    played = rows()
    house.db.sql.execute("DELETE FROM quarters")
    house.db.sql.execute("UPDATE attempts SET points = NULL, slowness = NULL, pace = NULL")
    sums.count_the_uncounted(house.db.sql)
    assert rows() == played
    assert tab.ask("erase")["rank"]["points"] == 0
    assert rows() == [[], []]
