"""Once an hour, deletes the limits that have ended and what is older than `keep_days`."""

import logging
from datetime import datetime, tzinfo

from castillo_bot.host.clock import Clock
from castillo_bot.host.terms import DAY
from castillo_bot.store import marks, retention, tournaments, wishes
from castillo_bot.store.database import Database, StoreError

log = logging.getLogger(__name__)
_PERIOD_SECONDS = 3600


async def keep_purging(database: Database, clock: Clock, keep_days: int, zone: tzinfo) -> None:
    """With 0 days, games are kept for ever."""
    while True:
        try:
            await marks.purge(database, clock.wall())
            await tournaments.purge_drafts(database, clock.wall())
            await wishes.purge(database, clock.wall())
            if keep_days:
                before = clock.wall() - keep_days * DAY
                await retention.purge(database, before, datetime.fromtimestamp(before, zone).date())
        except StoreError as error:
            log.warning("Old games were not deleted: %s", error)
        except Exception:
            log.exception("Old games were not deleted")
        await clock.sleep(_PERIOD_SECONDS)
