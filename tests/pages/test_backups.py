"""Who may have a backup, which holds everybody's keys."""

from contextlib import closing
from types import SimpleNamespace
from unittest import mock

import pytest

from webapp import identity
from webapp.app import create_app
from webapp.network import Network
from webapp.store.backup import restore
from webapp.store.backup_shelf import SHELF
from webapp.store.database import Database

OWN_PAGE = {"Origin": "http://localhost"}


@pytest.fixture
def teacher(house):
    tab = house.tab("teacher")
    tab.ask("new_class", name="5A", pupils="Ana")
    return tab


def download(house, device="teacher", headers=OWN_PAGE, **request):
    return house.get(device, "/backup.zip", method="POST", headers=headers, **request)


def test_a_teacher_at_her_laptop_gets_one_with_her_newest_class(house, teacher, tmp_path):
    assert house.get("teacher", "/backup.json").json["made"] is None
    reply = download(house)
    assert (reply.status_code, reply.headers["Cache-Control"]) == (200, "no-store")
    (tmp_path / "kept.zip").write_bytes(reply.data)
    restore(tmp_path / "kept.zip", tmp_path / "elsewhere")
    with closing(Database(tmp_path / "elsewhere")) as db:
        assert db.sql.execute("SELECT name FROM classes").fetchall() == [("5A",)]
    assert house.get("teacher", "/backup.json").json["made"]


@pytest.mark.parametrize(
    "how",
    [
        {"environ_base": {"REMOTE_ADDR": "192.168.1.9"}},
        {"headers": {**OWN_PAGE, "X-Forwarded-For": "127.0.0.1"}},
        {"headers": {"Origin": "http://24.example", "Host": "24.example"}},
    ],
)
def test_from_anywhere_else_she_is_told_nothing(house, teacher, how):
    assert download(house, **how).status_code == 404
    assert house.get("teacher", "/backup.json", **how).json is None


@pytest.mark.parametrize(("headers", "status"), [({}, 404), ({"Origin": "http://24.example"}, 403)])
def test_only_the_games_own_page_may_ask(house, teacher, headers, status):
    assert download(house, headers=headers).status_code == status


def test_a_hosted_server_gives_none_even_at_its_own_keyboard(house, teacher):
    app = create_app(house.hub, Network("127.0.0.1", 8024, print, "https://24.example"))
    with mock.patch.object(identity, "device", return_value="teacher"):
        assert app.test_client().post("/backup.zip", headers=OWN_PAGE).status_code == 404


def test_a_pupil_or_a_stranger_at_the_laptop_gets_none(house, tmp_path):
    assert download(house, "stranger").status_code == 404
    house.tab("teacher").ask("new_class", name="5A", pupils="Ana")
    house.sign_in("tablet", house.db.sql.execute("SELECT profile FROM pupils").fetchone()[0])
    assert [download(house, device).status_code for device in ("tablet", "stranger", None)] == [404] * 3
    assert not (tmp_path / SHELF).exists()


def test_making_a_class_does_not_earn_one_and_makes_the_computer_shared(house, teacher):
    house.tab("stranger").ask("new_class", name="Mine", pupils="Me")
    assert [download(house, device).status_code for device in ("stranger", "teacher")] == [404] * 2
    assert house.get("teacher", "/backup.json").json["may_download"] is False


def test_anothers_room_makes_it_shared_but_a_duel_does_not(house, teacher):
    house.tab("child").ask("start", mode="versus", friends=True)
    assert house.get("teacher", "/backup.json").json["may_download"] is True
    house.tab("colleague").ask("host")
    assert download(house).status_code == 404


def test_anothers_deleted_class_makes_it_shared_until_it_goes_for_good(house, teacher):
    other = house.tab("other")
    class_id = other.ask("new_class", name="6B", pupils="Di")["class"]["id"]
    other.ask("delete_class", **{"class": class_id})
    assert download(house).status_code == 404
    other.ask("delete_for_good", which=class_id)
    assert download(house).status_code == 200


def test_an_older_one_is_not_given_since_it_may_hold_anothers_class(house, teacher, monkeypatch):
    assert download(house).status_code == 200
    teacher.ask("delete_class", for_good=True, **{"class": teacher.ask("classes")["classes"][0]["id"]})
    house.tab("stranger").ask("new_class", name="Mine", pupils="Me")
    monkeypatch.setattr("webapp.live.workers.Worker.run", lambda _worker, job, *values: job(*values))
    monkeypatch.setattr("shutil.disk_usage", lambda _path: SimpleNamespace(free=0))
    assert download(house, "stranger").status_code == 404
