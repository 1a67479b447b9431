"""A throw-away PostgreSQL on 127.0.0.1, one for each test process, so that tests may stop and restart it."""

import asyncio
import atexit
import ctypes
import functools
import itertools
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

import asyncpg
import pytest

PASSWORD = "cellar-door-7351"
KINDS = ("sqlite", "postgres")
_PR_SET_PDEATHSIG = 1


def free_port():
    """Below the range that the system hands out, so that it stays free while its server restarts."""
    while True:
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", 15_000 + secrets.randbelow(15_000)))
            except OSError:
                continue
            return probe.getsockname()[1]


def _binaries():
    folders = [Path(found).resolve().parent for found in [shutil.which("initdb")] if found]
    folders += sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    if pg_config := shutil.which("pg_config"):
        folders.append(Path(subprocess.run([pg_config, "--bindir"], capture_output=True, text=True).stdout.strip()))
    return next((each for each in folders if (each / "initdb").exists() and (each / "postgres").exists()), None)


def _owner(folder):
    """PostgreSQL refuses to run as root."""
    if os.geteuid():
        return {}
    import pwd

    users = {user.pw_name: user for user in pwd.getpwall()}
    user = users.get("postgres") or users["nobody"]
    os.chown(folder, user.pw_uid, user.pw_gid)
    return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}


def _quit_with_parent():
    prctl = ctypes.CDLL(None).prctl if sys.platform == "linux" else None
    return prctl and (lambda: prctl(_PR_SET_PDEATHSIG, int(signal.SIGQUIT)))


class Cluster:
    def __init__(self, binaries):
        self.port, self._binaries, self._numbers = free_port(), binaries, itertools.count(1)
        self._folder = Path(tempfile.mkdtemp(prefix="castillo-postgres-"))
        self._run_as = _owner(self._folder) | {"cwd": self._folder, "env": {"LC_ALL": "C"}}
        self._server = None
        atexit.register(self._remove)
        (self._folder / "password").write_text(PASSWORD)
        (self._folder / "password").chmod(0o644)
        flags = "-D data -U castillo -A password --pwfile password -E UTF8 --no-sync"
        subprocess.run([binaries / "initdb", *flags.split()], check=True, stdout=subprocess.DEVNULL, **self._run_as)

    def url(self, name="postgres"):
        return f"postgresql://castillo:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    async def start(self):
        if self._server is None:
            self._spawn()
        deadline = time.monotonic() + 60
        while True:
            try:
                return await run_sql(self.url(), "SELECT 1")
            except (OSError, asyncpg.PostgresError):
                assert self._server.poll() is None, (self._folder / "log").read_text()
                assert time.monotonic() < deadline, (self._folder / "log").read_text()
                await asyncio.sleep(0.02)

    @asynccontextmanager
    async def stopped(self, *, crash=False):
        self._server.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        await asyncio.to_thread(self._server.wait)
        self._server = None
        try:
            yield
        finally:
            await self.start()

    async def new_database(self, options=""):
        await self.start()
        name = f"test{next(self._numbers)}"
        await run_sql(self.url(), f"CREATE DATABASE {name} {options}")
        return self.url(name)

    async def new_schema(self):
        """As good as a new database to the bot, and much quicker to make."""
        await self.start()
        name = f"test{next(self._numbers)}"
        await run_sql(self.url(), f"CREATE SCHEMA {name}")
        return f"{self.url()}?search_path={name}"

    def _spawn(self):
        settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "fsync=off", "shared_buffers=16MB"]
        settings += ["deadlock_timeout=100ms", "password_encryption=md5", "autovacuum=off"]
        command = [self._binaries / "postgres", "-D", "data", "-p", str(self.port), *(f"-c{s}" for s in settings)]
        with (self._folder / "log").open("ab") as log:
            self._server = subprocess.Popen(
                command, stdout=log, stderr=log, preexec_fn=_quit_with_parent(), **self._run_as
            )

    def _remove(self):
        if self._server:
            self._server.send_signal(signal.SIGQUIT)
            self._server.wait()
        shutil.rmtree(self._folder, ignore_errors=True)


@functools.cache
def cluster():
    if binaries := _binaries():
        return Cluster(binaries)
    reason = "PostgreSQL is not installed (no initdb was found), so its tests cannot run"
    if os.environ.get("CASTILLO_REQUIRE_ALL") == "1":
        pytest.fail(reason)
    pytest.skip(reason)


async def run_sql(url, sql):
    connection = await asyncpg.connect(url, ssl=False)
    try:
        await connection.execute(sql)
    finally:
        await connection.close()


async def new_setting(kind, folder, name="castillo.db"):
    """A `database` setting on which nothing has run yet."""
    return str(folder / name) if kind == "sqlite" else await cluster().new_schema()
