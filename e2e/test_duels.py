"""Duels, sets and challenges."""

import re

import pytest
from playwright.sync_api import expect

from e2e.player import PHONE, middle
from solver import solutions
from solver.cards import cards_of
from webapp.game.table.position import plays_of

TWO_CARDS = "count=2"  # the quickest hands there are


def points(player, whose="own"):
    return player.page.locator(f".scoreboard .{whose}")


def test_win_against_the_computer_and_it_is_marked_as_beaten(new_player):
    player = new_player(PHONE).open("/", status=None)
    player.go_to("Play", "Duel")
    player.page.get_by_role("link", name="Momo").click()
    expect(points(player, "rival")).to_contain_text("Computer")
    for won in range(1, 6):
        player.solve()
        expect(points(player)).to_have_attribute("data-points", str(won))
        assert player.overflow() == 0
    player.sees("You win!")
    player.sees("Well played! Time for my nap.")
    player.page.reload()
    expect(player.page.locator(".face-off tbody tr")).to_have_count(5)
    player.page.get_by_role("link", name="Other opponents").click()
    expect(player.page.get_by_role("img", name="Beaten")).to_have_count(1)
    expect(player.page.get_by_role("img", name="Duels won: you 1, Momo 0")).to_be_visible()


def test_lose_against_the_computer_and_take_the_rematch(new_player):
    player = new_player().open(f"/versus?opponent=6&{TWO_CARDS}")
    for lost in range(1, 6):
        expect(points(player, "rival")).to_have_attribute("data-points", str(lost), timeout=15_000)
        player.sees("Sofi takes it")
        expect(player.page.locator(".rival-face")).to_have_attribute("data-mood", "cheers")
        expect(player.page.locator(".board.won")).to_have_count(0)
    player.sees("Sofi wins")
    player.press("Enter")
    expect(points(player, "rival")).to_have_attribute("data-points", "0")


def test_a_friend_joins_by_code_and_keeps_the_seat_through_a_reload(new_player):
    ana, ben = new_player().open("/versus", status=None), new_player(PHONE).open("/join", status=None)
    ana.page.get_by_role("link", name="Friends, by link").click()
    ana.sees("Let other devices join")
    ben.page.keyboard.type(ana.page.locator("[data-code]").get_attribute("data-code"))
    ben.button("Start").click()
    ben.solve()
    ana.sees("takes it")
    ben.page.reload()
    expect(points(ben)).to_have_attribute("data-points", "1")
    ben.sees_status("playing")
    ben.press(*"1+2")
    expect(ana.page.get_by_role("img", name="3 cards left")).to_be_visible()


def side_by_side(player, query):
    player.open(f"/versus?sides=,&{query}", status=None)
    tables = [player.page.locator(f"#side-{side}") for side in (0, 1)]
    for table in tables:
        expect(table).to_have_attribute("data-status", "playing", timeout=15_000)
    return tables


def test_two_drags_at_once_on_one_screen_with_one_table_upside_down(new_player):
    player = new_player((768, 1024), has_touch=True)
    tables = side_by_side(player, "facing=1")
    screen = player.page.context.new_cdp_session(player.page)

    def touch(phase, *selectors):
        places = [middle(table.locator(each)) for table, each in zip(tables, selectors, strict=False)]
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(places)]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})

    touch("Start", '[data-place="0"]', '[data-place="3"]')
    touch("Move", '[data-place="1"]', '[data-place="2"]')
    expect(player.page.locator("[data-corner='+']:visible")).to_have_count(2)
    touch("Move", '[data-corner="+"]', '[data-corner="*"]')
    touch("End")
    expect(tables[0].locator('[data-card][data-place="1"]')).to_contain_text("+")
    expect(tables[1].locator('[data-card][data-place="2"]')).to_contain_text("×")
    assert player.overflow() == 0


@pytest.mark.parametrize("resting_on", ['[data-place="0"]', ".note"])
def test_undo_and_pass_work_once_each_while_the_other_player_has_a_finger_down(new_player, resting_on):
    player = new_player((768, 1024), has_touch=True)
    own, other = side_by_side(player, "facing=1")
    screen = player.page.context.new_cdp_session(player.page)
    for control in (
        '[data-place="0"]',
        '[data-op="+"]',
        '[data-place="1"]',
        '[data-op="+"]',
        '[data-place="2"]',
    ):
        own.locator(control).tap()
    expect(own.locator("[data-card]")).to_have_count(2)

    def touch(phase, finger, target):
        x, y = middle(target)
        screen.send(
            "Input.dispatchTouchEvent",
            {"type": f"touch{phase}", "touchPoints": [{"id": finger, "x": x, "y": y}]},
        )

    def tap(name):
        for phase in ("Start", "End"):
            touch(phase, 1, own.locator(f"[data-action={name}]"))

    own.locator("[data-action=undo]").wait_for()
    touch("Start", 0, other.locator(resting_on))
    tap("undo")
    expect(own.locator("[data-card]")).to_have_count(3)
    tap("skip")
    expect(own).to_contain_text("You have skipped this hand.")
    expect(own.locator("[data-card]")).to_have_count(3)
    expect(own.locator("[data-action=undo]")).to_have_count(0)


def test_on_a_phone_the_signs_are_under_the_cards_and_a_head_start_says_what_it_is(new_player):
    player = new_player(PHONE).open("/versus?sides=,&waits=0,40", status=None)
    expect(player.page.locator("#side-1")).to_contain_text("You can look, but not move yet.", timeout=15_000)
    for signs in player.page.locator(".operators").all():
        assert middle(signs)[0] == pytest.approx(PHONE[0] / 2, abs=1)
    assert player.overflow() == 0


def test_a_duels_code_opens_it_in_play(new_player, server):
    ana, ben = server.client(), server.client()
    code = ana.ask("start", mode="versus", friends=True)["versus"]["code"]
    ben.ask("join", code=code)
    ana.ask("next")
    ana.until_state(lambda state: state["status"] == "playing")
    new_player().open(f"/join/{code}")


def test_a_latecomer_is_no_loser_and_an_offer_goes_with_its_maker(new_player, server):
    ana, ben = server.client(), server.client()
    code = ana.ask("start", mode="versus", friends=True, setup={"dealing": {"count": 2}})["versus"]["code"]
    ben.ask("join", code=code)
    ana.ask("next")
    for won in range(5):
        hand = ana.until_state(lambda state, won=won: (state["status"], state["solved"]) == ("playing", won))
        ana.ask("answer", text=str(solutions(hand["deal"]["cards"])[0]))
    late = new_player(PHONE).open(f"/join/{code}", status=None)
    late.sees("This duel ended before you came.")
    expect(late.page.locator(".finalists li")).to_have_count(2)
    ben.ask("play_again")
    late.sees("wants a rematch")
    ben.socket.close()
    late.sees("has left.")
    expect(late.page.get_by_text("wants a rematch")).to_have_count(0)


def test_a_bad_link_is_refused_in_plain_words(new_player):
    player = new_player()
    for query in ("opponent=9", "opponent=x", "sides=,&waits=99,x"):
        player.open(f"/versus?{query}", status=None).sees("If you followed a link, check that it is right.")


def test_a_sets_result_marks_what_was_missed_or_copied_and_does_not_count_it(new_player):
    player = new_player(PHONE).open("/set?hands=4,6_3,8_1,1_2,12")
    player.solve()
    player.deals_on(player.button("Next hand").click)
    for hint in ("Which sign", "Play "):
        player.press("h")
        expect(player.note).to_contain_text(hint)
    player.press("h")
    player.button("Next step").wait_for()
    player.press("Escape")
    player.solve()
    for last in (False, True):
        player.deals_on(player.page.locator("[data-action=next]").click)
        player.press("g")
        player.sees_status("over")
        if last:
            player.press("Escape")
    player.button("Finish").click()
    expect(player.page.locator(".score b")).to_have_text("1/4")
    expect(player.page.locator(".why-not")).to_have_text(["The answer was shown", "Skipped", "Skipped"])


def test_a_won_hand_has_no_answer_box_and_one_sheet_shares_it_either_way(player):
    player.solve()
    expect(player.box).to_be_hidden()
    player.button("Share").click()
    link = player.page.locator("#shared-link")
    expect(link).to_have_value(re.compile(r"cards=3"))
    player.button("Challenge a friend").click()
    expect(link).to_have_value(re.compile(r"/challenge\?id="))


def test_a_typist_gets_the_box_back_with_the_next_hand(player):
    player.solve()
    expect(player.page.locator("[data-action=next]")).to_be_focused()
    player.deals_on(lambda: player.press("n"))
    expect(player.box).to_be_focused()
    expect(player.box).to_have_value("")


def test_each_side_has_half_of_the_keyboard(new_player):
    player = new_player()
    left, right = side_by_side(player, TWO_CARDS)
    hand = [int(card.get_attribute("data-value")) for card in right.locator("[data-card]").all()]
    (play,) = plays_of(solutions(hand)[0].expression, dict(enumerate(cards_of(hand))))
    player.press("1", "78"[play.left], "w", "uiop"["+-*/".index(play.op)], "2")
    expect(left.locator("[data-card]")).to_have_count(1)
    player.press("a")
    expect(left.locator("[data-card]")).to_have_count(2)
    player.press("78"[play.right])
    expect(right.locator(".own")).to_have_attribute("data-points", "1")


def test_a_set_becomes_a_challenge_and_the_sender_sees_the_result(new_player):
    ana, ben = new_player().open("/set?hands=4,6_3,8"), new_player(PHONE)
    for onward in ("Next hand", "Finish"):
        ana.solve()
        ana.deals_on(ana.button(onward).click)
    ana.button("Challenge a friend").click()
    ana.page.get_by_label("Your name").fill("Ana")
    ana.press("Enter")
    expect(ana.page.get_by_role("dialog")).to_contain_text("They will see: “Ana challenges you”")
    ben.page.goto(ana.page.locator("#shared-link").input_value())
    ben.sees("Ana challenges you")
    ben.sees("Make 24 · 2 hands · no hints")
    ben.button("Start").click()
    ben.sees_status("playing")
    expect(ben.page.locator(".lane.ghost .animal")).to_be_visible()
    ben.solve()
    ben.sees("The clock has stopped")
    ben.page.reload()
    ana.page.get_by_role("link", name="Watch for results").click()
    ana.sees("Nobody has played it yet")
    ben.button("Next hand").click()
    ben.button("Skip").click()
    ben.sees("Missed")
    ana.sees("You win!")
    ana.open("/versus", status=None).page.get_by_role("link", name="1 played it").click()
    ana.sees("You win!")
    ben.open("/challenge?id=gone", status=None).sees("A challenge lasts 14 days")
