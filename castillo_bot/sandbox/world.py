"""People, servers and channels, and how the API describes them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .wire import APP_ID, USUAL_PERMISSIONS, Breach, Json, Permission, Refusal

if TYPE_CHECKING:
    from .messages import Message

_TEXT, _VOICE, PUBLIC_THREAD, _PRIVATE_THREAD = 0, 2, 11, 12
_FOR_ROLE, _FOR_MEMBER = 0, 1
_LONG_AGO = "2020-01-01T00:00:00+00:00"


@dataclass(eq=False, slots=True)
class User:
    """A person. All but `id` and `dm` may be changed at any time."""

    id: int
    name: str
    locale: str = "es-ES"
    dms_open: bool = True
    permissions: Permission = USUAL_PERMISSIONS
    dm: Channel = field(init=False, repr=False)
    # Whether they have added the app to their own account.
    installed: bool = False
    # Whether they are in some server that has the bot. The sandbox keeps no lists of members.
    shares_server: bool = True

    def payload(self) -> Json:
        if self.id == APP_ID:
            return {"id": str(APP_ID), "username": self.name, "discriminator": "0", "avatar": None, "bot": True}
        return {
            "id": str(self.id),
            "username": f"user{self.id % 10**6}",
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
        }

    def member(self) -> Json:
        return {"roles": [], "joined_at": _LONG_AGO, "flags": 0, "permissions": str(self.permissions.value)}


@dataclass(eq=False, slots=True)
class Role:
    id: int
    name: str
    mentionable: bool = True

    def payload(self) -> Json:
        looks = {"color": 0, "colors": {"primary_color": 0}, "hoist": False, "position": 1, "flags": 0}
        rights = {"permissions": "0", "managed": False, "mentionable": self.mentionable}
        return {"id": str(self.id), "name": self.name} | looks | rights


@dataclass(eq=False, slots=True)
class Guild:
    id: int
    name: str
    permissions: Permission = USUAL_PERMISSIONS
    has_bot: bool = True
    channels: list[Channel] = field(default_factory=list, repr=False)
    roles: list[Role] = field(default_factory=list, repr=False)
    max_active_threads: int = 1000
    ever_had_bot: bool = True
    # The app was added without the `bot` scope: its commands work, and the bot is no member.
    commands_only: bool = False

    @property
    def has_app(self) -> bool:
        """Whether the server has installed the app, with or without the bot."""
        return self.has_bot or self.commands_only

    @property
    def everyone(self) -> Role:
        """The role that all members have, which a role option offers too."""
        return Role(self.id, "@everyone", mentionable=False)

    def shard(self, shard_count: int) -> int:
        return (self.id >> 22) % shard_count

    def summary(self) -> Json:
        permissions = str(self.permissions.value)
        return {"id": str(self.id), "name": self.name, "icon": None, "features": [], "permissions": permissions}

    def payload(self, bot: User) -> Json:
        return self.summary() | {
            "unavailable": False,
            "member_count": 5,
            "preferred_locale": "en-US",
            "channels": [c.payload() for c in self.channels if not c.parent],
            "threads": [c.payload() for c in self.channels if c.parent and c.has_bot and not c.archived],
            "roles": [
                self.everyone.payload() | {"permissions": str(self.permissions.value), "position": 0},
                *(role.payload() for role in self.roles),
            ],
            "members": [bot.member() | {"user": bot.payload()}],
        }


@dataclass(eq=False, slots=True)
class Channel:
    """A text channel, a thread (it has a `parent`), a DM with the bot (a `recipient`) or one without it (`members`)."""

    id: int
    name: str
    guild: Guild | None = field(default=None, repr=False)
    parent: Channel | None = field(default=None, repr=False)
    recipient: User | None = field(default=None, repr=False)
    archived: bool = False
    deleted: bool = False
    denied: Permission = field(default=Permission(0), repr=False)
    history: dict[int, Message] = field(default_factory=dict, repr=False)
    private: bool = False
    # False in a DM between people, and in a private thread until the bot is mentioned there.
    has_bot: bool = True
    # Of the last public message, even if it has been deleted.
    last_message_id: int | None = field(default=None, repr=False)
    # How long a thread may be quiet before it is archived, and since when it has been.
    quiet_minutes: int = field(default=60, repr=False)
    active_at: float = field(default=0.0, repr=False)
    members: tuple[User, ...] = field(default=(), repr=False)
    is_group: bool = field(default=False, repr=False)
    # A voice channel's chat is a text channel without threads.
    voice: bool = field(default=False, repr=False)
    # As if everyone had just written and had to wait. The bot is not told.
    slow_mode: bool = field(default=False, repr=False)
    # Its interactions come without `last_message_id`, which Discord does not promise.
    hides_last_message: bool = field(default=False, repr=False)
    # The only people who can see it, beside the bot. None for everyone.
    audience: tuple[User, ...] | None = field(default=None, repr=False)

    @property
    def foreign(self) -> bool:
        """Whether the app has never been installed here, and so can only know of it through a user install."""
        return not (self.guild.has_app or self.guild.ever_had_bot) if self.guild else bool(self.members)

    def admits(self, user: User) -> bool:
        return user in self.members if self.members else self.recipient in (None, user)

    @property
    def threads(self) -> list[Channel]:
        """Oldest first, archived ones included."""
        return [c for c in self.guild.channels if c.parent is self] if self.guild else []

    @property
    def messages(self) -> list[Message]:
        """What everyone here sees, oldest first."""
        return [m for m in self.history.values() if not m.only_for]

    def seen_by(self, user: User) -> list[Message]:
        return [m for m in self.history.values() if m.only_for in (None, user)]

    def private_to(self, user: User) -> list[Message]:
        return [m for m in self.history.values() if m.only_for is user]

    @property
    def permissions(self) -> Permission:
        """The bot's. A thread has those of its parent."""
        if self.parent:
            return self.parent.permissions
        return self.guild.permissions & ~self.denied if self.guild else USUAL_PERMISSIONS

    def require(self, needed: Permission = Permission.VIEW_CHANNEL) -> None:
        if self.foreign:
            raise Breach("a channel call where the bot is not a member", 403, 50001)
        granted = self.permissions
        if not self.has_bot or (self.guild and not self.guild.has_bot) or Permission.VIEW_CHANNEL not in granted:
            raise Refusal(403, 50001)
        if needed not in granted:
            raise Refusal(403, 50013)

    def payload(self, viewer: User | None = None) -> Json:
        common: Json = {"id": str(self.id), "last_message_id": self.last_message_id and str(self.last_message_id)}
        if self.recipient:
            return common | {"type": 1, "recipients": [self.recipient.payload()]}
        if self.members:
            common["recipients"] = [member.payload() for member in self.members if member is not viewer]
            group = {"type": 3, "name": self.name, "icon": None, "owner_id": str(self.members[0].id)}
            return common | (group if self.is_group else {"type": 1})
        assert self.guild
        common |= {"guild_id": str(self.guild.id), "name": self.name}
        if self.parent:
            state = {"archived": self.archived, "auto_archive_duration": self.quiet_minutes}
            return common | {
                "type": _PRIVATE_THREAD if self.private else PUBLIC_THREAD,
                "parent_id": str(self.parent.id),
                "owner_id": str(APP_ID),
                "message_count": 0,
                "member_count": 1,
                "thread_metadata": state | {"archive_timestamp": _LONG_AGO, "locked": False},
            }
        common |= {"position": 0, "permission_overwrites": self._overwrites(self.guild)}
        return common | ({"type": _VOICE, "bitrate": 64000, "user_limit": 0} if self.voice else {"type": _TEXT})

    def _overwrites(self, guild: Guild) -> list[Json]:
        def rule(key: int, kind: int, allow: int = 0, deny: int = 0) -> Json:
            return {"id": str(key), "type": kind, "allow": str(int(allow)), "deny": str(int(deny))}

        if self.audience is None:
            return [rule(APP_ID, _FOR_MEMBER, deny=self.denied)] if self.denied else []
        return [
            rule(guild.id, _FOR_ROLE, deny=Permission.VIEW_CHANNEL),
            rule(APP_ID, _FOR_MEMBER, Permission.VIEW_CHANNEL & ~self.denied, self.denied),
            *(rule(user.id, _FOR_MEMBER, Permission.VIEW_CHANNEL) for user in self.audience),
        ]
