"""A teacher's lists, and a lesson that is left and taken up again."""

import re

import pytest
from playwright.sync_api import expect

from e2e.room import open_room

NUMBERED = "1\t3\t3\t8\t8\n2\t1\t5\t5\t5\n4\t2\t4\t6\t12"
FIVES = "3 3 8 8 1\n5 5 5 1 2"
DROP = """(box, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], 'Semana 3.csv'));
    box.dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
}"""


@pytest.fixture
def teacher(new_player):
    return new_player(excused="the server responded with a status of 4")


def own_hands(teacher):
    teacher.press("o")
    teacher.button("Your own hands").click()
    return teacher.page.locator("#own-hands")


def hands_on(page):
    return page.locator(".hand").evaluate_all("hands => hands.map(hand => hand.ariaLabel)")


def test_a_list_is_named_once_and_found_in_rooms_and_on_worksheets(teacher):
    page = teacher.open("/projector").page
    own_hands(teacher).fill(NUMBERED)
    teacher.sees("Left out: 4")
    page.get_by_label("Name of this list").fill("Week 1")
    teacher.button("Use these hands").click()
    teacher.sees_cards(3, 3, 8, 8)
    teacher.open("/class", status=None).page.locator("summary").click()
    teacher.button("Your own hands").click()
    teacher.button("Week 1").click()
    teacher.sees("10 ways")
    teacher.button("Use these hands").click()
    expect(teacher.button("3 hands")).to_be_visible()
    teacher.open("/worksheet", status=None)
    page.get_by_text("Your lists").click()
    page.get_by_role("link", name="Week 1").click()
    expect(page.locator(".hand")).to_have_count(3)


def test_five_card_hands_take_one_tap_and_the_choice_does_not_outlast_them(teacher):
    teacher.open("/projector")
    box = own_hands(teacher)
    box.fill(FIVES)
    teacher.sees("2 lines left out.")
    teacher.button("These are five-card hands").click()
    teacher.button("Use these hands").click()
    teacher.sees_cards(3, 3, 8, 8, 1)
    box = own_hands(teacher)
    expect(teacher.page.locator(".list-grid .small-hand span")).to_have_count(10)
    box.fill(NUMBERED)
    expect(teacher.page.locator(".list-grid .small-hand span")).to_have_count(12)


def test_a_dropped_file_is_read_and_one_that_is_not_text_loses_nothing(teacher):
    teacher.open("/projector")
    box = own_hands(teacher)
    box.evaluate(DROP, list(f"Nº\tA\tB\tC\tD\r\n{NUMBERED}".encode("utf-16")))
    expect(teacher.page.locator(".list-grid .small-hand span")).to_have_count(12)
    expect(teacher.page.get_by_label("Name of this list")).to_have_value("Semana 3")
    box.evaluate(DROP, [0x50, 0x4B, 3, 4, 0, 0x81, 0x8D, 0xFF, 0x90])
    teacher.sees("That file cannot be read as a list.")
    expect(box).to_have_value(re.compile("^Nº"))


def test_the_list_outlasts_a_second_tab_and_starts_again_for_the_next_class(teacher):
    link = "/projector?hands=2,4,6,12_3,3,8,8_1,5,5,5"
    teacher.open(link).deals_on(lambda: teacher.press("n"))
    second = teacher.page.context.new_page()
    second.goto(f"{teacher.url}/projector")
    expect(second.get_by_text("Hand 2 of 3")).to_be_visible()
    second.close()
    teacher.deals_on(lambda: teacher.press("n"))
    teacher.press("w")
    teacher.page.locator("button.way:not(.down)").wait_for()
    teacher.open(link).sees("It stands at hand 3 of 3.")
    teacher.press("Enter")
    teacher.sees_cards(2, 4, 6, 12)
    expect(teacher.page.locator(".way:not(.down)")).to_have_count(0)


def test_a_reload_keeps_the_way_that_is_being_played_out(teacher):
    teacher.open("/projector?hands=3,3,8,8").press("w")
    expect(teacher.button("Next step")).to_be_visible()
    teacher.press("PageDown")
    expect(teacher.cards).to_have_count(3)
    teacher.page.reload()
    expect(teacher.cards).to_have_count(3)
    teacher.press("PageDown", "PageDown")
    teacher.sees_cards(24)


def test_the_keypad_writes_working_and_cancel_empties_it(teacher):
    teacher.open("/projector?hands=4,6").button("Answer").click()
    teacher.card(6).click()
    teacher.button("Cancel").click()
    teacher.button("Answer").click()
    for key in (teacher.card(4), teacher.op("*"), teacher.card(6), teacher.button("=")):
        key.click()
    expect(teacher.box).to_have_value("4×6=")


def test_a_clicker_pauses_on_a_cyrillic_layout_and_the_clock_shows_it(teacher):
    teacher.open("/projector?hands=3,3,8,8")
    keyboard = teacher.page.context.new_cdp_session(teacher.page)
    keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "и", "code": "KeyB"})
    expect(teacher.clock).to_have_accessible_name("Paused")


def test_all_eleven_slots_show_on_a_small_projector(new_player):
    teacher = new_player((1024, 768)).open("/projector?hands=2,4,8,10")
    for turned in range(1, 12):
        teacher.press("w")
        expect(teacher.page.locator(".way:not(.down)")).to_have_count(turned)
        assert teacher.page.locator(".ways ol").evaluate("list => list.scrollHeight - list.clientHeight") == 0
    assert teacher.overflow() == 0


def test_a_worksheet_is_the_same_after_a_reload_and_after_back(teacher):
    page = teacher.open("/worksheet", status=None).page
    expect(page).to_have_url(re.compile("seed="))
    dealt = hands_on(page)
    page.reload()
    assert hands_on(page) == dealt
    page.goto(f"{teacher.url}/healthz")
    page.go_back()
    assert hands_on(page) == dealt


def test_a_worksheet_asks_how_to_read_a_list_and_keeps_it_through_more_versions(teacher):
    page = teacher.open("/worksheet", status=None).page
    page.locator("#list").evaluate(DROP, list(FIVES.encode()))
    teacher.button("These are five-card hands").click()
    expect(page.locator(".hand")).to_have_count(2)
    expect(page).to_have_url(re.compile("hands="))
    page.reload()
    page.get_by_label("Versions").fill("2")
    page.get_by_label("Versions").press("Enter")
    expect(page.locator(".hand")).to_have_count(4)
    assert hands_on(page)[:2] == ["3, 3, 8, 8, 1", "5, 5, 5, 1, 2"]


def test_the_lobby_follows_a_change_of_network(teacher):
    urls = ["http://192.168.1.7:8024"]
    teacher.page.route("**/network", lambda route: route.fulfill(json={"urls": urls, "can_open": False}))
    teacher.page.route("**/qr/**", lambda route: route.fulfill(body=""))
    teacher.page.clock.install()
    open_room(teacher)
    teacher.sees("192.168.1.7")
    urls[0] = "http://10.1.1.5:8024"
    teacher.page.clock.fast_forward(4000)
    teacher.sees("10.1.1.5")
