"""A message that is posted once, and never looked at again."""

import asyncio

from castillo_bot.discord_api.failures import Failure
from castillo_bot.discord_api.payloads import digest
from castillo_bot.screens.screen import Screen

from .address import Address, Key
from .listener import Listener, Way
from .outlet import Outlet
from .wanted import InChannel, Wanted
from .writer import Writer

_PATIENCE_SECONDS = 30


async def announce(outlet: Outlet, subject: str, kind: str, channel: int, screen: Screen) -> Failure | None:
    """None once it is posted, or else why it was given up. With the same arguments, a second call posts nothing."""
    outcome = _Outcome()
    writer = Writer(outlet, subject, Address(kind, 0, channel), outcome)
    writer.wanted = Wanted(screen, digest(screen), InChannel(channel), news=1, fixed=True, optional=True)
    writer.kick()
    try:
        await outlet.clock.sleep(_PATIENCE_SECONDS, unless=outcome.known)
    finally:
        writer.given_up = True
        writer.kick()
    return None if writer.message.id else outcome.failure


def take_down(outlet: Outlet, subject: str, address: Address) -> None:
    """If Discord refuses, it stays."""
    deleter = Writer(outlet, subject, address, Listener())
    deleter.wanted = Wanted(optional=True, last=True)
    deleter.kick()


class _Outcome(Listener):
    def __init__(self) -> None:
        self.known = asyncio.Event()
        self.failure = Failure.PASSING

    def refused(self, key: Key, failure: Failure, way: Way) -> None:
        self.failure = failure

    def idle(self) -> None:
        self.known.set()
