"""The REST calls that games make, as plain JSON.

This is the one file that reaches below discord.py's models, which is why its minor version is pinned. Building
views and parsing each reply into a `Message` would cost more than the rest of a move.
"""

import io
import json
import secrets
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple, Self, cast

import aiohttp
import discord
from cachetools import LRUCache
from discord.http import Route
from discord.webhook.async_ import async_context

from castillo_bot.host.table import Spot

from . import metrics
from .payloads import Json, Payload

EPHEMERAL = 1 << 6
_PRESSED = "pressed_message"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
_MESSAGE = "/channels/{channel_id}/messages/{message_id}"


class Answer(IntEnum):
    MESSAGE = 4
    THINKING = 5
    NOTHING = 6
    UPDATE = 7


class Pressed(NamedTuple):
    """The message of a press, and what was pressed on it."""

    id: int
    private: bool
    rows: list[Json]
    custom_id: str
    value: str | None

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Self | None:
        data = cast(Json, interaction.data or {})
        if not (message := data.get(_PRESSED)):
            return None
        private, value = bool(message.get("flags", 0) & EPHEMERAL), next(iter(data.get("values") or ()), None)
        return cls(int(message["id"]), private, message.get("components") or [], data["custom_id"], value)

    @property
    def controls(self) -> dict[str, bool]:
        """Its `custom_id`s, and whether each is enabled."""
        parts = (part for row in self.rows for part in row.get("components", ()))
        return {part["custom_id"]: not part.get("disabled") for part in parts if "custom_id" in part}


class Wire:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._dms: LRUCache[int, int] = LRUCache(10_000)

    async def answer(self, interaction: int, token: str, kind: Answer, payload: Payload | None = None) -> int | None:
        """Returns the id of the message, if it made one."""
        route = Route(
            "POST", "/interactions/{webhook_id}/{webhook_token}/callback", webhook_id=interaction, webhook_token=token
        )
        body = (
            Payload({"type": kind.value, "data": payload.json}, payload.uploads)
            if payload
            else Payload({"type": kind.value})
        )
        reply = await self._by_token(route, body, {"with_response": "1"} if kind is Answer.MESSAGE else None)
        made = reply["interaction"].get("response_message_id") if kind is Answer.MESSAGE else None
        return int(made) if made else None

    async def follow_up(self, token: str, payload: Payload) -> int:
        return int((await self._by_token(self._webhook("POST", token), payload, {"wait": "1"}))["id"])

    async def by_token(self, method: str, spot: Spot, payload: Payload | None = None) -> bool:
        """Edits or deletes outside the global rate limit. False if the token stood for another message."""
        which = spot.message if spot.followup else "@original"
        edited = await self._by_token(self._webhook(method, spot.token, f"/messages/{which}"), payload)
        return not edited or int(edited["id"]) == spot.message

    async def original(self, token: str) -> int:
        return int((await self._by_token(self._webhook("GET", token, "/messages/@original"), None))["id"])

    async def by_channel(self, method: str, spot: Spot, payload: Payload | None = None) -> None:
        await self._as_bot(Route(method, _MESSAGE, channel_id=spot.channel, message_id=spot.message), payload)

    async def post(self, channel: int, payload: Payload) -> int:
        # The nonce keeps a retry from posting twice.
        body = Payload(payload.json | {"nonce": secrets.token_hex(12), "enforce_nonce": True}, payload.uploads)
        return int(
            (await self._as_bot(Route("POST", "/channels/{channel_id}/messages", channel_id=channel), body))["id"]
        )

    def knows_dm(self, user: int) -> bool:
        return user in self._dms

    async def dm_channel(self, user: int) -> int:
        if user not in self._dms:
            reply = await self._as_bot(Route("POST", "/users/@me/channels"), Payload({"recipient_id": user}))
            self._dms[user] = int(reply["id"])
        return self._dms[user]

    async def registered_commands(self) -> list[Json]:
        route = Route("GET", "/applications/{application_id}/commands", application_id=self._client.application_id)
        return list(await self._client.http.request(route, params={"with_localizations": "true"}))

    async def logins_left(self) -> Json:
        return dict((await self._client.http.get_bot_gateway())[2])

    def parse_less(self) -> None:
        """Chat goes unparsed: its intent is only there to tell us of a deleted board. So does a pressed message."""
        parsers = self._client._connection.parsers
        parse_interaction = parsers["INTERACTION_CREATE"]

        def set_message_aside(event: Json) -> None:
            if "message" in event:
                event = event | {"data": event["data"] | {_PRESSED: event["message"]}}
                del event["message"]
            parse_interaction(event)

        parsers["INTERACTION_CREATE"] = set_message_aside
        parsers["MESSAGE_CREATE"] = parsers["MESSAGE_UPDATE"] = lambda _: None

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        return discord.Webhook.partial(0, "", client=self._client).session

    def _webhook(self, method: str, token: str, tail: str = "") -> Route:
        return Route(method, _WEBHOOK + tail, webhook_id=self._client.application_id, webhook_token=token)

    async def _by_token(self, route: Route, payload: Payload | None, params: Json | None = None) -> Any:
        metrics.TOKEN_CALLS.inc()
        request = async_context.get().request
        if payload and payload.uploads:
            files, form = _multipart(payload)
            return await request(route, self._session, multipart=form, files=files, params=params)
        return await request(route, self._session, payload=payload.json if payload else None, params=params)

    async def _as_bot(self, route: Route, payload: Payload | None) -> Any:
        metrics.LIMITED_CALLS.inc()
        if payload and payload.uploads:
            files, form = _multipart(payload)
            return await self._client.http.request(route, files=files, form=form)
        if payload:
            return await self._client.http.request(route, json=payload.json)
        return await self._client.http.request(route)


def _multipart(payload: Payload) -> tuple[list[discord.File], list[Json]]:
    files = [discord.File(io.BytesIO(upload.data), upload.name) for upload in payload.uploads]
    form: list[Json] = [{"name": "payload_json", "value": json.dumps(payload.json)}]
    for number, file in enumerate(files):
        part = {"name": f"files[{number}]", "value": file.fp, "filename": file.filename}
        form.append(part | {"content_type": "application/octet-stream"})
    return files, form
