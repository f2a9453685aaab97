"""What happens to a server on a teacher's laptop."""

import os
import shutil
import signal
import sqlite3
import time
from contextlib import closing
from http.cookiejar import CookieJar
from types import SimpleNamespace
from urllib.request import HTTPCookieProcessor, Request, build_opener, urlopen

import pytest

from tests.game.actor import SEARCH
from tests.harness import Server
from webapp.app import create_app
from webapp.live.services import Services
from webapp.network import Network, lan_addresses
from webapp.store.database import DATABASE, KEY, Database


def plug_in(monkeypatch, **addresses):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)


@pytest.mark.parametrize("name", ["TAP-Windows Adapter V9", "bridge100", "utun3", "wg0", "vEthernet (WSL)"])
def test_a_vpn_or_a_bridge_ranks_after_the_wifi(monkeypatch, name):
    plug_in(monkeypatch, **{name: "10.0.0.2", "Wi-Fi": "192.168.1.7"})
    assert lan_addresses() == ["192.168.1.7", "10.0.0.2"]


def test_after_a_change_of_wifi_only_the_new_address_is_offered(monkeypatch):
    listening = []
    network = Network("127.0.0.1", 8024, listening.append)
    for address in ("192.168.1.7", "10.1.1.5"):
        plug_in(monkeypatch, en0=address)
        network.open()
        assert network.urls() == [f"http://{address}:8024"]
    assert listening == ["192.168.1.7", "10.1.1.5"]


def test_a_visit_to_a_second_server_leaves_the_first_ones_cookie(server, own_server):
    jar = CookieJar()
    browser = build_opener(HTTPCookieProcessor(jar))
    browser.open(server.url).close()
    (first,) = [(cookie.name, cookie.value) for cookie in jar]
    for each in (own_server, server):
        browser.open(each.url).close()
    assert len(jar) == 2
    assert first in [(cookie.name, cookie.value) for cookie in jar]


def test_a_cookie_under_the_old_name_is_accepted_and_given_the_new_one(server):
    cookie = server.cookie()
    with server.get("/", Cookie=f"twentyfour={cookie.split('=')[1]}") as response:
        assert response.headers["Set-Cookie"].split(";")[0] == cookie


def test_new_player_hangs_up_the_devices_other_tabs(server):
    tab = server.client()
    tab.practise()
    urlopen(Request(f"{server.url}/new-player", b"", {"Cookie": tab.cookie})).close()
    assert tab.close_code() == 1001


def test_a_closed_lid_takes_no_time_from_a_round(house, monkeypatch):
    clock = [time.monotonic_ns()]
    monkeypatch.setattr("time.monotonic_ns", lambda: clock[0])
    services, readings = Services(house.db, SEARCH), []
    for seconds in (4, 600, 1):
        clock[0] += seconds * 10**9
        readings.append(services.now() - services.booted_at)
    assert readings == [4000, 4000, 5000]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGHUP")
def test_closing_the_terminal_leaves_everything_in_the_database_file(tmp_path):
    with Server(tmp_path, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)) as server:
        player = server.client()
        player.practise()
        player.solve()
        server.process.send_signal(signal.SIGHUP)
        server.process.communicate(timeout=20)
    with closing(sqlite3.connect(shutil.copy(tmp_path / "data" / DATABASE, tmp_path / "copy"))) as copy:
        assert copy.execute("SELECT count(*) FROM attempts").fetchone() == (1,)


def test_a_lost_key_is_named_when_there_are_players_to_lose(house, tmp_path):
    house.tab().ask("lists", save={"name": "Week 1", "hands": "4,6"})
    house.db.close()
    (tmp_path / KEY).unlink()
    said = []
    for folder in (tmp_path, tmp_path, tmp_path / "new"):
        Database(folder, say=said.append).close()
    assert [str(tmp_path / KEY) in sentence for sentence in said] == [True]


def test_a_full_disk_is_not_healthy(house, monkeypatch):
    pages = create_app(house.hub, Network("127.0.0.1", 8024, print)).test_client()
    assert pages.get("/healthz").status_code == 200
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=0))
    reply = pages.get("/healthz")
    assert (reply.status_code, reply.text, "X-Build" in reply.headers) == (
        503,
        "cannot save: the disk is full\n",
        True,
    )
