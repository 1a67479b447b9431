"""What a writer announces. It works the same if nobody listens."""

from contextlib import AbstractAsyncContextManager, nullcontext

from castillo_bot.discord_api.failures import Failure
from castillo_bot.discord_api.reply import Reply

from .address import Address, Key, Token

# How a message is written: by the answer to an interaction, by a stored token, or with None through its channel.
Way = Reply | Token | None
_ALWAYS = nullcontext(True)


class Listener:
    def turn(self, key: Key) -> AbstractAsyncContextManager[bool]:
        """Around each write. It yields False if the write must wait, as when another process is making one."""
        return _ALWAYS

    def tried(self, key: Key) -> None:
        """A call has ended, well or badly, and the address may have changed."""

    def written(self, key: Key, way: Token | None) -> None:
        """A call that was not an answer has worked."""

    def refused(self, key: Key, failure: Failure, way: Way) -> None:
        """The writer has already done what it can about it."""

    def displaced(self, address: Address, *, stuck: bool) -> None:
        """This message is no longer the writer's: a newer one has its place, or it is `stuck` and cannot be edited."""

    def picture_failed(self) -> None:
        """The message went out without it."""

    def idle(self) -> None:
        """A writer has nothing left to do."""
