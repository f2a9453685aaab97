"""What play has earned. The page asks after a win, so no move waits for it."""

import gevent

from webapp.game.modes.own_pace import OwnPace
from webapp.game.people.ranks import Rank
from webapp.game.reply import Reply
from webapp.live.hub import Hub
from webapp.live.session import Watcher
from webapp.live.solo_session import SoloSession
from webapp.store import earnings, progress
from webapp.store.earnings import Best, Win


class Earned(Reply, tag="earned"):
    deal: str | None  # the name of the hand that lies won on this socket's table, at the player's own pace
    win: Win | None
    latest: int  # the next `since`
    rank: Rank | None = None  # these three only if they have come since
    pages: tuple[int, ...] = ()
    best: Best | None = None


def earned_since(since: int, hub: Hub, asker: Watcher) -> Earned:
    db, profile = hub.services.db, asker.profile
    reply = Earned(None, None, earnings.latest_hand(db.sql, profile))
    game = asker.session.game if isinstance(asker.session, SoloSession) else None
    if isinstance(game, OwnPace) and game.table.found:
        reply.deal = game.table.deal.name
        reply.win = earnings.win_of(db.sql, profile, game.table.attempt(game.mode, game.clock.banked))
    if since < reply.latest:
        rank = progress.rank(db, profile)
        if rank.number and rank.points - earnings.points_since(db.sql, profile, since) < rank.began_at:
            reply.rank = rank
        reply.pages = tuple(earnings.pages_filled_since(db.sql, profile, since, hub.services.search))
        reply.best = earnings.best_since(db.sql, profile, since, pause=gevent.sleep)
    return reply
