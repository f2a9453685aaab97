"""The addresses at which other devices can reach this server."""

import ipaddress
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import ifaddr

# Adapters of virtual machines, containers, bridges and VPNs, which pupils' devices seldom reach.
_VIRTUAL = re.compile(
    r"virtual|docker|podman|veth|virbr|vbox|vmnet|vmware|vnic|parallels|hyper-v|wsl|bridge|bluetooth|loopback"
    r"|vpn|tun|tap-|wireguard|tailscale|zerotier|hamachi|nordlynx|anyconnect|fortinet|pangp|juniper|cloudflare"
    r"|^(?:br-|br\d|tap|wg|zt|ppp|ipsec|lx[cd]|cni|awdl|llw|feth)",
    re.IGNORECASE,
)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be a classroom's first."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = bool(_VIRTUAL.search(adapter.nice_name))
        for text in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = ipaddress.ip_address(text)
            if not (address.is_loopback or address.is_link_local):
                found.append((is_virtual, not address.is_private, text))
    return [text for *_, text in sorted(found)]


def parse_address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(text.strip("[]"))
    except ValueError:
        return None
    # A listener on :: sees an IPv4 client as ::ffff:a.b.c.d.
    return getattr(address, "ipv4_mapped", None) or address


def is_loopback(host: str) -> bool:
    address = parse_address(host)
    return address.is_loopback if address else host == "localhost"


def may_change(host: str) -> bool:
    """A bare address on a network, which a laptop has only for a while."""
    address = parse_address(host)
    return isinstance(address, ipaddress.IPv4Address) and not address.is_loopback


def as_origin(url: str) -> str:
    """The address as a browser writes it in `Origin`. Raises ValueError with the reason."""
    try:
        parts = urlsplit(url)
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise ValueError("its name or port cannot be read") from None
    if parts.scheme not in ("http", "https"):
        raise ValueError("it must start with https:// or http://")
    if "@" in parts.netloc or port == 0 or not (parse_address(name) or re.fullmatch(r"[a-z0-9.-]+", name)):
        raise ValueError("its name or port cannot be read")
    if parts.path not in ("", "/") or parts.query or parts.fragment:
        raise ValueError("the game needs a name or port of its own, with no path after it")
    origin = f"{parts.scheme}://[{name}]" if ":" in name else f"{parts.scheme}://{name}"
    return origin if port in (None, 443 if parts.scheme == "https" else 80) else f"{origin}:{port}"


def url_of(host: str, port: int) -> str:
    name = f"[{host}]" if ":" in host else host
    return f"http://{name}" if port == 80 else f"http://{name}:{port}"


def own_address(host: str, port: int) -> str:
    """Where this machine's browser finds a server that listens on `host`."""
    return url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port) + "/"


@dataclass
class Network:
    host: str
    port: int
    listen: Callable[[str], None]  # opens one more listener, or raises OSError
    public_url: str | None = None  # set behind a proxy
    opened: list[str] = field(default_factory=list)
    _lines: dict[Callable[[], None], str] = field(default_factory=dict)

    @property
    def can_open(self) -> bool:
        return is_loopback(self.host) and not self.public_url

    def urls(self) -> list[str]:
        if self.public_url:
            return [self.public_url]
        if self.host in ("0.0.0.0", "::"):
            hosts = lan_addresses()
        else:
            hosts = (
                [host for host in lan_addresses() if host in self.opened] if self.can_open else [self.host]
            )
        return [url_of(host, self.port) for host in hosts]

    @contextmanager
    def line(self, host: str, hang_up: Callable[[], None]) -> Iterator[None]:
        """Note a socket that came in by that name of this machine, while it lasts."""
        if may_change(host) and host in lan_addresses():
            self._lines[hang_up] = host
        try:
            yield
        finally:
            self._lines.pop(hang_up, None)

    def drop_dead_lines(self) -> None:
        """A socket is not told that its address has gone, so its player would seem to be here still."""
        addresses = lan_addresses() if self._lines else []
        for hang_up in [each for each, host in self._lines.items() if host not in addresses]:
            hang_up()

    def open(self) -> None:
        """One listener for each address: the wildcard cannot share a port with the loopback listener."""
        for host in lan_addresses():
            if host not in self.opened:
                with suppress(OSError):
                    self.listen(host)
                    self.opened.append(host)
