"""Sets, challenges, and the daily's standing."""

import json
import time

import pytest


def solve(tab):
    return tab.ask("answer", text=tab.session.game.table.deal.ways[0])


def finish_set(house, tab, hands="3,3,8,8_1,5,5,5", seconds=10):
    tab.ask("start", mode="set", hands=hands)
    while tab.state["status"] != "over":
        house.wait(seconds)
        solve(tab)
        tab.ask("next")


def test_a_set_goes_in_order_resumes_and_ends_with_a_result(house):
    tab = house.tab()
    hands = "8,3,8,3_1,1,1,1_4,6"
    assert tab.ask("start", mode="set", hands=hands)["deal"]["cards"] == [8, 3, 8, 3]
    assert (tab.refused("no_solution"), tab.state["level"]) == ("has_solution", None)
    tab.ask("next")
    house.restart()
    tab = house.tab()
    assert tab.ask("start", mode="set", hands=hands)["deal"]["cards"] == [1, 1, 1, 1]
    assert tab.ask("no_solution")["status"] == "solved"
    tab.ask("next")
    solve(tab)
    assert (tab.ask("next")["status"], tab.state["marks"]) == ("over", [False, True, True])
    assert tab.ask("start", mode="set", hands=hands, look=True)["solved"] == 2
    assert tab.ask("start", mode="set", hands=hands)["solved"] == 0


@pytest.mark.parametrize(
    ("hands", "reason"), [("", "no_hands"), ("4,6_x", "not_a_card"), ("4", "card_count")]
)
def test_a_bad_set_is_refused_and_the_one_under_way_stays(house, hands, reason):
    tab = house.tab()
    tab.ask("start", mode="set", hands="4,6_3,8")
    tab.ask("next")
    assert tab.refused("start", mode="set", hands=hands) == reason
    assert tab.ask("start", mode="set", hands="4,6_3,8")["deal"]["cards"] == [3, 8]


def test_a_challenge_gives_nothing_away_and_each_sees_the_others_result(house):
    ana, ben = house.tab("ana"), house.tab("ben")
    assert ana.refused("challenge", game="set") == "nothing_to_send"
    key = ana.ask("edit_profile", name="Ana")["key"]
    finish_set(house, ana)
    link = ana.ask("challenge", game="set")["challenge"]
    assert ana.ask("challenge", game="set")["challenge"] == link
    seen = ben.ask("start", mode="challenge", challenge=link, look=True)
    assert (seen["name"], seen["ghost"], seen["cards"], seen["results"]) == (
        "Ana",
        [10_000, 20_000],
        [],
        None,
    )
    ben.ask("start", mode="challenge", challenge=link)
    assert ben.refused("hint") == "no_hints"
    assert house.tab("ben").refused("solve", cards="3 3 8 8") == "live_hand"
    assert not any(secret in json.dumps(ben.heard) for secret in (key, '"ana"', "8/(3"))
    house.wait(4)
    solve(ben)
    ben.ask("next")
    assert ben.ask("skip")["results"]["own_run"]["pace"] == [4000]
    assert ben.ask("start", mode="challenge", challenge=link)["status"] == "over"
    (taker,) = ana.ask("start", mode="challenge", challenge=link)["results"]["takers"]
    assert [lap["is_solved"] for lap in taker["run"]["laps"]] == [True, False]
    assert [len(each["takers"]) for each in ana.ask("rivals")["challenges"]] == [1]


def copy_the_hint(tab):
    while tab.ask("hint")["hint"]["kind"] != "solution":
        pass
    solve(tab)


def test_a_challenge_counts_only_first_tries_with_no_help(house):
    ana = house.tab("ana")
    hands = "3,3,8,8_1,5,5,5_1,2,3,4_2,2,2,3_4,3,2,1"
    ana.ask("start", mode="set", hands=hands)
    for play in (
        copy_the_hint,
        lambda tab: (tab.ask("hint"), solve(tab)),
        solve,
        lambda tab: tab.ask("reveal"),
        solve,
    ):
        house.wait(10)
        play(ana)
        ana.ask("next")
    assert ana.state["solved"] == 4
    first = ana.ask("challenge", game="set")
    assert (first["pace"], first["total"]) == ([30_000], 4)
    finish_set(house, ana, hands, seconds=1)
    assert ana.ask("challenge", game="set") == first


@pytest.mark.parametrize("spoil", [copy_the_hint, lambda tab: tab.ask("reveal")])
def test_a_hand_whose_answer_was_seen_is_no_challenge_even_when_played_again(house, spoil):
    ana = house.tab("ana")
    ana.ask("start", mode="practice", cards=[3, 3, 8, 8])
    spoil(ana)
    assert ana.refused("challenge", game="practice") == "nothing_to_send"
    ana.ask("start", mode="practice", cards=[8, 8, 3, 3])
    solve(ana)
    assert ana.refused("challenge", game="practice") == "nothing_to_send"


def test_a_friends_clock_stops_where_the_senders_did(house):
    ana, ben = house.tab("ana"), house.tab("ben")
    finish_set(house, ana)
    opening = {"mode": "challenge", "challenge": ana.ask("challenge", game="set")["challenge"]}
    ben.ask("start", **opening)
    house.wait(4)
    assert (solve(ben)["status"], ben.state["cards"], ben.state["marks"]) == ("waiting", [], [True])
    house.wait(30)
    house.restart()
    ben = house.tab("ben")
    assert (ben.ask("start", **opening)["cards"], ben.refused("skip")) == ([], "not_playing")
    house.wait(30)
    ben.ask("next")
    house.wait(2)
    ben.close()
    house.wait(600)
    ben = house.tab("ben")
    ben.ask("start", **opening)
    house.wait(1)
    assert solve(ben)["results"]["own_run"]["pace"] == [4000, 7000]


def test_a_sprints_challenge_has_its_clock_and_sets_no_personal_best(house):
    ana, ben = house.tab("ana"), house.tab("ben")
    ana.ask("start", mode="sprint", seconds=60)
    house.wait(4)
    first = ana.state["deal"]["cards"]
    solve(ana)
    house.wait(60)
    link = ana.ask("challenge", game="sprint")["challenge"]
    assert ben.ask("start", mode="challenge", challenge=link)["deal"]["cards"] == first
    assert [solve(ben)["status"] for _ in range(3)] == ["playing"] * 3
    house.wait(60)
    assert (ben.state["status"], ben.state["solved"], ben.ask("facts")["best_sprint"]) == ("over", 3, None)


def test_a_link_expires(house, monkeypatch):
    ana = house.tab("ana")
    finish_set(house, ana)
    link = ana.ask("challenge", game="set")["challenge"]
    later = time.time() + 14 * 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    assert "14 days" in house.tab("cy").say("start", mode="challenge", challenge=link)["message"]


def test_the_daily_says_where_it_stands_once_five_have_finished(house):
    tabs = [house.tab(f"player {number}") for number in range(6)]
    tabs[5].ask("start", mode="daily")
    solve(tabs[5])
    for number, tab in enumerate(tabs[:5]):
        assert tabs[0].ask("facts")["standing"] is None
        tab.ask("start", mode="daily")
        house.wait(1 + number)
        for hand in range(5):
            tab.ask("skip") if (number, hand) == (0, 0) else solve(tab)
    standings = [tab.ask("facts")["standing"] for tab in tabs]
    assert standings == [*({"players": 5, "ahead_of": n} for n in (0, 4, 3, 2, 1)), None]
