"""What a reward must not cover, and words that must fit whoever is there."""

import pytest
from playwright.sync_api import expect

from e2e.player import PHONE
from e2e.room import as_client


def test_a_rival_in_disguise_speaks_as_a_panda(new_player):
    player = new_player(PHONE).open("/versus?opponent=2&count=2")
    for face, line in ("robin", "Paws up for you!"), ("otter", "You flew through that!"):
        as_client(player).ask("edit_profile", face=face)
        player.solve()
        player.sees(line)


@pytest.mark.motion
def test_confetti_does_not_fall_on_the_next_hand(new_player):
    player = new_player(PHONE)
    player.page.add_init_script(  # so that it never lands
        """const { animate } = Element.prototype;
        Element.prototype.animate = function (frames, timing) {
          return animate.call(this, frames, this.matches('.confetto') ? 1e7 : timing);
        }"""
    )
    player.open("/set?hands=4,6").solve()
    player.button("Finish").click()
    confetto = player.page.locator(".confetto").first
    expect(confetto).to_be_visible()
    player.go_to("Play", "Practice")
    player.sees_status("playing")
    expect(confetto).to_be_attached()
    expect(confetto).to_be_hidden()


def test_a_child_who_came_to_make_10_by_a_link_has_no_album_of_24(new_player):
    player = new_player(PHONE).open("/?pack=make-10&cards=4,6")
    player.press(*"1+2")
    player.sees_status("solved")
    player.open("/progress", status=None).sees("Make 10")
    expect(player.page.locator(".album")).to_have_count(0)


def test_the_help_has_one_arrow_to_a_move(player):
    player.press("?")
    arrows = "all => all.filter(each => getComputedStyle(each, '::after').content.includes('→')).length"
    expect(player.page.locator(".example li")).to_have_count(3)
    assert player.page.locator(".example b").evaluate_all(arrows) == 3
