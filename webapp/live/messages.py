"""Socket messages, to and from JSON."""

import operator
from functools import reduce
from typing import Any

import msgspec
from msgspec import Raw, Struct

from solver import Rules
from webapp.game.intents import Intent, Start, UtcOffset
from webapp.game.refusal import Refused
from webapp.game.room.options import Options as RoomOptions
from webapp.game.setup import Setup


class Request(Struct, tag_field="type", kw_only=True):
    """A message that is not a play in the open game."""


class HandList(Request, tag="hand_list"):
    text: str
    rules: Rules = Rules()


class Progress(Request, tag="progress"):
    utc_offset_minutes: UtcOffset = 0


class Erase(Request, tag="erase"):
    pass


class Host(RoomOptions, tag_field="type", tag="host", kw_only=True):
    code: str | None = None


class Join(Request, tag="join"):
    code: str
    resume: bool = False  # after a lost connection: take no new seat


class Rooms(Request, tag="rooms"):
    delete: str | None = None


class Solve(Request, tag="solve"):
    cards: str | None = None
    rules: Rules = Rules()


class Options(Request, tag="options"):
    setup: Setup


class Ping(Request, tag="ping"):
    """Lets a page tell a quiet socket from a dead one."""


class _Envelope(Struct):
    id: Raw = Raw()


Message = Start | Host | Request | Intent

_envelopes = msgspec.json.Decoder(_Envelope)
_messages: msgspec.json.Decoder[Any] = msgspec.json.Decoder(
    reduce(operator.or_, [Start, Host, *Request.__subclasses__(), *Intent.__subclasses__()])
)
_encoder = msgspec.json.Encoder()


def echo_of(frame: str) -> dict[str, Raw]:
    """The `re` field for the reply, which even a malformed message is owed."""
    try:
        message_id = _envelopes.decode(frame).id
    except (msgspec.DecodeError, RecursionError):
        return {}
    return {"re": message_id} if message_id else {}


def decode(frame: str) -> Message:
    try:
        message: Message = _messages.decode(frame)
    except (msgspec.DecodeError, RecursionError) as fault:
        raise Refused("bad_message", fault=str(fault)[:200]) from None
    return message


def encode(message: dict[str, Any]) -> str:
    return _encoder.encode(message).decode()
