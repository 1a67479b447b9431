from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.clocks import SkippingClock
from tests.cogs.conftest import club, discord

__all__ = ["club", "discord"]


@pytest.fixture
def clock():
    """At noon of a day of Observador."""
    clock = SkippingClock()
    clock.skip(datetime(2027, 3, 20, 12, tzinfo=ZoneInfo("Europe/Madrid")).timestamp() - clock.now())
    return clock
