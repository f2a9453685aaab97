"""The hand on a certificate."""

import re

from solver import difficulty
from tests.live.house import Class

EASIER, HARDER = (3, 3, 7, 7), (1, 3, 4, 6)


def test_each_has_her_own_hardest_hand_and_one_who_solved_none_has_a_puzzle(house):
    assert difficulty(EASIER) < difficulty(HARDER)
    room = Class(house, 4, tournament=True, rounds=1, hands="3 3 7 7\n1 3 4 6\n1 1 3 8")
    room.host.ask("next")
    while room.board["phase"] != "over":
        if deal := room.host.session.game.hand_in_play:
            for pupil in room.pupils[: 1 if deal.is_of(HARDER) else 2]:
                pupil.ask("answer", text=deal.ways[0])
        room.host.ask("next")
    page = house.get("teacher", f"/report/{room.board['host']['id']}/certificates").text
    shown = re.findall(r'class="fan".*?aria-label="(.*?) ".*?<small>(.*?)<', page, re.DOTALL)
    assert shown == [
        ("1 3 4 6", "My hardest hand"),
        ("3 3 7 7", "My hardest hand"),
        *[("1 1 3 8", "My puzzle for you")] * 2,
    ]
