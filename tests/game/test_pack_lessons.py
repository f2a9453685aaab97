import re
from fractions import Fraction
from itertools import permutations
from operator import add, mul, sub, truediv
from pathlib import Path

import pytest

from solver.cards import cards_of, in_order
from solver.expression import leaves
from solver.reading import read
from tests.game.actor import begin
from webapp.game.dealing.lesson_sums import for_pack
from webapp.game.dealing.packs import PACKS
from webapp.game.intents import Next, Reveal, Undo
from webapp.game.modes.lesson import Lesson
from webapp.game.people.lessons import LESSONS, PACK_OF, STANDARD_PATH, lessons_of, suggested

SCRIPT = (Path(__file__).parents[2] / "static/js/parts/lesson/content.js").read_text(encoding="utf-8")
WORKED = dict(re.findall(r'^  "?([\w-]+)"?: \{$.*?way: "(.*?)"', SCRIPT, re.MULTILINE | re.DOTALL))
HALF = Fraction(1, 2)
SIGNS = {"+": add, "-": sub, "*": mul, "/": truediv}


def answers(values, target, rules, done=()):
    """The steps of every right answer, by brute force."""
    if len(values) == 1 and values[0] == target:
        yield done
    for left, right in permutations(range(len(values)), 2):
        a, b = values[left], values[right]
        rest = [value for at, value in enumerate(values) if at not in (left, right)]
        for op in rules.operators:
            if (op in "+*" and left > right) or (op == "/" and not b):
                continue
            made = SIGNS[op](a, b)
            if (rules.negatives or made >= 0) and (rules.fractions or made.denominator == 1):
                yield from answers([*rest, made], target, rules, (*done, (a, op, b)))


IN_EVERY_ANSWER = {
    "pairs-to-10": lambda steps: len(steps) > 1 or steps[0][1] == "+",
    "add-and-take": lambda steps: len(steps) == 1 or {op for _, op, _ in steps} != {"+"},
    "make-a-factor": lambda steps: steps[-1][1] == "*",
    "divide-by-half": lambda steps: any(op == "/" and abs(b) < 1 for _, op, b in steps),
    "times-half": lambda steps: (
        not any(b == HALF if op == "/" else op != "*" and HALF in (a, b) for a, op, b in steps)
    ),
    "two-negatives": lambda steps: any(op in "*/" and a < 0 and b < 0 for a, op, b in steps),
    "get-close": lambda steps: (
        steps[-1][1] in "+-" and any(op == "*" and max(a, b) >= 25 for a, op, b in steps)
    ),
}
MISREAD = {
    "squares": lambda card: 2 * int(card.face[0]),  # 3² as 3 × 2
    "two-n": lambda card: int(card.face[0]) + card.letter_value,  # 2n as 2 + n
}


@pytest.mark.parametrize("lesson", PACK_OF)
def test_no_hand_can_do_without_the_idea_and_none_is_the_example(lesson):
    rules = PACKS[PACK_OF[lesson]].setup.rules
    hands = [(hand, hand.target) for stage in range(3) for hand in for_pack(lesson, stage)]
    assert (
        len({(hand.cards, target) for hand, target in hands})
        == len({hand.number for hand, _ in hands})
        == len(hands)
    )
    assert in_order(card.written for card in leaves(read(WORKED[lesson]))) not in {
        hand.cards for hand, _ in hands
    }
    for hand, target in hands:
        cards = cards_of(hand.cards)
        if lesson in MISREAD:
            misread = [Fraction(MISREAD[lesson](card)) if card.face else card.value for card in cards]
            assert not any(answers(misread, target, rules)), hand
        else:
            found = list(answers([card.value for card in cards], target, rules))
            assert found, hand
            assert all(map(IN_EVERY_ANSWER[lesson], found)), hand


@pytest.mark.parametrize("lesson", PACK_OF)
def test_a_packs_lesson_grows_as_its_path_shows_and_earns_its_stars(lesson):
    player, deals = begin(Lesson, lesson=lesson), []
    assert player.view["setup"]["dealing"]["pack"] == PACK_OF[lesson]
    while player.view["status"] == "playing":
        deals.append(player.view["deal"])
        player.solve()
        player.do(Next())
    pack, counts = re.search(rf'{lesson}"?: \{{\s+pack: "(.*)",\s+counts: \[(.*)\]', SCRIPT).groups()
    assert pack == PACK_OF[lesson]
    assert [len(deal["cards"]) for deal in deals] == [int(n) for n in counts.split(",") for _ in range(5)]
    # Only four other pairs make 10.
    assert len({(in_order(deal["cards"]), deal["rules"]["target"]) for deal in deals}) == (
        14 if pack == "make-10" else 15
    )
    assert player.world.past.stars()[lesson] == [3, 3, 3]


@pytest.mark.parametrize("lesson", ["pairs-to-10", "add-and-take"])
def test_an_infant_is_shown_the_moves_at_first_and_after_a_wrong_total(lesson):
    player = begin(Lesson, lesson=lesson, stage=2)
    for _ in range(2):
        while hint := player.view["hint"]:
            player.play(*(hint["plays"][0][part] for part in ("left", "op", "right")))
        player.do(Next())
    assert (player.view["marks"], player.view["hint"]) == (["unaided"] * 2, None)
    player.play(0, "+", 1)
    assert player.play(1, "+", 2)["hint"]["kind"] == "undo"
    assert player.do(Undo())["hint"]


def test_the_path_follows_the_pack():
    stars = {lesson: [0, 0, 0] for lesson in LESSONS}
    assert suggested(stars, "2x12", True, "make-10") == "pairs-to-10"
    assert suggested(stars, "pairs-to-10", True, "classic") == "3x8"
    assert [pack for pack in PACKS if lessons_of(pack) == STANDARD_PATH] == ["classic", "full"]


@pytest.mark.parametrize(
    ("lesson", "has_trick"), [("3x8", True), ("pairs-to-10", False), ("two-negatives", False)]
)
def test_only_plain_cards_that_make_24_tell_of_a_trick(lesson, has_trick):
    player = begin(Lesson, lesson=lesson, stage=2)
    player.do(Reveal())
    ((trick,),) = player.world.past._rows("SELECT trick FROM attempts WHERE profile = ?")
    assert bool(trick) == has_trick
