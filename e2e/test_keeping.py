"""Unfinished games wait for their player, and settings stay with theirs."""

import re

from playwright.sync_api import expect

from e2e.player import PHONE
from e2e.test_accessibility import violations
from e2e.test_racing import start_sprint
from tests.harness import eventually


def choose_expert(player):
    player.page.locator(".rules-button").click()
    player.page.get_by_role("dialog").get_by_text("Expert").click()
    player.button("Done").click()
    sees_level(player, "expert")
    eventually(lambda: "data-setup" in player.page.request.get(player.url).text())


def sees_level(player, level):
    expect(player.page.locator(f"#table [data-level={level}]")).to_be_visible()


def become_new_player(player):
    player.button("Progress and settings").click()
    player.button("New player").click()
    with player.page.expect_navigation():
        player.button("Start").click()


def test_go_on_shows_where_a_game_waits_and_leads_back_to_it(new_player):
    player = new_player(PHONE)
    places = {"/set?hands=3,3,8,8_4,6": "/play", "/learn?lesson=first-steps": "/learn"}
    places["/versus?opponent=1&deck=9"] = "/versus"
    for game, menu in places.items():
        player.open(game)
        if menu == "/learn":
            player.sees_cards(10, 10, 4)
            player.deals_on(player.button("Your turn").click)
        if menu != "/versus":
            player.solve()
            player.sees_status("solved")
            player.deals_on(player.button("Next hand").click)
        hand = player.values
        player.open(menu, status=None).sees("Go on")
        assert violations(player.page) == []
        player.page.get_by_role("link", name=re.compile("Go on|^Set")).click()
        player.sees_cards(*hand)


def test_a_reload_on_a_lessons_last_stars_keeps_them(new_player):
    player = new_player().open("/learn?lesson=4x6&stage=3")
    for hand in range(5):
        if hand:
            player.deals_on(player.button("Next hand").click)
        player.solve()
        player.sees_status("solved")
    player.page.reload()
    expect(player.button("Finish")).to_be_visible()


def test_no_single_key_wipes_a_scored_sprint(new_player):
    player = new_player()
    start_sprint(player)
    player.deals_on(player.solve)
    hand = player.values
    player.press("Escape", "g", "s")
    player.sees("Press S again for a new run.")
    assert player.values == hand
    player.press("s")
    expect(player.page.locator(".countdown")).to_be_visible()


def test_a_level_follows_its_player_and_is_not_left_to_the_next_in_any_tab(new_player):
    player = new_player().open("/")
    choose_expert(player)
    other_tab = player.page.context.new_page()
    other_tab.goto(f"{player.url}/")
    expect(other_tab).to_have_url(re.compile("level=expert"))
    player.open("/versus", status=None).sees("Expert")
    duel_tab = player.page.context.new_page()
    duel_tab.goto(f"{player.url}/versus?opponent=1")
    expect(duel_tab).to_have_url(re.compile("level=expert"))
    become_new_player(player)
    sees_level(player, "easy")
    expect(other_tab).to_have_url(f"{player.url}/")
    expect(duel_tab).to_have_url(f"{player.url}/versus?opponent=1")


def test_a_browsers_old_setup_goes_once_to_whoever_was_playing(new_player):
    player = new_player().open("/play", status=None)
    player.page.evaluate("localStorage['twentyfour.setup'] = 'level=expert'")
    sees_level(player.open("/"), "expert")
    eventually(lambda: "data-setup" in player.page.request.get(player.url).text())
    become_new_player(player)
    sees_level(player, "easy")


def test_a_shared_hand_brings_its_deck_and_its_number_of_cards(new_player):
    sender = new_player().open("/?deck=9&count=3")
    sender.more("Share")
    link = sender.page.locator("#shared-link").input_value()
    friend = new_player().open(link[link.index("/?") :])
    friend.sees_cards(*sender.values)
    friend.deals_on(lambda: friend.press("n"))
    expect(friend.page).to_have_url(f"{sender.url}/?deck=9&count=3")
    assert len(friend.open("/").values) == 3  # the hand is finished first
    friend.deals_on(lambda: friend.press("n"))
    expect(friend.page).to_have_url(f"{sender.url}/")  # her own rules again, though Auto may deal three cards
