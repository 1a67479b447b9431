"""The REST calls that games make, as plain JSON.

This is the one file that reaches below discord.py's models, which is why its minor version is pinned. Building
views and parsing each reply into a `Message` would cost more than the rest of a move.
"""

import io
import secrets
from collections.abc import Callable
from enum import IntEnum
from functools import cached_property
from typing import Any, cast
from urllib.parse import quote

import discord
import orjson
from cachetools import LRUCache, TTLCache, cached
from discord.http import Route
from discord.webhook.async_ import async_context

from castillo_bot.host.table import Spot

from . import metrics
from .incoming import Incoming
from .lean_http import Api, Call, Retries
from .payloads import Json, Payload

_INCOMING = "castillo_incoming"
_MESSAGE = "/channels/{channel_id}/messages/{message_id}"
# "interactions" or "webhooks", the id of one, its token, and what follows that.
_TokenPath = tuple[str, int | None, str, str]


class Answer(IntEnum):
    MESSAGE = 4
    THINKING = 5
    NOTHING = 6
    UPDATE = 7


def incoming_of(command: discord.Interaction) -> Incoming:
    return cast(Incoming, cast(Json, command.data)[_INCOMING])


class Wire:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._dms: LRUCache[int, int] = LRUCache(10_000)
        # discord.py walks all its rate-limit buckets for each new one, and every DM brings two.
        http = client.http
        http._try_clear_expired_ratelimits = cached(TTLCache(1, 60))(http._try_clear_expired_ratelimits)  # type: ignore[method-assign]

    async def answer(self, interaction: int, token: str, kind: Answer, payload: Payload | None = None) -> int | None:
        """Returns the id of the message, if it made one."""
        path = "interactions", interaction, token, "/callback"
        body = (
            Payload({"type": kind.value, "data": payload.json}, payload.uploads)
            if payload
            else Payload({"type": kind.value})
        )
        reply = await self._by_token("POST", path, body, "with_response" if kind is Answer.MESSAGE else "")
        made = reply["interaction"].get("response_message_id") if kind is Answer.MESSAGE else None
        return int(made) if made else None

    async def follow_up(self, token: str, payload: Payload) -> int:
        return int((await self._by_token("POST", self._webhook(token), payload, "wait"))["id"])

    async def by_token(self, method: str, spot: Spot, payload: Payload | None = None) -> bool:
        """Edits or deletes outside the global rate limit. False if the token stood for another message."""
        which = spot.message if spot.followup else "@original"
        edited = await self._by_token(method, self._webhook(spot.token, f"/messages/{which}"), payload)
        return not edited or int(edited["id"]) == spot.message

    async def original(self, token: str) -> int:
        return int((await self._by_token("GET", self._webhook(token, "/messages/@original"), None))["id"])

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

    def listen(self, on_press: Callable[[Incoming], object]) -> None:
        """Presses come straight here. Commands go on to discord.py's tree, for `incoming_of` to find them again."""
        parsers = self._client._connection.parsers
        to_tree = parsers["INTERACTION_CREATE"]

        def sort(event: Json) -> None:
            incoming = Incoming.of(event)
            if incoming.pressed:
                on_press(incoming)
            else:
                to_tree(event | {"data": event["data"] | {_INCOMING: incoming}})

        parsers["INTERACTION_CREATE"] = sort

    @cached_property
    def _api(self) -> Api | None:
        """None if discord.py's client makes no connections, as under a stand-in for it."""
        http = self._client.http
        return Api(http.connector, Route.BASE, http.user_agent) if http.connector else None

    async def _by_token(self, method: str, path: _TokenPath, payload: Payload | None, flag: str = "") -> Any:
        """`flag` is a parameter of the query, to be switched on."""
        metrics.TOKEN_CALLS.inc()
        kind, owner, token, tail = path
        session: Any = None
        if api := self._api:
            call = Call(method, f"/{kind}/{owner}/{quote(token, safe='')}{tail}{flag and f'?{flag}=1'}", payload)
            try:
                first = await api.send(call)
            except OSError as error:
                session = Retries(api, call, error)
            else:
                if first.needs_nothing_more:
                    return orjson.loads(first.body) if first.body else None
                session = Retries(api, call, first)
        route = Route(method, f"/{kind}/{{webhook_id}}/{{webhook_token}}{tail}", webhook_id=owner, webhook_token=token)
        files, form = _multipart(payload) if payload and payload.uploads else (None, None)
        json = payload.json if payload and not form else None
        return await async_context.get().request(
            route, session, payload=json, multipart=form, files=files, params={flag: "1"} if flag else None
        )

    def _webhook(self, token: str, tail: str = "") -> _TokenPath:
        return "webhooks", self._client.application_id, token, tail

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
    form: list[Json] = [{"name": "payload_json", "value": orjson.dumps(payload.json).decode()}]
    for number, upload in enumerate(payload.uploads):
        part = {"name": f"files[{number}]", "value": upload.data, "filename": upload.name}
        form.append(part | {"content_type": "application/octet-stream"})
    return files, form
