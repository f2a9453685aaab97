"""Lessons, hints that teach, progress, and profiles."""

import re

import pytest
from playwright.sync_api import expect

from e2e.player import PHONE, WALL
from e2e.tour import tool


def test_a_child_finishes_the_first_steps_by_tapping_only_what_is_marked(new_player):
    child = new_player(PHONE, has_touch=True).open("/learn", status=None)
    page = child.page
    page.get_by_role("link", name="Next: First steps").tap()
    child.button("Your turn").tap()
    for hand in range(15):
        child.sees_status("playing")
        if hand % 5 >= 2:
            child.button("Hint").tap()
        for cards in range(2 + hand // 5, 1, -1):
            expect(child.cards).to_have_count(cards)
            expect(page.locator(".card.hinted")).to_have_count(2)
            left, right = re.findall(r"\d+", child.note.inner_text())
            sign = page.locator("[data-op].hinted").get_attribute("data-op")
            first = page.locator(f'.card.hinted[data-value="{left}"]').first
            if not page.locator(f'.card.hinted[data-value="{left}"][aria-pressed=true]').count():
                first.tap()
            child.op(sign).tap()
            page.locator(f'.card.hinted[data-value="{right}"][aria-pressed=false]').tap()
        child.sees_status("solved")
        expect(child.clock).to_be_hidden()
        child.deals_on(page.locator("[data-action=next]").tap)
    page.get_by_role("link", name="All lessons").tap()
    expect(page.locator("[aria-current=step]")).to_contain_text("3 × 8")
    expect(page.get_by_role("img", name="Stars: 3 of 9")).to_be_visible()


def test_first_steps_say_the_goal_first_keep_it_on_screen_and_name_a_wrong_total(new_player):
    child = new_player(PHONE, has_touch=True).open("/learn?lesson=first-steps")
    expect(child.note).to_have_text("Use every card once, and make 24.")
    child.sees_cards(10, 10, 4)
    child.button("Your turn").tap()
    expect(child.cards).to_have_count(2)
    expect(child.page.locator(".ghost-hand")).to_have_count(1)
    small, large = sorted(map(int, child.values))
    for control in (child.card(large), child.op("-"), child.card(small)):
        control.tap()
    child.button("Undo").wait_for()
    expect(child.note).to_contain_text(f"That makes {large - small}, not 24.")
    expect(child.page.locator(".caption")).to_have_text("Use every card once, and make 24.")
    assert child.overflow() == 0


def test_a_lesson_says_what_its_third_star_needs(new_player):
    child = new_player(PHONE).open("/learn?lesson=divide")
    child.button("Your turn").click()
    expect(child.cards).to_have_count(3)
    child.sees("Three stars need this trick.")
    for hand in range(5):
        if hand:
            child.deals_on(child.button("Next hand").click)
        child.solve()
    child.sees("All five, on your own!")


def test_a_lesson_shows_its_idea_gives_the_aim_and_goes_on_after_a_reload(new_player):
    child = new_player()
    child.page.clock.install()
    child.open("/learn?lesson=overshoot").sees("Go past 24")
    child.sees_cards(7, 3, 3, 6)
    for _ in range(15):
        child.page.clock.run_for(1000)
    child.sees_cards(24)
    child.button("Your turn").click()
    expect(child.note).to_contain_text(re.compile(r"Keep the \d+\. Can the rest make \d+\?"))
    child.solve()
    child.sees("Right!")
    child.page.reload()
    child.sees_status("playing")
    expect(child.page.get_by_role("img", name="Hand 2 of 5")).to_be_visible()
    child.more("Give up")
    child.page.get_by_role("link", name="Lesson: Overshoot").first.wait_for()


@pytest.mark.parametrize(
    ("cards", "hint"),
    [
        ("1,1,4,6", "4 and 6 make 24 already. Can the others make 1?"),
        ("1,8,8,8", "Leave the 1 for last. Keep the 8. Can the rest make 16?"),
        ("2,5,7&target=17", "Keep the 7. Can the rest make 10?"),
    ],
)
def test_a_hint_names_the_idea(new_player, cards, hint):
    player = new_player().open(f"/?cards={cards}")
    player.press("h")
    expect(player.note).to_contain_text(hint)


def test_a_way_leads_to_its_lesson_and_progress_to_the_weakest_trick(player):
    player.more("Give up")
    player.page.get_by_role("link", name="Lesson: Hidden fraction").click()
    player.sees("A fraction can take it")
    player.open("/progress", status=None).page.get_by_role("link", name="Practise: Hidden fraction").click()
    expect(player.page.locator(".goal")).to_contain_text("Hidden fraction")
    player.solve()
    player.sees_status("solved")
    player.open("/progress", status=None).page.locator(".album-pages button", has_text=" 1/").click()
    expect(player.page.locator(".stickers .small-hand")).to_have_count(1)


def test_the_projector_shows_a_lesson_to_a_class(new_player):
    teacher = new_player(WALL).open("/projector")
    teacher.press("o")
    teacher.page.get_by_role("dialog").get_by_role("button", name="Add up").click()
    teacher.sees("How much more do you need")
    teacher.press("PageDown")
    teacher.sees("Can the rest make")
    teacher.press("w")
    expect(teacher.page.locator(".way-up .trick")).to_have_text("Add up")
    assert teacher.overflow() == 0


def test_two_children_share_a_phone_and_one_takes_her_progress_to_a_laptop(new_player):
    phone, laptop = new_player(PHONE).open("/?cards=4,6"), new_player()
    phone.solve()
    phone.sees_status("solved")
    phone.open("/me", status=None).page.get_by_label("Nickname").fill("Ana")
    phone.press("Enter")
    phone.page.get_by_role("heading", name="Ana", exact=True).wait_for()
    key = phone.page.locator("[data-key]").get_attribute("data-key")
    tool(phone, "settings")
    phone.button("New player").click()
    phone.page.get_by_label("Nickname, if you like").fill("Ben")
    phone.press("Enter")
    expect(phone.page.locator("[data-solved]")).to_have_attribute("data-solved", "0")
    phone.page.locator("#menu-button").click()
    phone.button("Ana").click()
    expect(phone.page.locator("[data-solved]")).to_have_attribute("data-solved", "1")

    laptop.open(f"/me/{key}", status=None).sees("Is this you?")
    assert key not in laptop.page.url
    laptop.button("Yes, that is me").click()
    expect(laptop.page.locator("[data-solved]")).to_have_attribute("data-solved", "1")
    laptop.open("/me", status=None)
    for _ in range(2):
        laptop.page.get_by_role("button", name="Replace the key").last.click()
    expect(phone.page.locator("body")).not_to_have_attribute("data-name", re.compile("Ana|Ben"))
    expect(phone.page.locator("[data-solved]")).to_have_attribute("data-solved", "0")


def test_a_typed_key_that_is_wrong_says_so_and_stays_to_be_mended(new_player):
    player = new_player(excused="40").open("/me", status=None)
    box = player.page.locator("#typed-key")
    box.fill("AAA AAA AAA")
    box.press("Enter")
    player.sees("five groups of three")
    expect(box).to_have_value("AAA AAA AAA")


def test_her_face_beside_the_first_lesson_is_whole(new_player):
    face = new_player((1280, 744)).open("/learn", status=None).page.locator(".journey .animal")
    assert face.bounding_box()["x"] > 0
