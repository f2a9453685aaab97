import re

from playwright.sync_api import expect

from e2e.test_accessibility import violations


def test_a_past_day_is_reached_by_keys_and_played_for_fun(new_player):
    player = new_player(reduced_motion="reduce").open("/daily", status=None)
    expect(player.page.get_by_label("Later month")).to_be_disabled()
    player.button("Earlier month").press("Enter")
    player.press("Tab", "Tab", "ArrowUp", "Enter")
    player.sees("The calendar stays as it is.")
    assert violations(player.page) == []
    player.page.get_by_role("link", name="Play for fun").click()
    player.sees_status("playing")
    player.sees(", for fun")


def test_an_infant_plays_three_with_no_times_and_skip_asks_first(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce")
    player.open("/daily?pack=make-10", status=None).button("Start").click()
    player.sees_status("playing")
    expect(player.page.locator(".clock")).to_be_hidden()
    player.button("Skip").click()
    player.button("Cancel").click()
    for hand in (1, 2, 3):
        player.sees(f"{hand} / 3")
        player.button("Skip").click()
        player.deals_on(player.page.locator("dialog .primary").click)
    player.sees("Hands to try again")
    player.page.locator(".day.today.played").wait_for()
    expect(player.page.locator(".daily")).not_to_contain_text(re.compile(r"\d s\b|five", re.IGNORECASE))
    assert violations(player.page) == []
    player.button("Copy result").click()
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(r"Twenty-Four · Daily three · [\d-]{10}\n⬜⬜⬜ 0/3\n\S+/daily\?pack=make-10", copied)


def test_the_chip_is_for_one_who_has_won_a_hand_and_stays_from_hand_to_hand(new_player):
    player = new_player().open("/")
    chip = player.page.get_by_role("link", name="Today's five are waiting")
    player.solve()
    player.sees_status("solved")
    expect(chip).to_have_count(0)
    player.page.reload()
    expect(chip).to_be_visible()
    player.deals_on(lambda: player.press("n"))
    chip.click()
    player.sees("Five hands from easy to expert")
