"""A round's wrong answers, grouped for the wall."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from webapp.game.people.attempts import Mistake
from webapp.game.refusal import AnswerReason

MISTAKES_SHOWN = 6


class CommonMistake(Struct):
    reason: AnswerReason
    value: str | None
    text: str | None  # only where all `count` of them wrote it
    count: int  # of pupils


def common_mistakes(by_pupil: Iterable[list[Mistake]]) -> list[CommonMistake]:
    """What several wrote alike stands alone. The rest go together by their fault, or by what they came to."""
    pupils = list(by_pupil)
    writers = Counter(mistake for mistakes in pupils for mistake in set(mistakes))
    groups: dict[tuple[AnswerReason, str | None, str | None], dict[int, Mistake]] = {}
    for pupil, mistakes in enumerate(pupils):
        for mistake in mistakes:
            shared = mistake.text if mistake.is_arithmetic and writers[mistake] > 1 else None
            groups.setdefault((mistake.reason, mistake.value, shared), {}).setdefault(pupil, mistake)
    common = []
    for (reason, value, _), made in groups.items():
        first, *others = set(made.values())
        text = first.text if first.is_arithmetic and not others else None
        common.append(CommonMistake(reason, value, text, len(made)))
    return sorted(common, key=lambda each: (-each.count, each.text is None))[:MISTAKES_SHOWN]
