import os
import time

import gevent
import pytest

from webapp.game.refusal import Refused
from webapp.live.workers import Worker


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


def test_others_play_on_while_a_five_card_deck_is_surveyed(server):
    asker, player = server.client(), server.client()
    asker.socket.send('{"type":"options","setup":{"rules":{"target":997},"dealing":{"count":5,"deck":9}}}')
    player.practise(3, 3, 8, 8)
    assert player.ask("answer", text="8/(3-8/3)")["status"] == "solved"
    assert list(asker.receive()["levels"]) == ["auto"]
