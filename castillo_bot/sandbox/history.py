"""Posting, editing and deleting: every change to a message passes through here, in order."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Literal

from . import limits
from .changes import Changes
from .files import Attachment, Files
from .gateway import Gateway
from .mentions import out_of_reach, pinged
from .messages import Message, Via, Write
from .wire import (
    COMPONENTS_V2,
    EPHEMERAL,
    LOADING,
    SILENT,
    UPLOAD_LIMIT,
    Breach,
    Intent,
    Json,
    Refusal,
    Snowflakes,
    moment_of,
)
from .world import Channel, User

# By position in the request: each file's name and bytes.
Uploads = dict[int, tuple[str, bytes]]
KEPT_A_CHANNEL = 200
_NONCE_SECONDS = 5 * 60
_EVENTS = {"post": "MESSAGE_CREATE", "edit": "MESSAGE_UPDATE", "delete": "MESSAGE_DELETE"}


class History:
    def __init__(self, bot: User, ids: Snowflakes, files: Files, gateway: Gateway, changes: Changes) -> None:
        self.observers: list[Callable[[Write], None]] = []
        self._bot, self._ids, self._files, self._gateway, self._changes = bot, ids, files, gateway, changes
        # The bot's recent messages, oldest first, whatever their channel.
        self._by_nonce: OrderedDict[str, Message] = OrderedDict()

    def post(
        self,
        channel: Channel,
        body: Json,
        uploads: Uploads,
        via: Via,
        *,
        asker: User | None = None,
        command: str = "",
        loading: bool = False,
        installer: User | None = None,
    ) -> Message:
        if channel.deleted:
            raise Refusal(404, 10003)
        self._forget_old_nonces()
        nonce = None if body.get("nonce") is None else str(body["nonce"])
        if nonce and body.get("enforce_nonce") and (same := self._by_nonce.get(nonce)):
            if same.deleted or same.channel.deleted:
                raise Refusal(404, 10008)
            return same
        flags = (body.get("flags") or 0) & (SILENT | (EPHEMERAL if asker else 0))
        message = Message(self._ids.next(), channel, self._bot, asker if flags & EPHEMERAL else None, nonce=nonce)
        message.installer = installer
        message.flags = flags | (LOADING if loading else 0)
        message.invoked = (asker, command) if asker and command else None
        if not loading:
            self._fill(message, body, uploads)
            if not flags & SILENT:
                message.pinged = pinged(message.content, body.get("allowed_mentions"), by_interaction=bool(asker))
                message.pinged -= out_of_reach(channel)
        if nonce:
            self._by_nonce[nonce] = message
            self._by_nonce.move_to_end(nonce)
        return self._append(message, via)

    def say(self, user: User, channel: Channel, text: str) -> Message:
        return self._append(Message(self._ids.next(), channel, user, content=text), "person")

    def edit(self, message: Message, body: Json, uploads: Uploads, via: Via) -> Message:
        self.require_alive(message)
        if message.channel.archived and not message.only_for:
            raise Refusal(400, 50083)
        self._fill(message, body, uploads)
        message.edited_at = None if message.loading else self._ids.now()
        message.flags &= ~LOADING
        message.edits += 1
        self._announce("edit", via, message)
        return message

    def delete(self, message: Message, via: Via) -> None:
        self.require_alive(message)
        message.deleted = True
        message.channel.history.pop(message.id, None)
        self._announce("delete", via, message)

    def dismiss(self, message: Message) -> None:
        """Takes a message out of sight. The bot is not told, and a token can still edit it."""
        if message.channel.history.pop(message.id, None):
            self._announce("dismiss", "person", message)

    def set_archived(self, thread: Channel, archived: bool) -> None:
        thread.archived, thread.active_at = archived, self._ids.now()
        if thread.has_bot:
            self._gateway.dispatch("THREAD_UPDATE", thread.payload, thread.guild, Intent.GUILDS)
        self._changes.notify(thread)

    @staticmethod
    def require_alive(message: Message) -> None:
        if message.channel.deleted:
            raise Refusal(404, 10003)
        if message.deleted:
            raise Refusal(404, 10008)

    def _forget_old_nonces(self) -> None:
        since = self._ids.now() - _NONCE_SECONDS
        while self._by_nonce and moment_of(next(iter(self._by_nonce.values())).id) < since:
            self._by_nonce.popitem(last=False)

    def _append(self, message: Message, via: Via) -> Message:
        channel = message.channel
        if not message.only_for:
            channel.last_message_id, channel.active_at = message.id, self._ids.now()
            if channel.archived:
                self.set_archived(channel, False)
        if len(channel.history) >= KEPT_A_CHANNEL:
            self.dismiss(_least_missed(channel))
        channel.history[message.id] = message
        self._announce("post", via, message)
        return message

    def _fill(self, message: Message, body: Json, uploads: Uploads) -> None:
        if (body.get("flags") or 0) & COMPONENTS_V2:
            raise Breach("Components V2, which the sandbox does not have")
        content = body.get("content", message.content) or ""
        embeds = body.get("embeds", message.embeds) or []
        rows = body.get("components", message.components) or []
        attachments = self._attachments(message, body, uploads)
        if found := list(limits.breaches(content, embeds, rows, [a.filename for a in attachments])):
            raise Breach("; ".join(dict.fromkeys(found)))
        message.content, message.embeds, message.components, message.attachments = content, embeds, rows, attachments

    def _attachments(self, message: Message, body: Json, uploads: Uploads) -> list[Attachment]:
        if any(len(data) > UPLOAD_LIMIT for _, data in uploads.values()):
            raise Breach("a file over 10 MiB", 413, 40005)
        if "attachments" not in body:
            return message.attachments + [self._files.add(*upload) for upload in uploads.values()]
        old, result = {attachment.id: attachment for attachment in message.attachments}, []
        for listed in body["attachments"] or ():
            key, description = int(listed["id"]), listed.get("description")
            if len(description or "") > 1024:
                raise Breach("an attachment's description has more than 1024 characters")
            if key in uploads:
                name, data = uploads[key]
                result.append(self._files.add(listed.get("filename") or name, data, description))
            elif key in old:
                result.append(old[key])
        return result

    def _announce(self, kind: Literal["post", "edit", "delete", "dismiss"], via: Via, message: Message) -> None:
        channel, guild = message.channel, message.channel.guild
        if self.observers:
            write = Write(kind, via, message.snapshot())
            for observer in list(self.observers):
                observer(write)
        if kind in _EVENTS and channel.has_bot and not message.only_for:

            def event() -> Json:
                ids = {"id": str(message.id), "channel_id": str(channel.id)}
                return (ids if kind == "delete" else message.payload()) | ({"guild_id": str(guild.id)} if guild else {})

            intent = Intent.GUILD_MESSAGES if guild else Intent.DIRECT_MESSAGES
            self._gateway.dispatch(_EVENTS[kind], event, guild, intent)
        self._changes.notify(channel)


def _least_missed(channel: Channel) -> Message:
    """The oldest message that is not a public one with buttons, so that no amount of talk pushes a board out."""
    older = list(channel.history.values())[: KEPT_A_CHANNEL // 2]
    return next((m for m in older if m.only_for or not m.components), older[0])
