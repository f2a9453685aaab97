"""Choosing a pack: for oneself, for a class, and for its work."""

import re

from playwright.sync_api import expect

from e2e.room import make_class, open_pupils, open_pupils_options
from e2e.test_accessibility import violations


def test_a_pack_is_chosen_by_keyboard_on_a_small_phone_and_stays_chosen(new_player):
    player = new_player((320, 568)).open("/")
    player.page.locator("[data-action=rules]").press("Enter")
    expect(player.page.locator("[data-pack=full]")).to_be_focused()
    for each in ("[data-pack=make-10]", "[data-pack=custom]", "[data-action=use]"):
        expect(player.page.locator(each)).to_be_in_viewport()
    player.press("ArrowUp", "ArrowLeft", "Enter")
    player.button("Hard").press("Enter")
    player.button("Done").press("Enter")
    expect(player.page).to_have_url(re.compile(r"/\?pack=make-10&level=hard$"))
    expect(player.op("*")).to_be_hidden()
    player.page.locator("[data-action=rules]").click()
    expect(player.page.locator("[data-pack=make-10]")).to_have_attribute("aria-pressed", "true")


def test_a_class_has_a_pack_one_child_another_and_work_is_written(new_player):
    teacher, tablet = new_player(), new_player()
    class_id, (_ana, ben) = make_class(teacher)
    open_pupils(teacher, class_id).button("Pack: Full deck").click()
    teacher.page.locator("[data-pack=tables]").click()
    assert violations(teacher.page) == []
    teacher.button("Done").click()
    open_pupils_options(teacher, "Ana")
    teacher.page.locator("dialog .pack-button").click()
    teacher.page.locator("[data-pack=to-20]").click()
    teacher.button("Done").click()
    expect(teacher.button("Pack: Up to 20")).to_be_visible()
    teacher.press("Escape")
    teacher.button("All pupils").click()
    expect(teacher.page.locator(".pupils a:has(.own-pack)")).to_have_text(re.compile("Ana"))
    open_pupils_options(teacher, "Ana")
    teacher.button("Back to the class's: Times tables").click()
    expect(teacher.page.locator("dialog .pack-button")).to_contain_text("Times tables")
    teacher.press("Escape")
    teacher.button("Set work").click()
    teacher.button("Some hands").click()
    teacher.page.get_by_role("switch", name="Pupils write the whole answer").click()
    teacher.button("Set this work").click()
    teacher.sees("10 hands · Times tables")

    tablet.open(f"/me/{ben}", status=None).page.locator("main .primary").click()
    tablet.page.get_by_role("link", name="From your teacher").click()
    expect(tablet.cards).to_have_count(3)
    expect(tablet.box).to_be_focused()
    tablet.cards.first.click()
    tablet.op("*").click()
    tablet.cards.last.click()
    expect(tablet.box).to_have_value(re.compile(r"\d+ ?× ?\d+"))
    expect(tablet.cards).to_have_count(3)
    tablet.button("Give up").click()
    tablet.button("Next step").wait_for()
    tablet.press("Escape")
    expect(tablet.button("Next hand")).to_be_visible()
    expect(tablet.page.locator("[data-action=erase]")).to_have_count(0)
    tablet.deals_on(tablet.button("Next hand").click)
    expect(tablet.box).to_be_focused()
    expect(tablet.box).to_be_empty()
