"""The threads that the bot makes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .messages import Message
from .wire import Breach, Intent, Json, Permission, Refusal
from .world import PUBLIC_THREAD, Channel

if TYPE_CHECKING:
    from .server import Sandbox

_QUIET_MINUTES = (60, 1440, 4320, 10080)


def start_thread(box: Sandbox, parent: Channel, body: Json, origin: Message | None = None) -> Channel:
    """One made on a message takes the message's id."""
    name, minutes = _name_in(body), body.get("auto_archive_duration") or 4320
    if parent.parent or not parent.guild:
        raise Breach("a thread inside a thread or a DM", 400, 50024)
    if parent.voice:
        raise Refusal(400, 50024)
    if minutes not in _QUIET_MINUTES:
        raise Breach(f"auto_archive_duration is one of {_QUIET_MINUTES}")
    if origin is None and body.get("type") != PUBLIC_THREAD:
        raise Breach("a thread without type 11 is private, and the sandbox lets the bot make only public ones")
    parent.require(Permission.CREATE_PUBLIC_THREADS)
    if origin and origin.id in box.channels:
        raise Refusal(400, 160004)
    if sum(bool(c.parent) and not c.archived for c in parent.guild.channels) >= parent.guild.max_active_threads:
        raise Refusal(400, 160006)
    thread = Channel(origin.id if origin else box.ids.next(), name, parent.guild, parent)
    thread.quiet_minutes, thread.active_at = minutes, box.ids.now()
    return box.open_channel(thread)


def rename_thread(box: Sandbox, thread: Channel, body: Json) -> Channel:
    if not thread.parent or body.keys() != {"name"}:
        raise Breach("the sandbox lets the bot change nothing of a channel but a thread's name")
    if thread.archived:
        raise Refusal(400, 50083)
    thread.name = _name_in(body)
    box.gateway.dispatch("THREAD_UPDATE", thread.payload, thread.guild, Intent.GUILDS)
    box.changes.notify(thread)
    return thread


def _name_in(body: Json) -> str:
    name = str(body["name"]).strip()
    if not 1 <= len(name) <= 100:
        raise Breach("a thread's name has 1 to 100 characters")
    return name
