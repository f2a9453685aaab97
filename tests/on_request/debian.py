"""A fresh Debian 12 under systemd, in a folder and namespaces of its own, with no network."""

import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.checkout import ROOT
from tests.harness import eventually

MARK = "twentyfour-trial"


def prepare(base):
    """Fetch, without installing them, the packages that the installer will ask for."""
    if not (base / "sbin/init").exists():
        include = "--include=systemd,systemd-sysv,dbus"
        subprocess.run(["debootstrap", "--variant=minbase", include, "bookworm", base], check=True)
    if not (base / "wheels").exists():
        wanted = "python3 python3-venv iproute2 ca-certificates caddy openssl curl"
        fetch = f"apt-get update && apt-get install --yes --download-only --no-install-recommends {wanted}"
        subprocess.run(["chroot", base, "sh", "-c", fetch], check=True)
        pip = [sys.executable, "-m", "pip", "download", "--python-version=3.11", "--only-binary=:all:"]
        subprocess.run([*pip, "--dest", base / "wheels", ROOT, "hatchling"], check=True)


class Debian:
    def __init__(self, root, init):
        self.root, self.init = root, init

    def command(self, script):
        enter = ["nsenter", f"--target={self.init}", "--all", "--root", "--wd"]
        return [*enter, "env", "-i", "PATH=/usr/sbin:/usr/bin", "HOME=/root", "sh", "-c", script]

    def attempt(self, script):
        done = subprocess.run(
            self.command(script), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=300
        )
        print(f"$ {script}\n{done.stdout[-2500:]}")
        return done.returncode, done.stdout.strip()

    def run(self, script):
        status, output = self.attempt(script)
        assert status == 0, output
        return output


def _init_under(nspawn):
    assert nspawn.poll() is None, "systemd-nspawn has ended"
    for child in Path(f"/proc/{nspawn.pid}/task/{nspawn.pid}/children").read_text().split():
        inside = Path(f"/proc/{child}/root")
        # Until it has changed its root, what is seen there is this machine.
        if (inside / MARK).exists() and (inside / "run/dbus/system_bus_socket").exists():
            return child
    return None


@contextmanager
def booted(base, root):
    subprocess.run(["cp", "--archive", base, root], check=True)
    (root / "etc/resolv.conf").write_text("")
    (root / "etc/hosts").write_text("127.0.0.1 localhost\n")
    (root / "etc/pip.conf").write_text("[global]\nno-index = true\nfind-links = /wheels\n")
    (root / "etc/apt/apt.conf.d/offline").write_text('Acquire::Retries "0";\n')
    (root / "usr/sbin/policy-rc.d").unlink(missing_ok=True)
    (root / MARK).touch()
    options = "--boot --private-network --register=no --keep-unit --resolv-conf=off --link-journal=no"
    command = ["systemd-nspawn", *options.split(), "--console=passive", f"--directory={root}"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as nspawn:
        try:
            eventually(lambda: _init_under(nspawn))
            debian = Debian(root, _init_under(nspawn))
            debian.attempt("systemctl is-system-running --wait")
            yield debian
        finally:
            nspawn.terminate()
    shutil.rmtree(root)
