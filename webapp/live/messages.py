"""Socket messages, to and from JSON. Those that play a game are declared with their modes."""

import operator
from collections.abc import Iterable
from functools import reduce
from typing import Any

import msgspec
from msgspec import UNSET, Raw, Struct

from solver import Rules
from webapp.game.dealing.setup import Setup
from webapp.game.intents import Intent, Start, UtcOffset
from webapp.game.match.match import Join
from webapp.game.modes import OPENED_BY
from webapp.game.refusal import Refused
from webapp.game.reply import Reply


class Request(Struct, tag_field="type", kw_only=True):
    """A message that is about no game."""


class ReadList(Request, tag="hand_list"):
    text: str
    rules: Rules = Rules()


class AskProgress(Request, tag="progress"):
    utc_offset_minutes: UtcOffset = 0


class Erase(Request, tag="erase"):
    pass


class ListRooms(Request, tag="rooms"):
    delete: str | None = None


class Solve(Request, tag="solve"):
    cards: str | None = None
    rules: Rules = Rules()


class AskChoices(Request, tag="options"):
    setup: Setup


class Ping(Request, tag="ping"):
    """Lets a page tell a quiet socket from a dead one."""


class _Envelope(Struct):
    type: Raw = Raw(b"null")
    id: Raw = Raw()


def _decoder(kinds: Iterable[type[Struct]]) -> msgspec.json.Decoder[Struct]:
    union: Any = reduce(operator.or_, kinds)
    return msgspec.json.Decoder(union)


INTENTS = Intent.__subclasses__()
MESSAGES: list[type[Struct]] = [*OPENED_BY, Join, *Request.__subclasses__(), *INTENTS]

_envelopes = msgspec.json.Decoder(_Envelope)
_starts = _decoder(kind for kind in MESSAGES if issubclass(kind, Start))  # told apart by `mode`
_others = _decoder(kind for kind in MESSAGES if not issubclass(kind, Start))
_encoder = msgspec.json.Encoder()


def id_of(frame: str) -> object:
    """The `re` for the reply, which even a malformed message is owed."""
    try:
        return _envelopes.decode(frame).id or UNSET
    except (msgspec.DecodeError, RecursionError):
        return UNSET


def decode(frame: str) -> Struct:
    try:
        is_start = msgspec.json.decode(_envelopes.decode(frame).type) == "start"
        return (_starts if is_start else _others).decode(frame)
    except (msgspec.DecodeError, RecursionError) as fault:
        raise Refused("bad_message", fault=str(fault)[:200]) from None


def encode(reply: Reply) -> str:
    return _encoder.encode(reply).decode()
