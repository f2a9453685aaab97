import os
import select
import signal
import sys
import time
from functools import partial
from pathlib import Path

import gevent
import pytest

from tests.harness import PATIENCE, eventually
from tests.live.jobs import die_the_first_time, survey_when_told
from webapp.game.people import names
from webapp.game.refusal import Refused
from webapp.live.workers import Worker, WorkerSearch, asker


@pytest.fixture
def worker():
    worker = Worker(places=2, seconds=20)
    yield worker
    worker.stop()


def test_a_jobs_refusal_comes_back_with_its_details_and_the_worker_lives(worker):
    process = worker.run(os.getpid)
    with pytest.raises(Refused, match="bad_name") as refusal:
        worker.run(names.clean, "", 7)
    assert (refusal.value.details, worker.run(os.getpid)) == ({"most": 7}, process)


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
    chooser, player = house.tab("chooser"), house.tab("player")
    try:
        asking = gevent.spawn(chooser.ask, "options", setup={"dealing": {"count": 2}})
        with gevent.Timeout(PATIENCE):
            while not begun.exists():
                gevent.sleep(0.01)
        player.ask("start", mode="practice", cards=[3, 3, 8, 8])
        assert (player.ask("answer", text="8/(3-8/3)")["status"], chooser.heard) == ("solved", [])
        won.touch()
        assert asking.get()["levels"]["auto"] == 5
    finally:
        search.stop()


def test_a_worker_that_dies_is_tried_once_more_and_no_more(worker, tmp_path):
    assert worker.run(die_the_first_time, tmp_path / "died") == "done"
    with pytest.raises(EOFError):
        worker.run(os._exit, 1)


def test_a_job_that_nobody_waits_for_is_dropped(worker, tmp_path):
    def ask_and_leave():
        asker.is_waiting = lambda: False
        with pytest.raises(Refused):
            worker.run(os.mkdir, tmp_path / "done")

    gevent.spawn(ask_and_leave).get()
    assert not (tmp_path / "done").exists()


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="finds the workers through /proc")
def test_pings_are_answered_while_a_long_request_waits(own_server):
    """The workers are frozen, so the request cannot end before a pong has come."""
    client, pid = own_server.client(), own_server.process.pid
    client.ask("hand_list", text="3 3 8 8")
    workers = [int(each) for each in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
    for each in workers:
        os.kill(each, signal.SIGSTOP)
    try:
        client.socket.send('{"type":"hand_list","text":"1 2 3 4","id":"long"}')

        def is_answered():
            client.socket.send('{"type":"ping"}')
            return select.select([client.socket.sock], [], [], 0.2)[0]

        eventually(is_answered)
        assert client.receive()["type"] == "pong"
    finally:
        for each in workers:
            os.kill(each, signal.SIGCONT)
    assert client.until(lambda message: message.get("re") == "long")["lines"][0]["cards"] == [1, 2, 3, 4]
