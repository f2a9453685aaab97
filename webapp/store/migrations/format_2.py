"""Format 2: devices, profiles, attempts, matches with lasting seats, and a version on saved JSON."""

import sqlite3
from collections.abc import Callable

from webapp.store.migrations.tools import Json, insert, or_set_aside, read, script, stamped

VERSION = 2
STANDARD_RULES = {"target": 24, "operators": "+-*/", "fractions": True, "negatives": True}
FACES = [
    *("otter", "panda", "falcon", "dolphin", "tiger", "koala", "penguin", "owl", "lion", "lynx"),
    *("robin", "squirrel", "gecko", "toucan", "zebra", "puma", "heron", "badger", "swan", "hedgehog"),
]
VACANT = "vacant-"  # began the key of a seat that nobody held


def migrate(sql: sqlite3.Connection) -> None:
    script("format_2.sql")(sql)
    _copy_games(sql)
    _copy_dailies(sql)
    _copy_rooms(sql)
    for table in ("old_games", "old_dailies", "old_seats", "rooms"):
        sql.execute(f"DROP TABLE {table}")


def _copy_games(sql: sqlite3.Connection) -> None:
    for profile, mode, state, saved_at in sql.execute("SELECT player, mode, state, saved_at FROM old_games"):
        with or_set_aside(sql, profile, mode, state):
            game = read(state)
            CONVERSIONS[mode](game)
            insert(sql, "games", profile=profile, mode=mode, state=stamped(VERSION, game), saved_at=saved_at)


def _copy_dailies(sql: sqlite3.Connection) -> None:
    rows = sql.execute("SELECT id, player, at, day, score, hands FROM old_dailies")
    for row_id, profile, at, day, score, state in rows:
        with or_set_aside(sql, profile, "daily result", state):
            hands = _attempts(read(state))
            totals = {"score": score, "ms": sum(hand["ms"] for hand in hands), "played": len(hands)}
            blob = stamped(VERSION, hands)
            insert(sql, "dailies", id=row_id, profile=profile, at=at, day=day, **totals, hands=blob)


def _copy_rooms(sql: sqlite3.Connection) -> None:
    """Their rounds become no attempts: format 1 promised that a room's answers go with the room."""
    trial_seats = set()
    rows = sql.execute("SELECT id, code, host, phase, rounds, at, saved_at, state FROM rooms ORDER BY rowid")
    for room_id, code, host, phase, rounds, at, saved_at, state in rows:
        with or_set_aside(sql, host, "room", state):
            room = _room(read(state), at)
            row = {"id": room_id, "mode": "room", "code": code, "played_under": room["code"], "owner": host}
            row |= {"phase": phase, "rounds": rounds, "played_at": at, "used_at": at, "saved_at": saved_at}
            insert(sql, "matches", **row, state=stamped(VERSION, room))
            if not room["options"]["host_plays"]:
                trial_seats.add((room_id, host))
    rows = sql.execute("SELECT room, player, state FROM old_seats WHERE room IN (SELECT id FROM matches)")
    for room_id, player, state in rows:
        with or_set_aside(sql, player, "seat", state):
            seat = _seat(read(state), None if player.startswith(VACANT) else player)
            seat["is_trial"] = (room_id, player) in trial_seats
            blob = stamped(VERSION, seat)
            insert(sql, "seats", match_id=room_id, id=seat["id"], holder=seat["holder"], state=blob)


def _attempts(hands: list[Json]) -> list[Json]:
    return [{**hand, "mistake": None} for hand in hands]


def _table(table: Json | None) -> Json | None:
    if table is None:
        return None
    hint = table["hint"] and {**table["hint"], "idea": None}
    return {**table, "deal": _deal(table["deal"]), "hint": hint, "mistakes": []}


def _deal(deal: Json) -> Json:
    return {**deal, "trick": None}


def _setup(setup: Json) -> Json:
    return {**setup, "dealing": {**setup["dealing"], "trick": None}}


def _deck(dealer: Json, setup: Json, prefers_many_ways: bool = False) -> Json:
    return {"kind": "deck", "setup": _setup(setup), "prefers_many_ways": prefers_many_ways, **dealer}


def _class_source(game: Json, setup: Json, dealt: int) -> Json:
    dealer, hands = game.pop("dealer"), game.pop("own_hands")
    if hands:
        return {"kind": "list", "hands": hands, "rules": setup["rules"], "dealt": dealt}
    return _deck(dealer, setup, prefers_many_ways=True)


def _practice(game: Json) -> None:
    game["table"] = _table(game["table"])
    game["source"] = {
        "kind": "coach",
        "deck": _deck(game.pop("dealer"), game.pop("setup")),
        "reaches_down": False,
        **game.pop("coach"),
        "is_reviewing": game.pop("is_reviewing"),
        "comeback": sorted(game["table"]["deal"]["cards"]) if game.pop("is_comeback") else None,
    }
    del game["source"]["skill"]  # it is estimated anew from the history


def _race(game: Json, source: Json) -> None:
    game.update(source=source, table=_table(game["table"]), hands=_attempts(game["hands"]))


def _sprint(game: Json) -> None:
    _race(game, _deck(game.pop("dealer"), game["setup"]))
    game.update(setup=_setup(game["setup"]), next_setup=_setup(game["next_setup"]))


def _daily(game: Json) -> None:
    coming = [deal["cards"] for deal in game.pop("coming")]
    _race(game, {"kind": "list", "hands": coming, "rules": STANDARD_RULES, "dealt": 0})


def _projector(game: Json) -> None:
    game["source"] = _class_source(game, game["setup"], dealt=game["slides"][-1]["number"])
    game["setup"] = _setup(game["setup"])
    for slide in game["slides"]:
        slide.update(table=_table(slide["table"]), was_timing=False, gives_aim=False)


def _room(room: Json, at: int) -> Json:
    del room["fastest"]
    dealt = len(room["rounds"]) + room.pop("skipped")
    room["source"] = _class_source(room, room["options"]["setup"], dealt)
    room["options"]["setup"], room["rounds"] = _setup(room["options"]["setup"]), [*map(_deal, room["rounds"])]
    room["owner"], room["solved_by_leavers"], room["events"] = room.pop("host"), room.pop("solved_on"), []
    room["options"]["auto_next"] = room["is_held"] = False
    room["options"].update(title="", by_group=False, teams=0, tournament=False, claims=False)
    room.update(class_id=None, roll=[], group_hands={})
    room.update(played_at=at, notes_absence=False, overruled=[], door={"removed": [], "waiting": []})
    for player in room.pop("removed"):
        if not player.startswith(VACANT) and player != room["owner"]:
            room["seats_made"] += 1  # its seat was not kept, so it gets a new one, named by its number
            seat = {"id": room["seats_made"], "name": f"#{room['seats_made']}", "holder": player, "rev": 0}
            seat.update(face=FACES[0], is_name_fixed=False, is_trial=False, sits_out=None)
            seat.update(pupil=None, group=None, partners=[], table=None, results={})
            room["door"]["removed"].append(seat)
    return room


def _seat(seat: Json, holder: str | None) -> Json:
    seat.update(id=seat.pop("number"), holder=holder, pupil=None, group=None, partners=[])
    seat["table"] = _table(seat["table"])
    named = (face for face in FACES if face in seat["name"].lower().split())
    seat["face"] = next(named, FACES[seat["id"] % len(FACES)])
    for result in seat["results"].values():
        if mistakes := result.pop("mistakes", None):
            result["mistakes"] = [
                {"reason": "wrong_value", "text": text, "value": value} for value, text in mistakes.items()
            ]
    if table := seat["table"]:
        table["mistakes"] = seat["results"].get(table["deal"]["name"], {}).get("mistakes", [])
    return seat


CONVERSIONS: dict[str, Callable[[Json], None]] = {
    "practice": _practice,
    "sprint": _sprint,
    "daily": _daily,
    "projector": _projector,
}
