"""The gateway: shards, sessions, and resuming with the events that were missed."""

import asyncio
import contextlib
import itertools
import json
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, field

import orjson
from aiohttp import WSMsgType, web

from .changes import Changes
from .ledger import Ledger
from .wire import APP_ID, Intent, Json
from .world import Guild, User

_HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _ACK = 1, 2, 6, 9, 10, 11
_REPLAYABLE = 1000
# discord.py's thread notes a heartbeat's time after sending it, and takes an answer that comes sooner as 41 s late.
_ACK_SECONDS = 0.1
# Frames to send, or a close code to end with.
_Outbox = asyncio.Queue[str | int]


@dataclass(eq=False)
class Session:
    id: int
    shard: int
    shard_count: int
    intents: int
    outbox: _Outbox | None
    sequence: int = 0
    recent: deque[str] = field(default_factory=lambda: deque(maxlen=_REPLAYABLE))

    def serves(self, guild: Guild | None) -> bool:
        return self.shard == (guild.shard(self.shard_count) if guild else 0)

    def send(self, event: str, data: str) -> None:
        self.sequence += 1
        frame = f'{{"op":0,"t":"{event}","s":{self.sequence},"d":{data}}}'
        self.recent.append(frame)
        if self.outbox:
            self.outbox.put_nowait(frame)


class Gateway:
    def __init__(self, token: str, bot: User, guilds: dict[int, Guild], ledger: Ledger, changes: Changes) -> None:
        self.url = ""
        self.recommended_shards = 1
        # While False, nobody can connect.
        self.reachable = True
        self.sessions: dict[int, Session] = {}
        self.logins: Counter[int] = Counter()
        self.resumes = 0
        self._token, self._bot, self._guilds, self._ledger, self._changes = token, bot, guilds, ledger, changes
        self._session_ids = itertools.count(1)

    def online(self, guild: Guild | None = None) -> bool:
        """Whether an event of this server (or of a DM) would reach the bot now."""
        return any(session.outbox and session.serves(guild) for session in self.sessions.values())

    def connected(self, shard: int) -> bool:
        return any(session.outbox and session.shard == shard for session in self.sessions.values())

    def dispatch(
        self,
        event: str,
        data: Callable[[], Json],
        guild: Guild | None,
        intent: int = 0,
        *,
        needs_member: bool = True,
    ) -> bool:
        """False if no session takes the event, not even one that may yet resume."""
        takers = [s for s in self.sessions.values() if s.serves(guild) and s.intents & intent == intent]
        if not takers or (needs_member and guild and not guild.has_bot):
            return False
        text = orjson.dumps(data()).decode()
        for session in takers:
            session.send(event, text)
        return True

    def drop(self, shard: int | None = None, *, resumable: bool = True) -> None:
        """Cuts the connection. Events from now on are replayed if the bot resumes, and lost if it cannot."""
        for session in list(self.sessions.values()):
            if shard in (None, session.shard):
                if session.outbox:
                    session.outbox.put_nowait(4000)
                    session.outbox = None
                if not resumable:
                    del self.sessions[session.id]
        self._changes.notify()

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        if not self.reachable:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        outbox: _Outbox = asyncio.Queue()
        outbox.put_nowait(json.dumps({"op": _HELLO, "d": {"heartbeat_interval": 41250}}))
        writer = asyncio.create_task(_write(socket, outbox))
        try:
            async for frame in socket:
                if frame.type == WSMsgType.TEXT:
                    self._receive(frame.data, outbox)
        finally:
            writer.cancel()
            for session in self.sessions.values():
                if session.outbox is outbox:
                    session.outbox = None
            self._changes.notify()
        return socket

    def _receive(self, text: str, outbox: _Outbox) -> None:
        try:
            frame = json.loads(text)
            op, data = frame["op"], frame.get("d")
            if op == _HEARTBEAT:
                asyncio.get_running_loop().call_later(_ACK_SECONDS, outbox.put_nowait, json.dumps({"op": _ACK}))
            elif op in (_IDENTIFY, _RESUME) and data["token"].removeprefix("Bot ") != self._token:
                outbox.put_nowait(4004)
            elif op == _IDENTIFY:
                self._identify(data, outbox)
            elif op == _RESUME:
                self._resume(data, outbox)
        except (ValueError, LookupError, TypeError, AttributeError):
            self._ledger.fault("a gateway frame that cannot be read")
            outbox.put_nowait(4002)
        self._changes.notify()

    def _identify(self, data: Json, outbox: _Outbox) -> None:
        shard, count = data.get("shard") or (0, 1)
        if not 0 <= shard < count:
            outbox.put_nowait(4010)
            return
        if data.get("intents", 0) & Intent.PRIVILEGED:
            self._ledger.fault("asks for a privileged intent")
            outbox.put_nowait(4014)
            return
        self.sessions = {key: old for key, old in self.sessions.items() if old.outbox or old.shard != shard}
        session = Session(next(self._session_ids), shard, count, data.get("intents", 0), outbox)
        self.sessions[session.id] = session
        self.logins[shard] += 1
        guilds = [guild for guild in self._guilds.values() if guild.has_bot and session.serves(guild)]
        ready = {
            "v": 10,
            "user": self._bot.payload(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": str(session.id),
            "shard": [shard, count],
            "resume_gateway_url": self.url,
            "application": {"id": str(APP_ID), "flags": 0},
        }
        session.send("READY", json.dumps(ready))
        if session.intents & Intent.GUILDS:
            for guild in guilds:
                session.send("GUILD_CREATE", json.dumps(guild.payload(self._bot)))

    def _resume(self, data: Json, outbox: _Outbox) -> None:
        session = self.sessions.get(int(data["session_id"] or 0))
        missed = session.sequence - (data["seq"] or 0) if session else -1
        if session is None or not 0 <= missed <= len(session.recent):
            outbox.put_nowait(json.dumps({"op": _INVALID_SESSION, "d": False}))
            return
        for frame in itertools.islice(session.recent, len(session.recent) - missed, None):
            outbox.put_nowait(frame)
        session.outbox = outbox
        session.send("RESUMED", "{}")
        self.resumes += 1


async def _write(socket: web.WebSocketResponse, outbox: _Outbox) -> None:
    with contextlib.suppress(ConnectionError):
        while isinstance(frame := await outbox.get(), str):
            await socket.send_str(frame)
        # Closing wakes the reader, which cancels this task.
        await asyncio.shield(socket.close(code=frame))
