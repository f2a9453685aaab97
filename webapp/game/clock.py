"""A stopwatch over the monotonic time that is passed in. All times are milliseconds."""

from msgspec import Struct

from webapp.game.reply import Reply


class Tick(Reply, tag="tick"):
    elapsed_ms: int
    remaining_ms: int | None


class ClockView(Struct, frozen=True):
    elapsed_ms: int
    remaining_ms: int | None
    running: bool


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
        return None if self.limit is None else self.time_of(self.limit)

    def time_of(self, elapsed: int) -> int | None:
        """When it will read that much, or None while it stands."""
        return None if self.since is None else self.since + elapsed - self.banked

    def give_back(self, ms: int) -> None:
        """Do not count this much of the time that it has run."""
        if self.since is not None:
            self.since += ms

    def pause(self, now: int) -> None:
        self.banked, self.since = self.elapsed(now), None

    def resume(self, now: int) -> None:
        if self.since is None:
            self.since = now

    def tick(self, now: int) -> Tick:
        return Tick(self.elapsed(now), self.remaining(now))

    def view(self, now: int) -> ClockView:
        return ClockView(self.elapsed(now), self.remaining(now), self.running)


def earliest(*times: int | None) -> int | None:
    return min((time for time in times if time is not None), default=None)
