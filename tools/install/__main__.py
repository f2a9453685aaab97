"""Install or upgrade, undo it all if that fails, and then check the result from outside."""

import fcntl
import json
import os
import shutil
import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path

from tools.install import caddy, checks, choices, service, system
from tools.install.choices import Choices
from tools.install.system import Problem

LOCK = Path("/run/twentyfour-install.lock")
SIGNALS = (signal.SIGINT, signal.SIGHUP, signal.SIGTERM)


def refuse_machine() -> None:
    if os.geteuid() != 0:
        raise Problem("Run this as root, with sudo.")
    if not (shutil.which("apt-get") and Path("/run/systemd/system").is_dir()):
        raise Problem("This needs Debian 12 or similar, running systemd.")
    if sys.version_info < (3, 11):  # noqa: UP036
        raise Problem("This needs Python 3.11 or newer, as in Debian 12.")


def refuse_taken_ports(chosen: Choices) -> None:
    if stranger := system.stranger_on(chosen.port, "twentyfour"):
        raise Problem(
            f"Port {chosen.port} is in use by {stranger}. Stop that, or choose another with --port."
        )
    for port in (80, 443) if chosen.uses_caddy else ():
        if stranger := system.stranger_on(port, "caddy"):
            raise Problem(
                f"Port {port} is in use by {stranger}, and Caddy needs it. Stop and disable that, "
                "or keep it as the proxy: add --own-proxy, and see docs/nginx.md."
            )


def install(chosen: Choices) -> None:
    service.refuse_unfinished()
    service.refuse_foreign_folder()
    service.refuse_foreign_unit(system.read(service.UNIT), service.unit(chosen))
    system.install_packages("python3-venv", "iproute2", "ca-certificates")
    refuse_taken_ports(chosen)
    with ExitStack() as undo:
        release = service.build(undo)
        if chosen.uses_caddy:
            system.install_packages("caddy")
            caddy.configure(chosen, undo)
        else:
            caddy.withdraw(undo)
        system.write(choices.SAVED, json.dumps(asdict(chosen)) + "\n", undo)
        service.switch(release, chosen, undo)
        undo.pop_all()
    service.tidy()


def passes(what: str, check: Callable[[], str | None]) -> bool:
    try:
        print(f"  {what}: {check() or 'ok'}")
    except Problem as problem:
        print(f"  {what}: WRONG. {problem}")
        return False
    return True


def verify(chosen: Choices, since: float) -> bool:
    print("Checking.")
    is_served = passes("Certificate", lambda: checks.certificate(chosen, since)) and passes(
        "/healthz and a websocket", lambda: checks.game(checks.secure(chosen), chosen.name)
    )
    # Last, since a call by way of a router needs the certificate.
    return passes("DNS", lambda: checks.dns(chosen)) and is_served


def interrupt(*_: object) -> None:
    """A lost connection undoes the work, as Ctrl-C does. A second signal must not stop the undoing."""
    for each in SIGNALS:
        signal.signal(each, signal.SIG_IGN)
    raise KeyboardInterrupt


def main() -> None:
    given = choices.parse(sys.argv[1:])
    refuse_machine()
    os.umask(0o022)  # the service and Caddy must read what root writes
    os.environ.pop("PYTHONPATH", None)  # or a release would be tried with the checkout's code
    for each in SIGNALS:
        if signal.getsignal(each) != signal.SIG_IGN:
            signal.signal(each, interrupt)
    with LOCK.open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Problem("Another install.sh is running.") from None
        chosen, began = choices.choose(given, system.read(choices.SAVED)), time.time()
        install(chosen)
    if not chosen.uses_caddy:
        print(f"Twenty-Four is running at 127.0.0.1:{chosen.port}, for your proxy to serve as {chosen.name}.")
    elif not verify(chosen, began):
        sys.exit("The game is installed and running. Mend what is wrong above, and run this again.")
    else:
        print(f"Twenty-Four is at https://{chosen.name}")
    if chosen.https == "local-ca":
        print(f"Each device must trust this root certificate: {caddy.LOCAL_ROOT}")


if __name__ == "__main__":
    try:
        main()
    except (Problem, OSError) as problem:
        sys.exit(f"Not installed. {system.story(problem)}")
    except KeyboardInterrupt:
        sys.exit("Interrupted.")
