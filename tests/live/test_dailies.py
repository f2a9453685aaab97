"""The daily's calendar and past days, the junior daily, and the others on a device."""

import time
from datetime import UTC, datetime

import pytest

from tests.live.test_truth import solve
from webapp.store import profiles

MARCH_10 = datetime(2030, 3, 10, 12, tzinfo=UTC).timestamp()


@pytest.fixture(autouse=True)
def turn_to(monkeypatch):
    def turn_to(day, hours=0):
        monkeypatch.setattr(time, "time", lambda: MARCH_10 + (day - 10) * 86_400 + hours * 3600)

    turn_to(10)
    return turn_to


def play(house, tab, seconds=1, skips=0, **start):
    """The hands that it dealt."""
    dealt = []
    tab.ask("start", mode="daily", **start)
    house.wait(seconds)
    while tab.state["status"] == "playing":
        dealt.append(tab.state["deal"])
        tab.ask("skip") if len(dealt) <= skips else solve(tab)
    return [(deal["cards"], deal["rules"]) for deal in dealt]


def others(tab, question="daily_family", **about):
    players = tab.ask(question, **(about or {"day": "2030-03-10"}))["players"]
    return [(each["name"], each["score"] and tuple(each["score"].values())) for each in players]


def test_the_calendar_has_each_score_and_times_only_from_full_scores(house, turn_to):
    tab = house.tab()
    for day, seconds, skips in ((10, 9, 0), (11, 1, 5), (13, 4, 0), (14, 5, 0)):
        turn_to(day)
        play(house, tab, seconds, skips)
    calendar = tab.ask("dailies")
    assert [(int(each["day"][-2:]), each["score"]) for each in calendar["days"]] == [
        (10, 5),
        (11, 0),
        (13, 5),
        (14, 5),
    ]
    assert (calendar["best_ms"], calendar["usual_ms"]) == (4000, 5000)
    assert tab.ask("dailies", pack="tables")["days"] == []


@pytest.mark.parametrize("pack", [None, "make-10", "tables"])
def test_a_past_day_has_its_own_hands_and_playing_them_changes_no_result(house, turn_to, pack):
    tab = house.tab()
    dealt = play(house, tab, 9, skips=1, pack=pack)
    turn_to(11)
    before = tab.ask("dailies", pack=pack)
    for each in (tab, house.tab("absent")):
        past = each.ask("past_daily", day="2030-03-10", pack=pack)
        each.ask("start", mode="set", hands=past["link"], setup=past["setup"])
        for hand in dealt:
            assert (each.state["deal"]["cards"], each.state["deal"]["rules"]) == hand
            solve(each)
            each.ask("next")
    assert (tab.ask("dailies", pack=pack), each.ask("dailies", pack=pack)["days"]) == (before, [])
    past = tab.ask("past_daily", day="2030-03-10", pack=pack)
    assert past["hands"][past["review"]["costliest"][0]["hand"]]["ending"] == "gave_up"


def test_a_day_that_is_not_over_gives_no_hands_away(house, turn_to):
    tab = house.tab()
    for day in ("2030-03-10", "2030-03-11"):
        assert tab.refused("past_daily", day=day) == "day_not_over"
    tab.ask("start", mode="daily")
    turn_to(10, hours=12.1)
    assert tab.refused("past_daily", day="2030-03-10") == "day_not_over"
    assert house.tab("other").ask("past_daily", day="2030-03-10")["link"]


def test_three_packs_share_three_hands_of_adding_and_taking_away(house, turn_to):
    for day in range(10, 20):
        turn_to(day)
        one, *rest = (play(house, house.tab(pack), 0, pack=pack) for pack in ("make-10", "to-20", "tables"))
        assert rest == [one, one]
        assert [rules["operators"] for _, rules in one] == ["+-"] * 3
        assert all(max(cards) <= 10 and rules["target"] <= 20 for cards, rules in one)


def test_the_two_dailies_are_kept_apart_and_no_pack_means_the_five(house):
    tabs = [house.tab(f"player {number}") for number in range(5)]
    for tab in tabs:
        setup = tab.ask("start", mode="practice", pack="make-10")["setup"]
        tab.ask("choose_setup", setup=setup)
        play(house, tab, pack="make-10")
    house.restart()
    tab = house.tab("player 0")
    five, three = tab.ask("facts"), tab.ask("facts", pack="to-20")
    assert (five["daily"], five["standing"], three["daily"], three["standing"]["players"]) == (
        "waiting",
        None,
        "done",
        5,
    )
    assert len(play(house, tab, skips=1)) == 5
    assert [tab.ask("facts", pack=pack)["daily_solved"] for pack in (None, "tables")] == [4, 3]
    games = [line.split(",")[1] for line in house.get("player 0", "/history.csv").text.splitlines()]
    assert [game for game in games if "total" in game] == [
        "Daily three total 2030-03-10",
        "Daily total 2030-03-10",
    ]
    assert games.count("Daily three") == 3


def test_a_standing_is_among_those_who_played_the_same_daily(house):
    tabs = [house.tab(f"player {number}") for number in range(6)]
    for tab in tabs[1:]:
        play(house, tab, pack="tables")
    # Three hands into the five, they have played as many as those who finished the three.
    for tab in tabs[:5]:
        tab.ask("start", mode="daily")
        for _ in range(3):
            solve(tab)
    assert tabs[0].ask("facts", pack="tables")["standing"] is None
    assert tabs[2].ask("facts", pack="tables")["standing"]["players"] == 5


def test_a_family_is_shown_by_name_and_an_infant_has_no_time(house):
    tab = house.tab()
    tab.ask("add_profile", name="Cy")
    tab.ask("add_profile", name="Bo")
    assert others(tab) == []
    play(house, tab, 2)
    tab.ask("add_profile", name="Al")
    play(house, tab, skips=2)
    tab.ask("add_profile", name="Di")
    tab.ask("choose_setup", setup=tab.ask("start", mode="practice", pack="make-10")["setup"])
    play(house, tab, pack="make-10")
    tab.ask("add_profile", name="Ed")
    assert others(tab) == [("Al", (3, 5, None)), ("Bo", (5, 5, 2000)), ("Cy", None), ("Di", (3, 3, None))]
    assert others(tab, day="2030-03-09") == others(house.tab("next door")) == []


def test_a_sprint_is_measured_against_the_same_length_and_pack(house):
    tab = house.tab()
    tab.ask("add_profile", name="Al")
    setup = tab.ask("start", mode="sprint", seconds=60, pack="tables")["run_setup"]
    house.wait(3)
    solve(tab)
    house.wait(60)
    assert others(tab, "sprint_family", seconds=60, setup=setup) == []
    tab.ask("add_profile", name="Bo")
    assert others(tab, "sprint_family", seconds=60, setup=setup) == [("Al", (1, None, None))]
    assert (
        others(tab, "sprint_family", seconds=120, setup=setup)
        == others(tab, "sprint_family", seconds=60)
        == []
    )


def test_one_who_has_become_a_teacher_elsewhere_is_not_shown(house):
    tab = house.tab("tablet")
    tab.ask("add_profile", name="Mum")
    play(house, tab)
    house.sign_in("school", profiles.active_on(house.db.sql, "tablet"))
    tab.ask("add_profile", name="Al")
    assert others(tab) == [("Mum", (5, 5, 1000))]
    house.tab("school").ask("new_class", name="4B", pupils="Ana")
    assert others(tab) == []


def test_classmates_and_teachers_are_not_shown(house):
    tab = house.tab("tablet")
    tab.ask("new_class", name="4B", pupils="Ana\nBen")
    play(house, tab)
    ana, ben = (profile for (profile,) in house.db.sql.execute("SELECT profile FROM pupils ORDER BY number"))
    house.sign_in("tablet", ana)
    assert others(tab) == []
    play(house, tab)
    tab.ask("add_profile", name="Dad")
    assert others(tab) == [("Ana", (5, 5, 1000))]
    dad = profiles.active_on(house.db.sql, "tablet")
    for asker in (ben, dad):
        house.sign_in("tablet", asker)
        assert others(tab) == []
