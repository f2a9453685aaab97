"""Printed work has the hands that its pupils get on screen."""

from html import unescape

import pytest
from flask import template_rendered

from tests.live.school import Teacher, solve
from webapp.game.people.lessons import LESSONS

GROUPS = {"Ana": "support", "Ben": "core", "Cy": "stretch"}


@pytest.fixture
def teacher(house):
    return Teacher(house)


def printed(teacher, work):
    """The page, and the cards and target of each version's hands."""
    drawn = []

    def note(_app, context, **_more):
        drawn.extend(context["page"].versions)

    with template_rendered.connected_to(note):
        page = teacher.house.get("teacher", f"/classes/{teacher.id}/work/{work}", follow_redirects=True)
    assert page.status_code == 200
    return unescape(page.text), [[(list(each.cards), each.target) for each in hands] for hands in drawn]


def on_screen(teacher, name, work, most):
    tab, hands = teacher.signed_in(name), []
    state = tab.ask("start", mode="assignment", assignment=work)
    for _ in range(most):
        hands.append((state["deal"]["cards"], state["target"]))
        solve(tab)
        state = tab.ask("next")
    return hands


@pytest.mark.parametrize(
    ("pack", "by_group"),
    [("make-10", True), ("to-20", True), ("full", True), ("letters", True), ("negatives", False)],
)
def test_each_pupil_plays_her_printed_version(teacher, pack, by_group):
    work = teacher.assign({"setup": {"dealing": {"pack": pack}}, "count": 3, "by_group": by_group})
    for name, group in GROUPS.items():
        teacher.ask("edit_pupil", pupil=teacher.ids[name], group=group)
    page, versions = printed(teacher, work)
    assert teacher.report(work)["versions"] == ([[teacher.ids[name]] for name in GROUPS] if by_group else [])
    assert [on_screen(teacher, name, work, 3) for name in GROUPS] == versions * (1 if by_group else 3)
    sheets = page.partition('class="paper key')[0].partition('class="paper sheet')[2]
    assert ('class="grade"' in sheets) != by_group  # a level would tell the group


def test_a_pupil_who_changes_group_keeps_the_version_that_she_has_begun(house, teacher):
    work = teacher.assign({"count": 3, "by_group": True})
    first = on_screen(teacher, "Ana", work, 1)
    teacher.ask("edit_pupil", pupil=teacher.ids["Ana"], group="stretch")
    house.db.sql.execute("DELETE FROM games")
    house.restart()
    teacher.tab = house.tab("teacher")
    assert first + on_screen(teacher, "Ana", work, 2) == printed(teacher, work)[1][1]
    assert teacher.report(work)["versions"][2] == []


def test_own_hands_keep_their_targets_and_only_a_teacher_prints(house, teacher):
    work = teacher.assign({"hands": "2,3,4=9_4,6"})
    assert printed(teacher, work)[1] == [[([2, 3, 4], 9), ([4, 6], 24)]]
    other, ana = Teacher(house, "other"), teacher.signed_in("Ana")
    for device, class_id in (("other", teacher.id), ("other", other.id), (ana.device, teacher.id)):
        assert house.get(device, f"/classes/{class_id}/work/{work}").status_code == 404


def test_every_lesson_prints_hands_that_can_be_solved(teacher):
    for lesson in LESSONS:
        page, (hands,) = printed(teacher, teacher.assign({"lesson": lesson}))
        assert len(hands) in (6, 12), lesson
        assert "No solution" not in page.partition('class="paper key')[2], lesson
