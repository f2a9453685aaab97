"""A class, from a pasted register to a parent's page."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from e2e.player import PHONE
from e2e.room import make_class_by_form
from e2e.tour import tool
from webapp.store.database import DATABASE


def sheets(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter")))


def test_a_register_becomes_cards_and_the_teachers_key_stays_off_the_screen(new_player):
    teacher = new_player()
    teacher.page.clock.install()
    teacher.open("/classes", status=None).page.locator("#class-name").fill("5A")
    teacher.page.locator("#pupil-list").fill("\n".join(f"Silva{'x' * n}\tAna" for n in range(11)))
    teacher.button("Column 2").click()
    teacher.button("Column 1").click()
    expect(teacher.page.get_by_label("Name 2", exact=True)).to_have_value("Ana Silvax")
    teacher.button("Make the class").click()
    key = teacher.page.locator(".teachers-key")
    expect(key).to_contain_text("•••")
    teacher.button("Show it for 30 seconds").click()
    expect(key).not_to_contain_text("•••")
    secret = key.inner_text()
    teacher.page.clock.fast_forward(31_000)
    expect(key).to_contain_text("•••")
    teacher.press("Escape")
    teacher.open(teacher.page.get_by_role("link", name="Sign-in cards").get_attribute("href"), status=None)
    assert (teacher.page.locator(".code-square svg").count(), sheets(teacher.page)) == (11, 2)
    teacher.open("/me", status=None).sees("Replace the key")
    assert secret[:3] + secret[4:7] not in re.sub(r"\W", "", teacher.page.locator("main").inner_text())


def test_two_pupils_share_a_tablet_do_their_work_and_the_teacher_sees_it(new_player):
    teacher, tablet = new_player(), new_player()
    class_id, keys = make_class_by_form(teacher)
    teacher.open(f"/classes?id={class_id}", status=None).button("Set work").click()
    teacher.button("Some hands").click()
    teacher.button("5").click()
    teacher.button("Set this work").click()
    teacher.sees("0 of 2 finished")
    for key in keys:
        tablet.open(f"/me/{key}", status=None).sees("Your teacher can see your play")
        tablet.button("Yes, that is me").click()
        tablet.sees("From your teacher")
    tool(tablet, "settings")
    with tablet.page.expect_event("load"):
        tablet.page.get_by_role("dialog").get_by_role("button", name="Ana").click()
    tablet.page.get_by_role("link", name="From your teacher").click()
    tablet.sees("1 / 5")
    for hand in range(5):
        if hand == 0:
            tablet.type_answer("1+1")
            tablet.page.locator(".complaint").wait_for()
        tablet.solve()
        tablet.sees_status("solved")
        tablet.deals_on(tablet.page.locator("[data-action=next]").click)
    tablet.sees("Finished")
    teacher.page.reload()
    teacher.button("1 of 2 finished").click()
    expect(teacher.page.locator("[data-status-of=not_begun]")).to_contain_text("Ben")
    teacher.page.get_by_role("link", name="Put these on the projector").first.click()
    teacher.sees("Hand 1 of 1")
    teacher.open(f"/classes/{class_id}/parents", status=None)
    assert sheets(teacher.page) == 2


def test_a_pupil_with_no_card_taps_a_name_and_the_teacher_frees_it_and_watches(new_player):
    teacher, pupil = new_player(), new_player(PHONE)
    class_id, _ = make_class_by_form(teacher)
    teacher.open(f"/classes?id={class_id}", status=None).page.get_by_role("link", name="Live room").click()
    teacher.button("Open a room").click()
    code = teacher.page.locator("[data-code]").get_attribute("data-code")
    pupil.open(f"/join/{code}", status=None).button("Ana").click()
    teacher.page.locator("[data-seat]").click()
    for label in ("Who played this?", "Nobody", "Yes", "Done"):
        teacher.button(label).click()
    pupil.sees("This device is no longer playing as Ana.")
    pupil.button("Ben").click()
    expect(pupil.page.locator(".own-name")).to_have_text("Ben")
    teacher.button("Start").click()
    pupil.sees_status("playing")
    pupil.type_answer("1+1")
    teacher.open(f"/class?code={code}&desk=1", status=None)
    expect(teacher.page.locator("[data-status-of=stuck]")).to_contain_text(re.compile(r"Ben.*1\+1", re.S))


def test_work_that_cannot_be_read_says_so_and_can_be_deleted(new_player, server):
    teacher = new_player()
    class_id, _ = make_class_by_form(teacher)
    teacher.open(f"/classes?id={class_id}", status=None).button("Set work").click()
    teacher.button("Set this work").click()
    teacher.sees("0 of 2 finished")
    with closing(sqlite3.connect(server.folder / "data" / DATABASE)) as sql, sql:
        sql.execute("UPDATE assignments SET task = x'00' WHERE class = ?", (class_id,))
    teacher.page.reload()
    teacher.sees("This work cannot be read")
    teacher.button("Delete this work").click()
    teacher.page.get_by_role("dialog").get_by_role("button", name="Delete this work").click()
    teacher.sees("No work has been set yet.")
