import os
import time
from functools import partial

import gevent
import pytest

from tests.harness import PATIENCE
from tests.live.jobs import survey_when_told
from webapp.game.refusal import Refused
from webapp.live.workers import Worker, WorkerSearch


@pytest.fixture
def worker():
    worker = Worker(places=2, seconds=20)
    yield worker
    worker.stop()


def test_jobs_run_in_another_process_and_the_queue_is_bounded(worker):
    jobs = [gevent.spawn(worker.run, os.getpid) for _ in range(2)]
    gevent.sleep(0)
    with pytest.raises(Refused, match="busy"):
        worker.run(os.getpid)
    assert jobs[0].get() == jobs[1].get() != os.getpid()


def test_a_job_that_takes_too_long_is_given_up_and_the_next_one_runs(worker):
    worker._seconds = 0.01
    with pytest.raises(Refused, match="busy"):
        worker.run(time.sleep, 60)
    worker._seconds = 20
    assert worker.run(pow, 2, 5) == 32


def test_others_play_on_while_a_deck_is_surveyed(house, monkeypatch, tmp_path):
    """The survey cannot end until the other player has won, so a blocked loop fails here."""
    search = house.hub.services.search = WorkerSearch()
    begun, won = tmp_path / "begun", tmp_path / "won"
    monkeypatch.setattr("webapp.game.search.survey", partial(survey_when_told, begun, won))
    asker, player = house.tab("asker"), house.tab("player")
    try:
        asking = gevent.spawn(asker.ask, "options", setup={"dealing": {"count": 2}})
        with gevent.Timeout(PATIENCE):
            while not begun.exists():
                gevent.sleep(0.01)
        player.ask("start", mode="practice", cards=[3, 3, 8, 8])
        assert (player.ask("answer", text="8/(3-8/3)")["status"], asker.heard) == ("solved", [])
        won.touch()
        assert asking.get()["levels"]["auto"] == 5
    finally:
        search.stop()
