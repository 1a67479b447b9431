from random import Random
from zoneinfo import ZoneInfo

import pytest

from castillo_bot.host.host import Host
from castillo_bot.host.limits import Limits
from castillo_bot.host.timing import Timing
from castillo_bot.standings.counter import GameCounter
from castillo_bot.store.connect import open_database
from castillo_bot.zones.calendars import Calendars
from tests.clocks import ManualClock

# Nothing here serves alarms, and a table's time does not pass one.
_NO_CLOCKS = {"turn": 1e6, "reveal": 1e6}


def _show_at_once(before, after):
    """As if every screen were drawn the moment that it was saved."""
    after.watch = after.watch._replace(running=True)


@pytest.fixture
async def new_host(tmp_path):
    """Each call is another process's host, on the same database."""
    hosts, clock = [], ManualClock()

    async def make(**timing):
        database = await open_database(str(tmp_path / "castillo.db"))
        hosts.append(Host(database, Timing(**_NO_CLOCKS | timing), clock, Limits(), Random(len(hosts))))
        hosts[-1].tables.listeners.append(_show_at_once)
        GameCounter(hosts[-1], Calendars(ZoneInfo("UTC")))
        return hosts[-1]

    yield make
    for host in hosts:
        await host.stop()
        await host.database.close()
