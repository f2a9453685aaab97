"""Keys and cards on a device that several people use."""

import re

from playwright.sync_api import expect

from e2e.player import PHONE
from e2e.room import make_class
from e2e.tour import tool


def shows(player, key):
    return key in re.sub(r"\W", "", player.page.content() + player.page.locator("body").inner_text())


def sign_in(tablet, key):
    tablet.open("/me", status=None).page.get_by_label("Type the key on your card").click()
    tablet.page.keyboard.type(key.lower())
    with tablet.page.expect_event("load"):
        tablet.press("Enter")


def test_a_new_tablet_asks_only_for_the_key_and_keeps_no_stranger(new_player):
    _, keys = make_class(new_player())
    tablet = new_player(PHONE).open("/me", status=None)
    expect(tablet.page.get_by_label("Type the key on your card")).to_be_focused()
    assert tablet.overflow() == 0
    sign_in(tablet, keys[0])
    tool(tablet, "settings")
    expect(tablet.page.locator("#dialog-title")).to_have_text("Ana")
    expect(tablet.page.locator(".players button")).to_have_text(["New player"])


def test_the_next_pupil_is_asked_for_his_key_first_and_never_sees_hers(new_player):
    _, (anas, bens) = make_class(new_player())
    tablet = new_player(PHONE)
    sign_in(tablet, anas)
    tablet.open("/me", status=None).sees("It is on your card")
    expect(tablet.page.locator("#page h2").first).to_have_text("Type the key on your card")
    assert not shows(tablet, anas)
    tablet.button("Remove from this device").click()
    tablet.sees("Your card brings it back")
    assert not shows(tablet, anas)
    sign_in(tablet, bens)
    expect(tablet.page.locator("body")).to_have_attribute("data-name", "Ben")


def test_a_player_with_no_card_is_one_tap_from_her_own_key(new_player):
    player = new_player().open("/me", status=None)
    player.page.get_by_role("link", name="Name, face and key").click()
    expect(player.page.locator("[data-key]")).to_be_visible()
