"""Rules and level belong to a profile."""

EXPERT = {"rules": {"target": 36}, "dealing": {"level": "expert"}}


def target_and_level(tab, **opening):
    setup = tab.ask("start", **opening)["setup"]
    return setup["rules"]["target"], setup["dealing"]["level"]


def test_they_follow_a_profile_to_another_device_and_to_sprints_and_duels(house):
    house.tab("tablet").ask("choose_setup", setup=EXPERT)
    house.restart()
    house.sign_in("phone", "tablet")
    phone = house.tab("phone")
    assert target_and_level(phone, mode="practice") == (36, "expert")
    assert target_and_level(phone, mode="versus", opponent=1) == (36, "expert")
    assert target_and_level(phone, mode="sprint", look=True) == (36, "auto")


def test_the_next_player_on_the_device_is_a_newcomer(house):
    tab = house.tab()
    tab.ask("choose_setup", setup=EXPERT)
    tab.ask("add_profile")
    assert target_and_level(tab, mode="practice") == (24, "auto")
    assert tab.state["level"] == "easy"


def test_neither_a_browsers_old_setup_nor_one_that_deals_nothing_replaces_a_choice(house):
    tab = house.tab()
    tab.ask("choose_setup", setup=EXPERT)
    tab.ask("choose_setup", setup={}, if_unchosen=True)
    tab.refused("choose_setup", setup={"rules": {"target": 999, "operators": "+"}})
    assert target_and_level(tab, mode="practice") == (36, "expert")
