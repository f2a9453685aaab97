from webapp.game.clock import Clock, Tick


def test_paused_time_is_not_counted():
    clock = Clock(since=1000)
    clock.pause(1500)
    assert clock.elapsed(9000) == 500
    clock.resume(9000)
    clock.resume(9100)
    assert clock.tick(9200) == Tick(elapsed_ms=700, remaining_ms=None)


def test_it_stops_at_its_limit():
    clock = Clock(since=0, limit=1000)
    assert clock.remaining(400) == 600
    assert clock.tick(5000) == Tick(elapsed_ms=1000, remaining_ms=0)
