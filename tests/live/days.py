"""The house from day to day, under a system clock that the test sets."""

import time

from webapp.store.calendar import DAY


class Days:
    def __init__(self, house, monkeypatch):
        self.house, self.day = house, 0
        noon = time.time() // DAY * DAY + DAY / 2
        monkeypatch.setattr(time, "time", lambda: noon + self.day * DAY)

    def run(self, *days, minutes=61):
        """The server is started on each of those days, and runs for so long."""
        for self.day in days:
            self.house.restart()
            for minute in (0, minutes):
                self.tidy_at(self.house.hub.services.booted_at + minute * 60_000)

    def tidy_at(self, now):
        self.house.now = now
        self.house.ticker.sweep(now)
        if job := self.house.ticker._tidier.job:
            job.get()
