"""A round's wrong answers, grouped for the wall."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from solver.cards import cards_of
from solver.slips import SlipKind
from webapp.game.people.attempts import Mistake
from webapp.game.refusal import AnswerReason
from webapp.game.table.deal import Deal
from webapp.game.table.mistakes import slip_in

MISTAKES_SHOWN = 6
_slip_in = lru_cache(maxsize=2048)(slip_in)  # the wall is drawn many times at one reveal


class CommonMistake(Struct, omit_defaults=True):
    reason: AnswerReason
    value: str | None
    text: str | None  # only where all `count` of them wrote it
    count: int  # of pupils
    slip: SlipKind | None = None  # only where it explains what all of them wrote


def common_mistakes(by_pupil: Iterable[list[Mistake]], deal: Deal) -> list[CommonMistake]:
    """What several wrote alike stands alone. The rest go together by their fault, or by what they came to."""
    pupils = [
        [replace(each, kind=None) for each in made] for made in by_pupil
    ]  # typed and played go together
    writers = Counter(mistake for mistakes in pupils for mistake in set(mistakes))
    groups: dict[tuple[AnswerReason, str | None, str | None], dict[int, Mistake]] = {}
    for pupil, mistakes in enumerate(pupils):
        for mistake in mistakes:
            shared = mistake.text if mistake.is_arithmetic and writers[mistake] > 1 else None
            groups.setdefault((mistake.reason, mistake.value, shared), {}).setdefault(pupil, mistake)
    common, may_slip = [], not all(card.is_plain for card in cards_of(deal.cards))
    for (reason, value, _), made in groups.items():
        first, *others = set(made.values())
        text = first.text if first.is_arithmetic and not others else None
        slips = {_slip_in(each, deal.cards, deal.rules) for each in made.values() if may_slip}
        common.append(CommonMistake(reason, value, text, len(made), slips.pop() if len(slips) == 1 else None))
    return sorted(common, key=lambda each: (-each.count, each.text is None))[:MISTAKES_SHOWN]
