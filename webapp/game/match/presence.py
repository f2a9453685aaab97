"""Who is connected to a match. It is not saved: after a restart, everyone has only just dropped."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

GRACE_MS = 20_000  # a player who dropped this recently still counts as playing
LONG_AGO = -GRACE_MS


class Player(NamedTuple):
    """A profile in a role. One browser can host in one tab and play in another."""

    profile: str
    is_host: bool = False
    side: int = 0  # where two play at one screen
    at_desk: bool = False  # a host on a screen that the class cannot see


class Presence:
    def __init__(self, now: int) -> None:
        self._began = now
        self._tabs: Counter[Player] = Counter()
        self._left_at: dict[Player, int] = {}

    def arrive(self, player: Player) -> None:
        self._tabs[player] += 1

    def depart(self, player: Player, now: int) -> None:
        self._tabs[player] -= 1
        self._left_at[player] = now

    def tabs_of(self, players: Iterable[Player]) -> int:
        return sum(map(self._tabs.__getitem__, players))

    def gone_since(self, players: Iterable[Player]) -> int | None:
        """When the last of them left, or None while one is here."""
        latest = LONG_AGO
        for player in players:
            if self._tabs[player]:
                return None
            latest = max(latest, self._left_at.get(player, self._began))
        return latest

    def was_here_since(self, players: Iterable[Player], then: int) -> bool:
        return any(self._tabs[player] or self._left_at.get(player, then) > then for player in players)

    def next_lapse(self, now: int) -> int | None:
        """When someone who dropped may next stop counting as playing."""
        lapses = (left + GRACE_MS for left in (self._began, *self._left_at.values()))
        return min((lapse for lapse in lapses if lapse > now), default=None)
