"""Rules and setups as the short texts that a history is stored and looked up under."""

from functools import lru_cache
from typing import Any

import msgspec

from solver import Rules
from webapp.game.dealing.setup import Setup

Settings = dict[str, Any]

# What a key means by leaving a setting out. These never change, whatever becomes of the game's defaults.
# A new setting goes in with the value under which all earlier games were played.
UNSTATED: Settings = {
    "rules": {"target": 24, "operators": "+-*/", "fractions": True, "negatives": True},
    "dealing": {
        "deck": 13,
        "count": 4,
        "level": "auto",
        "need_fractions": False,
        "impossible": False,
        "trick": None,
        "pack": None,
    },
}


def _differences(given: Settings, unstated: Settings) -> Settings:
    return {
        name: _differences(value, unstated[name]) if isinstance(value, dict) else value
        for name, value in sorted(given.items())
        if value != unstated[name]
    }


@lru_cache(maxsize=256)
def key_of(settings: Rules | Setup) -> str:
    unstated = UNSTATED["rules"] if isinstance(settings, Rules) else UNSTATED
    return msgspec.json.encode(_differences(msgspec.to_builtins(settings), unstated)).decode()


def rules_from(key: str) -> Rules:
    return msgspec.convert(UNSTATED["rules"] | msgspec.json.decode(key), Rules)


def setup_from(key: str) -> Setup:
    stated = msgspec.json.decode(key)
    return msgspec.convert({part: UNSTATED[part] | stated.get(part, {}) for part in UNSTATED}, Setup)
