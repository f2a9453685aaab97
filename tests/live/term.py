"""A seeded, simulated term, played through the real games: python -m tests.live.term FOLDER [--pack PACK]"""

import argparse
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from math import log
from pathlib import Path
from random import Random
from typing import NamedTuple

from tests.game.actor import SEARCH
from tests.live.child import Child, Sitting
from webapp.game.dealing.packs import PACKS
from webapp.game.dealing.work_hands import as_set
from webapp.game.intents import Next
from webapp.game.modes.assignment import Assignment, StartAssignment
from webapp.game.modes.practice import Practice, StartPractice
from webapp.game.people.classes import Task
from webapp.live.services import Services
from webapp.store import assignments, class_packs, classes, profiles, pupils
from webapp.store.database import Database
from webapp.store.history import save_records

NAMES = """Aisha Ben Carlos Daisy Elif Finn Grace Hugo Imani Jack Kofi Lena Mateo Nadia Oscar Priya Quinn Rosa
    Sam Tariq Uma Victor Wen Ximena Yusuf Zoe Amir Bella Chen Dara"""
PLANTED = ("absent", "gives_up", "guesses", "brackets", "worse", "bored")
FRIDAY = datetime(2030, 3, 15, 16, tzinfo=UTC).timestamp()
DAY, WEEK = 86_400, 7 * 86_400


class Term(NamedTuple):
    school_class: classes.Class
    teacher: str
    children: dict[str, Child]  # by profile
    now: float


def _ordinary(name, random, weeks, growth, pack):
    return Child(
        name,
        pace=random.gauss(log(3.2), 0.3),
        growth=growth * random.gauss(1, 0.6),
        patience=random.uniform(30, 60),
        diligence=random.uniform(0.65, 0.98),
        sitting=random.uniform(5, 10),
        carelessness=random.betavariate(2, 18),
        types=0 if PACKS[pack].is_for_infants else random.choice((0, 0, 0.1, 0.5, 0.9, 1)),
        asks=random.uniform(0.2, 0.8),
        away=(random.randrange(weeks),) if random.random() < 0.25 else (),  # ill
    )


def _plant(child, habit, random, weeks):
    child.planted, child.away, child.onset = habit, (), random.uniform(0, weeks - 3)
    child.strength = random.uniform(0.6, 0.9)
    if habit == "absent":
        child.away = tuple(range(weeks - random.choice((3, 4)), weeks))
    elif habit == "brackets":
        child.types = random.uniform(0.8, 1)
    elif habit == "worse":
        child.growth, child.onset = 0, weeks - random.uniform(3, 4)
    elif habit == "bored":  # it is all too easy, and she plays no more than she must
        child.pace, child.sitting = log(random.uniform(0.6, 1.1)), random.uniform(4, 6)


def children_of(random, size, weeks, growth, pack, planted):
    children = [_ordinary(name, random, weeks, growth, pack) for name in NAMES.split()[:size]]
    newcomer, *chosen = random.sample(children, len(planted) + 1)
    newcomer.away = tuple(range(weeks - random.choice((1, 2))))
    for child, habit in zip(chosen, planted, strict=True):
        _plant(child, habit, random, weeks)
    return [child for child in children if child is not newcomer], newcomer


def _sit(world, child, week, random, work):
    """The week's work if it is still to do, and otherwise practice."""
    given = world.past.assignment(work, world.unix_time)
    if given and not given.work.is_finished:
        game = Assignment.begin(StartAssignment(assignment=work), world)
    else:
        game = Practice.begin(StartPractice(setup=world.past.setup()), world)
    sitting = Sitting(child, game, world, week, random)
    for _ in range(max(2, round(random.gauss(child.sitting, 2)))):
        if game.is_finished:
            break
        sitting.play_hand()
        yield
        sitting.wait(2)
        sitting.do(Next())


def play_term(db, seed, now=FRIDAY, size=30, weeks=8, pack="full", growth=0.04, planted=PLANTED, packs=None):
    """It ends at `now`. The class plays on three days a week, but for a week's holiday.

    `packs` has the weeks in which the class changes its pack.
    """
    random, sql, services = Random(seed), db.sql, Services(db, SEARCH)
    services._random.seed(seed)
    today = datetime.fromtimestamp(now, UTC).replace(hour=0, minute=0, second=0, microsecond=0)
    start = (today - timedelta(days=today.weekday(), weeks=weeks - 1)).timestamp()
    first, newcomer = children_of(random, size, weeks, growth, pack, planted)
    holiday, days = random.randrange(2, weeks - 2), sorted(random.sample(range(5), 3))
    with db.transaction():
        teacher = profiles.create(sql, "Ms Rivera")
        class_id = classes.create(sql, "5A", teacher, "UTC", start)
        class_packs.choose_pack(sql, class_id, pack)
        children = dict(
            zip(pupils.add_pupils(sql, class_id, [each.name for each in first]), first, strict=True)
        )
        for week in range(weeks):
            if week == len(newcomer.away):
                children[pupils.add_pupils(sql, class_id, [newcomer.name])[0]] = newcomer
            if packs and week in packs:
                class_packs.choose_pack(sql, class_id, packs[week])
            if week == holiday:
                continue
            work = _set_work(
                sql, services.world(teacher), classes.with_id(sql, class_id), week, start + week * WEEK
            )
            for day in days:
                for profile, child in children.items():
                    at = start + week * WEEK + day * DAY + 9 * 3600 + random.uniform(0, 1800)
                    if at < now - 3600 and week not in child.away and random.random() < child.diligence:
                        world = services.world(profile)
                        world.now, world.unix_time, world.read_clock = 0, at, None
                        for _ in _sit(world, child, week + day / 7, random, work):
                            save_records(sql, world)
        classes.note_use(sql, class_id, now)
    return Term(classes.with_id(sql, class_id), teacher, children, now)


def _set_work(sql, world, school_class, week, monday):
    task = as_set(Task(count=6, setup=PACKS[school_class.pack].setup, by_group=True), world)
    due = school_class.day_at(monday + 4 * DAY)
    assignments.add(sql, school_class, f"Week {week + 1}", task, due, None, monday)
    return sql.execute("SELECT max(id) FROM assignments").fetchone()[0]


def score(term, needs):
    """The habits named rightly, those given a wrong reason, and the reasons given for ordinary pupils."""
    said = [(term.children[each.pupil].planted, each.slip or each.reason) for each in needs]
    right = [habit for habit, reason in said if reason == {"bored": "ready"}.get(habit, habit)]
    misread = [(habit, reason) for habit, reason in said if habit and habit not in right]
    return right, misread, [reason for habit, reason in said if not habit]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a data folder, which no server has open")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pack", choices=PACKS, default="full")
    options = parser.parse_args()
    with closing(Database(options.folder)) as db:
        term = play_term(db, options.seed, time.time(), pack=options.pack)
        print(f"Sign in at /me/{profiles.key_of(db.sql, term.teacher)}")
        print(f"The class is at /classes?id={term.school_class.id}")
    print(*(f"{each.name}: {each.planted}" for each in term.children.values() if each.planted), sep="\n")


if __name__ == "__main__":
    main()
