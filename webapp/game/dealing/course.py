"""A lesson's hands, stage after stage."""

from functools import lru_cache

from msgspec import field

from solver.arithmetic import Ratio
from solver.expression import Expression, Step, steps, value
from solver.reading import read
from solver.strain import strain
from solver.tricks import TRICKS, Trick, trick_in
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.pool import Candidate, Pool
from webapp.game.dealing.setup import Dealing, Setup
from webapp.game.dealing.source import HandSource
from webapp.game.people.lessons import HANDS_A_STAGE, STAGES, LessonName
from webapp.game.table.deal import Deal
from webapp.game.world import World

WITH_AIM, WITHOUT_AIM, MIXED = range(STAGES)
CHOICE = (20, 45, 90)  # how many of a trick's plainest hands each stage draws on, at most
FIRST_STEPS_CHOICE = 30


class Course(HandSource, tag="course"):
    """After its last stage, it goes on dealing as in that one."""

    lesson: LessonName
    stage: int = WITH_AIM
    dealt: int = 0  # in this stage
    deck: Deck = field(default_factory=Deck)

    @property
    def gives_aim(self) -> bool:
        return self.stage == WITH_AIM and self.lesson != "first-steps"

    def deal(self, world: World, aim: int | None = None) -> Deal:
        if self.dealt == HANDS_A_STAGE:
            self.stage, self.dealt = min(self.stage + 1, MIXED), 0
        if self.lesson == "first-steps":
            deal = self.deck.deal_from([_simplest(2 + self.stage, world)], world)
        else:
            trick = self._trick(self.lesson, world)
            hands = _plainest(world.search.pool(Setup()), trick, self.stage)
            deal = self.deck.deal_from([hands], world, trick)
        self.dealt += 1
        return deal

    def _trick(self, own: Trick, world: World) -> Trick:
        earlier = TRICKS[: TRICKS.index(own)]
        is_earlier = self.dealt % 2 == 1 or (self.dealt == 2 and world.random.random() < 0.5)
        return world.random.choice(earlier) if self.stage == MIXED and earlier and is_earlier else own


def _simplest(count: int, world: World) -> list[Candidate]:
    pool = world.search.pool(Setup(dealing=Dealing(count=count)))
    return pool.solvable if count == 2 else pool.small_by_seconds[:FIRST_STEPS_CHOICE]


@lru_cache(maxsize=len(TRICKS) * STAGES)
def _plainest(pool: Pool, trick: Trick, stage: int) -> list[Candidate]:
    """Hands where the trick is the easiest way come first, and where the aim is given, it names a card."""

    def rank(hand: Candidate) -> tuple[bool, bool, int]:
        way = read(next(text for text in pool.studies[hand.cards][0] if trick_in(text) == trick))
        assert isinstance(way, Step)
        keeps_a_card = isinstance(way.left, int) or isinstance(way.right, int) or trick == "ones-and-zeros"
        # Dividing is the easiest way only of some very hard hands.
        has_easier_way = hand.tricks[0] != trick and trick != "divide"
        has_spare_one = way.right == 1 and way.op in "*/"
        # By strain alone, every hand would make a 1 and none a 0.
        effort = 0 if trick == "ones-and-zeros" else _strain_of(way)
        effort += 3 * max(hand.cards) + 20 * hand.cards.count(1)
        return has_spare_one or (stage == WITH_AIM and not keeps_a_card), has_easier_way, effort

    hands = sorted(pool.with_trick(trick).solvable, key=rank)
    return hands[: min(CHOICE[stage], max(2 * HANDS_A_STAGE, len(hands) * (stage + 2) // (STAGES + 1)))]


def _strain_of(way: Step) -> int:
    def ratio(part: Expression) -> Ratio:
        return value(part).as_integer_ratio()

    return sum(strain(ratio(step.left), step.op, ratio(step.right), ratio(step)) for step in steps(way))
