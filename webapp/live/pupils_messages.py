"""What the Pupils tab of a class sends."""

from typing import Annotated, Literal

from msgspec import Meta

from webapp.game.people.attempts import MistakeKind
from webapp.live.class_messages import AboutClass

# Figures for 7 days, for 28 or for all play; each week's; or each trick's.
Columns = Literal["week", "month", "all", "weeks", "tricks"]
Only = Literal["missed", MistakeKind]


class AboutPupils(AboutClass):
    pass


class AskPupils(AboutPupils, tag="class_pupils"):
    show: Columns = "month"
    earlier: Annotated[int, Meta(ge=0)] = 0  # pages of weeks, back from the latest
    is_question = True


class AskPupil(AboutPupils, tag="class_pupil"):
    pupil: str
    only: Only | None = None  # which of her hands
    most: Annotated[int, Meta(ge=1)] = 12
    is_question = True
