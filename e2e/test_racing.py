import re

import pytest
from playwright.sync_api import expect

from e2e.player import PHONE, middle
from solver import solutions
from solver.cards import cards_of
from solver.reading import read
from tests.harness import eventually
from webapp.game.table.position import plays_of

pytestmark = pytest.mark.motion


def start_sprint(player):
    player.open("/sprint?seconds=60", status=None).button("Start").click()
    expect(player.page.locator(".countdown")).to_be_visible()
    expect(player.cards).to_have_count(0)
    player.sees_status("playing")


def test_a_sprint_by_keyboard_to_its_end_screen_and_on_to_progress(new_player):
    player = new_player().open("/sprint?seconds=60", status=None)
    player.sees("Start")
    player.press("Enter")
    player.sees_status("playing")
    for _ in range(2):
        player.deals_on(player.solve)
    player.press("Escape")
    eventually(lambda: player.press("n") or player.page.locator("[data-status=over]").count())
    player.sees("A new personal best!")
    expect(player.page.locator(".score b")).to_have_text("2")
    expect(player.page.get_by_role("link", name="Try again").first).to_be_visible()
    expect(player.page.locator(".missed").first).not_to_contain_text(re.compile("[+−×÷]"))
    player.page.reload()
    player.sees("Your hands")
    player.press("s")
    expect(player.page.locator(".lanes")).to_contain_text("Your best")
    player.button("Progress and settings").click()
    player.page.get_by_role("link", name="Progress").click()
    player.sees("of 1,362 hands solved")
    expect(player.page.locator(".chart circle")).to_have_count(1)
    player.page.get_by_role("link", name=re.compile(r"Practise \d+ hand")).click()
    player.sees("You missed this one before")


def test_the_page_finds_its_sprint_again_after_kill_9(new_player, own_server):
    player = new_player(PHONE, at=own_server)
    start_sprint(player)
    assert player.overflow() == 0
    player.deals_on(player.solve)
    hand = player.values
    own_server.kill()
    player.sees("Reconnecting…")
    own_server.start()
    expect(player.page.locator("#connection")).to_be_empty(timeout=15_000)
    player.sees_cards(*hand)
    player.deals_on(player.solve)
    expect(player.page.locator("[data-solved]")).to_have_attribute("data-solved", "2")


def test_the_daily_five_ends_in_a_result_that_gives_nothing_away(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).open("/daily", status=None)
    player.button("Start").click()
    player.sees_status("playing")
    player.button("Skip").click()
    player.deals_on(player.page.locator("dialog .primary").click)
    for _ in range(4):
        player.deals_on(player.solve)
    player.page.reload()
    player.sees("1 day in a row")
    player.button("Copy result").click()
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(
        r"Twenty-Four · Daily five · [\d-]{10}\n⬜🟩🟩🟩🟩 4/5 · [\d.]+ s\nhttp://\S+/daily", copied
    )


def test_erasing_the_history(player):
    player.solve()
    player.sees_status("solved")
    player.open("/progress", status=None)
    expect(player.page.locator(".figure b").first).to_have_text("1")
    player.button("Erase").click()
    player.button("Erase my history").click()
    expect(player.page.locator(".figure b").first).to_have_text("0")


def test_settings_are_remembered_and_a_new_player_starts_afresh(player):
    player.page.add_init_script(
        "tones = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => tones++"
    )
    player.open().press(*"1+2u")
    assert player.page.evaluate("tones") == 0
    player.page.get_by_role("switch", name="Sounds").click()
    player.button("Progress and settings").click()
    player.page.get_by_role("switch", name="Show the clock in practice").click()
    player.open().press(*"3/2", *"1-2", *"4/2")
    player.sees_status("solved")
    assert player.page.evaluate("tones") > 0
    expect(player.page.locator(".clock")).to_be_hidden()
    player.button("Progress and settings").click()
    player.button("New player").click()
    player.button("Start").click()
    expect(player.page.locator("[data-solved]")).to_have_attribute("data-solved", "0")


def test_a_double_press_skips_no_daily_hand_and_an_ace_abandons_no_sprint(new_player):
    player = new_player().open("/daily", status=None)
    player.button("Start").click()
    player.sees_status("playing")
    player.press("n", "n")
    player.sees("Press N again to skip this hand.")
    player.sees("1 / 5")
    player.page.wait_for_function(
        "since => performance.now() - since > 300", arg=player.page.evaluate("performance.now()")
    )
    player.deals_on(lambda: player.press("n"))
    player.sees("2 / 5")
    start_sprint(player)
    hand = player.values
    player.press(*"(aqjk")
    assert player.solve() == list(map(int, hand))


def test_a_double_click_that_wins_chooses_no_card_of_the_next_hand(new_player):
    player = new_player()
    start_sprint(player)
    # The spent card must still be flying when the second click comes.
    player.page.context.new_cdp_session(player.page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    hand = [int(value) for value in player.values]
    plays = plays_of(read(str(solutions(hand)[0])), dict(enumerate(cards_of(hand))))
    player.press(*[key for play in plays for key in (str(play.left + 1), play.op, str(play.right + 1))][:-1])
    last = middle(player.page.locator(f'[data-place="{plays[-1].right}"]'))
    player.deals_on(lambda: player.page.mouse.click(*last))
    expect(player.cards).to_have_count(4)
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    expect(player.page.locator("[data-card][aria-pressed=true]")).to_have_count(0)
