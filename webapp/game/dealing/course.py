"""A lesson's hands, stage after stage."""

from msgspec import field

from solver.tricks import TRICKS, Trick
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.lesson_hands import first_steps, for_trick
from webapp.game.dealing.lesson_sums import for_pack
from webapp.game.dealing.packs import PACKS
from webapp.game.dealing.setup import Dealing, Setup
from webapp.game.dealing.source import HandSource
from webapp.game.people.lessons import HANDS_A_STAGE, MIXED, PACK_OF, WITH_AIM, WITHOUT_AIM, LessonName
from webapp.game.table.deal import Deal
from webapp.game.world import World


class Course(HandSource, tag="course"):
    """After its last stage, it goes on dealing as in that one."""

    lesson: LessonName
    stage: int = WITH_AIM
    dealt: int = 0  # in this stage
    deck: Deck = field(default_factory=Deck)

    @property
    def setup(self) -> Setup:
        """Its pack's, which says how the cards are drawn and which signs there are."""
        return PACKS[PACK_OF.get(self.lesson, "full")].setup

    @property
    def trick(self) -> Trick | None:
        return next((trick for trick in TRICKS if trick == self.lesson), None)

    @property
    def leads(self) -> bool:
        """Whether it shows the moves, for those who cannot read a hint."""
        return self.lesson == "first-steps" or PACKS[PACK_OF.get(self.lesson, "full")].is_for_infants

    @property
    def gives_aim(self) -> bool:
        return self.stage == WITH_AIM and self.trick is not None

    @property
    def mixes(self) -> bool:
        """The first trick has no earlier one to mix in."""
        return self.stage == MIXED and self.lesson in TRICKS[1:]

    @property
    def asks_for(self) -> Trick | None:
        """The trick that every answer must use for the third star."""
        return None if self.mixes else self.trick

    def deal(self, world: World, aim: int | None = None) -> Deal:
        if self.dealt == HANDS_A_STAGE:
            self.stage, self.dealt = min(self.stage + 1, MIXED), 0
        if self.lesson == "first-steps":
            pool = world.search.pool(Setup(dealing=Dealing(count=2 + self.stage)))
            deal = self.deck.deal_from([first_steps(pool, self.dealt)], world)
        elif self.trick is None:
            self.deck.setup = self.setup
            deal = self.deck.deal_from([for_pack(self.lesson, self.stage)], world)
        else:
            trick = self._next_trick(self.trick, world)
            stage = self.stage if trick == self.lesson else WITHOUT_AIM
            deal = self.deck.deal_from([for_trick(world.search.pool(Setup()), trick, stage)], world, trick)
        self.dealt += 1
        return deal

    def _next_trick(self, own: Trick, world: World) -> Trick:
        is_earlier = self.dealt % 2 == 1 or (self.dealt == 2 and world.random.random() < 0.5)
        return world.random.choice(TRICKS[: TRICKS.index(own)]) if self.mixes and is_earlier else own
