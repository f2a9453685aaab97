import pytest
from playwright.sync_api import expect

from e2e.player import LAPTOP, PHONE, SIDEWAYS, WALL

pytestmark = pytest.mark.motion

WINNING_MOVES = [(8, "/", 3), (3, "-", "8/3"), (8, "/", "1/3")]


@pytest.mark.parametrize(("size", "touch"), [(LAPTOP, False), (PHONE, True), (SIDEWAYS, True)])
def test_win_by_dragging(new_player, size, touch):
    player = new_player(size, has_touch=touch).open()
    for move in WINNING_MOVES:
        player.drag(*move, touch=touch)
    player.sees_status("solved")
    expect(player.card(24)).to_contain_text("8÷(3−8÷3)")
    expect(player.page.locator(".steps li")).to_have_count(3)


def test_win_by_tapping(new_player):
    player = new_player(PHONE, has_touch=True).open()
    for left, op, right in WINNING_MOVES:
        for control in (player.card(left), player.op("+"), player.op(op), player.card(right)):
            control.tap()
    player.sees_status("solved")


def test_win_by_keys_with_chaining_and_swap(player):
    player.press(*"3/2", *"-1s", *"4/1")
    player.sees_status("solved")
    player.press("Enter")
    player.sees_status("playing")


def test_win_by_typing_after_mending_a_wrong_answer(player):
    player.press("t")
    player.page.keyboard.type("8/(3-8/8)\n")
    expect(player.note).to_contain_text("Missing: 3")
    expect(player.box).to_have_value("8/(3-8/8)")
    player.sees_cards(3, 3, 8, 8)
    player.press("3", "Enter")  # the card at fault is selected
    player.sees_status("solved")


def test_corner_targets_are_large_and_show_no_results(new_player):
    player = new_player(PHONE).open()
    player.hold_over(8, 3)
    corners = player.page.locator(".corners span")
    expect(corners).to_have_text(["+", "−", "×", "÷"])
    assert min(corner.bounding_box()["width"] for corner in corners.all()) >= 44


def test_a_drop_in_the_middle_waits_for_an_operator(player):
    player.drag(8, None, 3)
    player.sees_cards(3, 3, 8, 8)
    player.op("-").click()
    player.sees_cards(5, 3, 8)


@pytest.mark.parametrize("way_out", ["escape", "elsewhere"])
def test_a_drag_can_be_given_up(player, way_out):
    home = player.card(8).bounding_box()
    player.hold_over(8, 3)
    player.press("Escape") if way_out == "escape" else player.page.mouse.move(5, 700)
    player.page.mouse.up()
    assert player.card(8).bounding_box() == home
    expect(player.page.locator("[data-card][aria-pressed=true]")).to_have_count(0)


def test_other_cards_keep_their_place_and_focus_survives(player):
    bystander = player.cards.nth(3).bounding_box()
    player.card(8).focus()
    player.press("Enter", "/", "1")
    expect(player.card("8/3")).to_be_focused()
    assert player.card(8).bounding_box() == bystander


def test_a_card_that_is_flying_away_is_no_longer_a_control(player):
    player.page.context.new_cdp_session(player.page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    player.press(*"3/1")
    expect(player.page.locator(".ghost:visible")).to_have_count(1)
    expect(player.page.locator(".cards").get_by_role("button")).to_have_count(3)
    player.card(3).press("Tab")
    expect(player.cards.last).to_be_focused()


def test_ending_on_another_number_offers_undo(player):
    player.press(*"1+2+3+4")
    expect(player.note).to_contain_text("That makes 22, not 24.")
    player.page.locator(".outcome").get_by_role("button", name="Undo").click()
    player.sees_cards(14, 8)
    player.more("Start over")
    player.sees_cards(3, 3, 8, 8)


def test_division_by_zero_explains_itself(player):
    player.press(*"1-2", *"3/2")
    expect(player.note).to_contain_text("divided by zero")
    player.sees_cards(0, 8, 8)


def test_question_mark_shows_the_keys(player):
    player.press("?")
    expect(player.page.get_by_role("dialog")).to_contain_text("Start over")


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS, LAPTOP, WALL])
def test_it_fits_without_scrolling(new_player, size):
    player = new_player(size, reduced_motion="reduce").open()
    assert player.overflow() == 0
    player.type_answer("8/(3-8/3)")
    player.sees_status("solved")
    assert player.overflow() == 0


def test_reduced_motion_means_no_animation(new_player):
    player = new_player(reduced_motion="reduce").open()
    player.type_answer("8/(3-8/3)")
    player.sees_status("solved")
    assert player.page.evaluate("document.getAnimations().length") == 0


def test_the_first_hand_costs_under_100_kb_and_ten_requests_from_one_host(player):
    player.page.wait_for_load_state("networkidle")
    loads = player.page.evaluate(
        "performance.getEntries().filter(at => at.transferSize).map(at => [at.name, at.transferSize])"
    )
    assert all(name.startswith(player.url) for name, _ in loads)
    assert 20_000 < sum(size for _, size in loads) < 100_000
    assert len({name for name, _ in loads}) <= 10
