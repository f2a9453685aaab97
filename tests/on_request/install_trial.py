"""Run install.sh for real, on a Debian that has no network. Give pytest this file alone, as root.

It needs debootstrap and systemd-container. The tests are one server's life, so they run in order.
Name a folder in DEBIAN_BASE to keep the downloads between runs.
"""

import os
import shutil
from pathlib import Path

import pytest

from tests.checkout import ROOT, copy_checkout
from tests.harness import eventually
from tests.on_request.debian import booted, prepare

NAME = "24.school.example"
ADDRESS = "192.0.2.24"  # given to the container's own loopback device
INSTALL = "sh /root/checkout/install.sh"
ROOT_CERTIFICATE = "/var/lib/caddy/.local/share/caddy/pki/authorities/local/root.crt"
CURL = f"curl --silent --show-error --cacert {ROOT_CERTIFICATE}"
# The only authority that Caddy knows here is a closed port on loopback.
NEIGHBOURS = """\
{
	cert_issuer acme {
		dir https://localhost:9/directory
	}
}
# The library's own site
library.school.example {
	tls internal
	log
	respond "books"
}
:80 {
	log
	respond "anything else"
}
"""


@pytest.fixture(scope="module")
def debian(tmp_path_factory):
    folder = tmp_path_factory.mktemp("debian")
    base = Path(os.environ.get("DEBIAN_BASE", folder / "base"))
    prepare(base)
    with booted(base, folder / "server") as machine:
        checkout = copy_checkout(machine.root / "root/checkout")
        shutil.copy(ROOT / "install.sh", checkout)
        machine.run("apt-get install --yes --no-install-recommends iproute2")
        machine.run(f"ip address add {ADDRESS}/32 dev lo")
        yield machine


def name_leads_to(debian, address):
    lines = ["127.0.0.1 localhost library.school.example", f"{address} {NAME}" if address else ""]
    (debian.root / "etc/hosts").write_text("\n".join(lines) + "\n")


def refusal(debian, options=""):
    status, said = debian.attempt(f"{INSTALL} {options}")
    assert status == 1
    assert "Traceback" not in said
    return said


def state(debian):
    """All that a failed run must leave as it was."""
    files = "/etc/caddy/* /etc/twentyfour.json /etc/systemd/system/twentyfour.service"
    folders = "ls -d /opt/*/ /opt/twentyfour-releases/* /var/lib/twentyfour*"
    return debian.run(f"sha256sum {files}; readlink /opt/twentyfour; {folders}"), health(debian)


def health(debian):
    return debian.run(f"{CURL} --fail -o /dev/null -w '%header{{X-Build}}' https://{NAME}/healthz")


def process(debian):
    return debian.run("systemctl show --value -p MainPID twentyfour")


def sql(debian, statement):
    script = f"import sqlite3; print(*sqlite3.connect('twentyfour.sqlite3').execute('{statement}'))"
    return debian.run(f'cd /var/lib/twentyfour && runuser -u twentyfour -- python3 -c "{script}"')


@pytest.fixture
def release(debian):
    """Changes a file of the checkout for one test."""
    originals = {}

    def change(name, old, new):
        path = debian.root / "root/checkout" / name
        assert old in originals.setdefault(path, path.read_text())
        path.write_text(path.read_text().replace(old, new, 1))

    yield change
    for path, text in originals.items():
        path.write_text(text)


def test_one_command_installs_it(debian):
    name_leads_to(debian, ADDRESS)
    assert debian.attempt("command -v python3 || command -v caddy")[0] != 0
    said = debian.run(f"umask 077; cd /root/checkout && sh install.sh {NAME} --local-ca")
    assert f"Certificate: ok\n  /healthz and a websocket: ok\n  DNS: {ADDRESS}" in said
    debian.run("apt-get install --yes --no-install-recommends curl openssl")
    assert "; Secure" in debian.run(f"{CURL} --fail -i https://{NAME}/ | grep -i ^set-cookie")
    assert debian.run(f"{CURL} -w '%{{redirect_url}}' http://{NAME}/join/1") == f"https://{NAME}/join/1"
    assert debian.run("systemctl is-enabled twentyfour caddy").split() == ["enabled"] * 2
    assert debian.run(f"stat -c %U /proc/{process(debian)}") == "twentyfour"


def test_a_second_run_upgrades_it_and_leaves_other_sites_alone(debian, release):
    (debian.root / "etc/caddy/Caddyfile").write_text(NEIGHBOURS)
    debian.run("systemctl reload caddy")
    sql(debian, "CREATE TABLE kept AS SELECT 24")
    before = debian.run("curl -s -o /dev/null -w '%header{X-Build}' http://127.0.0.1:2424/healthz")
    release("webapp/pages/health.py", '"ok\\n"', '"newer\\n"')
    debian.run(f"{INSTALL} {NAME}")
    assert health(debian) != before
    assert debian.run(f"{CURL} https://{NAME}/healthz") == "newer"
    assert debian.run(f"{CURL} https://library.school.example") == "books"
    assert debian.run("cat /etc/caddy/Caddyfile") == f"{NEIGHBOURS}\nimport /etc/caddy/twentyfour.caddy"
    assert sql(debian, "SELECT * FROM kept") == "(24,)"
    assert len(debian.run("ls /opt/twentyfour-releases").split()) == 1


def test_no_log_has_a_key_or_a_code_even_while_the_game_is_down(debian):
    visits = f"{CURL} https://{NAME}/me/SECRETKEY http://{NAME}/join/SECRETCODE"
    debian.run(f"{visits} >/dev/null; systemctl stop twentyfour; {visits}; systemctl start twentyfour")
    debian.run(f"{CURL} https://library.school.example/BOOK http://localhost/OTHER")
    eventually(lambda: "/OTHER" in debian.run("journalctl -u caddy -n 5"))
    assert debian.attempt("journalctl | grep -c /BOOK") == (0, "1")
    assert debian.attempt("journalctl | grep SECRET; grep -r SECRET /var/log /var/lib/caddy")[1] == ""


def test_a_release_that_cannot_be_built_never_stops_the_old_one(debian, release):
    before = state(debian), process(debian)
    release("pyproject.toml", '"segno>=1.6,<2"', '"segno>=999"')
    assert "could not be built" in refusal(debian)
    assert (state(debian), process(debian)) == before


def test_a_release_that_changes_the_data_and_dies_is_undone(debian, release):
    before = state(debian)
    damage = "import sqlite3; sqlite3.connect(folder / 'twentyfour.sqlite3')"
    damage += ".executescript('DROP TABLE kept; PRAGMA user_version=99'); raise SystemExit('A bad release')"
    release("webapp/cli/serve.py", "stopping = Event()", damage)
    said = refusal(debian, "--port 2425")
    assert "A bad release" in said
    assert "running again" in said
    assert state(debian) == before
    assert sql(debian, "SELECT * FROM kept") == "(24,)"


def test_a_connection_that_is_lost_half_way_undoes_the_upgrade(debian, release):
    before = state(debian)
    hang = "(folder / 'hanging').touch(); __import__('time').sleep(120)"
    release("webapp/cli/serve.py", "stopping = Event()", hang)
    wait = "timeout 120 sh -c 'until rm /var/lib/twentyfour/hanging 2>/dev/null; do sleep 0.1; done'"
    said = debian.attempt(f"{INSTALL} & first=$!; {wait}; {INSTALL}; kill -HUP $first; wait $first")[1]
    assert "Another install.sh is running" in said
    assert "Interrupted" in said
    assert state(debian) == before


def test_a_site_that_caddy_refuses_changes_nothing(debian):
    before = state(debian), process(debian)
    certify = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
    debian.run(f"cd /etc/ssl && {certify} -keyout key.pem -out chain.pem 2>/dev/null")
    assert "key.pem: permission denied" in refusal(
        debian, "--certificate /etc/ssl/chain.pem /etc/ssl/key.pem"
    )
    assert (state(debian), process(debian)) == before


def test_the_schools_certificate_is_served_and_a_name_that_dns_lacks_is_named(debian):
    name_leads_to(debian, None)
    debian.run("chgrp caddy /etc/ssl/key.pem && chmod 640 /etc/ssl/key.pem")
    said = refusal(debian, "--certificate /etc/ssl/chain.pem /etc/ssl/key.pem")
    assert f"DNS does not know {NAME}" in said
    assert "Certificate: ok\n  /healthz and a websocket: ok" in said
    debian.run(f"curl -fsS --cacert /etc/ssl/chain.pem --resolve {NAME}:443:127.0.0.1 https://{NAME}/healthz")


def test_no_certificate_is_named_with_caddys_reason(debian):
    said = refusal(debian, "new.school.example --rename --public-ca")
    assert "There is no certificate for new.school.example" in said
    assert "localhost:9" in said


@pytest.mark.parametrize("port", [80, 443, 2424])
def test_a_port_in_use_is_named_with_its_program(debian, port):
    debian.run("systemctl stop caddy twentyfour")
    debian.run(f"systemd-run --unit=squatter python3 -m http.server --bind 127.0.0.1 {port}")
    eventually(lambda: debian.run(f"ss -Hltn sport = :{port}"))
    said = refusal(debian)
    debian.run("systemctl stop squatter")
    assert f"Port {port} is in use by python3 (process " in said


def test_an_installation_made_by_hand_is_taken_over_for_the_schools_own_proxy(debian):
    debian.run(
        "rm /etc/twentyfour.json && release=$(readlink /opt/twentyfour) && rm /opt/twentyfour"
        " && mv $release /opt/twentyfour && sed -i 1d /etc/systemd/system/twentyfour.service"
    )
    assert "written by hand" in refusal(debian, f"{NAME} --own-proxy")
    assert "running at 127.0.0.1:2424" in debian.run(f"{INSTALL} new.school.example --own-proxy")
    assert sql(debian, "SELECT * FROM kept") == "(24,)"
    assert debian.attempt("systemctl is-active caddy")[1] == "inactive"
    assert len(debian.run("ls /opt/twentyfour-releases").split()) == 1


def test_the_guides_backup_and_restore_work(debian):
    page = (ROOT / "docs/hosting.md").read_text("utf-8")
    (backup,) = [line for line in page.splitlines() if line.startswith("runuser")]
    debian.run(backup.replace("FILE", "/tmp/backup.zip"))
    sql(debian, "DROP TABLE kept")
    restore = backup.replace(" backup ", " restore --replace ").replace("FILE", "/tmp/backup.zip")
    debian.run(f"systemctl stop twentyfour && {restore} && systemctl start twentyfour")
    assert sql(debian, "SELECT * FROM kept") == "(24,)"
