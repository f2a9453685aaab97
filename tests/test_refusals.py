"""Every way of saying no has a sentence."""

import ast
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

from solver import Verdict
from webapp.game.refusal import AnswerReason, Reason, Refused
from webapp.game.table.deal import BAD_HAND_REASONS
from webapp.live.errors import error_for
from webapp.wording.refusals import SENTENCES
from webapp.wording.verdicts import explain_verdict

ROOT = Path(__file__).parents[1]


def calls(package, name):
    """Each code that is passed first to `name`, with the keywords beside it."""
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == name:
                code = node.args[0]
                for each in [code.body, code.orelse] if isinstance(code, ast.IfExp) else [code]:
                    if isinstance(each, ast.Constant):
                        yield each.value, {keyword.arg for keyword in node.keywords}


def test_every_reason_has_a_sentence_and_no_sentence_is_spare():
    assert {*SENTENCES, *get_args(AnswerReason)} == set(get_args(Reason))


def test_every_refusal_fills_the_gaps_of_its_sentence():
    refusals = list(calls("webapp", "Refused"))
    refusals += [(reason, {"part"}) for reason in BAD_HAND_REASONS.values()]
    assert {reason for reason, _ in refusals} == set(SENTENCES)
    for reason, details in refusals:
        gaps = {gap for _, gap, _, _ in Formatter().parse(str(SENTENCES[reason])) if gap}
        assert gaps <= details, reason


def test_every_verdict_is_a_reason():
    assert {reason for reason, _ in calls("solver", "Verdict")} == {"ok", *get_args(AnswerReason)}


@pytest.mark.parametrize("cause", sorted({cause for cause, _ in calls("solver", "Unreadable")}))
def test_every_slip_in_typing_has_a_sentence(cause):
    assert explain_verdict(Verdict("syntax", cause=cause, span=(0, 1)), "x", 24)


@pytest.mark.parametrize("refusal", [Refused("unheard_of"), Refused("room_full")])
def test_a_refusal_without_its_sentence_still_gets_a_reply(refusal, caplog):
    assert "Something went wrong" in error_for(refusal).message
    assert refusal.reason in caplog.text
