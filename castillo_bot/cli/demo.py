"""Play the real bot in a browser, with no Discord account or token."""

import argparse
import asyncio
import contextlib
import errno
import os
import signal
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path

from castillo_bot.sandbox import BotDidNotStart, BotProcess, Permission, Sandbox
from castillo_bot.sandbox.dial import Dial
from castillo_bot.sandbox.page import Page
from castillo_bot.settings import Settings

DEFAULT_PORT = 8765
PLAYERS = ("Ana", "Bruno", "Carla", "Diego")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help=f"port on 127.0.0.1 (default {DEFAULT_PORT}; 0 picks a free one)",
    )
    parser.add_argument("--no-browser", action="store_true", help="print the address without opening it")


def run(args: argparse.Namespace) -> int:
    return asyncio.run(serve(args.port, open_browser=not args.no_browser))


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


async def serve(port: int, *, open_browser: bool, bot_command: Sequence[str] = ()) -> int:
    """Runs until a signal stops it (0), or until the port or the bot fails (1)."""
    demo = asyncio.create_task(_demo(port, open_browser, bot_command))

    def stop() -> None:
        # A second Ctrl-C must not cut the cleaning up short.
        if not demo.cancelling():
            demo.cancel()

    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, stop)
    try:
        problem = await demo
    except asyncio.CancelledError:
        print("\nThe demo has stopped, and its games are deleted.")
        return 0
    print(problem, file=sys.stderr)
    return 1


async def _demo(port: int, open_browser: bool, bot_command: Sequence[str]) -> str:
    """Returns only with what went wrong."""
    dial = Dial(Settings().zone)
    discord = Sandbox(port, now=dial.now)
    players = [discord.add_user(name) for name in PLAYERS]
    # The first runs the server, so that all of it can be tried; the others show what a refusal is like.
    players[0].permissions |= Permission.MANAGE_GUILD | Permission.MANAGE_MESSAGES | Permission.MANAGE_EVENTS
    players[0].installed = True
    guild = discord.add_guild()
    discord.add_role(guild, "Cazamonstruos")
    discord.add_group_dm(players, "Pandilla")
    Page(discord, discord.add_channel(guild), players, dial)
    async with contextlib.AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(discord)
        except OSError as error:
            why = "is already in use" if error.errno == errno.EADDRINUSE else f"fails: {os.strerror(error.errno or 0)}"
            return f"Port {port} {why}. Choose another with `castillo demo --port N`, or any free one with --port 0."
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="castillo-demo-")))
        dial.keep_in(folder)
        # The pace is the one setting taken from outside, so that the demo can be hurried.
        bot = BotProcess(discord, folder, bot_command or dial.bot_command, pace=os.environ.get("CASTILLO_PACE", "1"))
        print("Starting the bot…", flush=True)
        try:
            await stack.enter_async_context(bot)
        except BotDidNotStart as error:
            return str(error)
        print(f"The demo is at {discord.url}/\nThe bot's log is {bot.log_path}\nCtrl-C stops it.", flush=True)
        if open_browser:
            # Opening some browsers returns only when they close.
            threading.Thread(target=webbrowser.open, args=[f"{discord.url}/"], daemon=True).start()
        status = await bot.wait()
        return f"The bot exited with status {status}. Its log ends:\n{bot.log[-3000:]}"
