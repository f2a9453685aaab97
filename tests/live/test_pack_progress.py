"""The path, Progress and a parent's page, for a pupil whose class has a pack."""

from tests.live.school import Teacher


def test_an_infant_is_sent_to_her_packs_lesson_and_never_to_a_trick(house):
    teacher = Teacher(house, pupils="Ana", pack="make-10")
    ana = teacher.signed_in("Ana")
    ana.ask("start", mode="lesson", lesson="2x12")
    assert [ana.ask("lessons")[name] for name in ("pack", "suggested")] == ["make-10", "pairs-to-10"]
    assert ana.ask("progress")["stars"] == {"pairs-to-10": [0, 0, 0]}
    assert "What to try next: Make 10" in house.get("teacher", f"/classes/{teacher.id}/parents").text
