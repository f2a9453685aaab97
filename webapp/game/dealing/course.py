"""A lesson's hands, stage after stage."""

from msgspec import field

from solver.tricks import TRICKS, Trick
from webapp.game.dealing.deck import Deck
from webapp.game.dealing.lesson_hands import first_steps, for_trick
from webapp.game.dealing.setup import Dealing, Setup
from webapp.game.dealing.source import HandSource
from webapp.game.people.lessons import HANDS_A_STAGE, MIXED, WITH_AIM, WITHOUT_AIM, LessonName
from webapp.game.table.deal import Deal
from webapp.game.world import World


class Course(HandSource, tag="course"):
    """After its last stage, it goes on dealing as in that one."""

    lesson: LessonName
    stage: int = WITH_AIM
    dealt: int = 0  # in this stage
    deck: Deck = field(default_factory=Deck)

    @property
    def gives_aim(self) -> bool:
        return self.stage == WITH_AIM and self.lesson != "first-steps"

    @property
    def mixes(self) -> bool:
        """The first trick has no earlier one to mix in."""
        return self.stage == MIXED and self.lesson in TRICKS[1:]

    @property
    def asks_for(self) -> Trick | None:
        """The trick that every answer must use for the third star."""
        return None if self.lesson == "first-steps" or self.mixes else self.lesson

    def deal(self, world: World, aim: int | None = None) -> Deal:
        if self.dealt == HANDS_A_STAGE:
            self.stage, self.dealt = min(self.stage + 1, MIXED), 0
        if self.lesson == "first-steps":
            pool = world.search.pool(Setup(dealing=Dealing(count=2 + self.stage)))
            deal = self.deck.deal_from([first_steps(pool, self.dealt)], world)
        else:
            trick = self._trick(self.lesson, world)
            stage = self.stage if trick == self.lesson else WITHOUT_AIM
            deal = self.deck.deal_from([for_trick(world.search.pool(Setup()), trick, stage)], world, trick)
        self.dealt += 1
        return deal

    def _trick(self, own: Trick, world: World) -> Trick:
        is_earlier = self.dealt % 2 == 1 or (self.dealt == 2 and world.random.random() < 0.5)
        return world.random.choice(TRICKS[: TRICKS.index(own)]) if self.mixes and is_earlier else own
