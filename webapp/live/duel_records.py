"""A duel's view gains its viewer's records. They are read afresh, as other duels and erasing change them."""

import sqlite3

from webapp.game.duel.duel import Duel
from webapp.game.duel.state import VersusView
from webapp.store import duels


def add_records(view: VersusView, duel: Duel, sql: sqlite3.Connection) -> None:
    own = duel.seats.get(view.seat)
    if view.phase not in ("lobby", "over") or not (own and own.who):
        return
    for player in view.players:
        other = duel.seat(player.seat).who
        if player.is_computer and duel.rival:
            player.record = duels.against_rival(sql, own.who, duel.rival)
        elif other and other != own.who:
            player.record = duels.against_friend(sql, own.who, other)
