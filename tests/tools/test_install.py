"""The installer's decisions. tests/on_request/install_trial.py runs the whole of it."""

import json
import os
from contextlib import ExitStack
from dataclasses import asdict
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from tests.harness import Server
from tools.install import caddy, checks, choices, service, system
from tools.install.choices import Choices
from tools.install.system import Problem

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the installer is for Debian")
NAME = "24.school.example"
IMPORT = "import /etc/caddy/twentyfour.caddy\n"


@pytest.fixture(autouse=True)
def no_commands(monkeypatch):
    """Whatever goes wrong here, this machine is not installed on."""
    monkeypatch.setattr(system, "subprocess", None)


def choose(*arguments, last=None):
    return choices.choose(choices.parse(list(arguments)), json.dumps(asdict(last)) if last else "")


@pytest.mark.parametrize("typed", [NAME, "https://24.School.example/", f"{NAME}."])
def test_a_name_is_taken_as_people_write_it(typed):
    assert choose(typed) == Choices(NAME)


@pytest.mark.parametrize(
    "typed", ["a.example/24", "a.example:8443", "a b", "a..b", "192.0.2.1", "*.a", "a\n"]
)
def test_what_is_no_name_is_refused(typed, capsys):
    with pytest.raises(SystemExit):
        choose(typed)
    assert "must be a DNS name" in capsys.readouterr().err


def test_a_second_run_keeps_what_it_is_not_told():
    last = Choices(NAME, "certificate", ["/chain", "/key"], 2500)
    assert choose(last=last) == choose(NAME, last=last) == last
    assert choose("--local-ca", last=last) == Choices(NAME, "local-ca", [], 2500)


def test_a_slip_in_the_name_does_not_move_the_school():
    with pytest.raises(Problem, match="--rename"):
        choose("42.school.example", last=Choices(NAME))
    assert choose("42.school.example", "--rename", last=Choices(NAME)).name == "42.school.example"


def test_a_first_run_needs_a_name_that_can_have_a_certificate():
    for arguments, why in [
        ([], "Give the server's name"),
        (["maths"], "No public"),
        (["a.lan"], "No public"),
    ]:
        with pytest.raises(Problem, match=why):
            choose(*arguments)
    assert choose("maths", "--local-ca").name == "maths"


@pytest.mark.parametrize(
    "theirs", ["", "a.example,\nb.example {\n\trespond {host} # {\n}", f"# {IMPORT}", "import sites/*\r\n"]
)
def test_a_caddyfile_only_gains_one_line_and_only_once(theirs):
    assert caddy.importing(theirs) == f"{theirs}\n{IMPORT}"
    assert caddy.importing(caddy.importing(theirs)) == f"{theirs}\n{IMPORT}"


@pytest.mark.parametrize("theirs", ["import *.caddy", 'import "/etc/caddy/twentyfour.caddy"'])
def test_a_caddyfile_that_imports_the_site_already_is_left_alone(theirs):
    assert caddy.importing(theirs) == theirs


def test_a_site_without_braces_is_not_added_to():
    with pytest.raises(Problem, match="without braces"):
        caddy.importing("library.example\nfile_server\n")


@pytest.mark.parametrize(
    ("config", "why"),
    [
        ({"apps": {"http": {"servers": {"a": {"routes": [{"match": [{"host": [NAME]}]}]}}}}}, "already has"),
        ({"logging": {"logs": {"default": {"level": "DEBUG"}}}}, "would log pupils' keys"),
    ],
)
def test_a_caddy_that_has_the_name_or_logs_everything_is_refused(config, why, monkeypatch):
    monkeypatch.setattr(system, "run", lambda *_, **__: json.dumps(config))
    monkeypatch.setattr(system, "read", lambda _: "")
    with pytest.raises(Problem, match=why):
        caddy.configure(Choices(NAME), ExitStack())


def test_undoing_gives_back_each_byte(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    old.write_bytes(b"# caf\xe9\r\n")
    with ExitStack() as undo:
        system.write(old, system.read(old) + "more", undo)
        system.write(new, "text", undo)
        assert old.read_bytes() == b"# caf\xe9\r\nmore"
    assert (old.read_bytes(), new.exists()) == (b"# caf\xe9\r\n", False)


def test_a_failure_to_undo_does_not_hide_what_failed_first():
    def fail(why):
        raise Problem(why)

    undo = ExitStack()
    undo.callback(fail, "No way back.")
    with pytest.raises(Problem) as caught, undo:
        fail("No start.")
    assert system.story(caught.value) == "No start.\nThen, while undoing that: No way back."


def test_the_copy_left_by_a_power_cut_is_never_written_over(tmp_path, monkeypatch):
    monkeypatch.setattr(service, "DATA_BEFORE", tmp_path / "copy")
    service.refuse_unfinished()
    service.DATA_BEFORE.mkdir()
    with pytest.raises(Problem, match="cut off"):
        service.refuse_unfinished()


def test_a_unit_written_by_hand_is_taken_over_only_if_it_does_the_same():
    wanted = service.unit(Choices(NAME))
    by_hand = wanted.partition("\n")[2]
    for present in ("", by_hand, service.unit(Choices("old.example"))):
        service.refuse_foreign_unit(present, wanted)
    with pytest.raises(Problem, match="by hand"):
        service.refuse_foreign_unit(by_hand.replace("--data /var/lib", "--data /srv"), wanted)


@pytest.mark.parametrize(
    ("users", "stranger"),
    [
        ('users:(("caddy",pid=7,fd=3))', None),
        ('users:(("caddy",pid=70,fd=3))', "caddy (process 70)"),
        ('users:(("nginx",pid=9,fd=6),("nginx",pid=8,fd=6))', "nginx (process 8)"),
        ("", "another program"),
    ],
)
def test_a_port_is_free_only_of_strangers(users, stranger, monkeypatch):
    monkeypatch.setattr(system, "main_pid", lambda _: 7)
    monkeypatch.setattr(system, "ask", lambda *_: f"LISTEN 0 511 *:80 *:* {users}")
    assert system.stranger_on(80, "caddy") == stranger


def test_dns_is_judged_by_where_the_name_leads(monkeypatch):
    def verdict(*found, forwarded=False):
        def game(*_):
            if not forwarded:
                raise Problem

        monkeypatch.setattr(checks, "addresses", lambda _: found)
        monkeypatch.setattr(checks, "is_here", lambda address: address == "192.0.2.1")
        monkeypatch.setattr(checks, "game", game)
        return checks.dns(Choices(NAME))

    assert verdict("192.0.2.1") == "192.0.2.1"
    assert verdict("192.0.2.9", forwarded=True) == "192.0.2.9"
    assert verdict("127.0.1.1").startswith("not checked")
    with pytest.raises(Problem, match="does not know"):
        verdict()
    with pytest.raises(Problem, match="to 2001:db8::9, which is not this machine"):
        verdict("192.0.2.1", "2001:db8::9")


def test_the_real_game_passes_the_check(tmp_path):
    with Server(tmp_path) as server:
        checks.game(checks.direct(server.port), f"127.0.0.1:{server.port}", "http")
    assert server.log.read_text() == ""


@pytest.mark.parametrize(
    ("health", "header", "upgrade", "why"),
    [
        (200, "Server", 101, "not from the game"),
        (503, "X-Build", 101, "answers 503: disk full"),
        (200, "X-Build", 400, "websocket .* answers 400"),
        (200, "X-Build", 101, "no message comes back"),
    ],
)
def test_the_check_names_what_fails(health, header, upgrade, why):
    class Broken(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(upgrade if self.path == "/ws" else health)
            self.send_header(header, "1")
            self.end_headers()
            self.rfile.read(8) if self.path == "/ws" else self.wfile.write(b"disk full")

    with HTTPServer(("127.0.0.1", 0), Broken) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            with pytest.raises(Problem, match=why):
                checks.game(checks.direct(server.server_port), NAME)
        finally:
            server.shutdown()


@pytest.mark.parametrize(
    ("is_venv", "checkout"), [(False, "elsewhere"), (False, "opt"), (True, "opt/source")]
)
def test_a_folder_of_the_technicians_own_is_not_taken_for_a_release(tmp_path, monkeypatch, is_venv, checkout):
    current = tmp_path.resolve() / "opt"
    monkeypatch.setattr(service, "CURRENT", current)
    monkeypatch.setattr(service, "CHECKOUT", current.parent / checkout)
    current.mkdir()
    if is_venv:
        (current / "pyvenv.cfg").touch()
    with pytest.raises(Problem, match="Move your own files"):
        service.refuse_foreign_folder()
    (current / "pyvenv.cfg").touch()
    monkeypatch.setattr(service, "CHECKOUT", current.parent / "elsewhere")
    service.refuse_foreign_folder()
