"""Try the game as a browser would, and name what is wrong."""

import base64
import os
import socket
import ssl
import time
from collections.abc import Callable
from http.client import HTTPException, HTTPResponse
from ipaddress import ip_address

from tools.install import caddy, system
from tools.install.choices import Choices
from tools.install.system import Problem

Connect = Callable[[], socket.socket]
PATIENCE = 10
CERTIFICATE_SECONDS = 60


def direct(port: int, address: str = "127.0.0.1") -> Connect:
    return lambda: socket.create_connection((address, port), PATIENCE)


def secure(chosen: Choices, address: str = "127.0.0.1") -> Connect:
    def connect() -> socket.socket:
        trust = ssl.create_default_context()
        if chosen.https == "local-ca":
            trust.load_verify_locations(caddy.LOCAL_ROOT)
        elif chosen.https == "certificate":  # this machine need not know the school's authority
            trust.load_verify_locations(chosen.files[0])
            trust.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
        return trust.wrap_socket(direct(443, address)(), server_hostname=chosen.name)

    return connect


def _get(line: socket.socket, host: str, path: str, *headers: str) -> HTTPResponse:
    line.sendall("\r\n".join([f"GET {path} HTTP/1.1", f"Host: {host}", *headers, "", ""]).encode())
    response = HTTPResponse(line)
    response.begin()
    return response


def answers(port: int) -> bool:
    try:
        with direct(port)() as line, _get(line, "127.0.0.1", "/healthz"):
            return True
    except (OSError, HTTPException):
        return False


def game(connect: Connect, host: str, scheme: str = "https") -> None:
    """/healthz, and then a message there and back over a websocket."""
    where = f"{scheme}://{host}"
    try:
        with connect() as line, _get(line, host, "/healthz") as health:
            if "X-Build" not in health.headers:
                raise Problem(f"{where}/healthz answers {health.status}, and not from the game.")
            if health.status != 200:
                raise Problem(f"{where}/healthz answers {health.status}: {health.read().decode().strip()}")
    except (OSError, HTTPException) as fault:
        raise Problem(f"{where}/healthz does not answer: {fault}") from None
    try:
        with connect() as line:
            _exchange(line, host, where)
    except (OSError, HTTPException) as fault:
        raise Problem(f"The page is served, but a websocket to {where}/ws fails: {fault}") from None


def _exchange(line: socket.socket, host: str, origin: str) -> None:
    key = base64.b64encode(os.urandom(16)).decode()
    upgrade = ["Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13"]
    with _get(line, host, "/ws", *upgrade, f"Sec-WebSocket-Key: {key}", f"Origin: {origin}") as response:
        if response.status != 101:
            raise HTTPException(f"it answers {response.status}")
        # One text frame, with a mask of noughts. The game refuses an empty message, so nothing is stored.
        line.sendall(b"\x81\x82\0\0\0\0{}")
        if response.fp.read(1) != b"\x81":
            raise HTTPException("it opens, and no message comes back")


def certificate(chosen: Choices, since: float) -> None:
    deadline = time.monotonic() + CERTIFICATE_SECONDS
    while True:
        try:
            secure(chosen)().close()
            return
        except ssl.SSLCertVerificationError as fault:
            raise Problem(f"The certificate is not valid: {fault.verify_message}") from None
        except ConnectionRefusedError:
            raise Problem("Nothing listens on port 443. See: journalctl -u caddy") from None
        except OSError as fault:
            reason = caddy.certificate_trouble(chosen.name, since)
            if reason or time.monotonic() > deadline or chosen.https == "certificate":
                advice = _advice(chosen)
                quote = system.quoted(reason or str(fault))
                raise Problem(f"There is no certificate for {chosen.name}. {advice}{quote}") from None
        time.sleep(1)


def _advice(chosen: Choices) -> str:
    return {
        "public-ca": "The authority must find the name in public DNS, and reach port 80 or 443 here from the "
        "internet. Caddy keeps trying. For a server inside the school, add --certificate or --local-ca.",
        "certificate": f"Is {''.join(chosen.files[:1])} for that name?",
    }.get(chosen.https, "See: journalctl -u caddy")


def addresses(name: str) -> list[str]:
    try:
        return sorted({str(found[4][0]) for found in socket.getaddrinfo(name, 443, type=socket.SOCK_STREAM)})
    except OSError:
        return []


def is_here(address: str) -> bool:
    try:
        with socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET) as probe:
            probe.bind((address, 0))
    except OSError:
        return False
    return True


def dns(chosen: Choices) -> str:
    """Says where the name leads."""
    found = addresses(chosen.name)
    if not found:
        raise Problem(f"DNS does not know {chosen.name}. Add an A record with this machine's address.")
    if all(ip_address(address).is_loopback for address in found):
        return f"not checked, since here {chosen.name} is loopback. Try it from a pupil's device."
    for address in found:
        try:
            if not is_here(address):  # it may be a router's, which passes connections on
                game(secure(chosen, address), chosen.name)
        except Problem:
            raise Problem(
                f"DNS sends {chosen.name} to {address}, which is not this machine, and the game does not "
                "answer there. Correct the record. If that is a router, forward ports 80 and 443 here, and "
                "try from a pupil's device: some routers do not pass a server's call back to itself."
            ) from None
    return ", ".join(found)
