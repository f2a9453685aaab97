"""Whom a register adds to a class, and under what names."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from webapp.game.people import names
from webapp.game.people.classes import LONGEST_NAME, MOST_PUPILS
from webapp.game.people.namesakes import Name, already_there, told_apart
from webapp.game.refusal import Refused
from webapp.sheets.name_columns import Columns, Order
from webapp.sheets.pupil_list import MOST_ROWS, read_register

MOST_COLUMNS, LONGEST_CELL = 200, 40


class ReadRegister(Struct):
    """The last three are what the teacher has tapped and typed, and the last two go by `ListedChild.id`."""

    text: str
    first_names: bool = False
    class_id: str | None = field(default=None, name="class")
    order: Order | None = None
    columns: Annotated[list[Annotated[int, Meta(ge=0)]], Meta(max_length=8)] | None = None
    kept: dict[int, bool] = field(default_factory=dict)
    typed: dict[int, str] = field(default_factory=dict)


class ListedChild(Struct):
    id: int
    row: int
    name: str  # as it will be saved, if it is new
    status: Literal["new", "already_there", "left_out", "bad_name"]
    other_names: list[str]  # where a long name could be split otherwise


class RegisterPreview(Struct):
    rows: list[list[str]]
    heading: int | None
    columns: list[int]  # none while nothing says which hold the names
    order: Order
    children: list[ListedChild]
    room_for: int
    in_doubt: list[str]  # pupils of the class whom several of the children could be

    def named(self, status: str) -> list[str]:
        return [child.name for child in self.children if child.status == status]


def preview(request: ReadRegister, present: Sequence[str]) -> RegisterPreview:
    """`present` are the names that the class has."""
    register = read_register(request.text)
    if len(register.rows) > MOST_ROWS:
        raise Refused("too_many_pupils", most=MOST_PUPILS, count=len(register.rows))
    places, order = register.columns or ([], "first_last")
    if request.order or request.columns is not None:
        places, order = (
            places if request.columns is None else sorted(set(request.columns)),
            request.order or order,
        )
        register = read_register(request.text, Columns(places, order))
    children, wanted = [], {}
    for at, (row, name, is_child) in enumerate(register.entries):
        others = name.other_firsts if request.first_names else []
        children.append(ListedChild(at, row, name.whole[:LONGEST_CELL], "left_out", others))
        if request.kept.get(at, is_child):
            try:
                wanted[at] = _cleaned(Name(request.typed[at]) if at in request.typed else name)
            except Refused:
                children[at].status = "bad_name"
    taken, in_doubt = set(map(names.look, present)), []
    is_new = {at for at in wanted if at in request.typed and names.look(wanted[at].first) not in taken}
    unsure = [at for at in wanted if at not in request.kept and at not in is_new]
    for place, (pupil, is_sure) in already_there([wanted[at] for at in unsure], present).items():
        in_doubt += [] if is_sure else [pupil]
        children[unsure[place]].name, children[unsure[place]].status = pupil, "already_there"
        del wanted[unsure[place]]
    for at, saved in zip(wanted, told_apart([*wanted.values()], present, request.first_names), strict=True):
        children[at].name, children[at].status = saved, "new"
    rows = [[cell[:LONGEST_CELL] for cell in row.cells[:MOST_COLUMNS]] for row in register.rows]
    return RegisterPreview(
        rows, register.heading, places, order, children, MOST_PUPILS - len(present), in_doubt
    )


def _cleaned(name: Name) -> Name:
    last = name.last and names.clean(name.last, LONGEST_NAME)
    return Name(names.clean(name.first, LONGEST_NAME), last)
