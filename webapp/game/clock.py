"""A stopwatch over the monotonic time that is passed in. All times are milliseconds."""

from msgspec import Struct

from webapp.game.world import View


class Clock(Struct):
    since: int | None = None  # when it was last started, or None while it stands
    banked: int = 0
    limit: int | None = None

    @property
    def running(self) -> bool:
        return self.since is not None

    def elapsed(self, now: int) -> int:
        total = self.banked + (0 if self.since is None else max(0, now - self.since))
        return total if self.limit is None else min(total, self.limit)

    def remaining(self, now: int) -> int | None:
        return None if self.limit is None else self.limit - self.elapsed(now)

    @property
    def deadline(self) -> int | None:
        return None if self.since is None or self.limit is None else self.since + self.limit - self.banked

    def excuse(self, ms: int) -> None:
        if self.since is not None:
            self.since += ms

    def pause(self, now: int) -> None:
        self.banked, self.since = self.elapsed(now), None

    def resume(self, now: int) -> None:
        if self.since is None:
            self.since = now

    def reading(self, now: int) -> View:
        return {"elapsed_ms": self.elapsed(now), "remaining_ms": self.remaining(now)}

    def view(self, now: int) -> View:
        return {**self.reading(now), "running": self.running}
