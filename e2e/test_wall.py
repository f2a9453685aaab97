"""A room's screens when something changes behind them."""

from playwright.sync_api import expect

from e2e.player import PHONE, Player
from e2e.room import as_client, join, make_class, open_class_room, open_room, seat_clients, tap_name
from e2e.test_accessibility import violations


def tab(player, path):
    return Player(player.page.context.new_page(), player.url).open(path, status=None)


def test_all_goes_blank_for_a_colleague_who_loses_the_class(new_player):
    teacher, colleague = new_player(), new_player().open("/")
    class_id, _ = make_class(teacher)
    code, owner, of_class = open_class_room(teacher, class_id), as_client(teacher), {"class": class_id}
    invitation = owner.ask("invite_colleague", **of_class)["invitation"]
    as_client(colleague).ask("accept_invitation", invitation=invitation)
    tap_name(ana := new_player(PHONE), code, "Ana")
    game = owner.ask("host", code=code)["room"]["host"]["id"]
    owner.ask("next")
    (pupil := as_client(ana)).ask("join", code=code)
    pupil.ask("hint")  # or the round would be in no report
    owner.ask("next")
    colleague.page.clock.install()
    rooms = [tab(colleague, f"/class?code={code}{more}") for more in ("", "&desk=1")]
    papers = [tab(colleague, path) for path in (f"/classes/{class_id}/cards", f"/report/{game}")]
    rooms[0].button("Players").click()
    for each in rooms + papers:
        expect(each.page.locator("body")).to_contain_text("Ana")
    (hers,) = owner.ask("class", **of_class)["class"]["colleagues"]
    owner.ask("remove_colleague", teacher=hers["id"], **of_class)
    for each in rooms:
        expect(each.page.locator("body")).not_to_contain_text("Ana")
    colleague.page.clock.fast_forward(10_000)
    for each in papers:
        each.sees("no longer shared with you")
        expect(each.page.locator("body")).not_to_contain_text("Ana")


def test_a_child_whose_tapped_name_is_taken_back_is_told_and_marked(new_player):
    teacher, ben, ana = new_player(), new_player(PHONE), new_player(PHONE)
    class_id, keys = make_class(teacher, "Ana\nBen\nCy")
    code = open_class_room(teacher, class_id)
    tap_name(ben, code, "Ana")
    tap_name(new_player(PHONE), code, "Cy")
    teacher.button("Start").click()
    ben.solve()
    ben.sees("Solved!")
    ana.open("/").page.request.post(f"{ana.url}/me", form={"key": keys[0]})
    ana.open(f"/join/{code}")
    ben.sees("Another device has the name Ana.")
    teacher.button("End round").click()
    ben.page.reload()
    ben.sees("Another device has the name Ana.")
    teacher.button("1 name to check").click()
    teacher.sees("Had tapped the name Ana")
    assert violations(teacher.page) == []
    for label in ("Who played this?", "Ben", "Move the hands", "Done"):
        teacher.button(label).click()
    expect(teacher.button("Players")).to_be_visible()
    expect(ben.page.get_by_text("Another device")).to_have_count(0)


def test_a_phone_comes_back_by_itself_when_it_is_let_back_in(new_player):
    teacher, pupil = new_player(), new_player(PHONE)
    code = open_room(teacher)
    name, host = join(pupil, code), as_client(teacher)
    (entry,) = host.ask("host", code=code)["room"]["host"]["roster"]
    for reloads in (False, True):
        host.ask("remove", seat=entry["seat"])
        pupil.sees("removed you")
        if reloads:
            pupil.page.reload()
            pupil.sees("removed you")
        host.ask("let_in", seat=entry["seat"])
        pupil.sees(name)
        expect(pupil.page.get_by_text("removed you")).to_be_hidden()


def test_the_wall_counts_down_to_the_scores_and_a_way_played_out_holds_it(new_player, server):
    teacher = new_player()
    teacher.page.clock.install()
    (pupil,) = seat_clients(server, open_room(teacher, "Rounds go on by themselves"), 1)
    hold = teacher.page.locator("[data-action=hold]")
    teacher.button("Start").click()
    pupil.until_state(lambda state: state["status"] == "playing")
    pupil.solve()
    hold.wait_for()
    teacher.page.clock.fast_forward(7500)
    expect(teacher.page.locator(".wall-scores [data-action=players]")).to_be_visible()
    teacher.button("Next round").click()
    pupil.until_state(lambda state: state["room"]["round"] == 2)
    pupil.solve()
    hold.wait_for()
    teacher.page.locator("button.way:not(.down)").click()
    expect(hold).to_have_count(0)
    expect(teacher.page.locator(".table .primary:visible")).to_have_count(1)


def test_a_class_is_offered_each_game_once_and_no_option_for_friends(new_player):
    teacher = new_player()
    class_id, _ = make_class(teacher)
    open_room(teacher, "I am playing too", "Players may type their names")
    teacher.open(f"/class?class={class_id}", status=None).page.locator("summary").click()
    expect(teacher.page.get_by_text("Race", exact=True)).to_have_count(1)
    expect(teacher.page.get_by_role("switch", name="I am playing too")).to_have_count(0)
    teacher.button("Open a room").click()
    code = teacher.page.locator("[data-code]").get_attribute("data-code")
    options = as_client(teacher).ask("host", code=code)["room"]["host"]["options"]
    assert (options["host_plays"], options["typed_names"]) == (False, False)


def test_a_tournaments_totals_say_that_they_are_totals(new_player, server):
    teacher, pupil = new_player(), new_player(PHONE)
    code = open_room(teacher, game="Tournament")
    join(pupil, code)
    seat_clients(server, code, 3)
    teacher.open("/class", status=None).sees("No rounds played")
    host = as_client(teacher)
    game = host.ask("host", code=code)["room"]["host"]["id"]
    host.ask("next")
    pupil.solve()
    pupil.sees("You take the hand!")
    host.ask("finish")
    pupil.sees("1 point in all")
    teacher.open(f"/report/{game}", status=None).sees("Points in all")


def test_the_question_at_the_door_leaves_a_phones_clock_in_view(new_player, server):
    teacher = new_player(PHONE)
    code = open_class_room(teacher, make_class(teacher)[0])
    first, second = seat_clients(server, code, 2)
    ana = first.ask("join", code=code)["room"]["class_names"][0]["number"]
    first.ask("claim_name", pupil=ana)
    teacher.button("Start").click()
    teacher.sees("have solved it")
    second.ask("claim_name", pupil=ana)
    card, clock = teacher.page.locator(".knock").bounding_box(), teacher.clock.bounding_box()
    assert card["y"] >= clock["y"] + clock["height"]
