"""What teachers send about their classes."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, field

from webapp.game.dealing.setup import PackName
from webapp.game.people.classes import MOST_CLASSES, MOST_PUPILS, Group
from webapp.live.request import Request
from webapp.store.access import Action

RowId = Annotated[int, Meta(ge=0, lt=2**62)]


class ForTeachers(Request):
    pass


class ListClasses(ForTeachers, tag="classes"):
    week: Literal["this", "last"] | None = None  # to have each class's figures for it
    is_question = True


class NewClass(ForTeachers, tag="new_class"):
    name: str
    pupils: str = ""  # a register
    first_names: bool = False
    names: list[str] | None = None  # in place of those two, as a preview has settled them
    time_zone: Annotated[str, Meta(max_length=64)] | None = None  # like Europe/Madrid; None for the server's
    pack: PackName = "full"


class ReadInvitation(ForTeachers, tag="invitation"):
    invitation: str
    is_question = True


class AcceptInvitation(ForTeachers, tag="accept_invitation"):
    invitation: str
    own_name: str | None = None  # what colleagues will see


class AboutDeleted(ForTeachers):
    """Each is answered with the classes and pupils that she can then bring back."""


class ListDeleted(AboutDeleted, tag="deleted"):
    is_question = True


class Undelete(AboutDeleted, tag="undelete"):
    which: str  # a class or a pupil


class DeleteForGood(AboutDeleted, tag="delete_for_good"):
    which: str


class AboutClass(ForTeachers):
    """Only from one of its teachers. Most are answered with the class as it then stands."""

    class_id: str = field(name="class")
    needs: ClassVar[Action] = "teach"


class OpenClass(AboutClass, tag="class"):
    is_question = True


class RenameClass(AboutClass, tag="rename_class"):
    name: str


class ChoosePack(AboutClass, tag="class_pack"):
    pack: PackName
    for_all: bool = False  # pupils who are on another come back to it too


class DeleteClass(AboutClass, tag="delete_class"):
    for_good: bool = False  # otherwise it can be brought back for a while
    needs = "manage"


class PutAway(AboutClass, tag="put_away_class"):
    needs = "manage"


class BringBack(AboutClass, tag="bring_back_class"):
    needs = "manage"


class AddPupils(AboutClass, tag="add_pupils"):
    needs = "run"
    pupils: str = ""  # these three are as for a new class
    first_names: bool = False
    names: list[str] | None = None


class EditPupil(AboutClass, tag="edit_pupil"):
    pupil: str
    name: str | None = None
    group: Group | Literal["suggested"] | None = None
    pack: PackName | None = None  # the class's own has her follow the class again
    move_to: str | None = None  # another class of the same teacher
    new_card: bool = False


class MovePupils(AboutClass, tag="move_pupils"):
    pupils: Annotated[list[str], Meta(min_length=1, max_length=MOST_PUPILS)]
    move_to: str | None = None  # another class of the same teacher
    new_class: str = ""  # or else the name of one to make, with this one's pack
    needs = "manage"


class ReplaceCards(AboutClass, tag="replace_cards"):
    pass


class DeletePupil(AboutClass, tag="delete_pupil"):
    pupil: str
    for_good: bool = False
    needs = "manage"


class InviteColleague(AboutClass, tag="invite_colleague"):
    also: Annotated[tuple[str, ...], Meta(max_length=MOST_CLASSES)] = ()  # more classes of the same owner
    own_name: str | None = None
    needs = "manage"


class RemoveColleague(AboutClass, tag="remove_colleague"):
    teacher: str
    needs = "manage"


class HandOver(AboutClass, tag="hand_over"):
    teacher: str
    needs = "manage"


class LeaveClass(AboutClass, tag="leave_class"):
    pass
