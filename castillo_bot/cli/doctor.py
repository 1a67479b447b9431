"""`castillo doctor`: what would keep the bot from working, and how to mend it. It leaves nothing changed."""

import argparse
import asyncio
import logging
import re
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path

from castillo_bot.app.checkup import Finding, Verdict, check_discord, some
from castillo_bot.app.rehearsal import Rehearsal
from castillo_bot.settings import BadSettings, Settings, load_settings, stray_variables

from .doctor_store import check_store
from .opening import add_config
from .terminal import printable

MAX_WAIT_SECONDS = 3600
_LARGEST_ID = (1 << 63) - 1


def configure(parser: argparse.ArgumentParser) -> None:
    add_config(parser)
    parser.add_argument(
        "--channel",
        type=_channel,
        metavar="ID",
        help="also post each kind of screen in this channel (its id or link), ask for a press, and delete them again",
    )
    parser.add_argument(
        "--wait", type=_seconds, default=120, metavar="SECONDS", help="for that press (default: %(default)s)"
    )


def run(args: argparse.Namespace) -> int:
    # Every failure is a line of the report; discord.py's own log of one may hold an address.
    logging.getLogger("discord").addHandler(logging.NullHandler())
    return asyncio.run(_report(args.config, args.channel, args.wait))


def _channel(text: str) -> int:
    found = re.fullmatch(r"(?:https://[\w.]+/channels/[0-9]+/|<#)?([0-9]{1,19})(?:/[0-9]*|>)?", text.strip())
    if not found or int(found[1]) > _LARGEST_ID:
        raise argparse.ArgumentTypeError("give a channel's id, of at most 19 digits, or the link to it")
    return int(found[1])


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= MAX_WAIT_SECONDS:
            return float(text)
    raise argparse.ArgumentTypeError(f"give a number over 0 and at most {MAX_WAIT_SECONDS}")


async def _report(config: Path | None, channel: int | None, press_seconds: float) -> int:
    failed: set[str] = set()

    def say(finding: Finding) -> None:
        print(printable(f"{finding.verdict:<4}  {finding.subject}: {finding.text}"), flush=True)
        if finding.verdict is Verdict.FAIL:
            failed.add(finding.subject)

    try:
        settings = load_settings(config)
    except BadSettings as error:
        say(Finding(Verdict.FAIL, "settings", f"{error} Nothing else can be checked until it is mended."))
        return 1
    async for finding in _examine(settings):
        say(finding)
    if channel is not None and failed & {"token", "Discord", "application"}:
        say(Finding(Verdict.NOTE, "channel", "not tried: mend what failed above first."))
    elif channel is not None:
        await Rehearsal(settings, channel, press_seconds, say).run()
    return int(bool(failed))


async def _examine(settings: Settings) -> AsyncIterator[Finding]:
    yield Finding(Verdict.OK, "settings", "valid.")
    if strays := stray_variables():
        yield Finding(Verdict.NOTE, "settings", f"no setting is named {some(strays)}; see config.example.toml.")
    async for finding in check_store(settings.database):
        yield finding
    async for finding in check_discord(settings):
        yield finding
