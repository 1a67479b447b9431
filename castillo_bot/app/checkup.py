"""What `castillo doctor` asks of Discord. It only reads, and spends none of the day's gateway logins."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

import discord

from castillo_bot.discord_api.failures import CALL_ERRORS, summary
from castillo_bot.discord_api.permissions import NEEDED, install_link, invite_link
from castillo_bot.settings import Settings
from castillo_bot.store.sqlite import Sqlite

from . import login
from .client import Castillo
from .registration import is_registered

_LOGIN_SECONDS = 30
_PAGE, _LISTED = 200, 10


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAIL = "FAIL"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    text: str


class _Onlooker(Castillo):
    async def setup_hook(self) -> None:
        """Registers no command and serves no game."""
        await self.add_features()


def some(names: Sequence[str]) -> str:
    return ", ".join(names[:_LISTED]) + (f" and {len(names) - _LISTED} more" if len(names) > _LISTED else "")


async def check_discord(settings: Settings) -> AsyncIterator[Finding]:
    if not settings.token.get_secret_value():
        advice = "Get one under “Bot” at https://discord.com/developers/applications, and set DISCORD_TOKEN to it."
        yield Finding(Verdict.FAIL, "token", f"there is none. {advice}")
        return
    login.point_at(settings)
    unused = await Sqlite.in_memory()
    try:
        async with _Onlooker(settings, unused) as client:
            await asyncio.wait_for(login.log_in(client, settings), _LOGIN_SECONDS)
            yield Finding(Verdict.OK, "token", f"accepted, for the bot {client.user}.")
            for finding in _application(client):
                yield finding
            yield await _commands(client)
            async for finding in _permissions(client):
                yield finding
    except login.CannotStart as error:
        yield Finding(Verdict.FAIL, "token", str(error))
    except CALL_ERRORS as error:
        yield Finding(Verdict.FAIL, "Discord", f"a call failed: {summary(error)}. Check the network and try again.")
    finally:
        await unused.close()


def _application(client: Castillo) -> Iterator[Finding]:
    faults = list(login.portal_faults(client.application))
    yield from (Finding(Verdict.FAIL, "application", fault) for fault in faults)
    if client.application and client.application.bot_public and not client.settings.privacy_url:
        advice = "Set privacy_url, or turn “Public Bot” off in the Developer Portal."
        yield Finding(Verdict.NOTE, "application", f"anyone may add this bot, and it has no privacy policy. {advice}")
    elif not faults:
        yield Finding(Verdict.OK, "application", "its settings in the Developer Portal are fine.")
    if client.allows_user_installs:
        yield Finding(Verdict.OK, "user install", f"people can add it with {install_link(client.application_id or 0)}")
    else:
        advice = "Turn User Install on under “Installation” in the Portal, and restart the bot."
        yield Finding(Verdict.NOTE, "user install", f"off, so nobody can play in a DM with a friend. {advice}")


async def _commands(client: Castillo) -> Finding:
    if await is_registered(client.tree, theirs := await client.rest.registered_commands()):
        return Finding(Verdict.OK, "commands", "registered and up to date.")
    state = "those registered are not this release's" if theirs else "not registered yet"
    return Finding(Verdict.NOTE, "commands", f"{state}. Start the bot (its shard 0), which registers them.")


async def _permissions(client: Castillo) -> AsyncIterator[Finding]:
    """A server's own: what a channel takes away is told to its players when they open a game."""
    link, count, lacking, after = invite_link(client.application_id or 0), 0, 0, 0
    while page := await client.http.get_guilds(_PAGE, after=after, with_counts=False):
        count, after = count + len(page), max(int(guild["id"]) for guild in page)
        for guild in page:
            granted = discord.Permissions(int(guild.get("permissions", 0)))
            if not granted.administrator and (names := [name for name, on in NEEDED & ~granted if on]):
                lacking += 1
                wanted = ", ".join(name.replace("read_messages", "view_channel").replace("_", " ") for name in names)
                advice = f"Grant that to the bot's role, or invite it again: {link}"
                yield Finding(Verdict.FAIL, "permissions", f"{guild['name']} ({guild['id']}) lacks {wanted}. {advice}")
    if not count:
        yield Finding(Verdict.NOTE, "permissions", f"the bot is in no server yet. Invite it: {link}")
    elif count > lacking:
        yield Finding(Verdict.OK, "permissions", f"enough in {count - lacking} of {count} servers.")
