"""Who needs a teacher, and why. Each rule looks at one pupil, and says nothing unless it is sure."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple, get_args

from webapp.game.dealing.packs import PACKS
from webapp.game.dealing.setup import PackName
from webapp.game.people.attempts import Figures, MistakeKind
from webapp.game.people.insight import Finding, NeedReason, PlayedHand

MOST_NEEDS, HANDS_SHOWN = 5, 8
LATELY_DAYS, EVIDENCE_DAYS, EVIDENCE_HANDS = 14, 28, 30
UNTEACHABLE: tuple[MistakeKind, ...] = ("wrong_total", "unreadable")
_HARD = ("hard", "expert")


class Bar(NamedTuple):
    """At least `share` of her last `of` hands, and no fewer than `least`."""

    of: int
    share: float
    least: int

    def is_met(self, count: int, hands: int) -> bool:
        return count >= max(self.least, self.share * hands)


# All the thresholds.
GIVES_UP = Bar(of=10, share=0.7, least=7), Bar(of=20, share=0.55, least=9)
TOO_HARD = Bar(of=20, share=0.6, least=9)  # easy hands, not solved on her own
GUESSES = Bar(of=20, share=0.35, least=6)
SLIP = Bar(of=30, share=0.15, least=5)
READY = Bar(of=20, share=0.5, least=8)  # hard hands, solved on her own
REAL_TRY_MS = 20_000  # a hand given up sooner was not shown to be too hard
GUESS_MS, GUESS_TRIES = 15_000, 3  # wrong tries, each that quick; one fewer with under four cards
READY_PACE, READY_SHARE = 1.2, 0.7  # times the predicted time on half of her hands; solved on her own
WORSE_PACE, WORSE_HANDS = 0.5, 12  # the rise in pace, over at least that many hands on each side
WORSE_TIME, WORSE_SHARE = 1.2, 0.1  # and one of her own figures must show it
ABSENT_WEEKS, SCHOOL_SHARE = 2, 0.5  # weeks missed, in each of which that share of the class played
LONG_GONE_DAYS = 56


class Spell(NamedTuple):
    """Her play in one pack over some weeks."""

    hands: int
    pace: float  # as in `trend.Stint`, which allows for how hard they were


class Evidence(NamedTuple):
    pack: PackName | None  # that she practises; None for custom rules
    days_away: int | None  # None if she has never played
    weeks_missed: int  # since then, in which the class played
    hands: Sequence[PlayedHand]  # her own recent tries, the latest first
    spells: tuple[Spell, Spell] | None  # before, and lately
    figures: tuple[Figures, Figures]  # likewise


def need_of(pupil: Evidence, is_holiday: bool) -> Finding | None:
    """The one reason that explains most. A guesser also gives up, and one who gives up also gets worse."""
    if pupil.days_away is None or pupil.days_away >= LATELY_DAYS:
        is_absent = pupil.weeks_missed >= ABSENT_WEEKS and not is_holiday
        return Finding(reason="absent", days=pupil.days_away) if is_absent else None
    rules = (_guesses, _too_hard, _gives_up, _slip, _worse, _ready)
    return next(filter(None, (rule(pupil) for rule in rules)), None)


def is_school_week(played: int, pupils: int) -> bool:
    """A keen few also play in the holidays."""
    return played > 0 and played >= SCHOOL_SHARE * pupils


def urgency(finding: Finding) -> tuple[bool, int, float]:
    """The least comes first. A child who left long ago must not hold a place for ever."""
    is_old_news = (finding.days or 0) > LONG_GONE_DAYS
    return is_old_news, get_args(NeedReason).index(finding.reason), -finding.count / (finding.of or 1)


def _habit(
    reason: NeedReason, hands: Sequence[PlayedHand], bar: Bar, shows: Callable[[PlayedHand], bool]
) -> Finding | None:
    """Not one that she has dropped: it must show in the latest third of those hands."""
    hands = hands[: bar.of]
    behind = list(filter(shows, hands))
    if not (bar.is_met(len(behind), len(hands)) and any(map(shows, hands[: bar.of // 3]))):
        return None
    return Finding(reason=reason, count=len(behind), of=len(hands), hands=behind[:HANDS_SHOWN])


def _is_guessed(hand: PlayedHand) -> bool:
    return hand.tries >= GUESS_TRIES - (len(hand.cards) < 4) and hand.ms <= GUESS_MS * hand.tries


def _guesses(pupil: Evidence) -> Finding | None:
    return _habit("guesses", pupil.hands, GUESSES, _is_guessed)


def _gives_up(pupil: Evidence) -> Finding | None:
    """A pack that she has since been moved down from is dealt with."""
    hands = [each for each in pupil.hands if not pupil.pack or PACKS[_pack_of(each)].below != pupil.pack]
    found = (_habit("gives_up", hands, bar, lambda each: each.ending == "gave_up") for bar in GIVES_UP)
    return next(filter(None, found), None)


def _too_hard(pupil: Evidence) -> Finding | None:
    def is_beyond_her(hand: PlayedHand) -> bool:
        has_tried = hand.hints > 0 or hand.ms >= REAL_TRY_MS
        return hand.ending != "unaided" and hand.level == "easy" and has_tried

    below = pupil.pack and PACKS[pupil.pack].below
    return _with_pack(_habit("too_hard", _in_her_pack(pupil), TOO_HARD, is_beyond_her), pupil, below)


def _slip(pupil: Evidence) -> Finding | None:
    made = Counter(kind for hand in pupil.hands[: SLIP.of] for kind in slips_in(hand))
    for kind, _ in made.most_common():
        if found := _habit("slip", pupil.hands, SLIP, _having(kind)):
            found.slip = kind
            return found
    return None


def _having(kind: MistakeKind) -> Callable[[PlayedHand], bool]:
    return lambda hand: kind in slips_in(hand)


def slips_in(hand: PlayedHand) -> list[MistakeKind]:
    """Among many guesses, one will look like a slip by chance."""
    kinds = dict.fromkeys(each.kind for each in hand.wrong if each.kind not in UNTEACHABLE)
    return [kind for kind in kinds if 2 * sum(each.kind == kind for each in hand.wrong) >= hand.tries]


def _worse(pupil: Evidence) -> Finding | None:
    """Auto hides a decline behind easier hands, so it goes by her pace."""
    if not pupil.spells or min(each.hands for each in pupil.spells) < WORSE_HANDS:
        return None
    before, lately = pupil.figures
    if pupil.spells[1].pace - pupil.spells[0].pace < WORSE_PACE or not (before.tried and lately.tried):
        return None
    is_slower = (lately.middling_ms or 0) >= WORSE_TIME * (before.middling_ms or float("inf"))
    if not (is_slower or before.unaided / before.tried - lately.unaided / lately.tried >= WORSE_SHARE):
        return None
    missed = [each for each in pupil.hands if each.ending != "unaided"]
    hands = missed or list(pupil.hands)
    return Finding(reason="worse", before=before, lately=lately, hands=hands[:HANDS_SHOWN])


def _ready(pupil: Evidence) -> Finding | None:
    hands = _in_her_pack(pupil)
    found = _habit("ready", hands, READY, lambda each: each.ending == "unaided" and each.level in _HARD)
    if not found:
        return None
    solved = [each for each in hands[: READY.of] if each.ending == "unaided"]
    quick = sum(each.ms / 1000 <= READY_PACE * (each.predicted or 0) for each in solved)
    has_met_it = any(_pack_of(each) == pupil.pack for each in solved)  # the full deck has classic's hands too
    if 2 * quick <= found.of or len(solved) < READY_SHARE * found.of or not has_met_it:
        return None
    return _with_pack(found, pupil, pupil.pack and PACKS[pupil.pack].above)


def _with_pack(found: Finding | None, pupil: Evidence, pack: PackName | None) -> Finding | None:
    if not (found and pack):
        return None
    found.pack = pack
    found.count = sum(each.ending == "unaided" for each in _in_her_pack(pupil)[: found.of])
    return found


def _pack_of(hand: PlayedHand) -> PackName:
    return hand.pack or ("classic" if all(card in range(1, 10) for card in hand.cards) else "full")


def _in_her_pack(pupil: Evidence) -> list[PlayedHand]:
    """Without lessons, whose hands come with their idea named."""
    packs = ("classic", "full") if pupil.pack == "full" else (pupil.pack,)
    return [each for each in pupil.hands if _pack_of(each) in packs and not each.lesson]
