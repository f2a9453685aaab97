"""Cards of every kind on the table."""

from playwright.sync_api import expect

from e2e.player import PHONE


def said(player):
    return player.cards.evaluate_all("cards => cards.map(card => card.getAttribute('aria-label'))")


def test_cards_lie_face_down_until_their_faces_come_and_are_then_said_properly(new_player):
    player, held = new_player(PHONE), []
    player.page.route("**/pack-look.js", lambda route: held.append(route))
    with player.page.expect_request("**/pack-look.js"):
        player.open("/?cards=-3,3²,√16,1/2")
    expect(player.page.locator(".face-down .place")).to_have_count(4)
    expect(player.cards).to_have_count(0)
    held[0].continue_()
    player.sees_cards(-3, 9, 4, "1/2")
    assert said(player) == ["minus 3", "3 squared", "the square root of 16", "one half"]


def test_decimals_stay_decimals_with_the_languages_mark(new_player):
    player = new_player(PHONE, locale="es").open("/?cards=4,6,1.5,0.25")
    player.sees_cards(4, 6, "3/2", "1/4")
    player.press("h")
    expect(player.note).to_contain_text("22,5 + 1,5 = 24")
    player.drag("3/2", "+", "1/4")
    expect(player.page.locator(".steps")).to_have_text("1,5 + 0,25 = 1,75")
    expect(player.card("7/4").locator(".recipe")).to_have_text("1,5+0,25")


def test_the_table_says_what_n_is_and_plays_a_solution_out(new_player):
    player = new_player(PHONE).open("/?cards=1,2,2n@4")
    expect(player.page.locator(".given")).to_contain_text("= 4")
    expect(player.page.locator("#announcer")).to_contain_text("1, 2, 2 n. n = 4")
    for words in ("Keep the", "Play", "Now it is your turn"):
        player.press("h")
        player.sees(words)
    player.sees_cards(24)


def test_an_infants_cards_show_their_dots_under_each_new_target(new_player):
    player = new_player((320, 568)).open("/?pack=to-20")
    expect(player.cards).to_have_count(3)
    values = [int(value) for value in player.values]
    player.press("1", "+", "2")
    expect(player.cards).to_have_count(2)
    dots = [card.locator("circle").count() for card in player.cards.all()]
    assert dots == [values[0] + values[1], values[2]]
    for _ in range(3):
        player.deals_on(player.button("Skip").click)
        target = player.page.locator(".goal b").inner_text().removeprefix("Make ")
        expect(player.page.locator(".given b")).to_have_text(target)
        expect(player.page.locator(".given circle")).to_have_count(int(target))
    assert player.overflow() == 0


def test_tapped_cards_write_an_answer_that_is_read(new_player):
    teacher = new_player().open("/projector?hands=-3,-4,2n@2,1/2")
    teacher.button("Answer").click()
    keys = [teacher.card(-3), teacher.op("*"), teacher.card(-4), teacher.op("/"), teacher.card(4)]
    for key in keys:
        key.click()
    expect(teacher.box).to_have_value("(−3)×(−4)÷(2n)")
    teacher.box.fill("")
    for key in (*keys[:3], teacher.op("*"), teacher.card(4), teacher.op("*"), teacher.card("1/2")):
        key.click()
    expect(teacher.box).to_have_value("(−3)×(−4)×2n×½")
    teacher.box.press("Enter")
    teacher.sees_cards(24)


def test_in_the_pack_of_negatives_no_positive_card_is_red(new_player):
    teacher = new_player().open("/projector?pack=negatives&hands=6,6,6,6")
    expect(teacher.cards.locator(".suit-s, .suit-c")).to_have_count(4)
