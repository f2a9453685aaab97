"""One player's history: adding to it, and what games ask of it."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

import msgspec

from solver import Rules
from solver.rules import Hand
from webapp.game.records import DailyRecord, HandRecord, Record, SprintRecord
from webapp.game.setup import Setup
from webapp.store.database import Database

ERASED_AT_ONCE = 500


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _key(settings: Rules | Setup) -> str:
    """Only what differs from the standard, so that a setting added later changes no stored key."""

    def changes(given: dict[str, Any], standard: dict[str, Any]) -> dict[str, Any]:
        return {
            name: changes(value, standard[name]) if isinstance(value, dict) else value
            for name, value in sorted(given.items())
            if value != standard[name]
        }

    return _text(changes(msgspec.to_builtins(settings), msgspec.to_builtins(type(settings)())))


class History:
    def __init__(self, db: Database, player: str) -> None:
        self._sql = db.sql
        self._player = player

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._sql.execute(query, (self._player, *values)).fetchall()

    def add(self, record: Record, at: float) -> None:
        match record:
            case HandRecord():
                self._add_hand(record, int(at))
            case SprintRecord(seconds, setup, pace):
                values = (int(at), seconds, _key(setup), len(pace), _text(pace))
                self._rows("INSERT INTO sprints VALUES (NULL, ?, ?, ?, ?, ?, ?)", *values)
            case DailyRecord(day, hands):
                score = sum(hand.answer is not None for hand in hands)
                self._rows(
                    "INSERT INTO dailies VALUES (NULL, ?, ?, ?, ?, ?)", int(at), str(day), score, _text(hands)
                )

    def _add_hand(self, hand: HandRecord, at: int) -> None:
        cards, rules = _text(sorted(hand.cards)), _key(hand.rules)
        values = (self._player, at, hand.mode, cards, rules, hand.level, hand.ms, hand.hints, hand.answer)
        row = self._sql.execute(
            "INSERT INTO hands VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values
        ).lastrowid
        is_standard = (
            hand.rules.target == 24 and len(hand.cards) == 4 and set(hand.cards) <= set(range(1, 14))
        )
        self._rows(
            "INSERT INTO marks VALUES (?, ?, ?, ?, ?) ON CONFLICT (player, cards, rules)"
            " DO UPDATE SET collected = max(collected, excluded.collected), missed = excluded.missed",
            *(
                cards,
                rules,
                is_standard and hand.answer is not None,
                row if hand.is_copied or not hand.answer else None,
            ),
        )

    def best_pace(self, seconds: int, setup: Setup) -> list[int] | None:
        runs = "SELECT pace FROM sprints WHERE player = ? AND seconds = ? AND setup = ?"
        rows = self._rows(f"{runs} ORDER BY score DESC, id LIMIT 1", seconds, _key(setup))
        return msgspec.json.decode(rows[0][0], type=list[int]) if rows else None

    def daily(self, day: date) -> list[HandRecord] | None:
        rows = self._rows("SELECT hands FROM dailies WHERE player = ? AND day = ?", str(day))
        return msgspec.json.decode(rows[0][0], type=list[HandRecord]) if rows else None

    def streak(self, day: date) -> int:
        query = "SELECT day FROM dailies WHERE player = ? AND day <= ? AND score > 0 ORDER BY day DESC"
        streak = 0
        for (played,) in self._sql.execute(query, (self._player, str(day))):
            if played != str(day - timedelta(days=streak)):
                break
            streak += 1
        return streak

    def missed(self, most: int) -> list[tuple[Hand, Rules]]:
        query = (
            "SELECT cards, rules FROM marks WHERE player = ? AND missed IS NOT NULL ORDER BY missed LIMIT ?"
        )
        decode = msgspec.json.decode
        return [
            (decode(cards, type=Hand), decode(rules, type=Rules)) for cards, rules in self._rows(query, most)
        ]

    def erase(self) -> Iterator[None]:
        """Yields between short steps, so that a long history holds nobody up."""
        for table in ("games", "marks"):
            self._rows(f"DELETE FROM {table} WHERE player = ?")
        for table in ("dailies", "sprints", "hands"):
            some = f"SELECT id FROM {table} WHERE player = ? LIMIT {ERASED_AT_ONCE}"
            while self._sql.execute(f"DELETE FROM {table} WHERE id IN ({some})", (self._player,)).rowcount:
                yield
