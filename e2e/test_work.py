"""The Work tab, with a pupil at the other end."""

from playwright.sync_api import expect

from e2e.player import PHONE
from e2e.room import make_class
from e2e.test_accessibility import violations


def test_a_child_who_gives_up_tries_again_and_her_work_is_printed_closed_and_opened(new_player):
    teacher, ana = new_player(), new_player(PHONE)
    class_id, (key, _) = make_class(teacher)
    teacher.open(f"/classes?id={class_id}&tab=work", status=None)
    for label in ("Set work", "Your own hands"):
        teacher.button(label).click()
    teacher.page.locator("#own-hands").press("Escape")
    expect(teacher.page.get_by_label("Title")).to_have_attribute("placeholder", "")
    for label in ("Some hands", "5", "Set this work", "0 of 2 finished"):
        teacher.button(label).click()
    ana.open(f"/me/{key}", status=None).button("Yes, that is me").click()
    ana.page.get_by_role("link", name="From your teacher").click()
    ana.sees("1 / 5")
    first = ana.values
    for _ in range(5):
        ana.button("Give up").click()
        ana.sees_status("over")
        ana.deals_on(lambda: ana.press("Escape", "n"))
    ana.sees("Try again: solve 3 more to finish.")
    ana.sees_cards(*first)
    teacher.page.reload()
    expect(teacher.page.locator("[data-status-of=stuck] li")).to_contain_text(["Ana"])
    teacher.sees("0 of 5 solved")
    assert violations(teacher.page) == []

    teacher.button("Hide names").click()
    teacher.button("Print this work").click()
    teacher.sees("Version 2 · 2 pupils")
    assert not any(name in teacher.page.locator("body").inner_text() for name in ("Ana", "Ben"))
    with teacher.page.expect_popup() as opened:
        teacher.page.get_by_role("link", name="Open the worksheet").click()
    expect(opened.value.locator(".key").nth(1).locator(".numbers").first).to_have_text(" ".join(first))
    opened.value.close()
    teacher.press("Escape")

    teacher.button("Close this work").click()
    teacher.sees("Open it again")
    ana.open("/work", status=None).sees("Nothing has been set for you.")
    teacher.page.go_back()
    teacher.button("Older and closed · 1").press("Enter")
    teacher.sees("0 of 2 finished")
    assert violations(teacher.page) == []
    teacher.button("0 of 2 finished").press("Enter")
    teacher.button("Open it again").click()
    teacher.sees("Close this work")
    ana.open("/progress", status=None).sees("From your teacher: 5 hands")
    ana.open("/work", status=None).page.get_by_role("link", name="Try again").click()
    ana.sees_cards(*first)
