"""Format 3's rooms: the games of one code share their seats, and the seats' results become attempts."""

import sqlite3
from itertools import groupby
from typing import Any
from zlib import crc32

import msgspec

from solver import Rules
from webapp.store import profiles
from webapp.store.migrations.tools import Json, insert, or_set_aside, read, stamped, text_of
from webapp.store.setup_keys import key_of

_RECORDED = """SELECT id FROM history WHERE profile = :profile AND cards = :cards AND rules = :rules
    AND answer IS :answer AND mode = :mode AND at >= :at AND match IS NULL ORDER BY id LIMIT 1"""


def copy(sql: sqlite3.Connection) -> None:
    query = """SELECT owner, played_under, id, mode, code, class, title, used_at, saved_at, state
        FROM old_matches ORDER BY owner, played_under, code IS NOT NULL, rowid"""
    for (owner, under), rows in groupby(sql.execute(query).fetchall(), lambda row: row[:2]):
        room, games = _Room(sql), list(rows)
        for number, (_, _, _, mode, *_, title, _, saved_at, state) in enumerate(games, 1):
            with or_set_aside(sql, owner, mode, state):
                room.add_game(games[0][2], number, mode, read(state)["state"], title, saved_at)
        code, class_id, _, used_at = games[-1][4:8]
        slot, _, is_made_up = under.partition(" ")
        if room.rival:
            slot = f"computer {room.rival}"
        where = {"code": None, "slot": slot} if is_made_up else {"code": code, "slot": None}
        where |= {"class": class_id, "owner": None if class_id else owner, "used_at": used_at}
        room.save(games[0][2], where)


def _mark_of(holder: str | None) -> int:
    return crc32(holder.encode()) if holder else 0


def _sparse(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value}


class _Room:
    def __init__(self, sql: sqlite3.Connection) -> None:
        self.sql = sql
        self.seats: dict[int, Json] = {}
        self.partners: dict[tuple[str | None, str], int] = {}  # numbered below zero until the room is saved
        self.attempts: list[tuple[Json, str | None, bool]] = []  # with whose it was, and whether it is new
        self.seats_made = 0
        self.rival: int | None = None  # the computer's character in the latest game

    def add_game(self, room: str, number: int, mode: str, game: Json, title: str, saved_at: int) -> None:
        door, stored = game.get("door", {}), []
        query = "SELECT holder, state, saved_at FROM old_seats WHERE match_id = ? ORDER BY id"
        for holder, state, moved_at in self.sql.execute(query, (game["id"],)).fetchall():
            with or_set_aside(self.sql, holder, "seat", state):
                stored.append((read(state)["state"], None))
                saved_at = max(saved_at, moved_at)
        head = {name: game[name] for name in ("clock", "rev", "id", "source", "played_at", "phase", "rounds")}
        head |= {"number": number, **(_duel(game, stored) if mode == "versus" else _room(mode, game))}
        self.rival = game.get("opponent")
        for seat in self.seats.values():
            seat.update(holder=None, door=None, go=None, partners=[])
        for old, why in stored + [(each, name) for name in door for each in door[name]]:
            with or_set_aside(self.sql, old.get("holder"), "seat", msgspec.json.encode(old)):
                self._add_seat(old, why, number, mode, game)
        self.seats_made = max(self.seats_made, game["seats_made"])
        row = {"id": game["id"], "room": room, "number": number, "mode": mode, "title": title}
        row |= {"phase": game["phase"], "rounds": len(game["rounds"]) - (game["phase"] == "round")}
        row |= {"played_at": game["played_at"], "saved_at": saved_at}
        insert(self.sql, "matches", **row, state=stamped(3, head))

    def _add_seat(self, old: Json, door: str | None, number: int, mode: str, game: Json) -> None:
        before, pupil = self.seats.get(old["id"], {}), old["pupil"]
        seat = {name: old[name] for name in ("id", "face", "holder", "is_name_fixed", "group", "rev")}
        seat["who"] = pupil or old["holder"] or before.get("who")
        seat["role"] = "pupil" if pupil else "trial" if old["is_trial"] else "guest"
        seat["alias"] = None if pupil or (mode == "versus" and old["holder"]) else old["name"]
        seat["games"], seat["removed_from"] = before.get("games", []), before.get("removed_from")
        if door is None:
            seat["games"] = [*seat["games"], *filter(None, [seat["removed_from"]]), number]
            seat["removed_from"] = None
        elif old["results"]:
            seat["removed_from"] = number
        seat.update(door=door, go=_go(old, game), partners=list(map(self._partner, old["partners"])))
        for at, deal in enumerate(game["rounds"]):
            self._add_attempts(old, at, mode, game, _hand_for(old, deal, game))
        self.seats[old["id"]] = seat

    def _partner(self, partner: Json) -> int:
        key = (partner["pupil"], "" if partner["pupil"] else partner["name"])
        return self.partners.setdefault(key, -1 - len(self.partners))

    def _add_attempts(self, old: Json, at: int, mode: str, game: Json, deal: Json) -> None:
        result = old["results"].get(deal["name"], None if game["notes_absence"] else {})
        is_in_play = game["phase"] == "round" and at == len(game["rounds"]) - 1
        if result is None or (is_in_play and not (result.get("found") or result.get("passed"))):
            return
        found, partners = result.get("found", {}), result.get("partners", [])
        joined_ms = result.get("joined_ms", 0)
        has_passed = result.get("passed") and not (result.get("claim") or {}).get("is_false")
        won = "helped" if result.get("hints") or partners else "unaided"
        row = {
            "at": game["played_at"],
            "mode": "shared" if partners else mode,
            "cards": text_of(sorted(deal["cards"])),
            "rules": key_of(msgspec.convert(deal["rules"], Rules)),
            "level": deal["level"],
            "ms": max(0, (result.get("ms") or result.get("passed_ms") or 0) - joined_ms),
            "ending": won if found else "gave_up" if has_passed else "too_late",
            "answer": next(iter(found.values()), None),
            "solution": next(iter(deal["ways"]), ""),
            "hints": result.get("hints", 0),
            "mistakes": text_of(result.get("mistakes", [])),
            "match": game["id"],
            "deal": deal["name"],
            "ways": text_of(found),
            "joined_ms": joined_ms,
            "place": _place(old["id"], at, game),
            "played_on": _mark_of(old["holder"]),
        }
        who, is_new = old["pupil"] or old["holder"], is_in_play and bool(deal["ways"])
        profile = who if game["notes_absence"] or is_new else None
        self.attempts.append(({**row, "seat": old["id"]}, profile, is_new))
        for each in partners:
            shared = {**row, "seat": self._partner(each), "shared_with": old["id"]}
            self.attempts.append((shared, each["pupil"], is_new))

    def save(self, room: str, row: Json) -> None:
        ids = {}
        for (pupil, name), stand_in in self.partners.items():
            own = [seat for seat in self.seats.values() if seat["role"] == "pupil" and seat["who"] == pupil]
            if not own:
                self.seats_made += 1
                own = [{"id": self.seats_made, "face": "otter", "role": "pupil" if pupil else "partner"}]
                own[0].update(who=pupil, alias=name, is_name_fixed=bool(pupil), games=[], partners=[])
            ids[stand_in], self.seats[own[-1]["id"]] = own[-1]["id"], own[-1]
        insert(self.sql, "rooms", id=room, seats_made=self.seats_made, **row)
        for seat in self.seats.values():
            seat["partners"] = [ids[each] for each in seat["partners"]]
            columns = {"who": seat.pop("who"), "holder": seat.pop("holder", None)}
            columns["games"] = text_of(seat.pop("games"))
            if columns["holder"]:  # one who was removed may have left nothing else
                profiles.keep(self.sql, columns["holder"])
            insert(self.sql, "seats", room=room, id=seat["id"], **columns, state=stamped(3, _sparse(seat)))
        for attempt, profile, is_new in self.attempts:
            attempt["seat"] = ids.get(attempt["seat"], attempt["seat"])
            self._save_attempt(attempt, profile, is_new)

    def _save_attempt(self, row: Json, profile: str | None, is_new: bool) -> None:
        """A round that had ended is in its player's history already, if it ever will be."""
        key = "SELECT 1 FROM attempts WHERE match = :match AND deal = :deal AND seat = :seat"
        if self.sql.execute(key, row).fetchone():
            return
        if not is_new and (recorded := self.sql.execute(_RECORDED, {**row, "profile": profile}).fetchone()):
            changes = ", ".join(f"{name} = :{name}" for name in row.keys() - {"at", "ms"})
            self.sql.execute(f"UPDATE attempts SET {changes} WHERE id = :id", {**row, "id": recorded[0]})
            return
        query = "SELECT predicted(:cards, :rules), trick_in(coalesce(:answer, :solution))"
        predicted, trick = self.sql.execute(query, row).fetchone()
        counts = bool(is_new and profile)
        insert(self.sql, "attempts", **row, profile=profile, counts=counts, predicted=predicted, trick=trick)


def _hand_for(seat: Json, deal: Json, game: Json) -> Any:
    return game.get("group_hands", {}).get(deal["name"], {}).get(seat["group"] or "core", deal)


def _place(seat: int, round_number: int, game: Json) -> Any:
    stages = [stage for stage in game.get("stages", []) if stage["first"] <= round_number]
    tables = (at for stage in stages[-1:] for at, table in enumerate(stage["tables"]) if seat in table)
    return next(tables, game.get("team_of", {}).get(str(seat)))


def _go(seat: Json, game: Json) -> Json | None:
    if not game["rounds"]:
        return None
    deal = _hand_for(seat, game["rounds"][-1], game)
    result, table = seat["results"].get(deal["name"]), seat["table"]
    sits_out = seat["sits_out"] == deal["name"]
    if result is None and not sits_out:
        return None
    result = result or {}
    if not table or table["deal"]["name"] != deal["name"]:
        table = {"deal": deal, "plays": [], "way": None, "is_repeat": False, "hint": None, "last_aim": None}
        table.update(found=result.get("found", {}), hints_taken=result.get("hints", 0), saw_solution=False)
        table.update(mistakes=result.get("mistakes", []))
    claim = result.get("claim") and {**result["claim"], "answer": None}
    more = {"joined_ms": result.get("joined_ms"), "sits_out": sits_out, "claim": claim}
    return {"table": table, **_sparse(more)}


def _room(mode: str, game: Json) -> Json:
    options = {name: value for name, value in game["options"].items() if name != "tournament"}
    kind: Json = {"kind": mode, "options": options}
    if mode == "teams":
        kind.update(team_of=game["team_of"] if game["is_dealt"] else None, carried=game["earned"])
    if mode == "tournament":
        kind.update(stages=game["stages"], champion=game["champion"])
    hands = game["group_hands"].get(game["rounds"][-1]["name"], {}) if game["rounds"] else {}
    return {"format": kind, "turned": game["turned"], "reveal_ends_at": None, "group_hands": hands}


def _duel(game: Json, seats: list[Any]) -> Json:
    opponent, efforts = {"kind": game["kind"]}, [hand["efforts"] for hand in game["taken"]]
    if game["opponent"]:
        times = [each[str(seats[-1][0]["id"])]["ms"] for each in efforts] + [game["computer_ms"]]
        events = [{"ms": each["ms"], "intent": each["intent"]} for each in game["events"]]
        opponent.update(character=game["opponent"], events=events, times=times[: len(game["rounds"])])
    if game["sides"]:
        waits_seconds = [side["waits_seconds"] for side in game["sides"]]
        opponent.update(waits_seconds=waits_seconds, held_back=game["waits_ms"])
    cards_left = [{seat: effort["cards_left"] for seat, effort in each.items()} for each in efforts]
    kept = {name: game[name] for name in ("interval", "want_rematch")}
    return {"opponent": opponent, "cards_left": cards_left, **kept}
