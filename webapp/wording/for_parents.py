"""What a parent is told of how it is going: the first row that is true. Bad news goes before good, so that
no child who is slipping is called quicker."""

from collections.abc import Callable
from typing import NamedTuple

from flask_babel import LazyString
from flask_babel import lazy_gettext as _

from webapp.game.people.gains import Story

CHANGE, HALF, NEARLY_ALL = 15, 50, 90  # percentages solved on their own
APART = 1.25  # times as long, or as hard


class Row(NamedTuple):
    applies: Callable[[Story], object]
    sentence: LazyString


def _is_quicker(story: Story) -> bool:
    return story.tells_time and story.time <= 1 / APART


ROWS = {
    "other_packs": Row(
        lambda s: s.has_other_packs and not s.early,
        _("They have played more than one pack. It is too early to compare their hands in the latest."),
    ),
    "too_little": Row(lambda s: not s.late, _("There has been too little play to tell how they are doing.")),
    "fewer_of_harder": Row(
        lambda s: s.gain <= -CHANGE and s.hardness >= APART and s.own >= HALF,
        _("Their hands are harder than at first, and they solve fewer of these on their own."),
    ),
    "fewer": Row(
        lambda s: s.gain <= -CHANGE,
        _("They solve hands on their own less often than at first. Playing a few together may show why."),
    ),
    "hard": Row(
        lambda s: s.own < HALF and s.gain < CHANGE,
        _("They solve fewer than half of their hands on their own so far. Playing a few together will help."),
    ),
    "tries_many": Row(
        lambda s: s.late and s.late.after_wrong > s.late.first_time,
        _("They often try wrong answers before the right one. Ask them to say their plan before they begin."),
    ),
    "tries_more": Row(
        lambda s: s.early and s.late and s.late.after_wrong - s.early.after_wrong >= CHANGE > s.gain,
        _("They give more wrong answers before the right one than at first. Ask them to check each step."),
    ),
    "too_early": Row(
        lambda s: not s.early,
        _("It is too early to compare. That takes two weeks in which they play ten hands by themselves."),
    ),
    "more_and_quicker": Row(
        lambda s: s.gain >= CHANGE and _is_quicker(s),
        _("They solve hands on their own more often than at first, and more quickly."),
    ),
    "more": Row(lambda s: s.gain >= CHANGE, _("They solve hands on their own more often than at first.")),
    "all_and_quicker": Row(
        lambda s: s.own >= NEARLY_ALL and _is_quicker(s),
        _("They solve all or nearly all of their hands on their own, and more quickly than at first."),
    ),
    "all": Row(
        lambda s: s.own >= NEARLY_ALL,
        _("They solve all or nearly all of their hands on their own."),
    ),
    "quicker": Row(_is_quicker, _("They are quicker than at first, and solve about as many on their own.")),
    "slower": Row(
        lambda s: s.time >= APART,
        _("They take longer than at first, and solve about as many on their own."),
    ),
    "harder": Row(
        lambda s: s.hardness >= APART,
        _("Their hands are harder than at first, and they solve about as many on their own."),
    ),
    "steady": Row(
        lambda _s: True, _("They are doing about as well as at first. Short, regular practice helps.")
    ),
}


def row_for(story: Story) -> str:
    return next(name for name, row in ROWS.items() if row.applies(story))
