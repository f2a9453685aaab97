"""Keys and cards on a device that several people use."""

import re

import pytest
from playwright.sync_api import expect

from e2e.player import PHONE
from e2e.room import make_class, open_pupils, open_pupils_options
from e2e.test_accessibility import press, violations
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
    tablet.page.get_by_role("link", name="I have a card").click()
    expect(tablet.page.get_by_label("Type the key on your card")).to_be_visible()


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


def assert_asks_about(player, name, face):
    whose = player.page.get_by_role("dialog").locator(".whose")
    expect(whose).to_have_text(name)
    expect(whose.locator("img")).to_have_attribute("src", re.compile(f"/{face}.svg"))


@pytest.mark.parametrize(
    ("path", "deed"),
    [("/progress", "Erase"), ("/me?own", "Replace the key"), ("/me?own", "Remove from this device")],
)
def test_what_cannot_be_undone_shows_whose_it_is(new_player, path, deed):
    player = new_player().open("/me?own", status=None)
    player.button("Swan").click()
    player.page.get_by_label("Nickname").fill("Ana")
    player.press("Enter")
    player.page.get_by_role("heading", name="Ana").wait_for()
    player.open(path, status=None).button(deed).click()
    assert_asks_about(player, "Ana", "swan")


def printed_keys(teacher, class_id):
    cards = teacher.page.request.get(f"{teacher.url}/classes/{class_id}/cards").text()
    return [key.replace(" ", "") for key in re.findall(r"<b>([\w ]{19})</b>", cards)]


def test_a_lost_card_is_replaced_only_after_showing_whose_it_is(new_player):
    teacher = new_player()
    class_id, keys = make_class(teacher)
    ben = open_pupils(teacher, class_id).page.locator(".pupils a", has_text="Ben")
    face = re.search(r"(\w+)\.svg", ben.locator("img").get_attribute("src"))[1]
    open_pupils_options(teacher, "Ben")
    teacher.button("Replace a lost card").click()
    assert_asks_about(teacher, "Ben", face)
    assert printed_keys(teacher, class_id) == keys
    teacher.button("Replace a lost card").click()
    teacher.sees("The old card no longer works")
    assert [key in keys for key in printed_keys(teacher, class_id)] == [True, False]


@pytest.fixture
def shared_class(new_player):
    """The owner and a colleague, each at the class's page, with its id and its keys."""
    owner, colleague = new_player(), new_player()
    make_class(colleague)
    make_class(owner)
    class_id, keys = make_class(owner)
    owner.open(f"/classes?id={class_id}", status=None).button("More").click()
    owner.button("Share with a colleague").click()
    owner.page.locator("#own-name").fill("Ms Lee")
    owner.button("Make the link").click()
    link = owner.page.locator("#shared-link").input_value()
    colleague.open(link[link.index("/classes") :], status=None).page.locator("#own-name").fill("Mr Ng")
    colleague.button("Open the class").click()
    colleague.page.locator(".class-page").wait_for()
    owner.page.reload()
    return owner, colleague, class_id, keys


def test_only_the_owner_is_offered_to_move_or_delete_a_pupil(shared_class):
    owner, colleague, class_id, _ = shared_class
    for teacher, count in ((owner, 2), (colleague, 0)):
        open_pupils_options(open_pupils(teacher, class_id), "Ana")
        teacher.sees("Print the card")
        expect(teacher.page.get_by_text(re.compile("Move to|Delete this pupil"))).to_have_count(count)


def test_access_can_be_taken_back_with_the_cards_kept(shared_class):
    owner, colleague, class_id, keys = shared_class
    owner.button("More").click()
    owner.button("Take access back").click()
    body = colleague.page.locator("body")
    assert_asks_about(owner, body.get_attribute("data-name"), body.get_attribute("data-face"))
    assert violations(owner.page) == []
    owner.button("Take access back").click()
    owner.sees("Share with a colleague")
    assert (printed_keys(owner, class_id), printed_keys(colleague, class_id)) == (keys, [])


def test_taking_access_back_offers_to_replace_all_the_cards(shared_class):
    owner, colleague, class_id, keys = shared_class
    for name in ("More", "Take access back", "Take it back and replace all the cards"):
        press(owner, owner.button(name))
    owner.sees("Print the cards")
    assert violations(owner.page) == []
    assert printed_keys(colleague, class_id) == []
    assert [key in keys for key in printed_keys(owner, class_id)] == [False, False]
