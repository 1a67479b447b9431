"""A message as people see it, and as the API describes it."""

from __future__ import annotations

import copy
from dataclasses import dataclass, field
from typing import Literal

from .files import Attachment
from .limits import ATTACHED
from .mentions import NOBODY, Pinged
from .wire import APP_ID, LOADING, SELECT, SILENT, Json, NotOffered, iso, moment_of
from .world import Channel, User

Via = Literal["channel", "callback", "token", "person"]


@dataclass(frozen=True, slots=True)
class Control:
    """A button or a select."""

    raw: Json

    @property
    def custom_id(self) -> str:
        return str(self.raw.get("custom_id", ""))

    @property
    def label(self) -> str:
        return str(self.raw.get("label") or self.raw.get("placeholder") or "")

    @property
    def emoji(self) -> str:
        return str((self.raw.get("emoji") or {}).get("name", ""))

    @property
    def url(self) -> str:
        return str(self.raw.get("url", ""))

    @property
    def disabled(self) -> bool:
        return bool(self.raw.get("disabled"))

    @property
    def is_select(self) -> bool:
        return bool(self.raw["type"] == SELECT)

    @property
    def values(self) -> list[str]:
        return [option["value"] for option in self.raw.get("options", ())]


@dataclass(eq=False, slots=True)
class Message:
    """Live: edits show in it. They replace its lists and never change them, so `snapshot` is cheap."""

    id: int
    channel: Channel
    author: User = field(repr=False)
    only_for: User | None = None
    content: str = ""
    embeds: list[Json] = field(default_factory=list)
    components: list[Json] = field(default_factory=list, repr=False)
    attachments: list[Attachment] = field(default_factory=list)
    flags: int = 0
    pinged: Pinged = NOBODY
    edits: int = 0
    edited_at: float | None = field(default=None, repr=False)
    deleted: bool = False
    nonce: str | None = field(default=None, repr=False)
    invoked: tuple[User, str] | None = field(default=None, repr=False)
    # Whose installation of the app it was made by. Anyone's presses on it go by that one too.
    installer: User | None = field(default=None, repr=False)

    def snapshot(self) -> Message:
        return copy.copy(self)

    @property
    def loading(self) -> bool:
        return bool(self.flags & LOADING)

    @property
    def silent(self) -> bool:
        """Whether it was posted so as to make no phone ring."""
        return bool(self.flags & SILENT)

    @property
    def text(self) -> str:
        """The content and every text of the embeds, a line each."""
        lines = [self.content]
        for embed in self.embeds:
            lines += [(embed.get("author") or {}).get("name", ""), embed.get("title", ""), embed.get("description", "")]
            lines += [f[key] for f in embed.get("fields") or () for key in ("name", "value")]
            lines.append((embed.get("footer") or {}).get("text", ""))
        return "\n".join(filter(None, lines))

    @property
    def controls(self) -> list[Control]:
        return [Control(part) for row in self.components for part in row["components"]]

    @property
    def pressable(self) -> list[Control]:
        parts = (part for row in self.components for part in row["components"])
        return [Control(part) for part in parts if "custom_id" in part and not part.get("disabled")]

    def find(self, name: str) -> Control | None:
        """By custom_id, label or emoji; failing that, by part of a label, in any case."""
        controls = self.controls
        exact = (c for c in controls if name in (c.custom_id, c.label, c.emoji))
        return next(exact, None) or next((c for c in controls if name.casefold() in c.label.casefold()), None)

    def control(self, name: str) -> Control:
        if found := self.find(name):
            return found
        raise NotOffered(f"no control {name!r} among {[c.label or c.emoji for c in self.controls]} on {self.text!r}")

    def payload(self) -> Json:
        embeds, attachments = self.embeds, self.attachments
        if attachments and embeds:
            embeds, attachments = self._with_pictures_embedded()
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": self.author.payload(),
            "type": 0,
            # Reading what people write takes a privileged intent.
            "content": self.content if self.author.id == APP_ID or self.channel.recipient else "",
            "embeds": embeds,
            "components": self.components,
            "attachments": [attachment.payload() for attachment in attachments],
            "flags": self.flags,
            "timestamp": iso(moment_of(self.id)),
            "edited_timestamp": iso(self.edited_at) if self.edited_at else None,
            "tts": False,
            "pinned": False,
            "mention_everyone": False,
            "mentions": [],
            "mention_roles": [],
        }

    def _with_pictures_embedded(self) -> tuple[list[Json], list[Attachment]]:
        """Discord gives an embedded picture its address, and leaves it out of the attachments."""
        named = {ATTACHED + attachment.filename: attachment for attachment in self.attachments}
        embeds, used = [dict(embed) for embed in self.embeds], set()
        for embed in embeds:
            for key in ("image", "thumbnail"):
                if picture := named.get((embed.get(key) or {}).get("url", "")):
                    embed[key] = {"url": picture.url}
                    used.add(picture.id)
        return embeds, [attachment for attachment in self.attachments if attachment.id not in used]


@dataclass(frozen=True, slots=True)
class Write:
    """One change to a message, which is given as it stood just then."""

    kind: Literal["post", "edit", "delete", "dismiss"]
    via: Via
    message: Message
