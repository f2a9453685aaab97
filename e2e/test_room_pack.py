"""Seeing which pack a room will deal, before opening it."""

from playwright.sync_api import expect

from e2e.player import PHONE
from e2e.room import as_client, make_class


def test_the_pack_is_in_sight_with_the_button_that_opens_the_room(new_player):
    teacher = new_player((1366, 768))
    class_id, _ = make_class(teacher)
    teacher.open(f"/class?class={class_id}", status=None).button("5A").wait_for()
    expect(teacher.button("Pack: Full deck")).to_be_in_viewport(ratio=1)
    teacher.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    expect(teacher.button("Pack: Full deck")).to_be_in_viewport(ratio=1)
    teacher.button("Pack: Full deck").press("Enter")
    teacher.page.get_by_role("dialog").get_by_role("button", name="Make 10").click()
    teacher.button("Done").click()
    expect(teacher.button("Pack: Make 10")).to_be_visible()
    teacher.sees("No limit")


def test_teach_leads_to_her_only_class_and_its_pack(new_player):
    teacher = new_player()
    class_id, _ = make_class(teacher)
    teacher.open(f"/classes?id={class_id}", status=None).button("Pack: Full deck").click()
    teacher.page.get_by_role("dialog").get_by_role("button", name="Make 10").click()
    teacher.button("Done").click()
    teacher.sees("Pack: Make 10")
    tiles = teacher.open("/teach", status=None).page.locator(".tile")
    expect(tiles.first).to_have_attribute("href", "/projector?pack=make-10")
    expect(tiles.last).to_have_attribute("href", "/worksheet?pack=make-10")
    expect(tiles.nth(1)).to_have_attribute("href", f"/class?class={class_id}&pack=make-10")
    tiles.filter(has_text="Live room").click()
    expect(teacher.button("5A")).to_have_attribute("aria-pressed", "true")
    expect(teacher.button("Pack: Make 10")).to_be_visible()

    as_client(teacher).ask("new_class", name="5B", pupils="Cy", pack="make-10")
    teacher.open("/teach", status=None).page.locator(".tile[href='/class?pack=make-10']").click()
    expect(teacher.button("Pack: Make 10")).to_be_visible()
    teacher.sees("No limit")
