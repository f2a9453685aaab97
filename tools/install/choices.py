"""What the technician asked for, this time or the last."""

import argparse
import json
import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from tools.install.system import Problem

SAVED = Path("/etc/twentyfour.json")


@dataclass(frozen=True)
class Choices:
    name: str = ""
    https: str = "public-ca"  # or local-ca, certificate or own-proxy
    files: list[str] = field(default_factory=list)  # the certificate's chain and key
    port: int = 2424

    @property
    def uses_caddy(self) -> bool:
        return self.https != "own-proxy"


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="install.sh",
        description="Install Twenty-Four as a service behind Caddy, or upgrade it. Options are remembered.",
    )
    parser.add_argument("name", nargs="?", type=_name, help="the server's name, like 24.school.example")
    https = parser.add_mutually_exclusive_group()
    for option, meaning in {
        "public-ca": "Caddy gets a certificate from a public authority (the default)",
        "local-ca": "Caddy signs a certificate itself, and devices must be given its root",
        "own-proxy": "install the service alone, for a proxy of your own",
    }.items():
        https.add_argument(f"--{option}", dest="https", action="store_const", const=option, help=meaning)
    https.add_argument("--certificate", nargs=2, type=_file, metavar=("CHAIN", "KEY"), help="your PEM files")
    parser.add_argument("--port", type=_port, help="the game's port on loopback (2424)")
    parser.add_argument("--rename", action="store_true", help="move an installed game to another name")
    return parser.parse_args(arguments)


def choose(given: argparse.Namespace, saved: str) -> Choices:
    try:
        last = Choices(**json.loads(saved or "{}"))
    except (ValueError, TypeError):
        raise Problem(f"{SAVED} cannot be read. Delete it, and give the name and options again.") from None
    chosen = replace(last, name=given.name or last.name, port=given.port or last.port)
    if given.https or given.certificate:
        chosen = replace(chosen, https=given.https or "certificate", files=given.certificate or [])
    if not chosen.name:
        raise Problem("Give the server's name: sudo sh install.sh 24.school.example")
    if last.name not in ("", chosen.name) and not given.rename:
        raise Problem(
            f"The game is installed as {last.name}. At another name, everyone must sign in again with their "
            "key, and printed QR codes stop working. If you mean that, add --rename."
        )
    if chosen.https == "public-ca" and _is_private(chosen.name):
        raise Problem(
            f"No public authority gives a certificate for {chosen.name}. "
            "Use a public name, or add --certificate CHAIN KEY or --local-ca."
        )
    return chosen


def _is_private(name: str) -> bool:
    endings = (".local", ".localhost", ".localdomain", ".lan", ".internal", ".home", ".home.arpa", ".corp")
    return "." not in name or name.endswith(endings)


def _name(text: str) -> str:
    try:
        name = text.lower().removeprefix("https://").rstrip("/.").encode("idna").decode()
    except UnicodeError:
        name = ""
    label = r"[a-z0-9]([a-z0-9-]*[a-z0-9])?"
    if not re.fullmatch(rf"({label}\.)*(?!\d+$){label}", name):
        raise argparse.ArgumentTypeError("it must be a DNS name like 24.school.example, with no port or path")
    return name


def _file(text: str) -> str:
    path = Path(text).absolute()  # not resolved: a renewal may move a link
    if not path.is_file():
        raise argparse.ArgumentTypeError(f"there is no file {path}")
    if re.search(r'["\\{}\n]', str(path)):
        raise argparse.ArgumentTypeError("Caddy cannot take a path with quotes, braces or backslashes")
    return str(path)


def _port(text: str) -> int:
    if not (text.isdecimal() and 1024 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError("it must be from 1024 to 65535")
    return int(text)
