"""The packs' hands, and how practice and the sprint deal them."""

from collections import Counter

import pytest

from solver import Rules, solutions, solvable
from solver.cards import cards_of, in_order
from solver.expression import steps, value, written
from tests.game.actor import SEARCH, begin, new_world
from tools.choose_hands import lines
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.pack_hands import FOLDER, pack_of_hand
from webapp.game.dealing.packs import PACKS
from webapp.game.dealing.pool import survey
from webapp.game.dealing.setup import Dealing, Setup
from webapp.game.intents import Next, Reveal, Skip
from webapp.game.modes.practice import Practice
from webapp.game.modes.sprint import Sprint
from webapp.game.people.classes import GROUP_SECONDS
from webapp.game.people.skill import NEWCOMER
from webapp.game.search import Search

OWN = [name for name, pack in PACKS.items() if pack.recipe]


def hands_of(pack, every=1):
    setup = PACKS[pack].setup
    return [(hand, hand.rules_in(setup)) for hand in SEARCH.pool(setup).solvable[::every]]


def easiest_steps(pack):
    ways = (solutions(hand.cards, rules)[0] for hand, rules in hands_of(pack, every=5))
    return [step for way in ways for step in steps(way.expression)]


def win(player, seconds=3):
    player.wait(seconds)
    solved = player.solve()
    player.do(Next())
    return solved


def miss(player):
    return player.do(Skip())


@pytest.mark.parametrize("pack", OWN)
def test_a_pack_has_enough_hands_at_three_levels_and_each_is_its_own(pack):
    hands = hands_of(pack)
    assert len({hand.number for hand, _ in hands}) == len(hands) >= (33 if pack == "make-10" else 200)
    levels = Counter(hand.level for hand, _ in hands)
    assert levels.keys() == {"easy", "medium", "hard"}
    assert min(levels.values()) >= len(hands) // 4
    for hand, rules in hands:
        assert solvable(hand.cards, rules)
        assert pack_of_hand(hand.cards[::-1], rules) == pack
        assert len({card.letter_value for card in cards_of(hand.cards)} - {None}) == (pack == "letters")
    targets = Counter(rules.target for _, rules in hands)
    assert max(targets.values()) < len(hands) / 10 if PACKS[pack].changes_target else len(targets) == 1


@pytest.mark.parametrize("pack", OWN)
def test_the_written_hands_agree_with_the_solver(pack):
    """If not, run tools/choose_hands.py."""
    for hand, rules in hands_of(pack, every=20):
        ways = tuple(written(way.expression) for way in solutions(hand.cards, rules))
        assert SEARCH.study(hand.cards, rules) == (ways, hand.level)
        assert hand.has_many_ways == (len(ways) > 1)
        for place in range(len(hand.cards) if pack != "make-10" else 0):
            assert not solvable(hand.cards[:place] + hand.cards[place + 1 :], rules), "a card is idle"


def test_the_tool_writes_what_is_shipped():
    shipped = (FOLDER / "make-10.txt").read_text("utf-8").splitlines()[1:]
    assert list(lines("make-10", PACKS["make-10"].recipe)) == shipped


def test_the_easiest_way_keeps_to_what_the_age_knows():
    assert all(0 < value(step) <= 20 for pack in ("make-10", "to-20") for step in easiest_steps(pack))
    products = [step for step in easiest_steps("tables") if step.op == "*"]
    assert max(value(side) for step in products for side in (step.left, step.right)) == 10
    assert all(value(step) > 0 and 120 % value(step).denominator == 0 for step in easiest_steps("fractions"))
    assert all(100 % value(step).denominator == 0 for step in easiest_steps("decimals"))


def test_no_pack_waits_for_a_search_once_the_deck_is_surveyed(monkeypatch):
    search, world = Search(), new_world()
    monkeypatch.setattr(search, "on_many_hands", lambda *_: SEARCH.pool(Setup()))
    search.pool(Setup())
    monkeypatch.setattr(search, "on_many_hands", None)
    monkeypatch.setattr(search, "on_hand", lambda count, job, *hand: count < 5 and job(*hand))
    world.search = search
    for name, pack in PACKS.items():
        assert search.is_at_hand(pack.setup)
        assert begin(Practice, world, pack=name).solve()["status"] == "solved"
    assert search.pool(PACKS["classic"].setup).solvable == survey(Rules(), 9, 4, False).solvable


def test_whatever_is_sent_beside_a_pack_gives_way_to_it_but_the_level():
    beside = Dealing(9, 2, "hard", need_fractions=True, impossible=True, trick="3x8", pack="tables")
    player = begin(Practice, setup=Setup(Rules(7, "+"), beside))
    assert player.game.setup == PACKS["tables"].setup.with_dealing(level="hard")
    assert {miss(player)["level"] for _ in range(8)} == {"hard"}
    assert begin(Practice, setup=Setup(Rules(7)), pack="classic").game.setup == PACKS["classic"].setup


def test_a_named_hand_keeps_its_own_target_and_the_pack_follows():
    player = begin(Practice, cards=[8, 5, 2], setup=Setup(Rules(11, "+-"), Dealing(pack="to-20")))
    assert win(player)["target"] == 11
    assert pack_of_hand(player.hand, player.game.table.deal.rules) == "to-20"


def test_a_card_has_a_face_only_where_it_shows_something_else():
    player = begin(Practice, cards=["3²", "0.5", "1/2", -3])
    faces = [(card["value"], card.get("face")) for card in player.view["cards"]]
    assert faces == [("9", "3²"), ("1/2", "0.5"), ("1/2", None), ("-3", None)]
    assert "face" not in player.play(3, "+", 0)["cards"][0]


@pytest.mark.parametrize("pack", PACKS)
def test_groups_get_three_levels_and_the_floor_is_no_short_loop(pack):
    setup = PACKS[pack].setup
    deck, world = Deck(setup), new_world()
    levels = [deck.deal_near(seconds, setup, world).level for seconds in GROUP_SECONDS.values()]
    assert levels[0] == "easy"
    assert levels[2] == "hard"
    player = begin(Practice, setup=setup)
    states = [miss(player) for _ in range(50)][10:]
    hands = Counter((in_order(state["deal"]["cards"]), state["target"]) for state in states)
    assert len(hands) >= 18


@pytest.mark.parametrize("pack", ["full", "classic", "negatives"])
def test_a_quick_newcomer_climbs_by_steps(pack):
    for seed in range(4):
        player = begin(Practice, new_world(seed), setup=PACKS[pack].setup)
        levels = [win(player, seconds=1)["level"] for _ in range(9)]
        assert set(levels[:3]) <= {"easy", "medium"}
        assert "expert" not in levels[:6]
        assert levels[-1] in ("hard", "expert")


def test_each_pack_has_its_own_skill():
    player = begin(Practice, pack="make-10")
    for _ in range(8):
        win(player, seconds=2)
    past, in_make_10 = player.world.past, player.world.past.skill("make-10")
    assert past.skill() == NEWCOMER
    assert in_make_10.pace < NEWCOMER.pace
    assert player.reopen(pack="full")["level"] == "easy"
    for _ in range(4):
        miss(player)
    assert past.skill().pace > NEWCOMER.pace
    assert past.skill("make-10") == in_make_10


def test_a_missed_hand_comes_back_with_its_target_and_only_in_its_pack():
    player = begin(Practice, pack="tables")
    missed = player.hand, player.view["target"]
    player.do(Reveal())
    player.reopen(pack="to-20")
    assert not any(win(player)["comeback"] for _ in range(7))
    player.reopen(pack="tables")
    states = [win(player) for _ in range(7)]
    assert [(in_order(each["deal"]["cards"]), each["target"]) for each in states if each["comeback"]] == [
        missed
    ]


def test_the_pack_below_is_offered_after_misses_and_then_left_in_peace():
    player = begin(Practice, pack="tables")
    offers = [miss(player)["offer"] for _ in range(22)]
    assert offers == [None, None, "to-20", *[None] * 19]
    assert miss(player)["offer"] == "to-20"
    assert player.reopen(pack="to-20")["offer"] is None


@pytest.mark.parametrize(("seconds", "offered"), [(3, ["to-20"]), (25, [])])
def test_the_pack_above_is_offered_after_quick_wins(seconds, offered):
    player = begin(Practice, pack="make-10")
    offers = [win(player, seconds)["offer"] for _ in range(15)]
    assert offers[:5] == [None] * 5
    assert list(filter(None, offers)) == offered


def test_a_hand_is_not_finished_in_another_pack():
    player = begin(Practice, cards=[13, 12, 11, 9])
    assert player.reopen(setup=PACKS["make-10"].setup, finish_hand=True)["target"] == 10


def test_a_sprint_rises_through_a_pack_and_keeps_a_best_for_it():
    player = begin(Sprint, pack="to-20", seconds=60)
    player.wait(3)
    levels = []
    for _ in range(11):
        levels.append(player.game.table.deal.level)
        player.solve()
    assert levels == ["easy"] * 3 + ["medium"] * 3 + ["hard"] * 5
    player.wait(60)
    assert player.reopen(pack="tables", look=True)["bests"] == {}
    assert player.reopen(setup=Setup(dealing=Dealing(pack="to-20")), look=True)["bests"] == {60: 11}
