"""A bot as a real process, pointed at the sandbox and at nothing of the user's own."""

import asyncio
import contextlib
import ctypes
import itertools
import json
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

from .server import Sandbox

_NUMBERS = itertools.count(1)
_PACKAGE_PARENT = Path(__file__).resolve().parents[2]
_PR_SET_PDEATHSIG = 1


class BotDidNotStart(RuntimeError):
    pass


class BotProcess:
    """Each setting becomes CASTILLO_<KEY>. Processes that share a `folder` share its database."""

    def __init__(self, discord: Sandbox, folder: Path, command: Sequence[str] = (), **settings: object) -> None:
        self.discord, self.folder = discord, folder.resolve()
        self.command = list(command) or [sys.executable, "-m", "castillo_bot", "run"]
        self.database = self.folder / "castillo.db"
        self.log_path = self.folder / f"bot-{next(_NUMBERS)}.log"
        self._process: asyncio.subprocess.Process | None = None
        self._sessions: list[int] = []
        ours = {"rest_url": discord.rest_url, "gateway_url": discord.gateway_url, "database": self.database, "pace": 0}
        self.env = {k: v for k, v in os.environ.items() if not k.upper().startswith(("CASTILLO_", "DISCORD_"))}
        self.env |= {"DISCORD_TOKEN": discord.token, "PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1"}
        self.env |= {"NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
        for key, value in (ours | settings).items():
            self.env[f"CASTILLO_{key.upper()}"] = str(value) if isinstance(value, str | Path) else json.dumps(value)
        # The bot runs in `folder`, away from the user's config.toml, and must still find a checkout's code.
        if (_PACKAGE_PARENT / "pyproject.toml").exists():
            self.env["PYTHONPATH"] = os.pathsep.join(filter(None, [str(_PACKAGE_PARENT), os.getenv("PYTHONPATH")]))

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()

    @property
    def pid(self) -> int:
        assert self._process, "not started"
        return self._process.pid

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    @property
    def log(self) -> str:
        """Everything that it printed, over all its starts."""
        return self.log_path.read_text(encoding="utf-8", errors="replace") if self.log_path.exists() else ""

    async def start(self, seconds: float = 60) -> None:
        """Returns when each of its shards has logged in."""
        assert not self.running, "already running"
        gateway, shards, known = self.discord.gateway, self._shards(), set(self.discord.gateway.sessions)

        def logged_in() -> list[int]:
            new = {s.shard: s.id for s in gateway.sessions.values() if s.id not in known and s.shard in shards}
            return list(new.values()) if len(new) == len(shards) else []

        with self.log_path.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *self.command,
                cwd=self.folder,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                preexec_fn=_die_with_parent(),
            )
        ended = asyncio.create_task(self._process.wait())
        ended.add_done_callback(lambda _: self.discord.changes.notify())
        try:
            with contextlib.suppress(TimeoutError):
                await self.discord.until(lambda: ended.done() or bool(logged_in()), seconds)
            self._sessions = logged_in()
            if not self._sessions:
                why = f"exited with status {ended.result()}" if ended.done() else f"did not log in within {seconds:g} s"
                raise BotDidNotStart(f"The bot {why}. Its log ends:\n{self.log[-3000:]}")
        except BaseException:
            await self.kill()
            raise

    async def wait(self) -> int:
        """Its exit status, once it has ended."""
        assert self._process, "not started"
        status = await self._process.wait()
        for key in self._sessions:
            self.discord.gateway.sessions.pop(key, None)
        return status

    async def kill(self) -> None:
        """kill -9."""
        if self._process:
            with contextlib.suppress(ProcessLookupError):
                self._process.kill()
            await self.wait()

    async def terminate(self, seconds: float = 10) -> int:
        """SIGTERM, and kill -9 if that has not ended it in time. Returns the exit status."""
        assert self._process, "not started"
        try:
            with contextlib.suppress(ProcessLookupError, TimeoutError):
                self._process.terminate()
                await asyncio.wait_for(self._process.wait(), seconds)
        finally:
            await self.kill()
        return await self.wait()

    async def restart(self) -> None:
        await self.kill()
        await self.start()

    def _shards(self) -> set[int]:
        count = int(self.env.get("CASTILLO_SHARD_COUNT") or self.discord.gateway.recommended_shards)
        return set(json.loads(self.env.get("CASTILLO_SHARD_IDS", "null")) or range(count))


def _die_with_parent() -> Callable[[], object] | None:
    """On Linux, not even a kill -9 of this process leaves the bot behind."""
    if sys.platform != "linux":
        return None
    prctl = ctypes.CDLL(None).prctl
    return lambda: prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))
