"""Profiles on devices, and their keys."""

import re
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest

from webapp.game.people.keys import as_key, new_key
from webapp.game.refusal import Refused
from webapp.live import hub


def sign_in(server, cookie, key):
    request = Request(
        f"{server.url}/me", urlencode({"key": key}).encode(), {"Cookie": cookie} if cookie else {}
    )
    try:
        return urlopen(request)
    except HTTPError as refusal:
        return refusal


def names(client):
    return [each["name"] for each in client.ask("profiles")["profiles"]]


def named(server, name):
    client = server.client()
    client.practise(4, 6)
    client.solve()
    return client, client.ask("edit_profile", name=name)["key"]


@pytest.mark.parametrize(
    "typed",
    [
        "a01-258-6vc-hkm-xy7",
        " AOl ZSB GUC HKM XY7\n",
        "ａ０１２５８６ＶＣＨＫＭＸＹ７",
        "АО1–25В–6VС–НКМ–ХУ7.",
        "A0I\u200b258\u00a06VC_HKM,XY7",
        "http://school:2424/me/A01-258-6VC-HKM-XY7/",
    ],
)
def test_case_spaces_and_look_alikes_do_not_matter(typed):
    assert as_key(typed) == "A01-258-6VC-HKM-XY7"


def test_only_a_whole_key_reads_as_one():
    key = new_key()
    assert [as_key(text) for text in (key, key[:-1], key + "A", "", "李" * 15)] == [key, *[None] * 4]


def test_a_key_brings_a_profile_to_a_device_which_keeps_its_own(server):
    (ana, key), (ben, _) = named(server, "Ana"), named(server, "Ben")
    with server.get(f"/me/{key}", Cookie=ben.cookie) as page:
        assert page.headers["Referrer-Policy"] == "no-referrer"
        assert key not in page.read().decode()
    assert names(ben) == ["Ben"]
    assert sign_in(server, ben.cookie, key.lower().replace("-", " ")).status == 204
    ben.close_code()
    tablet = server.client(ben.cookie)
    assert names(tablet) == ["Ana", "Ben"]
    assert tablet.ask("start", mode="practice")["solved"] == 1
    tablet.ask("next")
    assert ana.until_state(lambda state: state["status"] == "playing")["cards"] == tablet.state["cards"]
    tablet.ask("switch_profile", profile=tablet.ask("profiles")["profiles"][1]["id"])
    assert tablet.ask("profile")["name"] == "Ben"
    assert key not in server.log.read_text()


def test_a_device_with_no_cookie_gets_one_and_a_wrong_key_changes_nothing(server):
    _, key = named(server, "Ana")
    cookie = sign_in(server, None, key).headers["Set-Cookie"].split(";")[0]
    for wrong, cause in ((new_key(), "No player has that key"), ("ABC", "five groups of three")):
        refusal = sign_in(server, cookie, wrong)
        assert refusal.status in (403, 429)
        assert cause in refusal.read().decode()
    assert server.client(cookie).ask("profile")["key"] == key


def test_replacing_a_key_signs_out_the_other_devices_even_the_first(server):
    first, key = named(server, "Ana")
    second = server.cookie()
    sign_in(server, second, key)
    new = server.client(second).ask("replace_key")["key"]
    first.close_code()
    assert sign_in(server, first.cookie, key).status in (403, 429)
    stranger = server.client(first.cookie)
    stranger.ask("erase")
    assert "Ana" not in names(server.client(first.cookie))
    assert server.client(second).ask("profile")["key"] == new != key


def test_a_profile_that_is_removed_from_a_device_comes_back_whole_by_its_key(server):
    ana, key = named(server, "Ana")
    own = ana.ask("profiles")["profiles"][0]["id"]
    assert len(ana.ask("remove_profile", profile=own)["profiles"]) == 1
    assert ana.refused("switch_profile", profile=own) == "no_such_profile"
    assert ana.ask("progress")["rank"]["points"] == 0
    sign_in(server, ana.cookie, key)
    assert server.client(ana.cookie).ask("progress")["rank"]["points"] == 2


def test_a_new_player_leaves_the_others_their_progress_and_a_name_stays_text(server):
    ana, _ = named(server, "<b>Ana</b>")
    assert names(ana) == ["<b>Ana</b>"]
    ana.ask("add_profile", name="<b>ana</b>")
    assert names(ana) == ["<b>ana</b> 2", "<b>Ana</b>"]
    assert ana.refused("add_profile", name="\u200b") == "bad_name"
    with server.get("/", Cookie=ana.cookie) as page:
        assert not re.search("<b>ana", page.read().decode(), re.IGNORECASE)


def qr_status(server, cookie):
    """There is none for a loopback address, so this comes by another name."""
    try:
        return server.get("/qr/me.svg?url=http://school.example", Cookie=cookie, Host="school.example").status
    except HTTPError as refusal:
        return refusal.status


def test_a_teachers_key_is_in_no_address_and_her_old_link_still_works(server):
    teacher, key = named(server, "Ms Li")
    class_id = teacher.ask("new_class", name="5A", pupils="Ana")["class"]["id"]
    with server.get(f"/classes/{class_id}/key", Cookie=teacher.cookie) as page:
        sheet = page.read().decode()
    assert key.replace("-", " ") in re.sub("<.*?>", "", sheet)
    assert "<svg" not in sheet
    assert key not in sheet
    assert server.client().ask("key_owner", key=f"{server.url}/me/{key}")["name"] == "Ms Li"
    assert sign_in(server, server.cookie(), key).headers["X-Next"] == "/classes"


def test_only_a_player_outside_any_class_gets_a_qr_code_of_her_key(server):
    teacher, tablet = server.client(), server.cookie()
    assert qr_status(server, teacher.cookie) == 200
    class_id = teacher.ask("new_class", name="5A", pupils="Ana")["class"]["id"]
    with server.get(f"/classes/{class_id}/cards", Cookie=teacher.cookie) as page:
        key = re.search(r"<b>([\w ]{19})</b>", page.read().decode())[1]
    assert sign_in(server, tablet, key).status == 204
    assert [qr_status(server, cookie) for cookie in (teacher.cookie, tablet)] == [404, 404]


def test_wrong_keys_slow_an_address_down_and_lock_nobody_out(house, new_class, monkeypatch):
    waits = []
    monkeypatch.setattr(hub.gevent, "sleep", waits.append)
    key = house.tab("ana").ask("profile")["key"]
    for _ in range(2000):
        with pytest.raises(Refused):
            house.hub.profile_with_key(new_key(), "school")
    assert len(waits) == 1970
    assert house.hub.profile_with_key(key, "school") == "ana"
    assert new_class(1).board["players"] == 1
    house.wait(30)
    waits.clear()
    assert house.tab().refused("key_owner", key=new_key()) == "wrong_key"
    assert waits == []


def test_a_room_shows_the_chosen_face_and_the_nickname_only_where_names_may_be_typed(house, new_class):
    house.tab("ana").ask("edit_profile", name="Ana", face="swan")
    plain, typed = (new_class(0, typed_names=on).join("ana").state["room"]["me"] for on in (False, True))
    assert (plain["face"], plain["name"].split()[1], typed["name"]) == ("swan", "Swan", "Ana")
