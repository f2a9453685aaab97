import re
from itertools import combinations_with_replacement

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from e2e.player import LAPTOP, PHONE
from solver import solutions
from webapp.game.dealing.hand_list import as_link

PAPERS = ["A4", "Letter"]
PASTED = "Week 3\n3 3 8 8\n1 1 1 1\n3 3 x 8\n2;4;8;10"


@pytest.fixture
def teacher(new_player):
    return new_player().open("/worksheet", status=None)


def printed_pages(page, paper):
    page.evaluate("document.fonts.ready")
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def hands_on(page):
    return page.locator(".hand").evaluate_all("hands => hands.map(hand => hand.ariaLabel)")


def press_and_load(page, role, name):
    with page.expect_navigation():
        page.get_by_role(role, name=name).click()


def paste(page):
    page.get_by_text("Use your own hands").click()
    page.get_by_label("One hand a line").fill(PASTED)


@pytest.mark.parametrize(
    ("query", "pages"),
    [
        ("", 2),
        ("layout=cards", 2),
        ("versions=3&preset=whole", 6),
        ("n=13&seed=1", 3),
        ("pack=make-10", 2),
        ("pack=letters&seed=1", 2),
        ("layout=cards&versions=2", 4),
    ],
)
def test_the_number_of_printed_pages(new_player, query, pages):
    page = new_player().open(f"/worksheet?{query}", status=None).page
    assert [printed_pages(page, paper) for paper in PAPERS] == [pages, pages]


def test_the_longest_key_for_twelve_hands_fits_one_page(teacher):
    richest = sorted(combinations_with_replacement(range(1, 14), 4), key=lambda hand: len(solutions(hand)))
    page = teacher.open(f"/worksheet?hands={as_link(richest[-12:])}", status=None).page
    assert [printed_pages(page, paper) for paper in PAPERS] == [2, 2]


def test_a_teacher_deals_versions_and_turns_them_into_cards(teacher):
    page = teacher.page
    page.get_by_label("Pack").select_option(label="Classic")
    page.get_by_label("Level").select_option(label="Easy")
    page.get_by_label("Hands", exact=True).fill("6")
    page.get_by_label("Versions").fill("2")
    press_and_load(page, "button", "Deal new hands")
    expect(page.locator(".sheet .version")).to_have_text(["Version 1", "Version 2"])
    dealt = hands_on(page)
    page.reload()
    assert hands_on(page) == dealt
    press_and_load(page, "link", "Cut-out cards")
    expect(page.locator(".cut-outs .grade")).to_have_text(["Easy"] * 12)
    assert hands_on(page) == dealt


def test_a_pasted_list_is_previewed_and_only_the_papers_print(teacher):
    page = teacher.page
    paste(page)
    with page.expect_navigation():
        page.get_by_label("Versions").press("Enter")
    expect(page.locator(".preview tbody tr")).to_contain_text(
        ["heading", "Expert", "No solution", "is not a card", "11 ways"]
    )
    expect(page.get_by_label("One hand a line")).to_have_value(PASTED)
    assert printed_pages(page, "Letter") == 2
    page.emulate_media(media="print")
    expect(page.locator(":is(a, button, .list-grid):visible")).to_have_count(0)


def test_the_buttons_print_and_copy_the_sheets_own_link(new_player):
    page = new_player(permissions=["clipboard-read", "clipboard-write"]).open("/worksheet", status=None).page
    page.evaluate("() => { window.print = () => (document.title = 'printed') }")
    page.get_by_role("button", name="Print").click()
    expect(page).to_have_title("printed")
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator("#announcer")).to_have_text("Copied")
    dealt = hands_on(page)
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    assert hands_on(page) == dealt


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_the_page_is_accessible(new_player, size):
    page = new_player(size).open("/worksheet", status=None).page
    paste(page)
    for role, name in [("button", "Use these hands"), ("link", "Cut-out cards")]:
        press_and_load(page, role, name)
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") == size[0]
        for target in page.locator(":is(a, button, input, select, summary):visible").all():
            box = target.bounding_box()
            assert min(box["width"], box["height"]) >= 44


def test_expert_becomes_hard_in_a_pack_that_has_none(teacher):
    page = teacher.page
    level, trick = (page.locator(f"[name={name}]").bounding_box() for name in ("level", "trick"))
    assert (trick["x"], trick["width"]) == (level["x"], level["width"])
    page.locator("[name=level]").select_option("expert")
    page.locator("[name=rules]").select_option("pack=classic")
    expect(page.locator("[name=level]")).to_have_value("expert")
    page.locator("[name=rules]").select_option("pack=negatives")
    press_and_load(page, "button", "Deal new hands")
    expect(page.locator("[name=level]")).to_have_value("hard")
    assert len(hands_on(page)) == 12
