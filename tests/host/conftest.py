from random import Random

import pytest

from castillo_bot.host.host import Host
from castillo_bot.host.timing import Timing
from castillo_bot.store.connect import open_database
from tests.clocks import ManualClock


@pytest.fixture
async def new_host(tmp_path):
    """Each call is another process's host, on the same database."""
    hosts, clock = [], ManualClock()

    async def make(**timing):
        database = await open_database(str(tmp_path / "castillo.db"))
        hosts.append(Host(database, Timing(**timing), clock, 5000, Random(len(hosts))))
        return hosts[-1]

    yield make
    for host in hosts:
        await host.stop()
        await host.database.close()
