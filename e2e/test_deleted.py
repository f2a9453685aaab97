"""Deleting a pupil and a class, and bringing them back."""

from playwright.sync_api import expect

from e2e.player import PHONE
from e2e.room import make_class, open_pupils, open_pupils_options
from e2e.test_school import behind_more, is_accessible


def test_a_class_is_brought_back_and_a_pupil_deleted_for_good(new_player):
    teacher = new_player(PHONE)
    class_id, _ = make_class(teacher)
    open_pupils_options(open_pupils(teacher, class_id), "Ana")
    teacher.button("Delete this pupil").click()
    teacher.sees("For 30 days you can bring them back")
    teacher.button("Delete this pupil").click()
    expect(teacher.page.locator(".pupils a", has_text="Ben")).to_be_visible()
    behind_more(teacher, "Delete the class", "Delete the class")

    expect(teacher.button("Your key")).to_be_visible()
    teacher.page.get_by_text("Recently deleted: 1").press("Enter")
    teacher.sees("Kept for 30 more days")
    teacher.button("Bring back").press("Enter")
    expect(teacher.page.get_by_text("5A is back. Its pupils must sign in again")).to_be_focused()
    expect(teacher.page.locator(".class-tiles")).to_contain_text("1 pupil")
    expect(teacher.page.locator(".deleted li")).to_contain_text(["Ana · 5A"])
    is_accessible(teacher, ".deleted li")

    teacher.button("Delete for good").click()
    teacher.page.get_by_role("dialog").get_by_role("button", name="Delete for good").click()
    teacher.sees("Ana is deleted for good.")
    expect(teacher.page.locator(".deleted")).to_be_hidden()
