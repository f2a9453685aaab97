"""Record the shape of all that is stored, so that a test can tell when it changes without a migration.

python tools/record_shapes.py

It adds what is new: a storage format, a mode or a room's format. It never changes what has been recorded.
"""

import json
import re
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from webapp.game.match.seat import Seat
from webapp.game.modes import MODES
from webapp.game.people.challenges import Run
from webapp.game.people.classes import Task
from webapp.game.people.records import DailyRecord
from webapp.store import setup_keys
from webapp.store.database import Database
from webapp.store.migrations import MIGRATIONS

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "store" / "shapes"
KINDS: list[Any] = [*dict.fromkeys(MODES.values()), Seat, DailyRecord, Run, Task]
Shapes = dict[str, Any]


def _without_prose(schema: Any) -> Any:
    if not isinstance(schema, dict):
        return schema
    if "discriminator" in schema:  # one more kind in a union changes nothing that is saved
        return {"one of": schema["discriminator"]["propertyName"]}
    prose = [name for name in ("title", "description") if isinstance(schema.get(name), str)]
    return {name: _without_prose(part) for name, part in schema.items() if name not in prose}


def struct_shapes(kinds: list[type]) -> Shapes:
    """With their defaults, which say what a field means by being left out."""
    _, components = msgspec.json.schema_components(kinds)
    return {f"json {name}": _without_prose(schema) for name, schema in components.items()}


def current() -> Shapes:
    with TemporaryDirectory() as folder, closing(Database(Path(folder))) as db:
        rows = db.sql.execute("SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL").fetchall()
    shapes = {
        "unstated settings": setup_keys.UNSTATED,
        **{f"sql {name}": " ".join(re.sub("--.*", "", sql).split()) for name, sql in rows},
        **struct_shapes(KINDS),
        **{f"kind {kind.__name__}": [kind.version, sorted(struct_shapes([kind]))] for kind in KINDS},
    }
    return dict(json.loads(msgspec.json.encode(shapes)))


def recorded(number: int) -> Shapes:
    path = FOLDER / f"format-{number}.json"
    return dict(_without_prose(json.loads(path.read_text(encoding="utf-8")))) if path.exists() else {}


def changed(before: Shapes, after: Shapes) -> list[str]:
    """A kind may gain parts, and its version is looked at apart."""
    return [name for name in before if before[name] != after.get(name) and not name.startswith("kind")]


def faults(shapes: Shapes, number: int) -> list[str]:
    """What stands against these being the shapes of that format."""
    own, earlier = recorded(number), recorded(number - 1)
    found = [f"{name} has changed without a migration" for name in changed(own, shapes)]
    if own:
        found += [f"{name} has no migration" for name in shapes.keys() - own.keys() if name.startswith("sql")]
    since = set(changed(earlier, shapes))
    for name in (name for name in shapes if name.startswith("kind")):
        version, parts = shapes[name]
        if version == earlier.get(name, [earlier.get("version of saved JSON")])[0]:
            found += [
                f"{part} has changed, and the version of {name} has not" for part in sorted(since & {*parts})
            ]
        if name in own and own[name][0] != version:
            found.append(f"the version of {name} has changed without a migration")
    return found


def main() -> int:
    shapes, number = current(), len(MIGRATIONS)
    if found := faults(shapes, number):
        print(*found, sep="\n", file=sys.stderr)
        return 1
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(shapes[name])}" for name in sorted(shapes))
    (FOLDER / f"format-{number}.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8", newline="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
