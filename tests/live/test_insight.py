"""What Today finds: each rule on a few made-up hands, and all of them on a simulated term."""

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from solver import Rules
from tests.live.school import Teacher
from tests.live.term import DAY, FRIDAY, PLANTED, WEEK, play_term, score
from webapp.game.dealing.pack_hands import pool_of, predicted_seconds
from webapp.game.dealing.packs import PACKS
from webapp.game.people.attempts import Attempt, Mistake
from webapp.store import classes, insight, pupils
from webapp.store.history import History

PLAIN = Attempt("practice", (1, 2, 3, 5), Rules(), "medium", 20_000, "unaided", "(1+2+5)*3", "(1+2+5)*3")
SKIPPED = replace(PLAIN, ms=6000, ending="gave_up", answer=None)
TOTALS = [Mistake("wrong_value", text, "0", "wrong_total") for text in ("1+2+3+5", "1*2*3*5", "1+2+3-5")]
GUESSED = replace(PLAIN, mistakes=TOTALS)
UNBRACKETED = replace(PLAIN, mistakes=[Mistake("wrong_value", "1+2+5*3", "18", "brackets")])


def hands_of(pack, level, **how):
    setup = PACKS[pack].setup
    hands = [each for each in pool_of(pack).solvable if each.level == level][:12]
    return [
        replace(PLAIN, cards=each.cards, rules=each.rules_in(setup), level=level, **how) for each in hands
    ]


class Made:
    def __init__(self, house, pack="full"):
        self.teacher = Teacher(house, pupils="Ana\nBen\nCy\nDi", pack=pack, time_zone="UTC")
        self.sql, self.ids = house.db.sql, self.teacher.ids
        self.sql.execute("UPDATE classes SET made_at = ?", (FRIDAY - 20 * WEEK,))

    def play(self, names, hands, days_ago=0):
        for name in names.split():
            for at, hand in enumerate(hands):
                History(self.sql, self.ids[name]).add(hand, FRIDAY - days_ago * DAY - 3600 + at)
        return self

    def today(self, days_later=0, **more):
        school_class = classes.with_id(self.sql, self.teacher.id)
        return insight.of_class(self.sql, school_class, FRIDAY + days_later * DAY, lambda: None, **more)

    def needs(self, days_later=0):
        return {each.name: each.reason for each in self.today(days_later).needs}


@pytest.mark.parametrize(
    ("hands", "found"),
    [
        ([PLAIN] * 2 + [SKIPPED] * 8, ("gives_up", 8, 10)),
        ([SKIPPED] * 5, None),  # too few to tell
        ([SKIPPED] * 12 + [PLAIN] * 7, None),  # she has stopped
        ([replace(SKIPPED, ending="too_late")] * 10, None),  # a rival was first
        ([replace(SKIPPED, mode="shared")] * 10, None),
        ([PLAIN, GUESSED] * 8, ("guesses", 8, 16)),
        ([replace(GUESSED, ms=90_000)] * 16, None),  # trying things out, with thought
        ([PLAIN, PLAIN, UNBRACKETED] * 6, ("slip", 6, 18)),
        ([PLAIN] * 15 + [UNBRACKETED] * 3, None),
        ([replace(UNBRACKETED, ms=90_000, mistakes=[*TOTALS, *UNBRACKETED.mistakes])] * 9, None),  # by chance
    ],
)
def test_a_habit_is_named_only_on_enough_of_her_latest_hands(house, hands, found):
    made = Made(house).play("Ana", hands)
    assert [(each.reason, each.count, each.of) for each in made.today().needs] == ([found] if found else [])
    assert not made.needs(days_later=15)


def test_absence_counts_only_the_weeks_that_the_class_played(house):
    made = Made(house).play("Ben Cy Di", [PLAIN], days_ago=28).play("Cy Di", [PLAIN])
    assert made.needs() == {}  # there was a long holiday, and Ben has missed one week
    made.play("Cy Di", [PLAIN], days_ago=7)
    assert [(each.name, each.days) for each in made.today().needs] == [("Ana", None), ("Ben", 28)]
    assert made.needs(days_later=10) == {}  # nobody is playing
    pupils.add_pupils(made.sql, made.teacher.id, ["Newcomer"])
    assert "Newcomer" not in made.needs()


@pytest.mark.parametrize(
    ("pack", "level", "how", "reason", "given"),
    [
        ("make-10", "hard", {"ms": 5000}, "ready", "to-20"),
        ("negatives", "easy", {"ms": 50_000, "ending": "gave_up", "answer": None}, "too_hard", "full"),
    ],
)
def test_another_pack_is_proposed_until_she_is_given_it(house, pack, level, how, reason, given):
    made = Made(house, pack).play("Ana", hands_of(pack, level, **how))
    made.play("Ben", hands_of(pack, level, ms=30_000))
    (need,) = made.today().needs
    assert (need.name, need.reason, need.pack, need.task) == ("Ana", reason, given, None)
    made.teacher.ask("edit_pupil", pupil=need.pupil, pack=given)
    assert made.needs() == {}


def test_a_decline_shows_though_she_solves_as_many(house):
    made = Made(house).play("Ana Ben", [replace(PLAIN, ms=12_000)] * 30, days_ago=21)
    made.play("Ana", [replace(PLAIN, ms=30_000)] * 15).play("Ben", [replace(PLAIN, ms=14_000)] * 15)
    (need,) = made.today().needs
    assert (need.name, need.reason) == ("Ana", "worse")
    assert need.lately.middling_ms == pytest.approx(2.5 * need.before.middling_ms, rel=0.01)


def test_a_slip_is_the_topic_by_how_many_make_it(house):
    made = Made(house).play("Ana", [UNBRACKETED] * 20).play("Ben", [UNBRACKETED] * 2)
    assert made.play("Cy", [UNBRACKETED]).today().topic is None
    topic = made.play("Cy", [UNBRACKETED]).today().topic
    assert (topic.slip, topic.pupils, topic.task.hands) == ("brackets", 3, "1,2,3,5")


def test_a_packs_topic_sets_their_own_hands_with_their_targets_and_shows_no_stray_text(house):
    rude = [Mistake("syntax", "Ben smells", None, "unreadable")]
    missed = hands_of("to-20", "medium", ending="helped", hints=1, mistakes=rude)[:3]
    made = Made(house, "to-20").play("Ana Ben Cy", [*hands_of("to-20", "easy"), *missed])
    topic = made.today().topic
    assert (topic.kind, topic.lesson, topic.unaided, topic.tried) == ("idea", "add-and-take", 36, 45)
    assert {each.cards for each in topic.hands} == {each.cards for each in missed}
    assert not any(each.wrong for each in topic.hands)
    made.teacher.ask("assign", title="Again", task=to_builtins(topic.task))
    (work,) = made.sql.execute("SELECT id FROM assignments").fetchone()
    deal = made.teacher.signed_in("Di").ask("start", mode="assignment", assignment=work)["deal"]
    assert (tuple(deal["cards"]), deal["rules"]) == (topic.hands[0].cards, to_builtins(topic.hands[0].rules))


def test_the_weakest_trick_is_the_topic(house):
    over = replace(PLAIN, cards=(3, 3, 6, 7), answer="(7+3)*3-6", solution="(7+3)*3-6")
    hands = [PLAIN] * 5 + [SKIPPED] + [over, replace(over, ending="helped")] * 3
    topic = Made(house).play("Ana Ben Cy", hands).today().topic
    assert (topic.kind, topic.lesson, topic.unaided, topic.tried) == ("trick", "overshoot", 9, 18)


def test_the_chart_is_not_moved_by_harder_hands_or_by_who_played(house):
    easy, hard = (hands_of("negatives", level) for level in ("easy", "hard"))
    made = Made(house, "negatives")
    for days_ago, names, hands in ((21, "Ana Ben Cy Di", easy), (14, "Ana Ben", hard), (7, "Cy Di", easy)):
        for name in names.split():
            pace = 1000 if name in ("Ana", "Ben") else 3000
            timed = [
                replace(each, ms=round(pace * predicted_seconds(each.cards, each.rules))) for each in hands
            ]
            made.play(name, timed * 3, days_ago)
    today = made.today()
    first, *later, this_week = (week.middling_ms for week in today.weeks)
    assert later == pytest.approx([first] * 2, rel=0.03)
    assert (this_week, today.direction) == (None, "flat")


def test_hands_solved_in_a_set_are_not_taken_for_misses(house):
    made, hands = Made(house, "negatives"), hands_of("negatives", "easy") * 3
    for days_ago in (21, 14, 7):
        made.play("Ana Ben Cy Di", hands, days_ago)
    before = [(week.share, week.middling_ms) for week in made.today().weeks]
    made.play("Ana Ben Cy Di", [replace(each, mode="set") for each in hands], 7)
    assert [(week.share, week.middling_ms) for week in made.today().weeks] == before


@pytest.mark.parametrize(("growth", "direction"), [(0, "flat"), (0.12, "rising")])
def test_a_class_reads_as_it_is_under_auto_and_a_change_of_pack(house, growth, direction):
    term = play_term(
        house.db, 1, size=20, weeks=6, pack="to-20", growth=growth, planted=(), packs={3: "tables"}
    )
    today = insight.of_class(house.db.sql, term.school_class, term.now, lambda: None)
    assert today.direction == direction
    shares = [week.share for week in today.weeks if week.share]
    assert (shares[-1] - shares[0] > 6) == bool(growth), shares


def test_the_planted_pupils_of_a_term_are_named_and_those_seen_to_give_way(house):
    term = play_term(house.db, 3, size=12, weeks=7)
    question = house.db.sql, term.school_class, term.now, lambda: None
    today = insight.of_class(*question)
    right, misread, false = score(term, today.needs)
    assert (right, misread, false) == (["gives_up", "absent", "worse", "guesses", "brackets"], [], [])
    assert today.more_needs == 1
    later = insight.of_class(*question, seen_to=[today.needs[0].pupil])
    assert {*score(term, later.needs)[0]} == {*PLANTED} - {"gives_up"}
