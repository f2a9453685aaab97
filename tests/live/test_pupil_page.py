"""The table of pupils, one pupil's page, and the spreadsheet of hands."""

import csv
import io
import re
import time
from collections import Counter

import pytest
from openpyxl import load_workbook

from tests.live.school import Game, Teacher, solve
from tests.live.term import play_term
from webapp.live.requests import class_pupil


def hands_csv(house, class_id):
    text = house.get("teacher", f"/classes/{class_id}/hands.csv").get_data().decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def play(house, tab, cards, *answers, **rules):
    """A hand of practice, which is given up unless it is solved."""
    tab.ask("start", mode="practice", cards=cards, setup={"rules": rules})
    house.wait(8)
    house.now += 60  # which is rounded down, as on the clock
    for text in answers:
        tab.say("answer", text=text)
    if tab.state["status"] == "playing":
        tab.ask("reveal")


@pytest.fixture
def teacher(house):
    return Teacher(house, pupils="Ana\n=Ben")


def page_of(teacher, **more):
    return teacher.ask("class_pupil", pupil=teacher.ids["Ana"], **more)


def test_her_figures_are_the_same_wherever_they_are_shown(house, monkeypatch):
    monkeypatch.setattr("webapp.live.requests.class_pupils.WEEKS_A_PAGE", 4)
    term = play_term(house.db, 1, time.time(), size=8, weeks=6)
    house.sign_in("teacher", term.teacher)
    tab, path = house.tab("teacher"), f"/classes/{term.school_class.id}"

    def ask(type, **fields):
        return tab.ask(type, **{"class": term.school_class.id, **fields})

    def table(show, **more):
        return {row["id"]: row for row in ask("class_pupils", show=show, **more)["pupils"]}

    sheet, hands = house.rows("teacher", f"{path}.csv"), hands_csv(house, term.school_class.id)
    ever, lately, tricks = table("all"), table("week"), table("tricks")
    later, earlier = table("weeks"), table("weeks", earlier=9)
    for profile, child in term.children.items():
        page = ask("class_pupil", pupil=profile)
        total = [page["total"][name] for name in ("tried", "solved", "unaided", "first_time")]
        house.sign_in(child.name, profile)
        own = house.tab(child.name).ask("progress")
        assert page["this_week"] == own["this_week"] == lately[profile]["figures"]
        assert page["tricks"] == own["tricks"] == tricks[profile]["tricks"]
        assert page["total"] == ever[profile]["figures"]
        weeks = [week["solved"] if week["hands"] else None for _, week in page["weeks"]]
        assert weeks[::-1] == [
            week and week[0] for week in later[profile]["weeks"] + earlier[profile]["weeks"]
        ]
        row, hers = sheet[child.name], [each for each in hands if each["Name"] == child.name]
        assert total[:3] == [int(row[name]) for name in ("Hands tried", "Hands solved", "On their own")]
        marks = ("Tried", "Solved", "On their own", "Right first time")
        assert total == [sum(int(each[name]) for each in hers) for name in marks]
        paper = house.get("teacher", f"{path}/parents?pupil={profile}").get_data(as_text=True)
        printed = {words: int(n) for n, words in re.findall(r"<li><b>(\d+)</b>([^<]+)</li>", paper)}
        assert total[1:] == [printed[name] for name in ("Hands solved", "On their own", "Right first time")]
    assert len(Counter(each["Result"] for each in hands)) >= 3


def test_her_hands_come_latest_first_and_can_be_narrowed_to_a_slip(house, teacher, monkeypatch):
    monkeypatch.setattr(class_pupil, "READ_AT_ONCE", 2)
    ana = teacher.signed_in("Ana")
    play(house, ana, [1, 2, 3, 4], "1+2+3*4", "1+3+2*4", "(1+2+3)*4")
    play(house, ana, [2, 4, 6, 12], "2+4+6")
    play(house, ana, [1, 1, 3, 8], "3*8*1*1")
    page = page_of(teacher, most=2)
    assert [(hand["cards"], hand["ending"]) for hand in page["hands"]] == [
        ([1, 1, 3, 8], "unaided"),
        ([2, 4, 6, 12], "gave_up"),
    ]
    assert (page["has_more"], page["missed"], dict(page["slips"])) == (
        True,
        1,
        {"brackets": 1, "card_left_out": 1},
    )
    (hand,) = page_of(teacher, only="brackets")["hands"]
    assert ([each["text"] for each in hand["wrong"]], hand["ms"]) == (["1+2+3*4", "1+3+2*4"], 8060)


def test_missed_hands_are_set_again_once_with_their_own_targets_and_rules(house, teacher):
    ana = teacher.signed_in("Ana")
    play(house, ana, [-3, 8, 1, "1/2"], target=4)
    play(house, ana, [3, 4, 5], target=12, operators="+-")
    play(house, ana, [2, 4, 7], target=9, operators="+-")
    play(house, ana, [1, 1, 3, 8])
    play(house, ana, [1, 1, 3, 8], "3*8*1*1")  # no longer missed
    works = []
    for waiting in 0, 2:
        page = page_of(teacher)
        assert page["waiting"] == waiting
        teacher.ask("assign", title="Again", task=page["again"]["task"], pupils=[teacher.ids["Ana"]])
        works.append(house.db.sql.execute("SELECT max(id) FROM assignments").fetchone()[0])
    assert (page_of(teacher)["again"], page_of(teacher)["waiting"]) == (None, 3)
    dealt = []
    for work, size in zip(works, (2, 1), strict=True):
        ana.ask("start", mode="assignment", assignment=work)
        for _ in range(size):
            deal = ana.state["deal"]
            dealt.append((set(deal["cards"]), deal["rules"]["target"], deal["rules"]["operators"]))
            house.wait(3)
            solve(ana)
            ana.ask("next")
    assert dealt == [({2, 4, 7}, 9, "+-"), ({3, 4, 5}, 12, "+-"), ({-3, 8, 1, "1/2"}, 4, "+-*/")]
    assert (page_of(teacher)["again"], page_of(teacher)["waiting"]) == (None, 0)


@pytest.mark.parametrize("task", [{"hands": "1,2,3,4_2,4,6,12"}, {"count": 2, "by_group": True}])
def test_hands_that_come_round_again_in_her_work_are_not_set_again(house, teacher, task):
    ana = teacher.signed_in("Ana")
    ana.ask("start", mode="assignment", assignment=teacher.assign(task))
    for _ in range(2):
        house.wait(8)
        ana.ask("reveal")
        ana.ask("next")
    page = page_of(teacher)
    assert (page["again"], page["waiting"]) == (None, 2)


def test_a_teacher_sees_only_her_own_pupils(house, teacher):
    other = Teacher(house, "other", pupils="Di")
    assert other.refused("class_pupil", pupil=teacher.ids["Ana"]) == "no_such_pupil"
    about_her = {"class": teacher.id, "pupil": teacher.ids["Ana"]}
    for tab in other.tab, teacher.signed_in("Ana"):
        assert tab.refused("class_pupil", **about_her) == "no_such_class"


@pytest.mark.parametrize("language", ["es", "zh-CN"])
def test_no_two_columns_of_hands_share_a_heading(house, teacher, language):
    sheet = house.get("teacher", f"/classes/{teacher.id}/hands.csv", headers={"Accept-Language": language})
    headings = next(csv.reader(io.StringIO(sheet.get_data().decode("utf-8-sig"))))
    assert "Name" not in headings
    assert len(set(headings)) == len(headings)


def test_the_sheet_of_hands_keeps_names_cards_and_answers_as_text(house, teacher):
    play(house, teacher.signed_in("=Ben"), [-3, -8, 2, "1/2"], "=cmd|{x}", "-3*-8*2", "-3*-8*2*(1/2)")
    (row,) = hands_csv(house, teacher.id)
    assert next(iter(row.values())) == "'=Ben"
    assert (row["Hand"], row["Target"], row["Result"]) == ("−8 · −3 · ½ · 2", "24", "On their own")
    assert (row["Answer"], row["Seconds"], row["Game"]) == ("−3×(−8)×2×½ = 24", "8.0", "Practice")
    assert row["Wrong answers"].startswith("'=cmd|(x)")
    assert "−3×(−8)×2 (" in row["Wrong answers"]
    book = load_workbook(io.BytesIO(house.get("teacher", f"/classes/{teacher.id}.xlsx").get_data()))
    heading, cells = book["Hands"].rows
    assert (book.sheetnames, [cell.value for cell in heading]) == (["Pupils", "Hands"], list(row))
    assert [(cell.value, cell.data_type) for cell in (cells[0], cells[3])] == [("=Ben", "s"), (24, "n")]
    assert "Fractions: percent on their own" in next(book["Pupils"].values)


def test_a_round_that_ended_at_a_glance_has_its_row_and_is_in_no_figure(house, teacher):
    game = Game(teacher, hands="1,2,4,-3")
    ana = game.with_card("Ana")
    game.lead("next")
    house.wait(4)
    ana.say("answer", text="1+2+4-(-3)")
    game.lead("next")
    (row,) = hands_csv(house, teacher.id)
    assert (row["Wrong answers"], row["Result"], row["Tried"]) == ("1+2+4−(−3) (makes 10)", "Too late", "0")
    assert row["Pack"] == "Negatives"
