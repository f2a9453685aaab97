import pytest
from playwright.sync_api import expect

from e2e.player import WALL

XGA = (1024, 768)
TWO_HANDS = "/projector?hands=1,1,2,6_3,3,8,8"


@pytest.mark.parametrize("size", [XGA, WALL])
@pytest.mark.parametrize("hand", ["2,4,6,12", "1,2,3,4,13"])
def test_the_cards_read_from_the_back_row(new_player, size, hand):
    teacher = new_player(size).open(f"/projector?hands={hand}")
    teacher.press("w", "w", "w")
    expect(teacher.page.locator("button.way:not(.down)")).to_have_count(3)
    assert teacher.cards.first.bounding_box()["height"] >= 0.35 * size[1]
    assert teacher.overflow() == 0


def test_a_lesson_by_the_clicker_alone(new_player):
    teacher = new_player(XGA).open(TWO_HANDS)
    expect(teacher.page.locator(".way.down")).to_have_count(2)
    teacher.press("PageDown")
    teacher.sees("Can the")
    teacher.press(" ")
    expect(teacher.page.locator(".card.hinted")).to_have_count(2)
    for face_down in (1, 0):
        teacher.press("ArrowRight")
        expect(teacher.page.locator(".way.down")).to_have_count(face_down)
        teacher.press("PageDown", "PageDown", "PageUp")
        expect(teacher.cards).to_have_count(3)
        teacher.press(" ", " ")
        teacher.sees_cards(24)
    teacher.press("PageDown")
    teacher.sees_cards(3, 3, 8, 8)
    teacher.press("b")
    teacher.sees("Resume")
    teacher.press("PageUp")
    teacher.sees_cards(1, 1, 2, 6)
    expect(teacher.page.locator(".way.down")).to_have_count(0)


def test_a_lesson_by_touch_alone_and_a_reload_loses_nothing(new_player):
    teacher = new_player(XGA, has_touch=True).open(TWO_HANDS)
    for name in ("Options", "2", "High contrast", "Close"):
        teacher.page.get_by_role("button", name=name, exact=True).last.tap()
    teacher.page.locator("[data-team=B]").tap()
    teacher.button("Answer").tap()
    for key in (teacher.card(1), teacher.op("+"), teacher.card(1), teacher.op("+"), teacher.card(2)):
        key.tap()
    for key in (teacher.op("*"), teacher.card(6), teacher.button("Check")):
        key.tap()
    for _ in range(3):
        teacher.button("Next step").tap()
    teacher.sees("That makes 14, not 24. × comes before +")
    teacher.button("Done").tap()
    for move in [(2, "*", 6), (1, "+", 12)]:
        teacher.drag(*move, touch=True)
    teacher.more("Start over")
    teacher.button("Next hand").tap()
    teacher.sees_cards(3, 3, 8, 8)
    for move in [(8, "/", 3), (3, "-", "8/3"), (8, "/", "1/3")]:
        teacher.drag(*move, touch=True)
    teacher.sees("That is the only way")
    teacher.page.reload()
    teacher.sees("Hand 2 of 2")
    teacher.sees("8÷(3−8÷3)")
    expect(teacher.page.locator("[data-team=B] b")).to_have_text("1")
    expect(teacher.page.locator("html")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_a_right_answer_that_is_called_out_is_worked_through(new_player):
    teacher = new_player(XGA).open(TWO_HANDS)
    teacher.press("t")
    teacher.page.keyboard.type("(1+1+2)x6\n")
    expect(teacher.page.locator(".way.down")).to_have_count(1)
    teacher.sees_cards(1, 1, 2, 6)
    teacher.press(*["PageDown"] * 3)
    teacher.sees("of the 2 ways.")


def test_pasted_hands_are_previewed_and_used(new_player):
    teacher = new_player(XGA).open("/projector")
    teacher.button("Options").click()
    teacher.button("Your own hands").click()
    teacher.page.locator("#own-hands").fill('\ufeffWeek 3\r\n"a";5;5;5\r\n\r\n1 1 1 1\r\n2 <b> 9\r\n')
    for text in ("2 hands", "No solution", "1 line left out."):
        teacher.sees(text)
    expect(teacher.page.locator(".list-grid .line").last).to_have_text("2 <b> 9")
    teacher.button("Use these hands").click()
    teacher.sees_cards(1, 5, 5, 5)
    expect(teacher.page).to_have_url(f"{teacher.url}/projector?hands=1,5,5,5_1,1,1,1")


def test_a_key_straight_after_closing_a_dialog_is_not_lost(new_player):
    teacher = new_player(XGA).open(TWO_HANDS)
    teacher.press("o")
    for _ in range(10):
        teacher.button("Your own hands").click()
        teacher.page.locator("#own-hands").fill("3 3 8 8")
        teacher.press("Escape", "o")
        expect(teacher.page.get_by_role("dialog", name="Options")).to_be_visible()


def test_a_clicker_stops_at_the_end_of_a_list_and_keeps_the_tally(new_player):
    teacher = new_player(XGA).open(TWO_HANDS)
    for name in ("Options", "2", "Close"):
        teacher.page.get_by_role("button", name=name, exact=True).last.click()
    teacher.page.locator("[data-team=B]").click()
    teacher.deals_on(lambda: teacher.press("n"))
    teacher.press("w")
    expect(teacher.button("Next step")).to_be_visible()
    expect(teacher.page.locator(".table .primary:visible")).to_have_count(1)
    teacher.press(*["PageDown"] * 5, "ArrowDown")
    teacher.sees("That was the last hand.")
    dialog = teacher.page.get_by_role("dialog")
    expect(dialog).to_be_hidden()
    teacher.open(TWO_HANDS)
    expect(dialog).to_be_visible()
    teacher.press("PageDown")
    expect(dialog).to_be_hidden()
    teacher.button("Start again").click()
    teacher.press("Enter")
    teacher.sees("Hand 1 of 2")
    expect(teacher.page.locator("[data-team=B] b")).to_have_text("1")


def test_working_is_tapped_in_with_a_wrong_result(new_player):
    teacher = new_player(XGA, has_touch=True).open(TWO_HANDS)
    teacher.button("Answer").tap()
    digit = teacher.page.locator(".digits").get_by_text
    for key in (
        teacher.card(2),
        teacher.op("*"),
        teacher.card(6),
        teacher.button("="),
        digit("1"),
        digit("4"),
    ):
        key.tap()
    expect(teacher.box).to_have_value("2×6=14")
    assert teacher.overflow() == 0
    teacher.button("Check").tap()
    teacher.sees("Check this sum: 2 × 6 = 12.")


def test_the_clock_waits_for_a_lessons_idea(new_player):
    teacher = new_player(XGA).open("/projector?target=36")
    for name in ("Options", "3 × 8", "Your turn"):
        teacher.button(name).click()
    teacher.sees("Make 24")
    expect(teacher.button("Pause")).to_be_visible()
    for name in ("Options", "No lesson"):
        teacher.button(name).click()
    teacher.sees("Make 36")
