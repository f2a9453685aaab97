"""The addresses at which other devices can reach this server."""

import ipaddress
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtual", "vmnet", "vmware", "tun", "tailscale", "wsl")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be a classroom's first."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for text in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = ipaddress.ip_address(text)
            if not (address.is_loopback or address.is_link_local):
                found.append((is_virtual, not address.is_private, text))
    return [text for *_, text in sorted(found)]


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def url_of(host: str, port: int) -> str:
    name = f"[{host}]" if ":" in host else host
    return f"http://{name}" if port == 80 else f"http://{name}:{port}"


@dataclass
class Network:
    host: str
    port: int
    listen: Callable[[str], None]  # opens one more listener, or raises OSError
    public_url: str | None = None  # set behind a proxy
    opened: list[str] = field(default_factory=list)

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

    def open(self) -> None:
        """One listener for each address: the wildcard cannot share a port with the loopback listener."""
        for host in lan_addresses():
            if host not in self.opened:
                with suppress(OSError):
                    self.listen(host)
                    self.opened.append(host)
