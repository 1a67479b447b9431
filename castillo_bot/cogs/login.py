"""Getting onto Discord, or saying plainly why not."""

import logging

import discord
import yarl

from castillo_bot.host.clock import Clock
from castillo_bot.settings import Settings

from .failures import CALL_ERRORS, summary
from .wire import Wire

log = logging.getLogger(__name__)
TOKEN_REFUSED = (
    "Discord refused the token. Reset it under “Bot” at https://discord.com/developers/applications "
    "and put the new one in DISCORD_TOKEN or config.toml."
)


class CannotStart(Exception):
    """Its text is the whole message for the operator."""


def point_at(settings: Settings) -> None:
    discord.http.Route.BASE = settings.rest_url
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)


async def log_in(client: discord.Client, settings: Settings) -> None:
    try:
        await client.login(settings.token.get_secret_value())
    except discord.LoginFailure:
        raise CannotStart(TOKEN_REFUSED) from None
    except (*CALL_ERRORS, TypeError, KeyError) as error:
        raise unreachable(settings.rest_url, error) from None


def unreachable(url: str, error: BaseException) -> CannotStart:
    host = yarl.URL(url).with_user(None).origin()
    return CannotStart(
        f"Discord did not answer properly at {host}: {summary(error)}. Check the network and the settings."
    )


async def spare_logins(wire: Wire, clock: Clock, shards: int) -> None:
    """Discord resets the token of a bot that uses up its logins, so a crash loop spreads out those that are left."""
    try:
        limit = await wire.logins_left()
    except CALL_ERRORS:
        return
    if limit["remaining"] < limit["total"] / 2:
        seconds = limit["reset_after"] / 1000 * min(1, 2 * shards / max(limit["remaining"], 1))
        log.warning("Only %d of today's logins are left, so this one waits %d s", limit["remaining"], seconds)
        await clock.sleep(seconds)
