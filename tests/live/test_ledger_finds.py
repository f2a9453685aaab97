"""Faults that the generated use of classes has found, each at its shortest."""

import pytest

from tests.live.school import Game, Teacher, name_of, solve, tap


@pytest.fixture
def teacher(house):
    return Teacher(house, pupils="Ana\nBen\nCy\nDi")


def new_game(teacher, **options):
    """Di never answers, so a round goes on until the host ends it."""
    game = Game(teacher, **options)
    game.with_card("Di")
    return game


def seat_of(game, name, among="roster"):
    return next(each["seat"] for each in game.board["host"][among] if each["name"] == name)


def share(tab, name):
    (pupil,) = [each for each in tab.state["room"]["me"]["can_share_with"] if each["name"] == name]
    tab.ask("share_seat", pupil=pupil["number"])


def test_a_repair_from_the_next_round_does_not_copy_the_solve_in_play(teacher):
    game = new_game(teacher)
    tablet = game.tapped("Ana", "tablet")
    game.lead("next")
    solve(tablet)
    game.who_played("Ana", was="Ben", from_round=2)
    assert (name_of(tablet), tablet.state["status"]) == ("Ben", "waiting")
    game.lead("next")
    assert (teacher.solved("Ana"), teacher.solved("Ben")) == (1, 0)


def test_a_device_whose_solve_was_given_away_cannot_solve_that_hand_again(teacher):
    game = new_game(teacher)
    tablet = game.with_card("Ana")
    game.lead("next")
    solve(tablet)
    game.who_played("Ana", was="Ben")
    assert tablet.refused("answer", text="1") == "sits_out"


def test_a_guest_at_a_pupils_device_adds_nothing_to_her_record(teacher):
    game = new_game(teacher)
    tablet = game.with_card("Ana")
    tablet.ask("leave_seat")
    tablet.ask("claim_name", pupil=None)
    game.lead("next")
    solve(tablet)
    assert teacher.solved("Ana") == 0


def test_a_guest_who_changed_device_is_given_to_a_pupil_whole(teacher):
    game = new_game(teacher)
    old = game.guest("old")
    game.lead("next")
    solve(old)
    game.lead("next", "next")
    old.close()
    solve(new := game.guest("new"))
    seat, to = seat_of(game, name_of(new)), seat_of(game, name_of(old))
    game.host.ask("who_played", game=game.id, seat=seat, to="seat", number=to)
    game.who_played(name_of(new), was="Ana")
    assert (name_of(new), teacher.solved("Ana")) == ("Ana", 2)


def test_a_guest_can_be_given_the_name_under_which_another_was_removed(teacher):
    game = new_game(teacher)
    joker, ana = game.tapped("Ana", "joker's"), game.guest("Ana's")
    game.lead("next")
    solve(joker)
    game.lead("next", "next")
    solve(ana)
    game.host.ask("remove", seat=seat_of(game, "Ana"))
    game.who_played(name_of(ana), was="Ana")
    game.lead("next")
    assert (name_of(ana), teacher.solved("Ana"), game.right_answers()["Ana"]) == ("Ana", 1, 1)
    assert game.house.tab("joker's").refused("join", code=game.code) == "removed"


def test_a_name_removed_from_an_earlier_game_is_in_its_report_again_once_its_pupil_comes(teacher):
    game = new_game(teacher)
    joker, first = game.tapped("Ana", "joker's"), game.id
    game.lead("next")
    solve(joker)
    game.lead("finish")
    game.host.ask("remove", seat=seat_of(game, "Ana"))
    game.lead("play_again")
    game.with_card("Ana")
    game.who_played("Ana", was="nobody", game=first)
    assert teacher.solved("Ana") == 0


def test_one_who_had_left_and_was_removed_can_be_let_back_after_play_again(teacher):
    game = new_game(teacher)
    ana, first = game.tapped("Ana", "tablet"), game.id
    game.lead("next")
    solve(ana)
    game.lead("next")
    ana.ask("leave_seat")
    game.host.ask("remove", seat=seat_of(game, "Ana"))
    game.lead("finish", "play_again")
    game.host.ask("let_in", seat=seat_of(game, "Ana", "removed"))
    assert game.right_answers(first)["Ana"] == 1


def test_the_partner_of_a_removed_seat_is_not_at_two_devices_when_it_is_let_back(teacher):
    game = new_game(teacher, teams=2)
    ana, ben = game.with_card("Ana"), game.with_card("Ben")
    share(ana, "Cy")
    game.host.ask("remove", seat=(seat := seat_of(game, "Ana")))
    share(ben, "Cy")
    game.host.ask("let_in", seat=seat)
    assert (name_of(game.join(ana)), name_of(ben)) == ("Ana", "Ben & Cy")


def test_the_next_child_to_take_a_name_does_not_inherit_its_partner(teacher):
    game = new_game(teacher, teams=2)
    share(game.tapped("Ana", "joker's"), "Cy")
    assert name_of(game.with_card("Ana")) == "Ana"


def test_a_partners_hand_that_was_a_guests_stays_in_the_report(teacher):
    game = new_game(teacher, teams=2)
    share(ana := game.with_card("Ana"), "Cy")
    game.lead("next")
    solve(ana)
    game.lead("next")
    seats = game.who_played("Cy", was="guest")["seats"]
    (guest,) = [each["name"] for each in seats if each["pupil"] is None]
    seats = game.who_played(guest, was="Ben", from_round=2)["seats"]
    assert [each["outcomes"] for each in seats if each["name"] == guest] == [["solved"]]


@pytest.mark.xfail(strict=True, reason="Result.merged puts her own miss before a shared solve")
def test_a_miss_on_a_dead_device_does_not_take_the_place_of_a_shared_solve(teacher):
    game = new_game(teacher, teams=2)
    dead = game.guest("Cy's")
    share(ana := game.with_card("Ana"), "Cy")
    game.lead("next")
    solve(ana)
    game.lead("next")
    game.who_played(name_of(dead), was="Cy")
    assert teacher.solved("Cy") == 1


@pytest.mark.xfail(strict=True, reason="attempts at one round from two seats both count")
@pytest.mark.parametrize("brings_first", [False, True])
def test_a_round_counts_once_for_a_pupil_who_signs_in_during_it_and_brings_her_progress(
    teacher, brings_first
):
    game = new_game(teacher)
    tap(tablet := game.join(game.house.tab("tablet")), "Ana")
    game.lead("next")
    solve(tablet)
    ana = game.with_card("Ana", "tablet")
    steps = [lambda: solve(ana), lambda: ana.ask("bring_progress", profile="tablet")]
    for step in reversed(steps) if brings_first else steps:
        step()
    assert teacher.solved("Ana") == 1
