"""A team game and a small tournament, through to their last screens."""

import re
import time

from playwright.sync_api import expect

from e2e.player import PHONE, middle
from e2e.room import join, open_room, seat_clients


def test_a_team_game_with_a_shared_phone_ends_with_the_team_that_all_solved(new_player, server):
    teacher, phone = new_player(), new_player(PHONE)
    code = open_room(teacher, game="Teams", hands="1,1,2,6")
    own = join(phone, code)
    phone.button("Share this device").click()
    expect(phone.page.locator(".own-name")).to_contain_text(f"{own} & ")
    seat_clients(server, code, 4)
    teacher.sees("5 players")
    teacher.button("Deal the teams").click()
    teacher.page.locator("[data-seat='1']").click()
    teacher.page.locator("#dialog").get_by_role("button", name="Ghosts").click()
    phone.sees("Ghosts")
    teacher.press("Escape")
    teacher.button("Start").click()
    phone.sees_status("playing")
    phone.solve()
    teacher.sees("1 of 5 have solved it")
    teacher.button("End round").click()
    teacher.button("Final scores").click()
    for player in (teacher, phone):
        player.page.reload()
        player.sees("Ghosts win!")
    assert own not in teacher.page.locator("main").inner_text()
    teacher.open(teacher.page.get_by_role("link", name="Report").get_attribute("href"), status=None)
    expect(teacher.page.get_by_role("rowheader", name=own).first).to_contain_text("GhostsShared")


def test_a_double_tap_names_no_step_and_a_failed_claim_says_why(new_player, server):
    host = server.client()
    code = host.ask("host", tournament=True, claims=True, hands="4 6")["room"]["code"]
    phone = new_player(PHONE, has_touch=True)
    join(phone, code)
    seat_clients(server, code, 3)
    host.ask("next")
    x, y = middle(phone.button("I see it!"))
    # Both taps are stamped with their time, so that a slow machine does not part them.
    screen, now = phone.page.context.new_cdp_session(phone.page), time.time()
    for after in (0, 0.3):
        for phase, points in (("Start", [{"x": x + 20, "y": y}]), ("End", [])):
            screen.send(
                "Input.dispatchTouchEvent",
                {"type": f"touch{phase}", "touchPoints": points, "timestamp": now + after},
            )
        phone.sees("What is your last step?")
    phone.button("3×8").tap()
    phone.sees("Finish with 3×8")
    phone.press(*"1*2")
    phone.sees("is right, but you named 3×8 as your last step.")
    assert phone.overflow() == 0


def test_a_tournament_with_claims_ends_with_a_champion_and_certificates(new_player, server):
    teacher, phone = new_player(), new_player(PHONE)
    code = open_room(
        teacher,
        "Claim the hand before playing it",
        "Rounds go on by themselves",
        game="Tournament",
        hands="_".join(["3,8"] * 9),
        rounds=3,
    )
    own = join(phone, code)
    others = seat_clients(server, code, 3)
    teacher.sees("4 players")
    teacher.sees("up to about 15 minutes")
    teacher.button("Start").click()
    for number in range(1, 10):
        phone.button("I see it!").click()
        phone.sees("What is your last step?")
        phone.press("3")
        phone.sees("Finish with 3×8")
        phone.press(*"1*2")
        phone.sees("You take the hand!")
        for other in others:
            other.until_state(lambda state, number=number: state["room"]["round"] == number)
            other.ask("skip")
        if number == 7:
            teacher.page.locator(".way[aria-pressed=true]").wait_for()  # the final's ways play by themselves
        teacher.button("Scores" if number < 9 else "Final scores").click()
        if number == 6:
            teacher.page.reload()
            expect(teacher.page.locator(".bracket li")).to_have_count(4)
            phone.sees("You are through to the final!")
        if number < 9:
            teacher.page.locator("[data-action=next]").click()
    for player in (teacher, phone):
        player.sees(f"{own} is the champion!")
    teacher.open(teacher.page.get_by_role("link", name="Certificates").get_attribute("href"), status=None)
    assert teacher.page.locator(".honour").all_inner_texts() == ["Champion", *["Finalist"] * 3]
    teacher.sees("First at the table on 9 hands.")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", teacher.page.pdf(format=paper))) == 2
