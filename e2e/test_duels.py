"""Duels, sets and challenges."""

from playwright.sync_api import expect

from e2e.player import PHONE, middle
from solver import solutions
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
    player.page.reload()
    expect(player.page.locator(".face-off tbody tr")).to_have_count(5)
    player.page.get_by_role("link", name="Other opponents").click()
    expect(player.page.get_by_role("img", name="Beaten")).to_have_count(1)


def test_lose_against_the_computer_and_take_the_rematch(new_player):
    player = new_player().open(f"/versus?opponent=6&{TWO_CARDS}")
    for lost in range(1, 6):
        expect(points(player, "rival")).to_have_attribute("data-points", str(lost), timeout=15_000)
        player.sees("Sofi takes it")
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


def test_each_side_has_half_of_the_keyboard(new_player):
    player = new_player()
    left, right = side_by_side(player, TWO_CARDS)
    hand = [int(card.get_attribute("data-value")) for card in right.locator("[data-card]").all()]
    (play,) = plays_of(solutions(hand)[0].expression, dict(enumerate(hand)))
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
    link = ana.page.locator("#shared-link").input_value()
    ben.page.goto(link)
    ben.button("Start").click()
    ben.sees_status("playing")
    expect(ben.page.locator(".lane.ghost .animal")).to_be_visible()
    ben.deals_on(ben.solve)
    ben.button("Skip").click()
    ben.sees("Missed")
    ana.open("/versus", status=None).page.get_by_role("link", name="1 played it").click()
    ana.sees("You win!")
    ben.open("/challenge?id=gone", status=None).sees("A challenge lasts 14 days")
