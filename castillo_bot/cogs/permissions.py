"""The least that the bot must be allowed to do."""

from functools import lru_cache

import discord

NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=NEEDED, scopes=("bot", "applications.commands"))


@lru_cache(maxsize=256)
def missing(granted: int, *, thread: bool) -> tuple[str, ...]:
    """By discord.py's names for them."""
    permissions = discord.Permissions(granted)
    names = ("view_channel", "send_messages_in_threads" if thread else "send_messages", "embed_links", "attach_files")
    return () if permissions.administrator else tuple(name for name in names if not getattr(permissions, name))


def missing_in_channel(client: discord.Client, channel_id: int) -> tuple[str, ...]:
    """After a call was forbidden. If what we know of the channel shows nothing amiss, the likeliest causes."""
    channel = client.get_channel(channel_id)
    thread = isinstance(channel, discord.Thread)
    try:
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and (me := channel.guild.me):
            granted = channel.permissions_for(me).value
            return missing(granted, thread=thread) or missing(0, thread=thread)[1:]
    except discord.ClientException:
        pass
    return missing(0, thread=thread)[1:]
