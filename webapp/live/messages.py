"""Socket messages, to and from JSON. Those that play a game are declared with their modes."""

import operator
from collections.abc import Iterable
from datetime import date
from functools import reduce
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from solver import Rules
from solver.rules import Written
from webapp.game.dealing.setup import MOST_CARDS, PackName, Setup
from webapp.game.intents import Intent, Start, UtcOffset
from webapp.game.match.messages import Join
from webapp.game.modes import OPENED_BY
from webapp.game.modes.sprint import Seconds
from webapp.game.people.faces import Face
from webapp.game.refusal import Refused
from webapp.game.reply import Reply
from webapp.live import class_messages, pupils_messages, today_messages, work_messages  # noqa: F401  (requests)
from webapp.live.request import Request as Request
from webapp.store.saved_lists import SavedList


class ReadList(Request, tag="hand_list"):
    text: str
    rules: Rules = Rules()
    cards: Annotated[int, Meta(ge=2, le=MOST_CARDS)] | None = 4
    columns: Annotated[tuple[Annotated[int, Meta(ge=0)], ...], Meta(max_length=MOST_CARDS)] | None = None
    own_targets: bool = False  # a line may name its own, as in 3 4 5 = 12
    is_question = True


class CountWays(Request, tag="count_ways"):
    """A few at a time, so that a page can show how far it has got."""

    hands: Annotated[list[list[Written]], Meta(max_length=20)]
    rules: Rules = Rules()
    is_question = True


class KeepLists(Request, tag="lists"):
    save: SavedList | None = None
    replaces: bool = False
    delete: str | None = None


class AskFacts(Request, tag="facts"):
    utc_offset_minutes: UtcOffset = 0
    pack: PackName | None = None  # says which daily, here and in the next three
    is_question = True


class AskDailies(Request, tag="dailies"):
    utc_offset_minutes: UtcOffset = 0
    pack: PackName | None = None
    is_question = True


class AskPastDaily(Request, tag="past_daily"):
    day: date
    utc_offset_minutes: UtcOffset = 0
    pack: PackName | None = None
    is_question = True


class AskDailyFamily(Request, tag="daily_family"):
    day: date
    pack: PackName | None = None
    is_question = True


class AskSprintFamily(Request, tag="sprint_family"):
    seconds: Seconds
    setup: Setup = Setup()
    is_question = True


class AskProgress(Request, tag="progress"):
    utc_offset_minutes: UtcOffset = 0
    is_question = True


class AskEarned(Request, tag="earned"):
    since: Annotated[int, Meta(ge=0, le=2**53)]  # the last reply's `latest`, whose moments have been seen
    is_question = True


class ChooseBack(Request, tag="card_back"):
    page: int | None  # of the album; None for the usual back
    utc_offset_minutes: UtcOffset = 0


class Erase(Request, tag="erase"):
    utc_offset_minutes: UtcOffset = 0


class AskRivals(Request, tag="rivals"):
    is_question = True


class SendChallenge(Request, tag="challenge"):
    game: str  # the mode whose finished run it is
    about: str | None = None  # which of its games, if not the one that was played last


class AskLessons(Request, tag="lessons"):
    is_question = True


class ListRooms(Request, tag="rooms"):
    delete: str | None = None


class AskSeats(Request, tag="seats"):
    game: str
    is_question = True


class WhoPlayed(Request, tag="who_played"):
    """Say whose a seat's hands were, from a round on."""

    game: str
    seat: int
    to: Literal["pupil", "seat", "guest", "nobody"]
    number: int = 0  # of that pupil or that seat
    from_round: Annotated[int, Meta(ge=1, le=10_000)] = 1


class Solve(Request, tag="solve"):
    cards: str | None = None
    rules: Rules = Rules()
    is_question = True


class AskChoices(Request, tag="options"):
    setup: Setup
    is_question = True


class Ping(Request, tag="ping"):
    """Lets a page tell a quiet socket from a dead one."""

    is_question = True


class AboutProfiles(Request):
    """It needs to know the device, and may change its profile."""


class AskProfile(AboutProfiles, tag="profile"):
    is_question = True


class EditProfile(AboutProfiles, tag="edit_profile"):
    name: str | None = None
    face: Face | None = None


class ChooseSetup(AboutProfiles, tag="choose_setup"):
    """The active profile's own pack and level."""

    setup: Setup
    if_unchosen: bool = False  # for one that a browser had kept


class ReplaceKey(AboutProfiles, tag="replace_key"):
    pass


class AskKeyOwner(AboutProfiles, tag="key_owner"):
    key: str
    is_question = True


class ListProfiles(AboutProfiles, tag="profiles"):
    is_question = True


class AddProfile(AboutProfiles, tag="add_profile"):
    name: str | None = None
    face: Face | None = None


class SwitchProfile(AboutProfiles, tag="switch_profile"):
    profile: str


class RemoveProfile(AboutProfiles, tag="remove_profile"):
    """From this device only."""

    profile: str


class BringProgress(AboutProfiles, tag="bring_progress"):
    """Into the active pupil's place, from another of the device's profiles, which is then no more."""

    profile: str


class _Envelope(Struct):
    type: Raw = Raw(b"null")
    id: Raw = Raw()


def _decoder(kinds: Iterable[type[Struct]]) -> msgspec.json.Decoder[Struct]:
    union: Any = reduce(operator.or_, kinds)
    return msgspec.json.Decoder(union)


def leaves(kind: type[Struct]) -> list[type[Struct]]:
    """The subclasses that are sent: the others only share fields."""
    return [leaf for child in kind.__subclasses__() for leaf in leaves(child)] or [kind]


INTENTS = leaves(Intent)
MESSAGES: list[type[Struct]] = [*OPENED_BY, Join, *leaves(Request), *INTENTS]

_envelopes = msgspec.json.Decoder(_Envelope)
_starts = _decoder(kind for kind in MESSAGES if issubclass(kind, Start))  # told apart by `mode`
_others = _decoder(kind for kind in MESSAGES if not issubclass(kind, Start))
_encoder = msgspec.json.Encoder()


def envelope_of(frame: str) -> _Envelope:
    try:
        return _envelopes.decode(frame)
    except (msgspec.DecodeError, RecursionError) as fault:
        raise _unreadable(fault) from None


def decode(frame: str, envelope: _Envelope | None = None) -> Struct:
    try:
        is_start = msgspec.json.decode((envelope or envelope_of(frame)).type) == "start"
        return (_starts if is_start else _others).decode(frame)
    except (msgspec.DecodeError, RecursionError) as fault:
        raise _unreadable(fault) from None


def _unreadable(fault: Exception) -> Refused:
    return Refused("bad_message", fault=str(fault)[:200])


def is_ping(frame: str) -> bool:
    try:
        return isinstance(decode(frame), Ping)
    except Refused:
        return False


def encode(reply: Reply) -> str:
    return _encoder.encode(reply).decode()
