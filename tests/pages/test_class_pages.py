"""A class's spreadsheet and printed pages."""

import csv
import io
from urllib.error import HTTPError

import pytest

from tests.pages.test_keys import sign_in


@pytest.fixture(scope="module")
def school(server):
    teacher = server.client()
    made = teacher.ask("new_class", name="<i>5A", pupils="Ana\n=Ben()\nO'Neil <Cy>")["class"]
    ana = server.client(sign_in(server, None, made["pupils"][0]["key"]).headers["Set-Cookie"].split(";")[0])
    ana.practise()
    for _ in range(10):
        ana.solve()
        ana.ask("next")
    room = teacher.ask("host", **{"class": made["id"]})["room"]["host"]["id"]
    return teacher, ana, made, room


def text(server, client, path):
    with server.get(path, Cookie=client.cookie) as response:
        return response.read().decode("utf-8-sig")


def test_the_spreadsheet_has_a_row_for_each_pupil_and_names_stay_text(server, school):
    teacher, _, made, _ = school
    rows = list(csv.reader(io.StringIO(text(server, teacher, f"/classes/{made['id']}.csv"))))
    assert [(*row[:2], row[-1]) for row in rows[1:]] == [
        ("'=Ben()", "0", ""),
        ("Ana", "10", "10"),
        ("O'Neil <Cy>", "0", ""),
    ]


def test_the_pages_say_only_what_the_play_shows(server, school):
    teacher, _, made, _ = school
    parents, cards = (text(server, teacher, f"/classes/{made['id']}/{name}") for name in ("parents", "cards"))
    counts = [
        parents.count(words) for words in ("too little play", "too early to compare", "own-best", "Core")
    ]
    assert counts == [2, 1, 2, 0]
    assert all(pupil["key"].replace("-", " ") in cards for pupil in made["pupils"])
    assert not any(markup in parents + cards for markup in ("<Cy>", "<i>5A"))


@pytest.mark.parametrize(
    "ending", [".csv", ".xlsx", "/hands.csv", "/cards", "/parents", "/key", "report", "report.csv"]
)
def test_only_its_teacher_can_open_them(server, school, ending):
    teacher, pupil, made, room = school
    path = f"/report/{room}{ending[6:]}" if "report" in ending else f"/classes/{made['id']}{ending}"
    other = server.client()
    other.ask("new_class", name="5B", pupils="Di")
    assert server.get(path, Cookie=teacher.cookie).status == 200
    for cookie in (pupil.cookie, other.cookie, server.cookie(), ""):
        with pytest.raises(HTTPError, match="404"):
            server.get(path, Cookie=cookie)
