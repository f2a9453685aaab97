"""What the page says stays true: the second time, in a second tab, and under a browser's translation."""

import pytest
from playwright.sync_api import expect

from e2e.player import PHONE, Network
from e2e.room import join, open_room
from e2e.tour import tool

# As Chrome's translation leaves a page.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(node => node.data.trim() && node.parentElement.translate)) {
        const outer = document.createElement('font');
        outer.appendChild(document.createElement('font')).textContent = node.data;
        node.replaceWith(outer);
    }
}"""
COUNT_LOCKS = """window.locks = 0;
    let taps = 0;
    addEventListener("pointerdown", () => taps++);
    addEventListener("keydown", () => taps++);
    navigator.wakeLock.request = async () => {
        if (!taps) throw new DOMException("as WebKit does", "NotAllowedError");
        return locks++, { release: async () => locks-- };
    };"""


@pytest.fixture
def room(new_player):
    teacher, pupil = new_player(), new_player(PHONE)
    return teacher, pupil, open_room(teacher)


def test_working_is_written_a_step_at_a_time_and_outlasts_a_reload(new_player):
    player = new_player().open("/?cards=8,4,7,1")
    player.type_answer("8-4=4")
    expect(player.box).to_have_value("8-4=4, ")
    expect(player.page.locator(".complaint")).to_have_count(0)
    player.page.keyboard.type("7-1=6, ")
    player.page.reload()
    expect(player.box).to_have_value("8-4=4, 7-1=6, ")
    player.box.press("End")
    player.page.keyboard.type("4x6=24.\n")
    player.sees_status("solved")


def test_a_shared_hand_carries_its_rules_to_a_friend_and_to_the_solver_and_back(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).open("/?target=36&fractions=0")
    hand = player.values
    player.more("Share")
    player.button("Copy link").click()
    expect(player.page.locator("#announcer")).to_contain_text("Copied")
    link = player.page.evaluate("navigator.clipboard.readText()")
    friend = new_player().open(link.removeprefix(player.url))
    friend.sees_cards(*hand)
    for section, view in (("Learn", "Solver"), ("Play", "Practice")):
        friend.sees("no fractions")
        friend.go_to(section, view)
        expect(friend.page).to_have_title(f"{view} · Twenty-Four")
    friend.sees("Make 36")
    friend.sees("no fractions")


def test_the_solvers_pad_begins_a_new_hand_takes_one_back_and_clears(new_player):
    player = new_player().open("/solve", status=None)
    box, result = player.page.locator("#solve-cards"), player.page.locator("#solve-result")
    for rank in "AAAA":
        player.button(rank).click()
    player.sees("cannot make 24")
    for rank in ["2", "3", "9", "Take back a card", "4", "6"]:
        player.button(rank).click()
    expect(result.get_by_role("img", name="2, 3, 4, 6")).to_be_visible()
    player.button("Clear").click()
    expect(result).to_contain_text("Pick or type")
    expect(box).to_have_value("")


def test_a_link_with_bad_rules_says_why_and_deals_a_hand(new_player):
    new_player().open("/?target=0").sees("The target is a whole number from 1 to 999.")


def test_new_player_reaches_the_other_tabs(player):
    player.solve()
    other = player.page.context.new_page()
    other.goto(f"{player.url}/progress")
    expect(other.locator(".figure b").first).to_have_text("1")
    tool(player, "settings")
    player.button("New player").click()
    player.button("Start").click()
    expect(other.locator(".figure b").first).to_have_text("0")


def test_counts_stay_live_under_translation_and_the_screen_stays_awake(room, new_player):
    teacher, pupil, code = room
    pupil.page.add_init_script(COUNT_LOCKS)
    join(pupil, code)
    teacher.sees("1 player")
    teacher.page.evaluate(TRANSLATE)
    join(new_player(), code)
    teacher.sees("2 players")
    teacher.button("Start").click()
    teacher.sees("0 of 2 have solved it")
    teacher.page.evaluate(TRANSLATE)
    expect(teacher.page.locator(".cards font, .clock font")).to_have_count(0)
    pupil.solve()
    teacher.sees("1 of 2 have solved it")
    assert pupil.page.evaluate("locks") == 1
    pupil.go_to("Play", "Practice")
    pupil.page.wait_for_function("() => locks === 0")


def test_a_solve_that_arrives_after_the_round_is_not_dropped_in_silence(room):
    teacher, pupil, code = room
    network = Network(pupil.page)
    name = join(pupil, code)
    teacher.button("Start").click()
    pupil.sees_status("playing")
    network.holding = True
    pupil.solve()
    expect(pupil.page.locator(".caption")).to_have_text(name)
    teacher.button("End round").click()
    pupil.sees("Your answer reached the server too late")


def test_the_host_lets_in_a_newcomer_and_undoes_a_removal_even_at_the_podium(room, new_player):
    teacher, pupil, code = room
    name = join(pupil, code)
    teacher.page.locator("[data-seat]").click()
    for _ in range(2):
        teacher.button("Remove from the room").click()
    pupil.sees("The host has removed you")
    newcomer = new_player().open(f"/join/{code}", status=None)
    newcomer.sees("Wait for the host to let you in.")
    teacher.button("Let in").click()
    newcomer.sees("Waiting for the host to start.")
    teacher.button("Start").click()
    teacher.button("End game").click()
    teacher.page.locator("dialog .primary").click()
    teacher.page.locator(".standings").wait_for()
    late = new_player().open(f"/join/{code}", status=None)
    late.sees("Stay here: you join if the host plays again.")
    teacher.button("Players").click()
    teacher.page.locator("dialog").get_by_text("1 removed").click()
    teacher.button("Let back in").click()
    teacher.press("Escape")
    teacher.button("Play again").click()
    assert join(pupil, code) == name
    late.sees("Waiting for the host to start.")
