"""Who a new message really notifies."""

import re

from .wire import Json, Permission
from .world import Channel

_CODE = re.compile(r"```.*?```|`[^`]+`", re.DOTALL)
_MENTION = re.compile(r"<@!?(?P<users>\d+)>|<@&(?P<roles>\d+)>|@(?P<everyone>everyone|here)")

Pinged = frozenset[int | str]
NOBODY: Pinged = frozenset()


def pinged(content: str, allowed: Json | None, *, by_interaction: bool) -> Pinged:
    """User ids, and "@everyone", "@here" or "@&<role id>". Mentions in embeds and in code notify no one."""
    if "@" not in content:
        return NOBODY
    if allowed is None:
        allowed = {"parse": ["users"] if by_interaction else ["users", "roles", "everyone"]}
    found: set[int | str] = set()
    for mention in _MENTION.finditer(_CODE.sub("", content)):
        kind = str(mention.lastgroup)
        name = mention[kind]
        if kind in (allowed.get("parse") or ()) or name in map(str, allowed.get(kind) or ()):
            found.add(int(name) if kind == "users" else f"@&{name}" if kind == "roles" else f"@{name}")
    return frozenset(found)


def out_of_reach(channel: Channel) -> Pinged:
    """The roles that the bot may name here, but not ping."""
    if not channel.guild or Permission.MENTION_EVERYONE in channel.permissions:
        return NOBODY
    return frozenset(f"@&{role.id}" for role in channel.guild.roles if not role.mentionable)
