"""What a player is told is true."""

import pytest

from solver import Rules, solutions


def solve(tab):
    deal = tab.state["deal"]
    return tab.ask("answer", text=str(solutions(deal["cards"], Rules(**deal["rules"]))[0]))


def test_a_daily_left_unfinished_counts_for_the_streak_and_says_that_it_is_open(house):
    tab = house.tab()
    tab.ask("start", mode="daily")
    for _ in range(4):
        solve(tab)
    tab.close()
    house.restart()
    progress = house.tab().ask("progress")
    assert (progress["streak"], progress["daily_left"]) == (1, 1)
    tab = house.tab()
    tab.ask("start", mode="daily")
    assert solve(tab)["status"] == "over"
    progress = tab.ask("progress")
    assert (progress["streak"], progress["daily_left"]) == (1, 0)


def test_a_win_at_another_target_counts_but_not_for_the_album(house):
    tab = house.tab()
    tab.ask("start", mode="practice", setup={"rules": {"target": 36}})
    solve(tab)
    progress = tab.ask("progress")
    assert (progress["this_week"]["solved"], progress["collected"]) == (1, 0)


@pytest.mark.parametrize(("cards", "comes_back"), [(None, True), ([4, 6], False), ([20, 2, 1, 1], False)])
def test_only_a_hand_that_the_deck_can_deal_is_said_to_come_back(house, cards, comes_back):
    tab = house.tab()
    tab.ask("start", mode="practice", cards=cards)
    while (tab.state["hint"] or {}).get("kind") != "solution":
        tab.ask("hint")
    assert solve(tab)["comes_back"] is comes_back


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"rules": {"target": 0}}, "The target is a whole number from 1 to 999."),
        ({"rules": {"target": "x"}}, "The target is a whole number from 1 to 999."),
        ({"rules": {"operators": "^"}}, "The signs are one or more of + - * /."),
        ({"rules": {"fractions": "maybe"}}, "“fractions” is 1 for yes or 0 for no."),
        ({"dealing": {"level": "target"}}, "The level is easy, medium, hard, expert or auto."),
        ({"dealing": {"deck": 7}}, "The cards go up to 9, 10 or 13."),
        ({"dealing": {"count": 9}}, "A hand has 2 to 5 cards."),
    ],
)
def test_rules_that_make_no_sense_are_refused_in_plain_words(house, setup, cause):
    for message in ({"type": "start", "mode": "sprint"}, {"type": "host"}):
        assert house.tab().say(**message, setup=setup)["message"] == f"Those rules cannot be used. {cause}"


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("3388", [3, 3, 8, 8]),
        ("３３８８", [3, 3, 8, 8]),
        ("a555", [1, 5, 5, 5]),
        ("10104K", [10, 10, 4, 13]),
        ("1128", [1, 1, 2, 8]),
        ("23456", [2, 3, 4, 5, 6]),
        ("11238", None),
        ("3308", None),
        ("38", None),
    ],
)
def test_cards_typed_without_spaces_are_read_where_that_is_safe(house, typed, cards):
    assert house.tab().say("solve", cards=typed).get("deal", {}).get("cards") == cards


def test_working_that_is_right_so_far_is_marked_as_unfinished(house):
    tab = house.tab()
    tab.ask("start", mode="practice", cards=[8, 4, 7, 1])
    assert tab.say("answer", text="8-4=4")["unfinished"]
    assert tab.say("answer", text="8-4=4, 7-1=5")["message"] == "Step 2: Check this sum: 7 − 1 = 6."
    assert "both sides are worth the same" in tab.say("answer", text="8-4=4x6=24")["message"]
    assert tab.ask("answer", text="8-4=4, 7-1=6, 4x6=24.")["status"] == "solved"
