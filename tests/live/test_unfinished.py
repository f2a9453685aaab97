"""An unfinished game belongs to what it is, and opening another never throws it away."""

import pytest

from tests.live import school
from tests.live.test_challenges import finish_set, solve
from tests.live.test_duels import until
from webapp.store import game_file
from webapp.store.game_file import MOST_OF_A_MODE

TWO_OF_A_KIND = {
    "lessons": ({"mode": "lesson", "lesson": "3x8"}, {"mode": "lesson", "lesson": "4x6"}),
    "sets": ({"mode": "set", "hands": "3,3,8,8_4,6"}, {"mode": "set", "hands": "1,5,5,5_4,6"}),
    "a set's rules": (
        {"mode": "set", "hands": "2,4,6,12"},
        {"mode": "set", "hands": "2,4,6,12", "setup": {"rules": {"target": 12}}},
    ),
    "rivals": ({"mode": "versus", "opponent": 1}, {"mode": "versus", "opponent": 2}),
}


def move(tab):
    left, right, *_ = (card["id"] for card in tab.state["cards"])
    return tab.ask("move", rev=tab.state["rev"], left=left, op="+", right=right)


def table_of(state):
    return state["deal"], state["cards"]


def challenge_on(house, cards):
    ana = house.tab("ana")
    ana.ask("start", mode="practice", cards=cards)
    solve(ana)
    return {"mode": "challenge", "challenge": ana.ask("challenge", game="practice")["challenge"]}


@pytest.mark.parametrize(("one", "other"), TWO_OF_A_KIND.values(), ids=TWO_OF_A_KIND)
def test_another_game_neither_switches_a_tab_nor_erases_its_game(house, one, other):
    first, second = house.tab(), house.tab()
    first.ask("start", **one)
    left = table_of(move(first))
    second.ask("start", **other)
    also_left = table_of(move(second))
    assert table_of(first.state) == left != also_left
    house.restart()
    assert [table_of(house.tab().ask("start", **each)) for each in (one, other)] == [left, also_left]


def test_each_menu_names_what_waits_and_nothing_that_is_finished_or_untouched(house):
    tab = house.tab()
    finish_set(house, tab)
    for lesson in ("3x8", "divide"):
        tab.ask("start", mode="lesson", lesson=lesson)
    move(tab)
    tab.ask("start", mode="set", hands="2,12")
    tab.ask("start", mode="set", hands="4,6_3,8")
    tab.ask("next")
    tab.ask("start", mode="versus", opponent=2, setup={"dealing": {"deck": 9}})
    house.restart()
    tab = house.tab()
    assert tab.ask("lessons")["under_way"] == ["divide"]
    assert [(each["hands"], each["done"]) for each in tab.ask("facts")["sets"]] == [([[4, 6], [3, 8]], 1)]
    waiting = {each["number"]: each["under_way"] for each in tab.ask("rivals")["opponents"]}
    assert {number: setup["dealing"]["deck"] for number, setup in waiting.items() if setup} == {2: 9}
    tab.ask("start", mode="versus", opponent=2)
    house.wait(1500)
    assert not any(each["under_way"] for each in tab.ask("rivals")["opponents"])


def test_the_menu_leads_back_to_a_set_with_its_own_targets_and_pack(house):
    tab = house.tab()
    tab.ask("start", mode="set", hands="3,4,5=12_2,7,4=18", pack="tables")
    tab.ask("next")
    (waiting,) = tab.ask("facts")["sets"]
    state = house.tab().ask("start", mode="set", hands=waiting["link"], setup=waiting["setup"])
    assert (state["target"], len(state["marks"])) == (18, 1)


def test_an_old_address_of_an_earlier_stage_does_not_erase_the_one_under_way(house):
    tab = house.tab()
    tab.ask("start", mode="lesson", lesson="3x8", stage=1)
    solve(tab)
    state = house.tab().ask("start", mode="lesson", lesson="3x8", stage=0)
    assert (state["stage"], len(state["marks"])) == (1, 1)


def test_two_challenges_are_both_open_and_the_solver_helps_with_neither(house):
    both, ben = [challenge_on(house, cards) for cards in ([3, 3, 8, 8], [1, 5, 5, 5])], house.tab("ben")
    for each in both:
        assert ben.ask("start", **each, look=True)["status"] == "waiting"
        ben.ask("start", **each)
    house.restart()
    ben = house.tab("ben")
    assert [ben.refused("solve", cards=cards) for cards in ("3 3 8 8", "1 5 5 5")] == ["live_hand"] * 2
    assert ben.ask("start", **both[0])["status"] == "playing"
    solve(ben)
    assert [each["id"] for each in ben.ask("facts")["challenges"]] == [both[1]["challenge"]]
    ben.ask("solve", cards="3 3 8 8")


def test_the_solver_helps_against_no_rival_that_is_waiting(house):
    tab = house.tab()
    hands = [tab.ask("start", mode="versus", opponent=rival)["deal"]["cards"] for rival in (1, 2)]
    assert [tab.refused("solve", cards=" ".join(map(str, hand))) for hand in hands] == ["live_hand"] * 2


def test_a_challenge_is_made_of_the_set_that_its_tab_shows(house):
    first, second = house.tab(), house.tab()
    finish_set(house, first, "4,6")
    finish_set(house, second, "3,8")
    link = house.tab().ask("challenge", game="set", about=first.state["about"])["challenge"]
    assert house.tab("ben").ask("start", mode="challenge", challenge=link)["deal"]["cards"] == [4, 6]


def test_past_the_bound_finished_games_go_first_then_the_oldest_but_never_an_open_one(house):
    open_tab, tab = house.tab(), house.tab()
    for number in range(MOST_OF_A_MODE + 2):
        player = tab if number else open_tab
        player.ask("start", mode="set", hands=f"4,6_1,{number}")
        player.ask("next")
        if number == MOST_OF_A_MODE - 2:
            finish_set(house, tab, seconds=0.5)
        house.wait(0.5)
    tab.ask("start", mode="set", hands="2,12")
    kept = [each["hands"][1][1] for each in tab.ask("facts")["sets"]]
    assert kept == [*range(MOST_OF_A_MODE + 1, 1, -1), 0]
    assert house.db.sql.execute("SELECT count(*) FROM games").fetchone() == (len(kept),)


def test_a_challenge_that_makes_way_gives_no_second_try(house, monkeypatch):
    monkeypatch.setattr(game_file, "MOST_OF_A_MODE", 1)
    links, ben = [challenge_on(house, cards) for cards in ([4, 6], [3, 8], [2, 12])], house.tab("ben")
    assert [ben.ask("start", **links[at])["status"] for at in (0, 1, 2, 0)] == [*["playing"] * 3, "over"]


def test_a_stage_that_she_chooses_takes_the_place_of_one_under_way(house):
    tab = house.tab()
    tab.ask("start", mode="lesson", lesson="3x8")
    solve(tab)
    assert tab.ask("start", mode="lesson", lesson="3x8", stage=2, fresh=True)["stage"] == 2


@pytest.mark.parametrize(
    "between", [{"mode": "set", "hands": "3,3,8,8"}, {"mode": "practice", "cards": [4, 6]}]
)
def test_a_hand_whose_hints_she_has_seen_elsewhere_is_no_challenge(house, between):
    tab = house.tab()
    tab.ask("start", mode="practice", cards=[3, 3, 8, 8])
    tab.ask("hint")
    tab.ask("start", **between)
    if between["mode"] == "practice":
        tab.ask("start", mode="practice", cards=[3, 3, 8, 8])
    solve(tab)
    if between["mode"] == "set":
        tab.ask("next")
    assert tab.refused("challenge", game=between["mode"]) == "nothing_to_send"


def test_a_challenge_that_has_gone_no_longer_holds_the_solver(house):
    sender, friend = house.tab("sender"), house.tab("friend")
    sender.ask("start", mode="practice", cards=[3, 3, 8, 8])
    solve(sender)
    friend.ask("start", mode="challenge", challenge=sender.ask("challenge", game="practice")["challenge"])
    assert friend.refused("solve", cards="3 3 8 8") == "live_hand"
    house.db.sql.execute("DELETE FROM challenges")
    assert friend.ask("solve", cards="3 3 8 8")["ways"]


def test_a_latecomer_pushes_nobody_out_of_a_rematch(house):
    ann, ben, cy = map(house.tab, ("ann", "ben", "cy"))
    code = ann.ask("start", mode="versus", friends=True)["versus"]["code"]
    ben.ask("join", code=code)
    ann.ask("next")
    for _ in range(5):
        until(house, ann, "playing")
        school.solve(ann)
    cy.ask("join", code=code)
    for tab in (ann, cy):
        tab.ask("play_again")
    house.wait(15)
    assert len(ben.ask("play_again")["versus"]["players"]) == 3


def test_the_teachers_own_hands_wait_while_a_lesson_is_on_the_projector(house):
    wall = house.tab()
    wall.ask("start", mode="projector", hands="1,1,2,6_3,3,8,8_4,6")
    wall.ask("next")
    for lesson in ("3x8", "4x6"):
        wall.ask("start", mode="projector", lesson=lesson, fresh=True)
    back = wall.ask("start", mode="projector")
    assert (back["number"], back["own_hands"], back["deal"]["cards"]) == (2, 3, [3, 3, 8, 8])
