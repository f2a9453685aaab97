"""A page's ticket brings its players to the laptop's new address, and does nothing else."""

import time

import pytest

from tests.head_start import new_database
from tests.live.house import House
from webapp import network
from webapp.app import create_app
from webapp.network import Network
from webapp.store import profiles

OLD, NEW = "192.0.2.7", "198.51.100.7"


class Laptop:
    def __init__(self, db):
        self.db, self.address = db, OLD
        self.network = Network("127.0.0.1", 80, listen=lambda _host: None)
        self.app = create_app(House(db).hub, self.network)

    def get(self, browser, path, **query):
        return browser.get(f"http://{self.address}{path}", query_string=query)

    def who(self, browser):
        return self.get(browser, "/healthz").headers["X-Profile"]

    def sign_in(self, browser, name):
        profile = profiles.create(self.db.sql, name)
        browser.post(f"http://{self.address}/me", data={"key": profiles.key_of(self.db.sql, profile)})
        return profile

    def ticket(self, browser):
        return browser.post(f"http://{self.address}/moved/ticket").json["ticket"]


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    laptop = Laptop(new_database(tmp_path))
    monkeypatch.setattr(network, "lan_addresses", lambda: [laptop.address])
    yield laptop
    laptop.db.close()


@pytest.mark.parametrize("has_been_there", [False, True])
def test_a_shared_tablet_arrives_with_all_its_players(laptop, has_been_there):
    tablet = laptop.app.test_client()
    ana, ben = (laptop.sign_in(tablet, name) for name in ("Ana", "Ben"))
    ticket, laptop.address = laptop.ticket(tablet), NEW
    if has_been_there:
        laptop.get(tablet, "/join")
    assert laptop.who(tablet) != ben
    assert (
        laptop.get(tablet, "/moved", ticket=ticket, to="/join/123456", language="es").location
        == "/join/123456"
    )
    page = laptop.get(tablet, "/join").text
    assert (laptop.who(tablet), ana in page, 'lang="es"' in page) == (ben, True, True)


@pytest.mark.parametrize(
    "fault", ["not moved", "used", "used before a restart", "old", "altered", "a teacher's", "on a teacher's"]
)
def test_a_ticket_signs_nobody_in_when_it_should_not(laptop, monkeypatch, fault):
    tablet, other = laptop.app.test_client(), laptop.app.test_client()
    ana = laptop.sign_in(tablet, "Ana")
    ticket = ("x" if fault == "altered" else "") + laptop.ticket(tablet)
    laptop.address = OLD if fault == "not moved" else NEW
    if "used" in fault:
        laptop.get(tablet, "/moved", ticket=ticket)
    if "restart" in fault:
        laptop.app = create_app(House(laptop.db).hub, laptop.network)
        other = laptop.app.test_client()
    if fault == "old":
        later = time.time() + 25 * 3600
        monkeypatch.setattr(time, "time", lambda: later)
    if "teacher" in fault:
        teacher = ana if fault == "a teacher's" else laptop.sign_in(other, "Ms Rivera")
        laptop.db.sql.execute("UPDATE profiles SET has_taught = 1 WHERE id = ?", (teacher,))
    assert laptop.get(other, "/moved", ticket=ticket).status_code == 303
    assert laptop.who(other) != ana


def test_no_ticket_is_given_at_an_address_that_is_not_the_laptops_own(laptop):
    tablet = laptop.app.test_client()
    tablet.get("http://203.0.113.5/join")
    assert tablet.post("http://203.0.113.5/moved/ticket").json["ticket"] is None


@pytest.mark.parametrize("path", ["//elsewhere.example", "/\\elsewhere.example", "http://elsewhere.example"])
def test_it_leads_to_no_other_site(laptop, path):
    assert laptop.get(laptop.app.test_client(), "/moved", to=path).location == "/"


def test_only_a_page_at_a_bare_address_may_look_for_another(laptop):
    def may_look(origin):
        return "*" in laptop.app.test_client().get(f"{origin}/healthz").headers["Content-Security-Policy"]

    origins = [f"http://{OLD}", "http://127.0.0.1", "http://24.school.example", f"https://{OLD}"]
    assert list(map(may_look, origins)) == [True, False, False, False]


def test_only_sockets_at_an_address_that_has_gone_are_hung_up(laptop):
    gone, teacher, lines = [], laptop.app.test_client(), laptop.network
    with (
        lines.line(OLD, lambda: gone.append("pupil")),
        lines.line("127.0.0.1", lambda: gone.append("teacher")),
    ):
        teacher.get("/network")
        assert gone == []
        laptop.address = NEW
        teacher.get("/network")
    assert gone == ["pupil"]


def test_whoever_signs_in_later_is_not_signed_in_where_another_ticket_went(laptop):
    tablet, phone = laptop.app.test_client(), laptop.app.test_client()
    ana = laptop.sign_in(tablet, "Ana")
    tickets, laptop.address = [laptop.ticket(tablet), laptop.ticket(tablet)], NEW
    for browser, ticket in zip((tablet, phone), tickets, strict=True):
        laptop.get(browser, "/moved", ticket=ticket)
    teacher = laptop.sign_in(tablet, "Ms Rivera")
    laptop.db.sql.execute("UPDATE profiles SET has_taught = 1 WHERE id = ?", (teacher,))
    assert (laptop.who(tablet), laptop.who(phone)) == (teacher, ana)


def test_a_nameless_player_who_has_moved_erases_her_results_and_signs_nobody_out(laptop):
    tablet, sql = laptop.app.test_client(), laptop.db.sql
    laptop.get(tablet, "/join")
    profiles.keep(sql, nameless := laptop.who(tablet))
    ticket, laptop.address = laptop.ticket(tablet), NEW
    ben = laptop.sign_in(tablet, "Ben")
    laptop.get(tablet, "/moved", ticket=ticket)
    assert laptop.who(tablet) == nameless
    profiles.remove_if_unused(sql, nameless)
    assert ben in laptop.get(tablet, "/join").text
