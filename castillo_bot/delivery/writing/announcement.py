"""Messages that need no presenter: each is written once, and then let be."""

import asyncio

from castillo_bot.discord_api.failures import Failure
from castillo_bot.discord_api.payloads import digest
from castillo_bot.screens.screen import Screen

from .address import Address, Key
from .listener import Listener, Way
from .outlet import Outlet
from .wanted import Destination, InChannel, Wanted
from .writer import Writer

_PATIENCE_SECONDS = 30
# The writer meets these by posting again.
_MENDED = (Failure.MESSAGE_GONE, Failure.UNEDITABLE)


async def announce(outlet: Outlet, subject: str, kind: str, to: Destination, screen: Screen) -> Failure | None:
    """None once it is posted, or else why it was given up. With the same arguments, a second call posts nothing."""
    outcome = _Outcome(outlet, subject)
    writer = Writer(outlet, subject, Address(kind, 0, to.channel if isinstance(to, InChannel) else 0), outcome)
    await outcome.of(writer, Wanted(screen, digest(screen), to, news=1, fixed=True, optional=True))
    return None if writer.message.id else outcome.failure


async def redraw(outlet: Outlet, subject: str, address: Address, screen: Screen) -> tuple[Address, Failure | None]:
    """Edits it, or if need be posts it silently. Returns its address, and why it is still behind if it is."""
    outcome = _Outcome(outlet, subject)
    writer = Writer(outlet, subject, address, outcome)
    await outcome.of(writer, Wanted(screen, digest(screen), InChannel(address.channel)))
    return writer.message.address, outcome.failure if writer.differs() else None


def take_down(outlet: Outlet, subject: str, address: Address) -> None:
    """If Discord refuses, it stays."""
    deleter = Writer(outlet, subject, address, Listener())
    deleter.wanted = Wanted(optional=True, last=True)
    deleter.kick()


class _Outcome(Listener):
    def __init__(self, outlet: Outlet, subject: str) -> None:
        self._outlet = outlet
        self._subject = subject
        self._known = asyncio.Event()
        self.failure = Failure.PASSING

    async def of(self, writer: Writer, wanted: Wanted) -> None:
        writer.wanted = wanted
        writer.kick()
        try:
            if writer.running:
                await self._outlet.clock.sleep(_PATIENCE_SECONDS, unless=self._known)
        finally:
            writer.given_up = True
            writer.kick()

    def refused(self, key: Key, failure: Failure, way: Way) -> None:
        self.failure = failure
        if failure not in _MENDED:
            self._known.set()

    def displaced(self, address: Address, *, stuck: bool) -> None:
        take_down(self._outlet, self._subject, address)

    def idle(self) -> None:
        self._known.set()
