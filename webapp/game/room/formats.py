"""The one registry of formats."""

from typing import get_args

from webapp.game.room.format import Format
from webapp.game.room.teams import Teams
from webapp.game.room.tournament.format import Tournament

AnyFormat = Format | Teams | Tournament
FORMATS: dict[str, type[Format]] = {kind.name(): kind for kind in get_args(AnyFormat)}
