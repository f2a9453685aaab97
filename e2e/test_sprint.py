"""The sprint's controls and review, and keys that choose by value."""

import time

from playwright.sync_api import expect

from e2e.player import PHONE, Network
from e2e.test_accessibility import violations
from e2e.test_racing import start_sprint
from solver import solutions
from solver.cards import cards_of
from tests.harness import eventually
from webapp.game.table.position import plays_of

# Both keys in one task, as a slow device hears them: no frame is drawn between.
PRESS_AT_ONCE = "keys => [...keys].forEach(key => dispatchEvent(new KeyboardEvent('keydown', { key })))"
SKIP_AT_THE_DEAL = """() => new MutationObserver((_, observer) => {
  if (document.querySelectorAll("[data-card]").length < 4) return;
  observer.disconnect();
  dispatchEvent(new KeyboardEvent("keydown", { key: "n" }));
}).observe(document.querySelector(".cards"), { childList: true })"""


def test_a_new_browsers_keys_go_by_value_and_an_old_ones_stay_by_place(new_player):
    new = new_player(card_keys=None)
    for _ in range(2):
        new.open("/?cards=4,3,2,1").press(*"4*3")
        new.sees_cards(12, 2, 1)
        new.press(*"r2*1", *"4*3", *"2*12")  # the 12 is no ace and a 2
        new.sees_status("solved")
        new.press("n")
    new.open("/?cards=10,2,1,4").press(*"10*2")
    new.sees_cards(20, 1, 4)
    new.open("/?cards=3,25,5,7").press(*"3*25+7")
    new.sees_cards(5, 82)
    new.open("/?cards=4,1,12,5").press(*"4*12")
    new.sees_cards(1, 48, 5)
    old = new_player(card_keys=None)
    old.page.add_init_script("localStorage['twentyfour.taught'] = 'yes'")
    old.open("/?cards=4,3,2,1").press(*"4*3")
    old.sees_cards(4, 3, 2)


def test_no_key_that_was_pressed_before_a_deal_lands_on_it(new_player):
    player = new_player()
    network = Network(player.page)
    start_sprint(player)
    hand = [int(value) for value in player.values]
    plays = plays_of(solutions(hand)[0].expression, dict(enumerate(cards_of(hand))))
    *keys, last = (key for play in plays for key in (str(play.left + 1), play.op, str(play.right + 1)))
    expect(player.clock).not_to_have_text("1:00")  # a skip needs a look at the hand
    player.press(*keys)
    network.holding, before = True, time.time()
    player.page.evaluate(PRESS_AT_ONCE, last + "n")
    player.press(*"1+2n")
    player.page.evaluate(SKIP_AT_THE_DEAL)
    player.deals_on(network.release)
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "1", "timestamp": before})
    player.press(*"+2")
    assert (len(player.values), network.copies_of("skip")) == (4, [])


def test_a_dead_end_is_backed_out_of_reviewed_and_drilled(new_player):
    player = new_player(PHONE, has_touch=True)
    start_sprint(player)
    for _ in range(2):
        player.deals_on(player.solve)
    player.sees("2 in a row")
    player.more("New run")
    player.button("Cancel").tap()
    hand = player.values
    for part in (player.cards.nth(0), player.op("+"), player.cards.nth(1), player.button("Start over")):
        part.tap()
    player.sees_cards(*hand)
    eventually(lambda: player.press("n") or player.page.locator("[data-status=over]").count())
    rows = player.page.locator(".costliest > li")
    expect(rows).to_have_count(3)
    expect(rows.nth(1)).to_be_in_viewport()
    worst = rows.first.locator(".small-hand b").all_inner_texts()
    expect(rows.first.get_by_text("= 24").last).to_be_hidden()
    rows.first.locator("summary").press("Enter")
    expect(rows.first.get_by_text("= 24").last).to_be_visible()
    assert violations(player.page) == []
    player.page.get_by_role("button", name="Drill these").tap()
    player.sees_cards(*worst)
    expect(player.page.locator(".caption")).to_contain_text("Trick: ")
    player.sees("1 / 9")
