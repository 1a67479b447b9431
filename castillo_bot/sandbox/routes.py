"""What each REST route does."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from .history import Uploads
from .messages import Message, Via
from .threads import rename_thread, start_thread
from .wire import APP_ID, Breach, Capped, Json, Permission, Refusal, moment_of
from .world import Channel

if TYPE_CHECKING:
    from .server import Sandbox

Reply = Json | list[Json] | None
_OLD_SECONDS = 3600
# Discord does not document the wait that it asks for.
_OLD_EDIT_WAIT = 5.0


def perform(box: Sandbox, method: str, path: list[str], query: Mapping[str, str], body: Json, files: Uploads) -> Reply:
    match method, path:
        case "POST", ["interactions", _, token, "callback"]:
            result = box.interactions.callback(token, body, files)
            return result if query.get("with_response") in ("1", "true", "True") else None
        case "POST", ["webhooks", _, token]:
            return box.interactions.follow_up(token, body, files).payload()
        case "GET" | "PATCH" | "DELETE", ["webhooks", _, token, "messages", which]:
            return _on_message(box, method, box.interactions.message(token, which), body, files, "token")
        case "POST", ["channels", key, "messages"]:
            return _post(box, _channel(box, key), body, files)
        case "GET", ["channels", key, "messages"]:
            return _listed(_channel(box, key), int(query.get("after", 0)), int(query.get("limit", 50)))
        case "GET" | "PATCH" | "DELETE", ["channels", key, "messages", which]:
            message = _reachable(_channel(box, key), int(which), method, body, files)
            if (
                method == "PATCH"
                and box.trouble.old_edits_capped
                and box.ids.now() - moment_of(message.id) > _OLD_SECONDS
            ):
                raise Capped(30046, _OLD_EDIT_WAIT)
            return _on_message(box, method, message, body, files, "channel")
        case "POST", ["channels", key, "threads"]:
            return start_thread(box, _channel(box, key), body).payload()
        case "POST", ["channels", key, "messages", which, "threads"]:
            channel = _channel(box, key)
            return start_thread(box, channel, body, _public(channel, int(which))).payload()
        case "GET", ["channels", key]:
            return _channel(box, key).payload()
        case "PATCH", ["channels", key]:
            return rename_thread(box, _channel(box, key), body).payload()
        case "POST", ["users", "@me", "channels"]:
            if user := box.users.get(int(body["recipient_id"])):
                return user.dm.payload()
            raise Refusal(404, 10013)
        case "GET", ["users", "@me", "guilds"]:
            after, limit = int(query.get("after", 0)), min(int(query.get("limit", 200)), 200)
            return [guild.summary() for guild in box.guilds.values() if guild.has_bot and guild.id > after][:limit]
        case "GET", ["users", key]:
            if user := box.bot if key in ("@me", str(APP_ID)) else box.users.get(int(key)):
                return user.payload()
            raise Refusal(404, 10013)
        case "GET", ["oauth2", "applications", "@me"] | ["applications", "@me"]:
            return box.application.payload(box.bot, sum(guild.has_bot for guild in box.guilds.values()))
        case "GET", ["gateway"] | ["gateway", "bot"]:
            logins = {"total": 1000, "remaining": 1000 - box.gateway.logins.total(), "reset_after": 0}
            shards = box.gateway.recommended_shards
            logins["max_concurrency"] = box.application.max_concurrency
            return {"url": box.gateway_url, "shards": shards, "session_start_limit": logins}
        case "GET", ["applications", _, "commands"]:
            return box.commands.listed(query.get("with_localizations") in ("1", "true", "True"))
        case "PUT", ["applications", _, "commands"]:
            box.commands.register(body["items"])
            return box.commands.registered
    raise Breach("the sandbox has no such route", 404, 0)


def _channel(box: Sandbox, key: str) -> Channel:
    channel = box.channels.get(int(key))
    if channel is None:
        raise Refusal(404, 10003)
    channel.require()
    return channel


def _needed_for(body: Json, files: Uploads) -> Permission:
    needed = Permission.VIEW_CHANNEL
    if body.get("embeds"):
        needed |= Permission.EMBED_LINKS
    return needed | Permission.ATTACH_FILES if files else needed


def _post(box: Sandbox, channel: Channel, body: Json, files: Uploads) -> Json:
    if channel.recipient and not channel.recipient.shares_server:
        raise Refusal(403, 50278)
    if channel.recipient and not channel.recipient.dms_open:
        raise Refusal(403, 50007)
    send = Permission.SEND_MESSAGES_IN_THREADS if channel.parent else Permission.SEND_MESSAGES
    channel.require(send | _needed_for(body, files))
    return box.history.post(channel, body, files, "channel").payload()


def _listed(channel: Channel, after: int, limit: int) -> list[Json]:
    """The first ones after that id, newest first."""
    if Permission.READ_MESSAGE_HISTORY not in channel.permissions:
        return []
    return [message.payload() for message in channel.messages if message.id > after][:limit][::-1]


def _public(channel: Channel, key: int) -> Message:
    message = channel.history.get(key)
    if message is None or message.only_for:
        raise Refusal(404, 10008)
    return message


def _reachable(channel: Channel, key: int, method: str, body: Json, files: Uploads) -> Message:
    message = _public(channel, key)
    if method == "GET":
        channel.require(Permission.READ_MESSAGE_HISTORY)
    elif message.author.id == APP_ID:
        channel.require(_needed_for(body, files))
    elif method == "PATCH":
        raise Breach("edited someone else's message", 403, 50005)
    else:
        channel.require(Permission.MANAGE_MESSAGES)
    return message


def _on_message(box: Sandbox, method: str, message: Message, body: Json, files: Uploads, via: Via) -> Reply:
    if method == "DELETE":
        if message.channel.archived and not message.only_for:
            raise Refusal(400, 50083)
        box.history.delete(message, via)
        return None
    return (box.history.edit(message, body, files, via) if method == "PATCH" else message).payload()
