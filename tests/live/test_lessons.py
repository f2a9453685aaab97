"""A teacher's lists: reading them, keeping them, and playing them a second time."""

import pytest

LIST = "2,4,6,12_3,3,8,8"


def save(tab, name, hands, **more):
    return tab.ask("lists", save={"name": name, "hands": hands}, **more)


def test_the_preview_offers_choices_and_follows_the_one_picked(house):
    tab, text = house.tab(), "3 3 8 8 1\n5 5 5 1 2"
    preview = tab.ask("hand_list", text=text)
    assert [line["cards"] for line in preview["lines"]] == [None, None]
    five = next(each for each in preview["choices"] if each["label"] == "These are five-card hands")
    picked = tab.ask("hand_list", text=text, cards=five["cards"], columns=five["columns"])
    assert [line["cards"] for line in picked["lines"]] == [[3, 3, 8, 8, 1], [5, 5, 5, 1, 2]]
    counts = tab.ask("count_ways", hands=[[3, 3, 8, 8], [1, 1, 1, 1]])["counts"]
    assert [(each["level"], each["ways"]) for each in counts] == [("expert", 1), (None, 0)]


def test_lists_are_kept_by_name_for_their_owner_and_never_overwritten_unasked(house):
    tab = house.tab("teacher")
    assert [save(tab, "Week 1", hands)["saved"] for hands in (LIST, LIST, "4,6")] == ["Week 1"] * 2 + [
        "Week 1 2"
    ]
    assert save(tab, "", LIST)["saved"] == "Week 1"
    save(tab, "Week 1", "3,8", replaces=True)
    tab.ask("lists", delete="Week 1 2")
    house.restart()
    assert house.tab("teacher").ask("lists")["lists"] == [{"name": "Week 1", "hands": "3,8"}]
    assert house.tab("pupil").ask("lists")["lists"] == []


def test_a_list_starts_again_with_its_answers_hidden_and_the_tally_as_it_is_asked(house):
    wall = house.tab()
    wall.ask("start", mode="projector", hands=LIST)
    wall.ask("set_teams", count=2)
    for command in ("turn", "next", "turn"):
        wall.ask(command)
    wall.ask("score", team=1)
    state = wall.ask("start_over")
    assert (state["number"], any(state["ways"]), state["teams"]) == (1, False, [0, 1])
    assert wall.ask("next")["ways"] == [None]
    assert wall.ask("reset_tally")["teams"] == [0, 0]


def test_a_second_tab_carries_on_and_a_link_takes_over(house):
    wall = house.tab()
    wall.ask("start", mode="projector", hands=LIST, setup={"rules": {"target": 36}})
    wall.ask("next")
    state = house.tab().ask("start", mode="projector", hands="", setup={}, carry_on=True)
    assert (state["number"], state["hands"], state["setup"]["rules"]["target"]) == (2, LIST, 36)
    assert house.tab().ask("start", mode="projector", hands="4,6")["deal"]["cards"] == [4, 6]


@pytest.mark.parametrize("was_paused", [False, True])
def test_the_countdown_is_as_it_was_left_after_back_and_forward(house, was_paused):
    wall = house.tab()
    wall.ask("start", mode="projector", hands=LIST)
    wall.ask("next")
    house.wait(5)
    wall.ask("pause", paused=was_paused)
    wall.ask("back")
    house.wait(20)
    clock = wall.ask("next")["clock"]
    assert (clock["running"], clock["remaining_ms"]) == (not was_paused, 115_000)
