"""Words stay inside what holds them, and paper has no buttons."""

import pytest
from playwright.sync_api import expect

from e2e.player import PHONE
from e2e.room import make_class


@pytest.mark.parametrize("language", ["en", "es", "zh-CN"])
def test_the_phones_menu_clips_nothing(new_player, language):
    page = new_player(PHONE, locale=language).open().page
    page.locator("#menu-button").click()
    words, menu = (page.locator(each).bounding_box() for each in ("#settings span", "#menu"))
    assert menu["x"] >= 0
    assert words["x"] + words["width"] <= menu["x"] + menu["width"]
    assert page.locator("#menu").evaluate("menu => menu.scrollWidth - menu.clientWidth") == 0


@pytest.mark.parametrize(
    ("cards", "answer"),
    [
        ("4,4,10,10", "(10*10-4)/4"),
        ("2,4,6,12", "2+4+6+12"),
        ("10,10,11,13,13", "11+13+(10-10)*13"),
        ("10,10,12,12", "12+12+10-10"),
    ],
)
def test_a_formula_stays_inside_its_cards_frame(new_player, cards, answer):
    player = new_player().open(f"/?cards={cards}")
    player.type_answer(answer)
    player.sees_status("solved")
    formula, frame = (
        player.cards.locator(each).evaluate("shape => shape.getBBox().width")
        for each in (".recipe", ".frame")
    )
    assert formula < frame - 4
    way = player.page.locator("button.way")
    assert way.evaluate("card => card.scrollWidth - card.clientWidth") == 0


def test_a_printed_key_and_printed_answers_have_no_buttons(new_player):
    teacher = new_player()
    class_id, _ = make_class(teacher)
    teacher.page.set_viewport_size({"width": 700, "height": 450})  # A5, on its side
    teacher.page.emulate_media(media="print")
    for path, paper in [(f"/classes/{class_id}/key", ".key-sheet"), ("/worksheet", ".paper.key")]:
        page = teacher.open(path, status=None).page
        expect(page.locator(paper).filter(visible=True)).to_have_count(1)
        expect(page.locator("button, .button").filter(visible=True)).to_have_count(0)
