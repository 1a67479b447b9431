"""What all writers share."""

from typing import NamedTuple

from castillo_bot.discord_api.rest import Rest
from castillo_bot.host.clock import Clock
from castillo_bot.host.tasks import Tasks
from castillo_bot.pictures.cache import PictureCache

from .leases import Leases


class Outlet(NamedTuple):
    rest: Rest
    clock: Clock
    tasks: Tasks
    pictures: PictureCache
    # Only where other processes may write the same messages.
    leases: Leases | None = None

    @property
    def shared(self) -> bool:
        return self.leases is not None
