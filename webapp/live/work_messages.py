"""What the Work tab of a class sends."""

from datetime import date
from typing import Annotated

from msgspec import Meta

from webapp.game.people.classes import Task
from webapp.live.class_messages import AboutClass, RowId
from webapp.store.assignments import MOST_ASSIGNMENTS


class AboutWork(AboutClass):
    pass


class AskWork(AboutWork, tag="class_work"):
    assignment: RowId | None = None  # to report on, in place of the list
    page: RowId | None = None  # of the older work and games, from 0
    is_question = True


class Assign(AboutWork, tag="assign"):
    title: str
    task: Task
    due: date | None = None
    pupils: Annotated[list[str], Meta(min_length=1)] | None = None  # None for the whole class
    needs = "run"

    def __post_init__(self) -> None:
        if self.due and not 2000 <= self.due.year < 2200:
            raise ValueError("`due` is out of range")


class CloseWork(AboutWork, tag="close_work"):
    assignments: Annotated[list[RowId], Meta(max_length=MOST_ASSIGNMENTS)]
    closed: bool = True


class DeleteAssignment(AboutWork, tag="delete_assignment"):
    assignment: RowId


class DeleteGame(AboutWork, tag="delete_game"):
    game: str
