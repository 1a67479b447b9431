"""People, servers and channels, and how the API describes them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .wire import APP_ID, USUAL_PERMISSIONS, Json, Permission, Refusal

if TYPE_CHECKING:
    from .messages import Message

_LONG_AGO = "2020-01-01T00:00:00+00:00"


@dataclass(eq=False, slots=True)
class User:
    """A person. `name`, `locale`, `dms_open` and `permissions` may be changed at any time."""

    id: int
    name: str
    locale: str = "es-ES"
    dms_open: bool = True
    permissions: Permission = USUAL_PERMISSIONS
    dm: Channel = field(init=False, repr=False)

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
class Guild:
    id: int
    name: str
    permissions: Permission = USUAL_PERMISSIONS
    has_bot: bool = True
    channels: list[Channel] = field(default_factory=list, repr=False)

    def summary(self) -> Json:
        permissions = str(self.permissions.value)
        return {"id": str(self.id), "name": self.name, "icon": None, "features": [], "permissions": permissions}

    def payload(self, bot: User) -> Json:
        return self.summary() | {
            "unavailable": False,
            "member_count": 5,
            "preferred_locale": "en-US",
            "channels": [c.payload() for c in self.channels if not c.parent],
            "threads": [c.payload() for c in self.channels if c.parent and not c.archived],
            "roles": [{"id": str(self.id), "name": "@everyone", "permissions": str(self.permissions.value)}],
            "members": [bot.member() | {"user": bot.payload()}],
        }


@dataclass(eq=False, slots=True)
class Channel:
    """A text channel, a thread (it has a `parent`) or a DM (it has a `recipient`)."""

    id: int
    name: str
    guild: Guild | None = field(default=None, repr=False)
    parent: Channel | None = field(default=None, repr=False)
    recipient: User | None = field(default=None, repr=False)
    archived: bool = False
    deleted: bool = False
    denied: Permission = field(default=Permission(0), repr=False)
    history: dict[int, Message] = field(default_factory=dict, repr=False)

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
        granted = self.permissions
        if (self.guild and not self.guild.has_bot) or Permission.VIEW_CHANNEL not in granted:
            raise Refusal(403, 50001)
        if needed not in granted:
            raise Refusal(403, 50013)

    def payload(self) -> Json:
        if self.recipient:
            return {"id": str(self.id), "type": 1, "recipients": [self.recipient.payload()]}
        assert self.guild
        common = {"id": str(self.id), "guild_id": str(self.guild.id), "name": self.name}
        if self.parent:
            state = {"archived": self.archived, "auto_archive_duration": 60, "archive_timestamp": _LONG_AGO}
            return common | {
                "type": 11,
                "parent_id": str(self.parent.id),
                "owner_id": str(APP_ID),
                "message_count": 0,
                "member_count": 1,
                "thread_metadata": state | {"locked": False},
            }
        overwrites = [{"id": str(APP_ID), "type": 1, "allow": "0", "deny": str(self.denied.value)}]
        return common | {"type": 0, "position": 0, "permission_overwrites": overwrites if self.denied else []}
