"""What to teach next: a slip that many make, or else the weakest trick, or the idea of the class's pack."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from solver.tricks import TRICKS
from webapp.game.dealing.setup import PackName
from webapp.game.people.attempts import MistakeKind
from webapp.game.people.insight import PlayedHand, Topic
from webapp.game.people.lessons import STANDARD_PATH, LessonName, lessons_of
from webapp.game.people.needs import slips_in

EXAMPLES = 3
FEWEST_PUPILS, SLIP_SHARE = 3, 0.2  # of those who played, each on two hands or more
FEWEST_TRIES, KNOWN_SHARE = 15, 0.9  # solved on their own, at which there is nothing to teach

Hands = Sequence[PlayedHand]


def topic_for(by_pupil: Sequence[Hands], pack: PackName) -> Topic | None:
    played = [hands for hands in by_pupil if hands]
    return _commonest_slip(played) or _weakest_lesson(played, pack)


def _commonest_slip(played: list[Hands]) -> Topic | None:
    makers: Counter[MistakeKind] = Counter()
    for hands in played:
        made = Counter(kind for hand in hands for kind in slips_in(hand))
        makers.update(kind for kind, times in made.items() if times > 1)
    for slip, pupils in makers.most_common(1):
        if pupils >= max(FEWEST_PUPILS, SLIP_SHARE * len(played)):
            hands = _examples([[each for each in own if slip in slips_in(each)] for own in played], slip)
            return Topic(kind="slip", slip=slip, pupils=pupils, of=len(played), hands=hands)
    return None


def _weakest_lesson(played: list[Hands], pack: PackName) -> Topic | None:
    path, topics = lessons_of(pack), []
    for lesson in TRICKS if path == STANDARD_PATH else path:
        tried = [[each for each in own if _is_about(each, lesson, pack)] for own in played]
        missed = [[each for each in own if each.ending != "unaided"] for own in tried]
        count, pupils = sum(map(len, tried)), sum(map(bool, missed))
        unaided = count - sum(map(len, missed))
        if count >= FEWEST_TRIES and pupils >= FEWEST_PUPILS and unaided < KNOWN_SHARE * count:
            topic = Topic(kind="idea", lesson=lesson, pupils=pupils, of=len(played), hands=_examples(missed))
            topics.append(
                replace(topic, kind="trick" if lesson in TRICKS else "idea", unaided=unaided, tried=count)
            )
    # A few tries are drawn towards what Auto aims at, so that a rare trick does not win by chance.
    return min(topics, key=lambda each: (each.unaided + 8) / (each.tried + 10), default=None)


def _is_about(hand: PlayedHand, lesson: LessonName, pack: PackName) -> bool:
    return hand.trick == lesson if lesson in TRICKS else hand.pack == pack


def _examples(by_pupil: Iterable[Hands], slip: MistakeKind | None = None) -> list[PlayedHand]:
    """Of the fullest hands, those that caught most pupils. They are of one pack, and fit for a wall."""
    caught: dict[object, list[PlayedHand]] = defaultdict(list)
    for hands in by_pupil:
        for key, hand in {(each.cards, each.rules): each for each in hands}.items():
            caught[key].append(hand)
    ranked = sorted(
        caught.values(), key=lambda same: (-len(same[0].cards), -len(same), same[0].predicted or 0)
    )
    ((pack, _),) = Counter(same[0].pack for same in ranked).most_common(1)
    chosen = [same[0] for same in ranked if same[0].pack == pack][:EXAMPLES]
    return [
        replace(hand, wrong=[each for each in hand.wrong if each.kind == (slip or "wrong_total")][:1])
        for hand in chosen
    ]
