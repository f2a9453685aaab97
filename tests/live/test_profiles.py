"""Devices, their profiles, and the attempts that every mode records."""


def attempts(house, profile):
    query = "SELECT mode, cards, ms, hints, answer, mistakes ->> '$[0].text' FROM attempts WHERE profile = ?"
    return house.db.sql.execute(query, (profile,)).fetchall()


def test_a_device_plays_as_its_active_profile(house):
    for device in ("tablet", "phone"):
        tab = house.tab(device)
        tab.ask("start", mode="practice", cards=[4, 6] if device == "phone" else [3, 8])
        tab.ask("hint")
    house.db.sql.execute("UPDATE devices SET active_profile = 'phone' WHERE id = 'tablet'")
    assert house.tab("tablet").ask("start", mode="practice")["cards"] == tab.state["cards"]


def test_an_attempt_keeps_the_first_wrong_answer_through_a_restart(house):
    tab = house.tab()
    tab.ask("start", mode="practice", cards=[4, 6])
    for text in ("4+6", "6-4"):
        assert tab.refused("answer", text=text) == "wrong_value"
    house.restart()
    tab = house.tab()
    tab.ask("start", mode="practice")
    tab.ask("answer", text="6x4")
    assert [attempt[-2:] for attempt in attempts(house, "one")] == [("6*4", "4+6")]


def test_a_room_records_each_pupils_attempt_once_the_round_counts(new_class, house):
    room = new_class(2, hands="1 1 2 6\n2 4 6 12\n3 3 8 8")
    ann, ben = room.pupils
    room.host.ask("next")
    ann.ask("answer", text="(1+1+2)*6")
    room.host.ask("skip")
    house.wait(4)
    ann.ask("answer", text="2+4+6+12")
    ben.ask("hint")
    ben.say("answer", text="2*4*6*12")
    house.wait(60)
    room.host.ask("finish")
    assert attempts(house, "pupil 0") == [("room", "[2,4,6,12]", 4000, 0, "2+4+6+12", None)]
    assert attempts(house, "pupil 1") == [("room", "[2,4,6,12]", 60_000, 1, None, "2*4*6*12")]


def test_an_attempt_is_timed_from_joining_to_passing_and_outlasts_leaving(new_class, house):
    room = new_class(3)
    idle, leaver, absent = room.pupils
    absent.close()
    house.wait(1)
    room.host.ask("next")
    leaver.ask("answer", text="2+4+6+12")
    leaver.ask("leave_seat")
    house.wait(50)
    late = room.join("late")
    house.wait(1)
    late.ask("skip")
    house.wait(10)
    times = [[ms for _, _, ms, *_ in attempts(house, tab.profile)] for tab in (idle, leaver, absent, late)]
    assert times == [[60_000], [0], [], [1000]]


def test_an_empty_answer_stores_nothing(house):
    tab = house.tab()
    tab.ask("start", mode="practice")
    assert tab.refused("answer", text=" ") == "syntax"
    assert house.db.sql.execute("SELECT count(*) FROM profiles").fetchone() == (0,)


def test_erasing_a_history_leaves_the_seat_that_a_report_needs(new_class, house):
    room = new_class(1)
    room.host.ask("next")
    room.pupils[0].ask("answer", text="2+4+6+12")
    house.wait(1)
    assert house.tab("pupil 0").ask("erase")["collected"] == 0
    house.restart()
    assert (attempts(house, "pupil 0"), room.join("pupil 0").state["solved"]) == ([], 1)
