"""The class page's Today tab, on a simulated term."""

import re

import pytest
from playwright.sync_api import expect

from e2e.room import make_class
from e2e.term import simulated_class


@pytest.fixture
def teacher(new_player):
    return new_player()


@pytest.fixture
def term(teacher):
    with simulated_class(teacher) as played:
        yield played


def need(teacher, term, habit):
    (name,) = [child.name for child in term.children.values() if child.planted == habit]
    return teacher.page.locator(".needs li").filter(has=teacher.page.get_by_text(name, exact=True)), name


def in_new_tab(teacher, link):
    with teacher.page.context.expect_page() as opened:
        link.click()
    return opened.value


def test_each_reason_has_a_button_that_acts_and_then_says_so(teacher, term):
    row, name = need(teacher, term, "absent")
    expect(row).to_contain_text(re.compile(r"Last played \d\d days ago"))
    expect(in_new_tab(teacher, row.get_by_role("link")).locator(".holder h2 bdi")).to_have_text([name])

    row, name = need(teacher, term, "brackets")
    row.get_by_role("button", name="Brackets left out").click()
    expect(teacher.page.locator("dialog .hand-card").first).to_contain_text("Brackets left out")
    teacher.press("Escape")
    row.get_by_role("button", name="Set in writing").click()
    teacher.button("Set this work").click()
    teacher.sees(f"Work is set for {name}.")
    expect(row.locator(".act")).to_have_text(re.compile(r"Work set: 0/\d"))
    teacher.page.reload()
    row.get_by_role("button", name="Work set").click()
    expect(teacher.page.locator("[data-status-of] li")).to_have_text([re.compile(name)])

    teacher.button("Today").click()
    row, name = need(teacher, term, "bored")
    row.get_by_role("button", name="Give").click()
    teacher.sees(f"{name} is now on")
    expect(row).to_have_count(0)
    teacher.button("Undo").click()
    expect(row).to_contain_text("Ready for the next pack")


def test_the_topics_own_hands_are_printed_set_and_projected(teacher, term):
    topic = teacher.page.locator(".teach-next")
    hands = [each.get_attribute("aria-label") for each in topic.get_by_role("img").all()]
    assert len(hands) == 3
    assert topic.locator(".face").first.bounding_box()["width"] < 60
    paper = in_new_tab(teacher, topic.get_by_role("link", name="Print"))
    expect(paper.locator("[name=n]")).to_have_value("3")
    teacher.button("Set as work").click()
    teacher.button("Set this work").click()
    expect(topic.get_by_role("button")).to_have_text("Work set")
    topic.get_by_role("link", name="Projector").click()
    teacher.sees("Hand 1 of 3")
    assert sorted(teacher.values) == sorted(hands[0].split(", "))


def test_hidden_names_stay_hidden_on_every_tab_and_after_a_reload(teacher, term):
    names = re.compile(rf"\b({'|'.join(child.name for child in term.children.values())})\b|/faces/")

    def shows_anyone(ready):
        teacher.page.locator(ready).first.wait_for()
        return any(names.search(teacher.page.locator(part).inner_html()) for part in ("#page", "#dialog"))

    assert shows_anyone(".needs li")
    teacher.button("Hide names").click()
    teacher.page.reload()
    assert not shows_anyone(".needs li")
    teacher.page.locator(".needs li:not([data-reason=absent]) .why").first.click()
    assert not shows_anyone("dialog .hand-card")
    teacher.button("All their play").click()
    assert not shows_anyone("#page .hand-card")
    teacher.button("Pupils").click()
    assert not shows_anyone("tbody tr")
    teacher.button("Work").click()
    teacher.page.locator(".how-far").first.click()
    assert not shows_anyone("[data-status-of] li")
    teacher.button("Set work").click()
    teacher.page.get_by_role("switch", name="For the whole class").click()
    assert not shows_anyone("dialog .shelf")
    teacher.press("Escape")
    teacher.button("Show names").click()
    assert shows_anyone("[data-status-of] li")


def test_a_new_class_leads_to_its_first_steps_and_old_links_find_their_tab(teacher):
    class_id, _ = make_class(teacher)
    for old, tab in {"weeks": "Pupils", "tricks": "Pupils", "games": "Work", "nonsense": "Today"}.items():
        teacher.open(f"/classes?id={class_id}&tab={old}", status=None)
        expect(teacher.button(tab)).to_have_attribute("aria-pressed", "true")
    steps = teacher.page.locator(".first-steps .primary")
    expect(steps).to_contain_text(["Sign-in cards", "Play together"])
    expect(teacher.page.locator(".today")).to_have_count(0)
    steps.last.click()
    expect(teacher.button("Open a room")).to_be_visible()
