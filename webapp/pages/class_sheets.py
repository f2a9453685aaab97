"""A class's two sheets: a row for each pupil, and a row for each hand that one has played.

Programs read these columns by their headings and their places, so new ones go at the end."""

import time
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache

import msgspec
from flask_babel import gettext as _
from flask_babel import pgettext

from solver.rules import Hand
from solver.tricks import TRICKS
from webapp.game.people.attempts import SOLVED, Mistake, percent
from webapp.game.table.mistakes import kind_of
from webapp.sheets.workbook import Cell, Row
from webapp.store import class_record, progress, pupils, sums
from webapp.store.class_record import Entry
from webapp.store.classes import Class
from webapp.store.database import Database
from webapp.store.setup_keys import rules_from
from webapp.wording.names import GROUP_NAMES, LEVEL_NAMES, PACK_NAMES, TRICK_NAMES, mode_names
from webapp.wording.notation import pretty
from webapp.wording.setups import describe_hand, describe_mistake, describe_rules
from webapp.wording.slips import describe_slip

WORDINGS_KEPT = 4096


def pupil_rows(db: Database, school_class: Class) -> Iterator[list[Row]]:
    """A week with no play, like a trick that has not been tried, is an empty cell."""
    weeks = class_record.weeks_of(db, school_class, time.time())
    bounds = class_record.bounds_of(school_class, weeks)
    trick_names = {**TRICK_NAMES, "fractions": _("Fractions")}  # as it was called when the column was made
    yield [
        [
            *(_("Name"), _("Hands solved"), _("Hands tried"), _("On their own"), _("Shared"), _("Group")),
            *(_("%(trick)s: percent on their own", trick=trick_names[trick]) for trick in TRICKS),
            *(_("Solved in the week of %(day)s", day=week) for week in weeks),
        ]
    ]
    for pupil in pupils.roll(db.sql, school_class.id):
        total, tricks = sums.figures(db.sql, pupil.profile), progress.strengths(db, pupil.profile)
        played = class_record.by_week(db, pupil.profile, bounds)
        yield [
            [
                *(pupil.name, total.solved, total.tried, total.unaided, total.shared),
                str(GROUP_NAMES[pupil.group]),
                *(percent(each.unaided, each.tried) if each.tried else None for each in tricks),
                *(week.solved if week.hands else None for week in played),
            ]
        ]


def hand_rows(db: Database, school_class: Class) -> Iterator[list[Row]]:
    """The four columns of ones and noughts add up to each pupil's figures."""
    yield [
        [
            *(_("Name"), _("Date"), _("Hand"), _("Target"), _("Result"), pgettext("column", "Answer")),
            *(_("Wrong answers"), _("Slips"), _("Hints"), _("Seconds"), _("Game"), _("Work")),
            *(_("Pack"), _("Rules"), _("Level"), _("Trick")),
            *(_("Tried"), _("Solved"), _("On their own"), _("Right first time")),
        ]
    ]
    words = _Words(school_class)
    for pupil in pupils.roll(db.sql, school_class.id):
        for page in class_record.entries(db, school_class, pupil.profile):
            yield [[pupil.name, *words.cells(entry)] for entry in page]


class _Words:
    """Translating is slow, so one download words each thing once."""

    def __init__(self, school_class: Class) -> None:
        self._zone, self._modes = school_class.zone, mode_names()
        self._packs, self._levels, self._tricks = (
            {key: str(name) for key, name in names.items()}
            for names in (PACK_NAMES, LEVEL_NAMES, TRICK_NAMES)
        )
        self._endings = {
            "unaided": _("On their own"),
            "helped": _("With help"),
            "shown": _("Was shown"),
            "gave_up": _("Gave up"),
            "too_late": _("Too late"),
        }
        remembered = lru_cache(WORDINGS_KEPT)
        self._hand = remembered(lambda cards: describe_hand(msgspec.json.decode(cards, type=Hand)))
        self._rules = remembered(rules_from)
        self._rules_in_words = remembered(describe_rules)
        self._slip = remembered(describe_slip)
        self._mistake = remembered(lambda mistake: "{} ({})".format(*describe_mistake(mistake)))

    def cells(self, entry: Entry) -> list[Cell]:
        rules, cards = self._rules(entry.rules), msgspec.json.decode(entry.cards, type=Hand)
        mistakes = msgspec.json.decode(entry.mistakes, type=list[Mistake])
        kinds = dict.fromkeys(kind_of(each, cards, rules) for each in mistakes)
        ending = entry.ending
        marks = (ending != "too_late", ending in SOLVED, ending == "unaided", entry.is_first_time)
        return [
            datetime.fromtimestamp(entry.at, self._zone).replace(tzinfo=None),
            *(self._hand(entry.cards), rules.target, self._endings[ending]),
            # As an equation, which no spreadsheet takes for a date or a number.
            entry.answer and f"{pretty(entry.answer)} = {rules.target}",
            " | ".join(map(self._mistake, mistakes)),
            " | ".join(map(self._slip, kinds)),
            *(entry.hints, entry.ms // 100 / 10, self._modes.get(entry.mode, entry.mode), entry.title),
            *(self._packs.get(entry.pack), self._rules_in_words(rules)),
            *(self._levels.get(entry.level), self._tricks.get(entry.trick)),
            *(int(entry.counts and mark) for mark in marks),
        ]
