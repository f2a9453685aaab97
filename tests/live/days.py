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
            for minute in (0, *range(minutes % 10, minutes + 1, 10)):
                self.house.now = self.house.hub.services.booted_at + minute * 60_000
                self.house.ticker.sweep(self.house.now)
                self.house.ticker._tidier.job.get()
