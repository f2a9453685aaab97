"""Who played this? One repair puts every record right, and most mix-ups never happen."""

import pytest

from tests.live.school import Game, Teacher, free_names, name_of, solve, tap


@pytest.fixture
def teacher(house):
    return Teacher(house, pupils="Ana\nBen\nCy\nDi")


@pytest.mark.parametrize(
    "meanwhile", [(), ("next",), ("finish",), ("finish", "play_again")], ids=lambda steps: "+".join(steps)
)
def test_a_hand_solved_under_the_wrong_name_goes_to_its_solver_everywhere(teacher, meanwhile):
    game = Game(teacher)
    game.with_card("Cy")
    ben = game.tapped("Ana", "Ben's tablet")
    game.lead("next")
    solve(ben)
    first = game.id
    game.lead(*meanwhile)
    game.who_played("Ana", was="Ben", game=first)
    if not meanwhile:
        assert (name_of(ben), ben.state["status"]) == ("Ben", "solved")
        game.lead("next")
    assert (teacher.solved("Ana"), teacher.solved("Ben")) == (0, 1)
    assert game.right_answers(first) == {"Ben": 1, "Cy": 0}


def test_a_pupil_who_signs_in_does_not_arrive_at_anothers_win(teacher):
    game = Game(teacher)
    game.with_card("Cy")
    ben = game.tapped("Ana", "Ben's tablet")
    game.lead("next")
    solve(ben)
    ana = game.with_card("Ana")
    assert (ana.state["status"], ana.state["solved"], teacher.solved("Ana")) == ("playing", 0, 0)
    game.house.wait(1)
    game.who_played(name_of(ben), was="Ben")
    assert (name_of(ben), teacher.solved("Ben")) == ("Ben", 1)


def test_a_repair_begins_at_the_chosen_round(teacher):
    game = Game(teacher)
    tablet = game.tapped("Ana", "shared tablet")
    for _ in range(3):
        game.lead("next")
        solve(tablet)
        game.house.wait(1)
    game.who_played("Ana", was="Ben", from_round=2)
    assert game.right_answers() == {"Ana": 1, "Ben": 2}
    game.who_played("Ben", was="nobody", from_round=3)
    assert (teacher.solved("Ana"), teacher.solved("Ben")) == (1, 1)


def test_a_repair_leaves_what_the_real_pupil_has_played_since(teacher):
    game = Game(teacher)
    game.with_card("Cy")
    ben = game.tapped("Ana", "Ben's tablet")
    game.lead("next")
    solve(ben)
    game.lead("next")
    ana = game.with_card("Ana")
    game.lead("next")
    solve(ana)
    assert game.host.ask("seats", game=game.id)["seats"][0]["devices"] == [1, 2]
    game.who_played("Ana", was="Ben")
    assert (teacher.solved("Ana"), teacher.solved("Ben")) == (1, 1)


def test_a_repair_that_would_change_nothing_says_so(teacher):
    game = Game(teacher)
    game.with_card("Ana")
    assert game.host.refused("who_played", game=game.id, seat=1, to="guest") == "nothing_played"


@pytest.mark.parametrize("was", ["guest", "nobody"])
def test_a_stranger_who_was_removed_can_be_taken_out_of_the_record(teacher, was):
    game = Game(teacher)
    stranger, _ = game.tapped("Ana", "stranger"), game.with_card("Ben")
    game.lead("next")
    solve(stranger)
    game.host.ask("remove", seat=1)
    game.who_played("Ana", was=was)
    assert (teacher.solved("Ana"), game.board["players"]) == (0, 1)
    assert game.house.tab("stranger").refused("join", code=game.code) == "removed"


def test_a_hand_that_is_given_late_keeps_its_place_in_a_history(house, teacher):
    game = Game(teacher, hands="4 6")
    tablet = game.tapped("Ben", "tablet")
    game.lead("next")
    tablet.ask("skip")
    ana = teacher.signed_in("Ana")
    ana.ask("start", mode="practice", cards=[4, 6])
    solve(ana)
    game.who_played("Ben", was="Ana")
    assert ana.ask("progress")["missed_count"] == 0


def test_a_guests_hands_that_are_given_to_a_pupil_leave_the_device(teacher):
    game = Game(teacher)
    guest = game.guest("tablet")
    for _ in range(2):
        game.lead("next")
        solve(guest)
        game.house.wait(1)
    game.who_played(name_of(guest), was="Ana")
    assert teacher.solved("Ana") == 2
    later = teacher.signed_in("Ben", "tablet")
    assert later.ask("profiles")["movable"] == []
    assert later.refused("bring_progress", profile="tablet") == "no_such_profile"


def test_a_pupil_who_tapped_her_name_and_then_brings_her_progress_stays_in_the_report(house, teacher):
    home = house.tab("phone")
    home.ask("start", mode="practice")
    solve(home)
    game = Game(teacher)
    phone = game.tapped("Ana", "phone")
    game.lead("next")
    solve(phone)
    game.lead("finish")
    teacher.signed_in("Ana", "phone").ask("bring_progress", profile="phone")
    assert (game.right_answers(), teacher.solved("Ana")) == ({"Ana": 1}, 2)


def test_a_former_colleagues_profile_is_not_offered_and_her_games_stay(house, teacher):
    colleague = teacher.colleague()
    colleague.ask("start", mode="practice")
    solve(colleague)
    colleague.ask("host", **{"class": teacher.id})
    teacher.ask("remove_colleague", teacher="colleague")
    ana = teacher.signed_in("Ana", "colleague")
    assert ana.ask("profiles")["movable"] == []
    assert ana.refused("bring_progress", profile="colleague") == "no_such_profile"
    assert len(teacher.games()) == 1


def test_a_child_on_a_new_device_asks_for_her_own_name_and_no_spare_seat_is_made(teacher):
    game = Game(teacher)
    old = game.tapped("Ana", "old tablet")
    game.with_card("Cy")
    game.lead("next")
    solve(old)
    new = game.join(game.house.tab("new tablet"))
    names = [(each["name"], each["is_taken"]) for each in new.state["room"]["class_names"]]
    assert names == [("Ana", True), ("Ben", False), ("Cy", True), ("Di", False)]
    assert tap(new, "Ana")["room"]["waiting_as"] == "Ana"
    game.lead("let_in")  # all who wait, which is no yes to this
    (request,) = game.board["host"]["waiting"]
    assert (request["name"], request["wants_taken_name"]) == ("Ana", True)
    game.host.ask("let_in", seat=request["seat"])
    assert (name_of(new), new.state["solved"], game.board["players"]) == ("Ana", 1, 2)
    assert free_names(old.state) == ["Ben", "Di"]


def test_a_no_leaves_the_name_where_it_was_and_lets_the_child_choose_again(teacher):
    game = Game(teacher)
    ana, other = game.tapped("Ana", "one"), game.tapped("Ana", "another")
    game.host.ask("remove", seat=game.board["host"]["waiting"][0]["seat"])
    assert (name_of(ana), tap(other, "Ben")["room"]["me"]["name"]) == ("Ana", "Ben")


def test_after_a_repair_a_hand_that_all_solved_is_worth_100_to_every_team(teacher):
    game = Game(teacher, teams=2)
    tabs = [game.with_card(name) for name in ("Ben", "Cy", "Di")]
    flat = game.tapped("Ana", "flat battery")
    game.lead("next")
    flat.close()
    tabs.append(game.guest("spare"))
    for tab in tabs:
        solve(tab)
    game.lead("next")
    game.who_played(name_of(tabs[-1]), was="Ana")
    board = game.board
    assert (board["host"]["solved"], board["host"]["playing"]) == (4, 4)
    assert [team["points"] for team in board["teams"]] == [100, 100]
    page = game.house.get("teacher", f"/report/{game.id}").text
    assert page.count(">100<") >= 2


def test_a_removal_that_is_undone_after_play_again_is_undone_in_the_first_report(teacher):
    game = Game(teacher)
    ana, _ = game.with_card("Ana"), game.with_card("Ben")
    game.lead("next")
    solve(ana)
    first, seat = game.id, game.board["host"]["roster"][0]["seat"]
    game.host.ask("remove", seat=seat)
    game.lead("next", "finish", "play_again")
    assert game.right_answers(first) == {"Ben": 0}
    game.host.ask("let_in", seat=seat)
    assert game.right_answers(first) == {"Ana": 1, "Ben": 0}


def test_a_device_goes_on_with_the_partner_who_is_really_there(teacher):
    game = Game(teacher, teams=2)
    ana = game.with_card("Ana")
    ana.ask("share_seat", pupil=ana.state["room"]["me"]["can_share_with"][1]["number"])
    game.lead("next")
    solve(ana)
    game.house.wait(1)
    game.who_played("Ben", was="Cy")
    game.lead("next")
    solve(ana)
    assert (name_of(ana), teacher.solved("Ben"), teacher.solved("Cy")) == ("Ana & Cy", 0, 2)


def test_a_rename_reaches_earlier_games_also_a_partners(teacher):
    game = Game(teacher, teams=2, typed_names=True)
    ana = game.with_card("Ana")
    ana.ask("share_seat", name="Rude")
    game.lead("next")
    solve(ana)
    first = game.id
    game.lead("finish", "play_again")
    teacher.ask("edit_pupil", pupil=teacher.ids["Ana"], name="Anna")
    (partner,) = game.board["host"]["roster"][0]["partners"]
    game.host.ask("rename", seat=partner["seat"], name="Sam")
    assert game.right_answers(first) == {"Anna & Sam": 1}


def test_a_pupil_has_one_seat_though_an_earlier_holder_of_her_name_is_let_back_in(teacher):
    game = Game(teacher)
    game.with_card("Cy")
    other = game.tapped("Ana", "another's tablet")
    game.lead("next")
    solve(other)
    game.host.ask("remove", seat=game.board["host"]["roster"][1]["seat"])
    solve(game.with_card("Ana"))
    game.host.ask("let_in", seat=game.board["host"]["removed"][0]["seat"])
    game.lead("next")
    assert [each["name"] for each in game.board["host"]["roster"]].count("Ana") == 1
    assert (teacher.solved("Ana"), sorted(game.right_answers().values())) == (1, [0, 1, 1])
