"""Several classes and several teachers: sharing, handing over, the year's end and the wall."""

import pytest
from playwright.sync_api import expect

from e2e.player import PHONE, WALL
from e2e.room import make_class
from e2e.term import simulated_class
from e2e.test_accessibility import SIDEWAYS_SCROLL, violations


@pytest.fixture
def teacher(new_player):
    return new_player()


def is_accessible(player, view):
    player.page.locator(view).first.wait_for()
    assert (violations(player.page), player.page.evaluate(SIDEWAYS_SCROLL)) == ([], 0)


def choose_all(teacher):
    teacher.page.get_by_role("switch", name="All of them").click()


def behind_more(teacher, *names):
    for name in ("More", *names):
        teacher.button(name).click()


def test_two_classes_are_shared_by_one_link_and_one_is_handed_over_and_left(teacher, new_player):
    make_class(teacher)
    class_id, _ = make_class(teacher)
    teacher.open("/classes", status=None).button("Share with a colleague").click()
    teacher.page.keyboard.type("Ms Rivera")
    expect(teacher.page.get_by_role("button", name="Make the link")).to_be_disabled()
    choose_all(teacher)
    is_accessible(teacher, ".several")
    teacher.button("Make the link").click()

    head = new_player(PHONE)
    head.page.goto(teacher.page.get_by_label("Link", exact=True).input_value())
    head.sees("Ms Rivera is sharing 2 classes with you")
    head.page.reload()
    is_accessible(head, ".invited")
    head.page.get_by_label("Your name").fill("Mr Okoye")
    head.press("Enter")
    head.button("Close").click()  # his key
    expect(head.page.locator(".class-table tbody th")).to_contain_text(["Ms Rivera"] * 2)
    is_accessible(head, ".class-table")

    teacher.open(f"/classes?id={class_id}", status=None)
    behind_more(teacher, "Hand over", "Hand over")
    expect(teacher.page.locator(".teachers li", has_text="Its owner")).to_contain_text("Mr Okoye")
    is_accessible(teacher, ".teachers")
    teacher.button("Leave the class").click()
    teacher.button("Leave the class").click()
    expect(teacher.page.locator(".class-tiles .tile")).to_have_count(1)


def test_pupils_move_up_and_their_week_goes_on_a_wall_that_names_no_child(teacher):
    with simulated_class(teacher) as term:
        behind_more(teacher, "Move pupils", "Aisha", "Ben")
        teacher.page.get_by_label("The new class's name").fill("6A")
        is_accessible(teacher, ".several")
        teacher.press("Enter")
        is_accessible(teacher, ".moved-pupils")
        teacher.page.get_by_role("link", name="Open 6A").click()
        expect(teacher.page.locator(".pupils a")).to_contain_text(["Aisha", "Ben"])

        teacher.page.get_by_role("link", name="Your classes").click()
        teacher.button("Last week").click()
        expect(teacher.button("Last week")).to_have_attribute("aria-pressed", "true")
        teacher.page.reload()
        teacher.page.set_viewport_size({"width": WALL[0], "height": WALL[1]})
        teacher.page.get_by_role("link", name="Show on a wall").click()
        wall = teacher.page.locator(".school-wall")
        expect(wall.locator("h2")).to_have_text("The week from Monday Mar 4")
        expect(wall.locator("tbody tr")).to_have_count(2)
        is_accessible(teacher, ".school-wall")
        assert teacher.overflow() == 0
        shown = wall.inner_text()
        assert not [child.name for child in term.children.values() if child.name in shown]


def test_a_class_that_is_put_away_offers_only_its_records_until_it_is_brought_back(teacher):
    class_id, _ = make_class(teacher)
    teacher.open(f"/classes?id={class_id}", status=None)
    behind_more(teacher, "Put the class away", "Put the class away")
    is_accessible(teacher, ".pupils")
    for name in ("Today", "Set work", "Add pupils"):
        expect(teacher.button(name)).to_be_hidden()

    teacher.page.get_by_role("link", name="Your classes").click()
    teacher.page.get_by_text("1 class put away").click()
    is_accessible(teacher, ".put-away")
    teacher.page.get_by_role("link", name="5A").click()
    teacher.button("Bring it back").click()
    expect(teacher.button("Add pupils")).to_be_visible()
