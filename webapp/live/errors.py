"""The socket's `error` message."""

from contextlib import suppress
from typing import get_args

from msgspec import UNSET, UnsetType

from solver.expression import written
from webapp.game.refusal import PassingReason, Reason, Refused, WrongAnswer
from webapp.game.reply import Reply
from webapp.game.table.mistakes import is_unfinished
from webapp.wording.refusals import explain_refusal
from webapp.wording.verdicts import working


class Refusal(Reply, tag="error"):
    reason: Reason
    message: str
    retry: bool | UnsetType = UNSET  # the trouble is passing
    detail: str | UnsetType = UNSET  # for programs: what was wrong with a message, in the decoder's words
    span: tuple[int, int] | UnsetType = UNSET  # the part of an answer that is at fault
    answer: str | UnsetType = UNSET  # one that came to another number, as the game prints it
    working: list[str] | UnsetType = UNSET
    unfinished: bool | UnsetType = UNSET  # the steps so far are right


def error_for(refusal: Refused) -> Refusal:
    error = Refusal(refusal.reason, explain_refusal(refusal))
    if refusal.reason in get_args(PassingReason):
        error.retry = True
    if refusal.reason == "bad_message":
        error.detail = str(refusal.details["fault"])
    if isinstance(refusal, WrongAnswer):
        error.span = refusal.verdict.span or UNSET
        error.unfinished = is_unfinished(refusal.verdict) or UNSET
        expression = refusal.verdict.expression
        if expression is not None and refusal.reason == "wrong_value":
            error.answer = written(expression)
        if expression is not None and refusal.reason in ("wrong_value", "wrong_cards"):
            with suppress(ZeroDivisionError):
                error.working = [line for line in working(expression)[:5] if len(line) < 40]
    return error
