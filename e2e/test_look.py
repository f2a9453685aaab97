"""The first minute, the calm table, and the wall."""

import pytest
from playwright.sync_api import expect

from e2e.player import PHONE, WALL, Network, middle
from e2e.room import open_room

UNDER_THE_CARDS = ":is(.dock, .actions, .answer) :is(button, input):visible"
HUD_OVERLAPS = """() => {
    const parts = document.querySelectorAll('.hud-start > *, .clock, .hud-end > *, .top > button');
    const boxes = [...parts].map(part => part.getBoundingClientRect()).filter(box => box.width);
    boxes.sort((a, b) => a.left - b.left);
    return boxes.filter((box, at) => at && box.left < boxes[at - 1].right - 0.5).length;
}"""


@pytest.mark.motion
def test_the_first_hand_is_played_before_the_socket_answers(new_player):
    player = new_player()
    network = Network(player.page)
    network.holding = True
    hand = [int(value) for value in player.open("/").values]
    expect(player.page.locator(".ghost-hand")).to_be_attached()
    player.press(*"1+2")
    player.sees_cards(hand[0] + hand[1], *hand[2:])
    expect(player.page.locator(".ghost-hand")).to_have_count(0)
    network.release()
    player.press("h")
    player.page.locator(".tip").wait_for()
    player.page.reload()
    player.sees_cards(hand[0] + hand[1], *hand[2:])
    player.deals_on(lambda: player.press("n"))
    expect(player.page.locator(".ghost-hand")).to_have_count(0)


def test_the_next_day_brings_a_fresh_hand(new_player):
    player = new_player().open("/")
    player.press("h")
    player.page.locator(".tip").wait_for()
    stale = player.cards.first.get_attribute("data-card")
    player.page.evaluate("localStorage.setItem('twentyfour.last-day', 'Mon Jan 01 2001')")
    player.open("/")
    fresh = player.cards.first.get_attribute("data-card")
    assert fresh != stale
    expect(player.page.locator(".tip")).to_have_count(0)
    expect(player.open("/").cards.first).to_have_attribute("data-card", fresh)


@pytest.mark.motion
def test_the_cards_are_centred_and_a_phone_has_eight_controls_at_most(player):
    assert middle(player.page.locator(".board"))[0] == player.page.viewport_size["width"] / 2
    player.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    player.press(*"3/2")
    expect(player.page.locator(UNDER_THE_CARDS)).to_have_count(8)
    player.press(*"1-2", *"4/2")
    player.sees_status("solved")
    expect(player.page.locator(UNDER_THE_CARDS).filter(has_text="Next")).to_have_count(1)
    expect(player.page.locator(".confetto, .actions [aria-disabled=true]")).to_have_count(0)
    for width, height in ((390, 380), (320, 568), (667, 375)):
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.page.evaluate(HUD_OVERLAPS) == 0


def test_a_wrong_answer_on_the_projector_does_not_look_like_a_win(new_player):
    teacher = new_player().open("/projector?hands=4,6")
    for text, look in (("4*6", "won"), ("4+6", "missed")):
        teacher.press("t")
        teacher.page.keyboard.type(f"{text}\n")
        teacher.button("Next step").click()
        expect(teacher.page.locator(f".board.{look}:not(.won.missed)")).to_be_visible()
        teacher.button("Done").click()


def test_keys_can_mean_values_from_a_switch_in_the_help(new_player):
    player = new_player().open("/?cards=3,8,2,1")
    player.press("?")
    player.page.get_by_role("switch", name="Keys choose cards by value").click()
    player.press("Escape", *"2-a")
    player.sees_cards(3, 8, 1)
    player.press(*"3*8", *"*c")
    player.sees_status("solved")


def test_help_on_a_touch_screen_has_an_example_and_no_keys(new_player):
    player = new_player(PHONE, has_touch=True, is_mobile=True).open()
    player.more("How to play")
    expect(player.page.locator(".example li")).to_have_count(3)
    expect(player.page.locator(".keys")).to_have_count(0)


@pytest.mark.parametrize("players", [2, 200])
def test_the_faces_fill_the_lobby_without_scrolling(new_player, server, players):
    teacher = new_player(WALL, reduced_motion="reduce")
    code = open_room(teacher)
    for _ in range(players):
        server.client(f"none={players}").ask("join", code=code)
    expect(teacher.page.locator("[data-seat] img")).to_have_count(players)
    floor = teacher.page.locator(".floor")
    assert floor.evaluate("floor => floor.scrollHeight - floor.clientHeight") == teacher.overflow() == 0
    covered = teacher.page.locator("[data-seat]").evaluate_all(
        "seats => seats.reduce((sum, seat) => sum + seat.offsetWidth * seat.offsetHeight, 0)"
    )
    assert covered > 0.2 * WALL[0] * WALL[1]


def test_more_closes_when_its_round_ends(new_player, server):
    host, pupil = server.client(), new_player(PHONE)
    code = host.ask("host")["room"]["code"]
    host.ask("next")
    pupil.open(f"/join/{code}").button("More").click()
    expect(pupil.page.get_by_role("dialog")).to_be_visible()
    host.ask("next")
    expect(pupil.page.get_by_role("dialog")).to_be_hidden()
