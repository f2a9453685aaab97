"""Wrong room codes and keys are counted by address, since a guesser can drop a cookie but not that."""

from cachetools import LRUCache

from webapp.network import parse_address

# A whole school shares one address, and each of its pupils may mistype.
BURST = 1500
KEY_BURST = 30  # past it, a key is only slower
REFILL_MS = 1000
MOST_ADDRESSES = 10_000


def _network(address: str) -> str:
    """One IPv6 customer has a whole /64."""
    ip = parse_address(address)
    if ip is None:
        return address
    return str(ip if ip.version == 4 else int(ip) >> 64)


class Guesses:
    def __init__(self, burst: int = BURST) -> None:
        self._burst = burst
        # When each address will have all its tries back.
        self._clear_at: LRUCache[str, int] = LRUCache(MOST_ADDRESSES)

    def may_try(self, address: str, now: int) -> bool:
        return self._clear_at.get(_network(address), now) - now <= (self._burst - 1) * REFILL_MS

    def note_wrong(self, address: str, now: int) -> None:
        network = _network(address)
        self._clear_at[network] = max(self._clear_at.get(network, now), now) + REFILL_MS
