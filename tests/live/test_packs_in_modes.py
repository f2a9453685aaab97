"""Every mode takes every pack, and follows the target of the hand in play."""

import csv
import io
import re
from functools import cache
from random import Random
from statistics import median

import pytest

from solver import Rules, check, solutions
from tests.game.actor import new_world
from tests.live.house import Class
from tests.live.school import Teacher
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.hand_list import HandList, as_link, from_link, targets_in, tidy_link
from webapp.game.dealing.packs import PACKS
from webapp.game.duel import computer
from webapp.game.intents import Move, Skip
from webapp.game.refusal import Refused

OWN_PACKS = [name for name, pack in PACKS.items() if pack.setup.dealing.pack]
every_pack = pytest.mark.parametrize("pack", OWN_PACKS)
AIMED = "3,4,5=12_2,7,4=18_4,6"


def hand(state):
    return tuple(state["deal"]["cards"]), state["target"]


def solve(tab):
    """From what the player is shown, and nothing else."""
    deal = tab.state["deal"]
    assert tab.state["target"] == deal["rules"]["target"]
    return tab.ask("answer", text=str(solutions(deal["cards"], Rules(**deal["rules"]))[0]))


@cache
def hands_of(pack):
    pool = new_world().search.pool(setup := PACKS[pack].setup)
    return {(frozenset(each.cards), each.rules_in(setup).target) for each in pool.solvable}


def is_from(pack, cards, target):
    return (frozenset(cards), target) in hands_of(pack)


def test_a_link_gives_back_each_hands_own_target():
    assert (from_link(AIMED), targets_in(AIMED)) == ([(3, 4, 5), (2, 7, 4), (4, 6)], [12, 18, None])
    assert tidy_link("3 4 5 = 12\n2n 3 n = 4\n2n 3 n=4 = 11") == "3,4,5=12_2n@4,3_2n@4,3=11"
    for bad in ("3,4,5=0", "3,4,5=1000", "3,4,5=x", "3,4=7=7"):
        with pytest.raises(Refused, match="not_a_card"):
            from_link(bad)


@every_pack
def test_a_sprint_and_its_challenge_keep_to_the_pack_through_a_restart(house, pack):
    ana = house.tab("ana")
    assert ana.ask("start", mode="sprint", pack=pack, seconds=60).get("target") is None
    house.wait(3)
    seen = [hand(ana.state), hand(solve(ana)), hand(solve(ana))]
    house.wait(60)
    link = ana.ask("challenge", game="sprint")["challenge"]
    ben = house.tab("ben")
    invited = ben.ask("start", mode="challenge", challenge=link, look=True)
    assert (invited["setup"]["dealing"]["pack"], invited.get("target")) == (pack, None)
    assert invited["changes_target"] == PACKS[pack].changes_target
    raced = [hand(ben.ask("start", mode="challenge", challenge=link)), hand(solve(ben))]
    house.restart()
    ben = house.tab("ben")
    assert hand(ben.ask("start", mode="challenge", challenge=link)) == raced[-1]
    assert [*raced, hand(solve(ben))] == seen
    assert all(is_from(pack, *each) for each in (*seen, hand(solve(ben))))


@every_pack
def test_the_projector_deals_a_pack_and_a_set_plays_the_same_hands(house, pack):
    wall = house.tab()
    seen = [hand(wall.ask("start", mode="projector", pack=pack)), hand(wall.ask("next"))]
    assert (wall.state["timer"] == "off") == PACKS[pack].is_for_infants
    house.restart()
    wall = house.tab()
    assert hand(wall.ask("start", mode="projector", pack=pack)) == seen[-1]
    assert solve(wall)["status"] == "solved"
    assert all(is_from(pack, *each) for each in seen)
    wall.ask("start", mode="set", pack=pack, hands=as_link(*zip(*seen, strict=True)))
    for each in seen:
        assert (hand(wall.state), wall.state["setup"]["dealing"]["pack"]) == (each, pack)
        solve(wall)
        wall.ask("next")
    assert (wall.state["solved"], wall.state["may_be_impossible"]) == (2, False)


def test_the_projector_keeps_a_clock_for_infants_apart_and_a_lesson_brings_its_pack(house):
    wall = house.tab()
    wall.ask("start", mode="projector", pack="make-10")
    assert wall.ask("set_timer", timer=300)["clock"]["remaining_ms"] == 300_000
    assert wall.ask("start", mode="projector", pack="powers")["timer"] == 120
    state = wall.ask("start", mode="projector", lesson="3x8")
    assert [state[name]["dealing"]["pack"] for name in ("setup", "own_setup")] == [None, "powers"]


def test_a_challenge_on_a_set_keeps_each_target_and_each_first_try(house):
    ana, hands = house.tab("ana"), "3,4,5=12_3,4,5=17"
    for seconds in (7, 1):
        ana.ask("start", mode="set", hands=hands)
        for _ in range(2):
            house.wait(seconds)
            solve(ana)
            ana.ask("next")
    sent = ana.ask("challenge", game="set")
    assert sent["pace"] == [7000, 14_000]
    ben = house.tab("ben")
    assert ben.ask("start", mode="challenge", challenge=sent["challenge"])["target"] == 12
    solve(ben)
    assert ben.ask("next")["target"] == 17


@every_pack
@pytest.mark.parametrize("kind", ["computer", "friends", "one screen"])
def test_a_duel_is_played_to_its_end(house, pack, kind):
    opening = {"computer": {"opponent": 1}, "friends": {"friends": True}, "one screen": {"sides": [{}, {}]}}
    ana = house.tab("ana")
    code = ana.ask("start", mode="versus", pack=pack, **opening[kind])["versus"]["code"]
    if kind == "friends":
        house.tab("ben").ask("join", code=code)
        ana.ask("next")
    seen = []
    for _ in range(200):
        if ana.state["status"] == "over":
            break
        if ana.state["status"] == "playing":
            seen.append(hand(ana.state))
            solve(ana)
        house.wait(0.5)
    assert (ana.state["status"], ana.state["versus"]["mine"]) == ("over", len(seen))
    assert [(tuple(each["cards"]), each["target"]) for each in ana.state["versus"]["hands"]] == seen
    assert all(is_from(pack, *each) for each in seen)


@every_pack
def test_each_computer_is_quicker_than_the_last_and_tries_only_the_packs_signs(pack):
    world, setup, times = new_world(), PACKS[pack].setup, []
    for character in map(computer.CHARACTERS.get, (1, 3, 6)):
        deals = [Deck(setup).deal_near(character.hand_seconds, setup, world) for _ in range(7)]
        plans = [computer.plan(character, deal, Random(seed)) for seed, deal in enumerate(deals)]
        moves = {event.intent.op for plan in plans for event in plan if isinstance(event.intent, Move)}
        wins = [plan[-1].ms for plan in plans if not isinstance(plan[-1].intent, Skip)]
        assert moves <= set(setup.rules.operators)
        assert len(wins) >= 3
        times.append(median(wins))
    assert times == sorted(times, reverse=True)


def sheet(room):
    game = room.board["host"]["id"]
    text = room.house.get("teacher", f"/report/{game}.csv").get_data().decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


@every_pack
@pytest.mark.parametrize(
    "kind", [{}, {"teams": 2}, {"tournament": True}], ids=["room", "teams", "tournament"]
)
def test_a_room_and_its_papers_follow_each_hand_through_a_restart(house, pack, kind):
    room, seen = Class(house, 4, hands="", pack=pack, rounds=2, **kind), []
    assert room.pupils[0].state.get("target") is None
    for _ in range(2):
        seen.append(hand(room.host.ask("next")))
        house.restart()
        room.host, room.pupils = house.tab("teacher"), [room.join(tab.device) for tab in room.pupils]
        assert hand(room.host.ask("host", code=room.code)) == hand(room.pupils[0].state) == seen[-1]
        assert solve(room.pupils[0])["status"] == "solved"
        room.host.ask("next")
    room.host.ask("finish")
    assert all(is_from(pack, *each) for each in seen)
    (row,) = (each for each in sheet(room) if each["Right answers"] == "2")
    answers = [cell for name, cell in row.items() if name.endswith(": Answer")]
    assert all(
        check(cards, text, Rules(target)).ok for text, (cards, target) in zip(answers, seen, strict=True)
    )
    targets = [int(cell) for name, cell in row.items() if name.endswith(": Target")]
    assert targets == ([target for _, target in seen] if PACKS[pack].changes_target else [])
    report = f"/report/{room.board['host']['id']}"
    pages = [
        house.get("teacher", report + end).text for end in ("", "/certificates")[: 1 + ("tournament" in kind)]
    ]
    for text in (*pages, " ".join([*row, *row.values()])):
        assert not re.search(r"n\S*@\d|\{-?\d", text.rpartition("<main")[2])
        assert ("n = " in text) == (pack == "letters")
    assert all(f"→ {target}<" in pages[0] for _, target in seen if target != 24)


def test_own_hands_keep_their_targets_when_played_again_and_a_claim_names_that_targets_steps(house):
    room = Class(house, 4, hands="7,2,4=56_4,6", tournament=True, claims=True)
    for _ in range(2):
        assert hand(room.host.ask("next")) == ((7, 2, 4), 56)
        tab = room.pupils[0]
        steps = tab.ask("claim_hand")["room"]["tournament"]["claim"]["steps"]
        assert [step["factor"] for step in steps if step["factor"]] == [2, 4, 7]
        tab.ask("name_step", step={"op": "*", "factor": 7})
        assert solve(tab)["status"] == "solved"
        room.host.ask("finish")
        room.host.ask("play_again", same_hands=True)


def test_a_classs_room_begins_from_its_pack_unless_it_names_another(house):
    teacher = Teacher(house, pack="decimals")
    chosen = [{}, {"pack": "big"}, {"pack": "full"}, {"setup": {}}]
    packs = [teacher.open_room(**each)[0].state["setup"]["dealing"]["pack"] for each in chosen]
    assert packs == ["decimals", "big", None, None]


def test_groups_with_the_same_cards_and_other_targets_are_kept_apart(house, monkeypatch):
    teacher, world = Teacher(house, pack="to-20"), new_world()
    alike = HandList.of("3,4,5=12_3,4,5=6_3,4,5=2", PACKS["to-20"].setup)
    monkeypatch.setattr(Deck, "deal_near", lambda *_: alike.deal(world))
    for name, group in (("Ana", "support"), ("Ben", "stretch")):
        teacher.ask("edit_pupil", pupil=teacher.ids[name], group=group)
    host, code = teacher.open_room(by_group=True)
    tabs = [teacher.signed_in(name) for name in ("Ana", "Ben")]
    for tab in tabs:
        tab.ask("join", code=code)
    assert host.ask("next").get("target") is None
    house.wait(0.5)
    assert [solve(tab)["target"] for tab in tabs] == [12, 2]
    house.wait(5)
    assert [each["room"]["counts"] for each in (host.state, *(tab.state for tab in tabs))] == [{"0": 1}] * 3
    rows = house.rows("teacher", f"/report/{host.state['room']['host']['id']}.csv")
    assert [[*rows[name].values()][-1] for name in ("Ana", "Ben")] == ["12", "2"]


def test_the_wall_and_the_report_name_a_slip(house):
    room = Class(house, 2, hands="-3,8,-1,1")
    room.host.ask("next")
    for tab in room.pupils:
        tab.refused("answer", text="(-3)*8+(-1)+1")
    room.host.ask("next")
    assert [(each["slip"], each["count"]) for each in room.board["host"]["mistakes"]] == [("lost_minus", 2)]
    assert any("A lost minus sign" in cell for cell in sheet(room)[0].values())


def test_the_solver_declines_a_live_hand_by_its_values_and_its_own_target(house):
    room = Class(house, 1, hands="3²,1/2,4=72")
    room.host.ask("next")
    tab = house.tab("pupil 0")
    assert tab.refused("solve", cards="9 0.5 4", rules={"target": 72}) == "live_hand"
    tab.ask("solve", cards="9 0.5 4", rules={"target": 18})


def test_the_daily_stays_standard(house):
    state = house.tab().ask("start", mode="daily", pack="negatives")
    assert (state["setup"]["dealing"]["pack"], state["target"], min(state["deal"]["cards"]) > 0) == (
        None,
        24,
        True,
    )
