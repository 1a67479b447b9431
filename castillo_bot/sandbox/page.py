"""The server's side of the web page: every message goes out on a websocket, and what people do comes back on it."""

import asyncio
import base64
import contextlib
import json
from collections.abc import Sequence
from importlib import resources
from io import BytesIO

from aiohttp import WSMsgType, web
from PIL import Image

from .commands import Upload, Value
from .dial import Dial
from .files import Attachment
from .interactions import Interaction
from .messages import Message, Write
from .server import Sandbox
from .wire import UPLOAD_LIMIT, Json, NotOffered, moment_of
from .world import Channel, User

_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_LOCALES = ("es-ES", "en-US")
_LONGEST_NAME = 32


class Page:
    """Make it before the sandbox starts. Every tab gets every player's messages, as one person plays them all."""

    def __init__(self, discord: Sandbox, channel: Channel, players: Sequence[User], dial: Dial | None = None) -> None:
        self._dial = dial
        self._discord, self._channel = discord, channel
        self._players = {str(player.id): player for player in players}
        self._roles = channel.guild.roles if channel.guild else []
        self._tabs: set[asyncio.Queue[Json]] = set()
        self._static = {f.name: f for f in resources.files(__package__).joinpath("static").iterdir()}
        discord.observe(self._on_write)
        discord.app.router.add_get("/", self._file)
        discord.app.router.add_get("/static/{name}", self._file)
        discord.app.router.add_get("/live", self._connect)

    @property
    def _channels(self) -> dict[str, Channel]:
        """The channel and its threads, any group that has all the players, and their DMs with the bot."""
        players = self._players.values()
        groups = [c for c in self._discord.channels.values() if c.is_group and all(map(c.admits, players))]
        places = (self._channel, *self._channel.threads, *groups, *(player.dm for player in players))
        return {str(place.id): place for place in places}

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        content_type = _TYPES.get(name.rpartition(".")[2])
        if name not in self._static or not content_type:
            raise web.HTTPNotFound
        body, headers = self._static[name].read_bytes(), {"Cache-Control": "no-cache"}
        return web.Response(body=body, content_type=content_type, charset="utf-8", headers=headers)

    async def _connect(self, request: web.Request) -> web.WebSocketResponse:
        # aiohttp compresses a large frame in a task of its own, which logs an error if the tab closes meanwhile.
        socket = web.WebSocketResponse(compress=False, max_msg_size=2 * UPLOAD_LIMIT, timeout=1)
        await socket.prepare(request)
        tab: asyncio.Queue[Json] = asyncio.Queue()
        scene = self._scene()
        messages = [_drawn(m) for channel in self._channels.values() for m in channel.history.values()]
        tab.put_nowait({"type": "hello", "scene": scene, "messages": messages})
        self._tabs.add(tab)
        tasks = {asyncio.create_task(_write(socket, tab)), asyncio.create_task(self._watch_scene(tab, scene))}
        try:
            async for frame in socket:
                if frame.type == WSMsgType.TEXT:
                    tasks.add(task := asyncio.create_task(self._serve(tab, frame.data)))
                    task.add_done_callback(tasks.discard)
        finally:
            self._tabs.remove(tab)
            for task in tasks:
                task.cancel()
        return socket

    def _scene(self) -> Json:
        guild = self._channel.guild
        return {
            "online": self._discord.gateway.online(guild),
            "clock": self._dial and {"ahead": self._dial.ahead, "zone": str(self._dial.zone)},
            "bot": {"id": str(self._discord.bot.id), "name": self._discord.bot.name},
            "places": [self._place(place) for place in self._channels.values()],
            "roles": [{"id": str(role.id), "name": role.name} for role in self._roles],
            "commands": self._discord.commands.registered,
            "players": [
                {"id": key, "name": p.name, "locale": p.locale, "dmsOpen": p.dms_open, "dm": str(p.dm.id)}
                for key, p in self._players.items()
            ],
        }

    def _place(self, place: Channel) -> Json:
        kind = "dm" if place.recipient else "group" if place.is_group else "thread" if place.parent else "channel"
        commands = {
            key: self._discord.commands.offered(p, place) for key, p in self._players.items() if place.admits(p)
        }
        return {"id": str(place.id), "name": place.name, "kind": kind, "commands": commands}

    async def _watch_scene(self, tab: asyncio.Queue[Json], scene: Json) -> None:
        def changed() -> bool:
            return self._scene() != scene

        while await self._discord.changes.until(changed, None):
            scene = self._scene()
            tab.put_nowait({"type": "scene", "scene": scene})

    def _on_write(self, write: Write) -> None:
        if self._tabs and str(write.message.channel.id) in self._channels:
            event = {"type": "gone" if write.kind in ("delete", "dismiss") else write.kind}
            for tab in self._tabs:
                tab.put_nowait(event | {"message": _drawn(write.message)})

    async def _serve(self, tab: asyncio.Queue[Json], text: str) -> None:
        reply: Json = {"type": "reply"}
        try:
            request = json.loads(text)
            reply["id"] = request["id"]
            act = await self._do(self._players[request["player"]], request)
            reply |= {"failed": bool(act and act.answer is None), "choices": act.choices if act else ()}
        except NotOffered as refusal:
            reply |= {"failed": True, "error": str(refusal)}
        except (ValueError, LookupError, TypeError, RecursionError):
            reply |= {"failed": True, "error": "a request that the page would not send"}
        tab.put_nowait(reply)

    async def _do(self, player: User, request: Json) -> Interaction | None:
        discord, channel = self._discord, self._channels[request["channel"]]
        if not channel.admits(player):
            raise NotOffered("that DM is someone else's")
        match request:
            case {"do": "say", "text": str(text)}:
                discord.say(player, channel, text)
            case {"do": "press", "message": str(key), "customId": str(custom_id), "values": list(values)}:
                message = _seen(player, channel, key)
                control = next((c for c in message.controls if c.custom_id == custom_id), None)
                if control is None:
                    raise NotOffered("the message no longer has that control")
                return await discord.press(player, message, control, values)
            case {"do": "skip", "step": str(step)} if self._dial:
                self._dial.turn(step)
                discord.changes.notify()
            case {"do": "dismiss", "message": str(key)}:
                discord.dismiss(_seen(player, channel, key))
            case {"do": "command", "name": str(name), "options": dict(options)}:
                return await discord.command(player, channel, name, **self._values(options))
            case {"do": "complete", "name": str(name), "focused": str(key), "typed": str(typed), "options": dict(rest)}:
                return await discord.autocomplete(player, channel, name, key, typed, **self._values(rest))
            case {"do": "profile", "name": str(name), "locale": locale, "dmsOpen": bool(dms_open)}:
                if not 1 <= len(name.strip()) <= _LONGEST_NAME or locale not in _LOCALES:
                    raise NotOffered(f"a name has 1 to {_LONGEST_NAME} characters, and a locale is one of {_LOCALES}")
                # A lone surrogate is no text: encoding it raises a ValueError.
                player.name, player.locale, player.dms_open = name.strip().encode().decode(), locale, dms_open
                discord.changes.notify()
            case _:
                raise ValueError(request)
        return None

    def _values(self, options: Json) -> dict[str, Value]:
        values: dict[str, Value] = {}
        for name, value in options.items():
            match value:
                case {"user": str(key)}:
                    values[name] = self._players[key]
                case {"role": str(key)}:
                    values[name] = {str(role.id): role for role in self._roles}[key]
                case {"channel": str(key)}:
                    values[name] = self._channels[key]
                case {"filename": str(filename), "base64": str(data)}:
                    values[name] = Upload(filename, base64.b64decode(data, validate=True))
                case _:
                    values[name] = value
        return values


def _seen(player: User, channel: Channel, key: str) -> Message:
    message = channel.history.get(int(key))
    if message is None or message.only_for not in (None, player):
        raise NotOffered("that message is gone")
    return message


async def _write(socket: web.WebSocketResponse, tab: asyncio.Queue[Json]) -> None:
    with contextlib.suppress(ConnectionError):
        while True:
            await socket.send_json(await tab.get())


def _picture_size(attachment: Attachment) -> tuple[int, int] | None:
    """The page keeps room for a picture before it has loaded, as Discord does."""
    with contextlib.suppress(OSError):
        if attachment.is_picture:
            return Image.open(BytesIO(attachment.data)).size
    return None


def _drawn(message: Message) -> Json:
    return {
        "id": str(message.id),
        "channel": str(message.channel.id),
        "author": str(message.author.id),
        "onlyFor": str(message.only_for.id) if message.only_for else None,
        "invoked": {"by": str(message.invoked[0].id), "name": message.invoked[1]} if message.invoked else None,
        "time": moment_of(message.id),
        "edited": message.edited_at is not None,
        "loading": message.loading,
        "pinged": [str(target) for target in message.pinged],
        "content": message.content,
        "embeds": message.embeds,
        "rows": [row["components"] for row in message.components],
        "attachments": [
            # Without the host, so that the page also works as localhost.
            a.payload() | {"url": a.url[a.url.index("/attachments/") :], "picture": _picture_size(a)}
            for a in message.attachments
        ],
    }
