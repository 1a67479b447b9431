"""The least that the bot must be allowed to do."""

from contextlib import suppress
from functools import lru_cache

import discord

NEEDED = discord.Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True)
# Without it, a game by days or a second table does without a thread.
WANTED = NEEDED | discord.Permissions(create_public_threads=True)
_FOR_TOURNAMENTS = ("view_channel", "send_messages", "create_public_threads", "send_messages_in_threads")


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=WANTED, scopes=("bot", "applications.commands"))


def install_link(application: int) -> str:
    """Adds the app to a person's own account."""
    return f"{discord.utils.oauth_url(application, scopes=('applications.commands',))}&integration_type=1"


@lru_cache(maxsize=256)
def missing(granted: int, *, thread: bool) -> tuple[str, ...]:
    """By discord.py's names for them."""
    permissions = discord.Permissions(granted)
    names = ("view_channel", "send_messages_in_threads" if thread else "send_messages", "attach_files")
    return () if permissions.administrator else tuple(name for name in names if not getattr(permissions, name))


def missing_for_tournament(granted: discord.Permissions) -> tuple[str, ...]:
    return () if granted.administrator else tuple(name for name in _FOR_TOURNAMENTS if not getattr(granted, name))


def missing_for_home(channel: discord.TextChannel) -> tuple[str, ...]:
    granted = channel.permissions_for(channel.guild.me)
    return tuple(name for name in ("view_channel", "send_messages") if not getattr(granted, name))


def may_read_history(channel: discord.TextChannel) -> bool:
    return channel.permissions_for(channel.guild.me).read_message_history


def missing_in_channel(client: discord.Client, channel_id: int) -> tuple[str, ...] | None:
    """By what the gateway has told this process of the channel; None if nothing."""
    channel = client.get_channel(channel_id)
    with suppress(discord.ClientException):
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and (me := channel.guild.me):
            return missing(channel.permissions_for(me).value, thread=isinstance(channel, discord.Thread))
    return None
