"""Reason codes as sentences, in the reader's language."""

from contextlib import suppress

from solver.expression import written
from webapp.game.refusal import Refused
from webapp.game.world import View
from webapp.wording.refusals import explain_refusal
from webapp.wording.verdicts import explain_verdict, working

__all__ = ["error_for", "explain_refusal"]


def error_for(refusal: Refused) -> View:
    """The socket's `error` message."""
    error: View = {"type": "error", "reason": refusal.reason}
    verdict = refusal.details.get("verdict")
    if verdict is None:
        return {**error, "message": explain_refusal(refusal)}
    error["message"] = explain_verdict(verdict, refusal.details["text"], refusal.details["target"])
    if verdict.span:
        error["span"] = verdict.span
    if verdict.reason == "wrong_value":
        error["answer"] = written(verdict.expression)
    if verdict.reason in ("wrong_value", "wrong_cards"):
        with suppress(ZeroDivisionError):
            error["working"] = [line for line in working(verdict.expression)[:5] if len(line) < 40]
    return error
