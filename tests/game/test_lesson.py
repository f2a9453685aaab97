import re
from itertools import permutations

import pytest

from solver import Rules, solutions, solvable
from solver.cards import cards_of
from solver.expression import APPLY, Step, steps, value
from solver.tricks import TRICKS, trick_of
from tests.game.actor import SEARCH, begin, new_world
from tests.game.test_pack_lessons import WORKED
from tests.solver.brute_force import last_step_tricks
from webapp.game.dealing.lesson_hands import EXAMPLES, first_steps, for_trick
from webapp.game.dealing.setup import Dealing, Setup
from webapp.game.intents import Answer, AskHint, Next, Reveal, Undo
from webapp.game.modes.lesson import Lesson
from webapp.game.modes.projector import Projector
from webapp.game.people.lessons import LESSONS, STANDARD_PATH, stars_for, suggested
from webapp.game.people.skill import NEWCOMER
from webapp.game.table.deal import lay_out


def play_stage(player, helped=0, missed=0):
    views = []
    for hand in range(5):
        views.append(player.view)
        if hand < helped:
            player.do(AskHint())
        player.do(Reveal()) if hand >= 5 - missed else player.solve()
        earned = player.view["earned"]
        player.do(Next())
    return views, earned


def has_trick(cards, trick):
    if trick == "fractions":
        return solvable(cards) and not solvable(cards, Rules(fractions=False))
    return trick in last_step_tricks(cards)


@pytest.mark.parametrize("trick", TRICKS)
def test_a_lesson_gives_the_aim_then_does_not_and_then_mixes_in_earlier_tricks(trick):
    player = begin(Lesson, lesson=trick)
    with_aim, without, mixed = (play_stage(player)[0] for _ in range(3))
    assert all(has_trick(view["deal"]["cards"], trick) for view in with_aim + without)
    assert len({tuple(sorted(view["deal"]["cards"])) for view in with_aim + without}) == 10
    assert {view["aim"]["idea"]["kind"] for view in with_aim} == {"already" if "ones" in trick else "keep"}
    assert [view["aim"] for view in without + mixed] == [None] * 10
    assert has_trick(mixed[0]["deal"]["cards"], trick)
    assert any(has_trick(mixed[1]["deal"]["cards"], each) for each in TRICKS[: TRICKS.index(trick) or 1])
    assert (player.view["status"], player.view["stars"], player.view["cards"]) == ("over", [3, 3, 3], [])
    assert player.world.past.skill() == NEWCOMER


def every_answer(cards):
    def built(parts):
        if len(parts) == 1:
            yield parts[0]
        for left, right in permutations(range(len(parts)), 2):
            (a, a_text), (b, b_text) = parts[left], parts[right]
            rest = [part for at, part in enumerate(parts) if at not in (left, right)]
            for op in "-/" * bool(b) + "+*" * (left < right):
                yield from built([*rest, (APPLY[op](a, b), Step(a_text, op, b_text))])

    return [answer for made, answer in built([(card.value, card) for card in cards_of(cards)]) if made == 24]


@pytest.mark.parametrize("trick", TRICKS)
def test_every_way_of_the_first_two_stages_uses_the_trick_and_the_first_needs_no_later_one(trick):
    first, second = (for_trick(SEARCH.pool(Setup()), trick, stage) for stage in (0, 1))
    assert min(len(first), len(second)) >= 10
    for hand in {*first, *second}:
        answers = every_answer(hand.cards)
        assert {trick_of(way.expression) for way in solutions(hand.cards)} == {trick}
        if trick != "ones-and-zeros":  # 4 × 6 + 9 − 9 can be played as 4 × (6 + 9 − 9)
            assert {trick_of(answer) for answer in answers} <= {trick, "fractions"}, hand.cards
        if trick not in ("ones-and-zeros", "fractions"):
            plain = min(answers, key=lambda answer: sum(value(step) in (0, 1) for step in steps(answer)))
            assert not any(value(step) in (0, 1) for step in steps(plain)), hand.cards
        if hand in first and trick not in ("divide", "fractions"):
            assert any(all(step.op != "/" for step in steps(each)) for each in answers)


def test_no_lesson_deals_a_worked_example():
    shown = {tuple(sorted(map(int, re.findall(r"\d+", way)))) for way in map(WORKED.get, STANDARD_PATH)}
    assert shown == EXAMPLES
    piles = [for_trick(SEARCH.pool(Setup()), trick, stage) for trick in TRICKS for stage in range(3)]
    for count in (2, 3, 4):
        piles += [first_steps(SEARCH.pool(Setup(dealing=Dealing(count=count))), dealt) for dealt in (0, 4)]
    assert not shown & {hand.cards for pile in piles for hand in pile}


def test_first_steps_begin_with_sums_and_a_hand_that_was_led_is_not_on_record_as_their_own():
    player = begin(Lesson, lesson="first-steps")
    for _ in range(3):
        views, earned = play_stage(player)
        hands = [view["deal"]["cards"] for view in views]
        assert ([sum(hand) == 24 for hand in hands], earned) == ([True] * 3 + [False] * 2, 3)
        assert not {11, 12, 13} & {card for hand in hands for card in hand}
    endings = player.world.past._rows("SELECT ending FROM attempts WHERE profile = ? ORDER BY id")
    assert [ending for (ending,) in endings] == (["helped"] * 2 + ["unaided"] * 3) * 3


def test_a_wrong_total_in_a_led_hand_is_not_right_first_time():
    player = begin(Lesson, lesson="first-steps")
    player.play(0, "-", 1)
    assert player.solve()["marks"] == ["helped"]


def test_hands_are_dealt_afresh_each_time():
    firsts = {begin(Lesson, new_world(seed), lesson="4x6").hand for seed in range(10)}
    assert len(firsts) > 5


def test_first_steps_go_from_two_cards_to_four_and_can_be_finished_by_doing_what_is_shown():
    player, counts = begin(Lesson, lesson="first-steps"), []
    while player.view["status"] == "playing":
        counts.append(len(player.hand))
        while not player.view["is_led"] and player.view["status"] == "playing":  # a child who only subtracts
            left, right = (int(card["id"][-1]) for card in player.view["cards"][:2])
            player.play(left, "-", right)
        while hint := player.view["hint"]:
            play = hint["plays"] and hint["plays"][0]
            player.play(play["left"], play["op"], play["right"]) if play else player.do(Undo())
        player.do(Next())
    assert counts == [2] * 5 + [3] * 5 + [4] * 5
    assert all(player.view["stars"])


@pytest.mark.parametrize(
    ("helped", "missed", "stars"), [(0, 0, 3), (1, 0, 2), (1, 1, 2), (3, 0, 1), (3, 2, 1), (0, 3, 0)]
)
def test_stars_are_for_solving_unaided(helped, missed, stars):
    player = begin(Lesson, lesson="3x8")
    player.wait(3600)
    assert play_stage(player, helped, missed)[1] == stars == player.world.past.stars()["3x8"][0]
    assert stars_for(["unaided"] * 2) == 0


@pytest.mark.parametrize(("stage", "mark", "stars"), [(0, "other_trick", 2), (2, "unaided", 3)])
def test_another_trick_wins_too_but_the_third_star_needs_the_lessons_unless_tricks_are_mixed(
    stage, mark, stars
):
    player = begin(Lesson, lesson="divide", stage=stage)
    player.game._lay(
        lay_out((2, 5, 8, 8), Rules(), player.world, "divide"), player.world
    )  # as an older release dealt
    assert player.view["taught"] is None
    won = player.do(Answer("5*8-2*8"))
    assert (won["status"], won["marks"]) == ("solved", [mark])
    assert "/" in won["taught"]
    for _ in range(4):
        player.do(Next())
        player.solve()
    assert player.view["earned"] == stars


def test_opening_a_lesson_again_goes_on_with_a_hand_in_play_and_a_worse_replay_costs_no_star():
    player = begin(Lesson, lesson="4x6")
    hand = player.hand
    player.reopen(lesson="4x6")
    assert player.hand == hand
    for _ in range(5):
        player.solve()
        view = player.reopen(lesson="4x6")
    assert (view["status"], view["stage"], view["marks"]) == ("playing", 1, [])
    player.reopen(lesson="4x6", stage=0)
    play_stage(player, missed=5)
    assert player.reopen(lesson="4x6")["stage"] == 1
    assert player.view["stars"] == [3, 0, 0]


def test_the_path_suggests_the_next_unfinished_lesson():
    stars = {lesson: [0, 0, 0] for lesson in LESSONS}
    assert [suggested(stars, None, can_play) for can_play in (False, True)] == ["first-steps", "3x8"]
    assert suggested(stars | {"4x6": [3, 0, 0]}, "4x6", False) == "4x6"
    assert suggested(stars | {"4x6": [3, 1, 1]}, "4x6", False) == "2x12"
    done = {lesson: [3, 3, 3] for lesson in LESSONS}
    assert suggested(done | {"divide": [3, 1, 3]}, "3x8", True) == "divide"


def test_the_projector_shows_a_lesson_and_the_next_class_starts_it_again():
    teacher = begin(Projector, lesson="overshoot")
    views = [teacher.view, *(teacher.do(Next()) for _ in range(20))]
    assert [bool(view["aim"]) for view in views] == [True] * 5 + [False] * 16
    assert all(has_trick(view["deal"]["cards"], "overshoot") for view in views[:10])
    assert teacher.reopen(lesson="overshoot", fresh=True)["aim"]
    assert teacher.reopen()["lesson"] is None


def test_a_stage_under_way_is_not_lost_by_way_of_the_path():
    player = begin(Lesson, lesson="3x8", stage=1)
    player.solve()
    assert [player.reopen(lesson="3x8")[name] for name in ("stage", "marks")] == [1, ["unaided"]]


def test_ones_and_zeros_teaches_both():
    firsts = [begin(Lesson, new_world(seed), lesson="ones-and-zeros").view for seed in range(12)]
    assert {view["aim"]["idea"]["make"] for view in firsts} == {"0", "1"}


def test_a_regrouped_answer_has_the_trick_of_its_way():
    player = begin(Lesson, lesson="ones-and-zeros")
    player.game._lay(lay_out((3, 7, 7, 8), Rules(), player.world, "ones-and-zeros"), player.world)
    assert player.do(Answer("((7-7)+3)*8"))["marks"] == ["unaided"]
