"""A thread of its own for a table that someone is opening."""

from contextlib import suppress
from typing import NamedTuple

from castillo_bot.discord_api.failures import CallFailed, Failure
from castillo_bot.discord_api.payloads import payload_of
from castillo_bot.discord_api.reply import Reply
from castillo_bot.discord_api.rest import Rest
from castillo_bot.discord_api.retries import insist
from castillo_bot.discord_api.traffic import Bucket
from castillo_bot.host.table import Table
from castillo_bot.lobbies.choices import Choices
from castillo_bot.screens import gathering

_PATIENCE_SECONDS = 2


class Threaded(NamedTuple):
    channel: int
    # For the opener, if the channel is the one that they asked in.
    why_not: str = ""


async def open_thread(rest: Rest, reply: Reply, choices: Choices) -> Threaded:
    """Opens a thread for the table. If it cannot, gives this channel and the reason."""
    t = reply.t
    if not reply.channel_has_threads:
        return Threaded(reply.channel, t("thread-none-here"))
    if not reply.may_open_thread:
        return Threaded(reply.channel, t("thread-forbidden"))
    bucket = Bucket.threads(reply.channel)
    if rest.traffic.spent_for(bucket) > _PATIENCE_SECONDS:
        return Threaded(reply.channel, t("thread-limited"))
    first_message, name = gathering.thread_for(t, reply.person.name, choices)
    message = 0

    async def make() -> int:
        await rest.traffic.take_turn(bucket)
        return await rest.open_thread(reply.channel, name, message)

    try:
        message = int((await reply.send(payload_of(first_message)))["id"])
        return Threaded(await insist(make, f"channel={reply.channel} a thread", _PATIENCE_SECONDS))
    except CallFailed as error:
        if error.failure is Failure.HAS_THREAD:
            # An earlier try made it, and it has its message's id.
            return Threaded(message)
        if error.failure is Failure.TOO_MANY_THREADS:
            return Threaded(reply.channel, t("thread-too-many"))
        return Threaded(reply.channel, t("thread-limited" if error.status == 429 else "thread-failed"))


async def name_after_players(rest: Rest, thread: int, table: Table) -> None:
    """If Discord will not, it keeps its opener's name."""
    await rest.traffic.take_turn(Bucket.channel(thread))
    with suppress(CallFailed):
        await rest.rename_thread(thread, gathering.thread_name(table))
