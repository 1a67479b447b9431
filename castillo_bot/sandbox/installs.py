"""By whose installation of the app a command or a press reaches the bot: a server's, a person's, or both."""

from collections.abc import Collection
from dataclasses import dataclass

from .wire import Json, Permission
from .world import Channel, User

GUILD_INSTALL, USER_INSTALL = 0, 1
IN_GUILD, IN_BOT_DM, IN_OTHER_DM = 0, 1, 2
_IN_ANY_DM = Permission.ATTACH_FILES | Permission.EMBED_LINKS | Permission.MENTION_EVERYONE


@dataclass(frozen=True, slots=True)
class Authority:
    by_guild: bool = True
    installer: User | None = None

    def __bool__(self) -> bool:
        return self.by_guild or self.installer is not None

    def owners(self, channel: Channel) -> Json:
        owners = {str(GUILD_INSTALL): str(channel.guild.id if channel.guild else 0)} if self.by_guild else {}
        return owners | ({str(USER_INSTALL): str(self.installer.id)} if self.installer else {})

    def forces_private(self, user: User, channel: Channel, *, with_files: bool) -> bool:
        """In a server that has not installed it, an app may say in public only what the person could."""
        if not channel.guild or channel.guild.has_app or not self.installer:
            return False
        if Permission.ADMINISTRATOR in user.permissions:
            return False
        needed = Permission.USE_EXTERNAL_APPS
        needed |= Permission.SEND_MESSAGES_IN_THREADS if channel.parent else Permission.SEND_MESSAGES
        if with_files:
            needed |= Permission.ATTACH_FILES
        return channel.slow_mode or needed not in user.permissions


def authority(channel: Channel, user: User | None, types: Collection[int] = (GUILD_INSTALL, USER_INSTALL)) -> Authority:
    """`user` is who gives the command or, for a press, whose installation made the message."""
    by_guild = channel.guild.has_app if channel.guild else bool(channel.recipient and channel.recipient.shares_server)
    installer = user if user and user.installed and USER_INSTALL in types else None
    return Authority(by_guild and GUILD_INSTALL in types, installer)


def context(channel: Channel) -> int:
    return IN_GUILD if channel.guild else IN_BOT_DM if channel.recipient else IN_OTHER_DM


def app_permissions(channel: Channel, user: User) -> Permission:
    if channel.guild:
        # Discord does not document them for a server that lacks the bot. A user install gets the least that it could
        # give, and an install with commands only gets a member's, so that they do not show the bot to be missing.
        return channel.permissions if channel.guild.has_app else _IN_ANY_DM & user.permissions
    return _IN_ANY_DM | Permission.USE_EXTERNAL_EMOJIS if channel.recipient else _IN_ANY_DM
