"""What all writers share."""

from typing import NamedTuple

from castillo_bot.discord_api.rest import Rest
from castillo_bot.host.clock import Clock
from castillo_bot.host.tasks import Tasks
from castillo_bot.pictures.cache import PictureCache


class Outlet(NamedTuple):
    rest: Rest
    clock: Clock
    tasks: Tasks
    pictures: PictureCache
    # Whether other processes may write the same messages.
    shared: bool = False
