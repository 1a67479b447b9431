"""An interaction as the gateway sent it. discord.py's own models of it would cost as much as the move."""

from typing import NamedTuple, Self

import discord

from castillo_bot.host.table import NO_GUILD

from .payloads import EPHEMERAL, Json

_THREADS = {kind.value for kind in discord.ChannelType if kind.name.endswith("_thread")}


class Pressed(NamedTuple):
    """The message of a press, and what was pressed on it."""

    id: int
    private: bool
    rows: list[Json]
    custom_id: str
    value: str | None

    @property
    def controls(self) -> dict[str, bool]:
        """Its `custom_id`s, and whether each is enabled."""
        parts = (part for row in self.rows for part in row.get("components", ()))
        return {part["custom_id"]: not part.get("disabled") for part in parts if "custom_id" in part}


class Incoming(NamedTuple):
    id: int
    token: str
    guild: int
    channel: int
    in_thread: bool
    user: int
    name: str
    locale: str
    their_permissions: int
    our_permissions: int
    pressed: Pressed | None

    @classmethod
    def of(cls, event: Json) -> Self:
        member, channel, pressed = event.get("member") or {}, event.get("channel") or {}, None
        user = member.get("user") or event["user"]
        if message := event.get("message"):
            private, data = bool(message.get("flags", 0) & EPHEMERAL), event["data"]
            value = next(iter(data.get("values") or ()), None)
            pressed = Pressed(int(message["id"]), private, message.get("components") or [], data["custom_id"], value)
        return cls(
            id=int(event["id"]),
            token=event["token"],
            guild=int(event.get("guild_id") or NO_GUILD),
            channel=int(channel.get("id") or event["channel_id"]),
            in_thread=channel.get("type") in _THREADS,
            user=int(user["id"]),
            name=member.get("nick") or user.get("global_name") or user["username"],
            locale=event.get("locale", ""),
            their_permissions=int(member.get("permissions") or 0),
            our_permissions=int(event.get("app_permissions") or 0),
            pressed=pressed,
        )

    @property
    def at_ms(self) -> int:
        """When Discord took it."""
        return (self.id >> 22) + discord.utils.DISCORD_EPOCH
