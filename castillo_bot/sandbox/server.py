"""The sandbox itself: its server, and what people can do in it."""

import secrets
import socket
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Self, TypeVar

from aiohttp import web

from . import guard, rest
from .application import Application
from .changes import Changes
from .commands import Commands, Value
from .files import Files
from .gateway import Gateway
from .history import History
from .installs import authority
from .interactions import Interaction, Interactions
from .ledger import Ledger
from .messages import Control, Message, Write
from .trouble import Trouble
from .wire import APP_ID, BUTTON, SELECT, UPLOAD_LIMIT, Ask, Intent, NotOffered, Permission, Snowflakes
from .world import Channel, Guild, Role, User

T = TypeVar("T")


class Sandbox:
    """`async with Sandbox() as discord:` serves on a free port. Use it from its own event loop only."""

    def __init__(
        self,
        port: int = 0,
        *,
        answer_seconds: float = 3,
        keep_pictures: bool = True,
        now: Callable[[], float] = time.time,
    ) -> None:
        """`now` is the Unix time of ids, and ages tokens, messages and threads. Answers and buckets use real time."""
        self.port = port
        self.token = f"sandbox-{secrets.token_hex(8)}"
        self.bot = User(APP_ID, "Castillo")
        self.application = Application()
        self.users: dict[int, User] = {}
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.ledger, self.trouble, self.changes = Ledger(), Trouble(now=now), Changes()
        self.ids = Snowflakes(now)
        self._files = Files(self.ids, keep_pictures)
        self.commands = Commands(self.ids, self._files, self.application)
        self.gateway = Gateway(self.token, self.bot, self.guilds, self.ledger, self.changes)
        self.history = History(self.bot, self.ids, self._files, self.gateway, self.changes)
        self.interactions = Interactions(self.gateway, self.history, self.ledger, self.trouble, answer_seconds, now)
        self.app = web.Application(client_max_size=3 * UPLOAD_LIMIT)

    async def __aenter__(self) -> Self:
        """Raises OSError if the port cannot be had."""
        listener = socket.create_server((guard.HOST, self.port))
        self.port = listener.getsockname()[1]
        self.url = self._files.base_url = f"http://{guard.HOST}:{self.port}"
        self.rest_url = f"{self.url}/api/v10"
        self.gateway_url = self.gateway.url = f"ws://{guard.HOST}:{self.port}/gateway/"
        guard.protect(self.app, self.port)
        self.app.router.add_route("*", "/api/v10/{path:.*}", self._rest)
        self.app.router.add_get("/gateway{slash:/?}", self.gateway.connect)
        self.app.router.add_get("/attachments/{key}/{filename}", self._files.download)
        self._runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.SockSite(self._runner, listener, backlog=4096).start()
        return self

    async def __aexit__(self, *_: object) -> None:
        self.trouble.clear()
        self.gateway.drop(resumable=False)
        await self._runner.cleanup()

    async def _rest(self, request: web.Request) -> web.Response:
        return await rest.answer(self, request)

    # Watching

    @property
    def faults(self) -> list[str]:
        return self.ledger.faults

    def observe(self, observer: Callable[[Write], None]) -> None:
        self.history.observers.append(observer)

    async def until(self, condition: Callable[[], T | None], seconds: float = 10, places: Iterable[Channel] = ()) -> T:
        """The first true value of `condition`, tried at each call, write or connection (or each write in `places`)."""
        return await self.changes.until(condition, seconds, places)

    # Setting the scene

    def add_user(
        self,
        name: str,
        locale: str = "es-ES",
        *,
        dms_open: bool = True,
        installed: bool = False,
        shares_server: bool = True,
    ) -> User:
        user = User(self.ids.next(), name, locale, dms_open, installed=installed, shares_server=shares_server)
        user.dm = Channel(self.ids.next(), "dm", recipient=user)
        self.users[user.id], self.channels[user.dm.id] = user, user.dm
        return user

    def add_dm(self, one: User, other: User) -> Channel:
        """Between two people, without the bot."""
        channel = Channel(self.ids.next(), "dm", has_bot=False, members=(one, other))
        self.channels[channel.id] = channel
        return channel

    def add_group_dm(self, users: Sequence[User], name: str = "grupo") -> Channel:
        """The bot is not a member."""
        channel = Channel(self.ids.next(), name, has_bot=False, members=tuple(users), is_group=True)
        self.channels[channel.id] = channel
        return channel

    def add_guild(self, name: str = "Servidor", *, has_bot: bool = True, commands_only: bool = False) -> Guild:
        """Servers take the shards in turn: the first is on shard 0, the second on shard 1, and so on.

        With `commands_only`, the server has installed the app but the bot is no member.
        """
        key = (720720 * 10**5 + len(self.guilds)) << 22
        guild = self.guilds[key] = Guild(key, name, has_bot=False, ever_had_bot=False, commands_only=commands_only)
        if has_bot and not commands_only:
            self.add_bot(guild)
        return guild

    def add_bot(self, guild: Guild) -> None:
        """Makes the bot a member, as its invite link does."""
        guild.has_bot = guild.ever_had_bot = True
        guild.commands_only = False
        self.gateway.dispatch("GUILD_CREATE", lambda: guild.payload(self.bot), guild, Intent.GUILDS)

    def add_channel(self, guild: Guild | None = None, name: str = "juegos") -> Channel:
        """In a new server, unless one is given."""
        return self.open_channel(Channel(self.ids.next(), name, guild or self.add_guild()))

    def add_voice_channel(self, guild: Guild | None = None, name: str = "voz") -> Channel:
        """Its chat takes commands and messages, and has no threads."""
        return self.open_channel(Channel(self.ids.next(), name, guild or self.add_guild(), voice=True))

    def add_thread(self, parent: Channel, name: str = "hilo", *, private: bool = False) -> Channel:
        """In a private one, tokens work but channel calls give 50001, until `mention_bot`."""
        if parent.voice:
            raise NotOffered("a voice channel has no threads")
        thread = Channel(self.ids.next(), name, parent.guild, parent, private=private, has_bot=not private)
        thread.active_at = self.ids.now()
        return self.open_channel(thread)

    def add_role(self, guild: Guild, name: str, mentionable: bool = True) -> Role:
        guild.roles.append(role := Role(self.ids.next(), name, mentionable))
        event = {"guild_id": str(guild.id), "role": role.payload()}
        self.gateway.dispatch("GUILD_ROLE_CREATE", lambda: event, guild, Intent.GUILDS)
        return role

    def open_channel(self, channel: Channel) -> Channel:
        """Adds a channel or a thread to its server, and tells the bot."""
        assert channel.guild, "a DM has no threads"
        self.channels[channel.id] = channel
        channel.guild.channels.append(channel)
        if channel.has_bot:
            event = "THREAD_CREATE" if channel.parent else "CHANNEL_CREATE"
            self.gateway.dispatch(event, channel.payload, channel.guild, Intent.GUILDS)
        self.changes.notify(channel.parent)
        return channel

    # What moderators and time do

    def deny(self, channel: Channel, permissions: Permission) -> None:
        """Takes permissions from the bot in a channel and its threads."""
        self._set_denied(channel, (channel.parent or channel).denied | permissions)

    def allow(self, channel: Channel, permissions: Permission) -> None:
        self._set_denied(channel, (channel.parent or channel).denied & ~permissions)

    def _set_denied(self, channel: Channel, denied: Permission) -> None:
        channel = channel.parent or channel
        channel.denied = denied
        self.gateway.dispatch("CHANNEL_UPDATE", channel.payload, channel.guild, Intent.GUILDS)

    def restrict(self, channel: Channel, *users: User) -> None:
        """From now on the bot is told that only these people can see the channel and its threads."""
        channel.audience = users
        self.gateway.dispatch("CHANNEL_UPDATE", channel.payload, channel.guild, Intent.GUILDS)

    def archive(self, thread: Channel) -> None:
        self.history.set_archived(thread, True)

    def archive_quiet_threads(self) -> None:
        """Those with no public message for their auto_archive_duration, by `now`."""
        for thread in self.channels.values():
            if thread.parent and not thread.archived and self.ids.now() - thread.active_at >= 60 * thread.quiet_minutes:
                self.archive(thread)

    def delete_message(self, message: Message) -> None:
        self.history.delete(message, "person")

    def delete_channel(self, channel: Channel) -> None:
        """A channel's threads go with it, with no event of their own."""
        assert channel.guild, "a DM cannot be deleted"
        for gone in [c for c in channel.guild.channels if channel in (c, c.parent)]:
            gone.deleted = True
            gone.history.clear()
            channel.guild.channels.remove(gone)
            del self.channels[gone.id]
        event = "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE"
        self.gateway.dispatch(event, channel.payload, channel.guild, Intent.GUILDS)
        self.changes.notify(channel)

    def remove_bot(self, guild: Guild) -> None:
        self.gateway.dispatch("GUILD_DELETE", lambda: {"id": str(guild.id)}, guild, Intent.GUILDS)
        guild.has_bot = False

    def expire_tokens(self) -> None:
        """As if 15 minutes had passed for every interaction answered so far."""
        self.interactions.expire()

    # What people do

    def say(self, user: User, channel: Channel, text: str) -> Message:
        if not 1 <= len(text.strip()) <= 2000:
            raise NotOffered("a message has 1 to 2000 characters")
        return self.history.say(user, channel, text.strip())

    def mention_bot(self, thread: Channel) -> None:
        """Which adds it to a private thread."""
        if not thread.has_bot:
            thread.has_bot = True
            self.gateway.dispatch("THREAD_CREATE", thread.payload, thread.guild, Intent.GUILDS)

    def dismiss(self, message: Message) -> None:
        if not message.only_for:
            raise NotOffered("only a private reply can be dismissed")
        self.history.dismiss(message)

    async def command(self, user: User, channel: Channel, name: str, /, **options: Value) -> Interaction:
        """`name` is the whole base name, such as "castillo nueva". Returns with the first answer, or without one."""
        if not self.commands.registered:
            await self.until(lambda: self.commands.registered)
        data, uploads = self.commands.invoke(user, channel, name, options)
        snowflake = self.ids.at(self.ids.now())
        act = Interaction(snowflake, Ask.COMMAND, user, channel, command=name, uploads=tuple(uploads))
        act.authority = self.commands.authority(user, channel, name)
        await self.interactions.send(act, data, None, copies=1, late=0)
        return act

    async def autocomplete(
        self, user: User, channel: Channel, name: str, focused: str, typed: str = "", /, **options: Value
    ) -> Interaction:
        data, _ = self.commands.invoke(user, channel, name, options | {focused: typed}, focused)
        act = Interaction(self.ids.at(self.ids.now()), Ask.AUTOCOMPLETE, user, channel)
        act.authority = self.commands.authority(user, channel, name)
        await self.interactions.send(act, data, None, copies=1, late=0)
        return act

    async def press(
        self,
        user: User,
        message: Message,
        control: Control | str,
        values: Sequence[str] = (),
        *,
        force: bool = False,
        at: float | None = None,
        copies: int = 1,
        late: float = 0.0,
    ) -> Interaction:
        """Presses a control of `message`, which may be an old snapshot.

        If the live message does not offer it to this user, the press fails in the client (`delivered` is False),
        unless it is forced. `at` is the Unix time in the interaction's id; the event reaches the bot `copies` times,
        `late` seconds after the press.
        """
        control = message.control(control) if isinstance(control, str) else control
        live = message.channel.history.get(message.id)
        snowflake = self.ids.at(self.ids.now() if at is None else at)
        act = Interaction(snowflake, Ask.PRESS, user, message.channel, live or message)
        act.authority = authority(message.channel, message.installer)
        if force or (live and _offers(live, user, control.custom_id, values)):
            data = {"custom_id": control.custom_id, "component_type": control.raw["type"]}
            data |= {"values": list(values)} if control.is_select else {}
            await self.interactions.send(act, data, message if force else live, copies, late)
        return act

    async def forge(
        self, user: User, message: Message, custom_id: str, values: Sequence[str] | None = None
    ) -> Interaction:
        """A press (or, with `values`, a choice) that no client would send."""
        control = Control({"type": BUTTON if values is None else SELECT, "custom_id": custom_id})
        return await self.press(user, message, control, values or (), force=True)


def _offers(message: Message, user: User, custom_id: str, values: Sequence[str]) -> bool:
    if message.only_for not in (None, user) or not message.channel.admits(user):
        return False
    control = next((c for c in message.pressable if c.custom_id == custom_id), None)
    if control is None or not control.is_select:
        return control is not None
    least, most = control.raw.get("min_values", 1), control.raw.get("max_values", 1)
    return bool(least <= len(set(values)) == len(values) <= most) and set(values) <= set(control.values)
