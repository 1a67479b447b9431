"""Getting onto Discord, or saying plainly why not."""

import logging
from collections.abc import Iterator

import discord
import yarl

from castillo_bot.discord_api import proxy
from castillo_bot.discord_api.failures import CALL_ERRORS, summary
from castillo_bot.settings import Settings

log = logging.getLogger(__name__)
TOKEN_REFUSED = (
    "Discord refused the token. Reset it under “Bot” at https://discord.com/developers/applications "
    "and put the new one in DISCORD_TOKEN or config.toml."
)


class CannotStart(Exception):
    """Its text is the whole message for the operator."""


def point_at(settings: Settings) -> None:
    discord.http.Route.BASE = settings.rest_url
    point_gateway_at(settings.gateway_url)


def point_gateway_at(url: str) -> None:
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url)


async def log_in(client: discord.Client, settings: Settings) -> None:
    try:
        for name, url in (("REST", settings.rest_url), ("The gateway", settings.gateway_url)):
            if through := proxy.proxy_for(yarl.URL(url)):
                log.info("%s is reached through the proxy %s", name, _origin(through))
        await client.login(settings.token.get_secret_value())
    except proxy.BadProxy as error:
        raise CannotStart(str(error)) from None
    except discord.LoginFailure:
        raise CannotStart(TOKEN_REFUSED) from None
    except (*CALL_ERRORS, TypeError, KeyError) as error:
        raise unreachable(settings.rest_url, error) from None


def unreachable(url: str, error: BaseException) -> CannotStart:
    through = proxy.proxy_for(yarl.URL(url))
    place = f"{_origin(yarl.URL(url))}" + (f", through the proxy {_origin(through)}" if through else "")
    return CannotStart(
        f"Discord did not answer properly at {place}: {summary(error)}. Check the network and the settings."
    )


def _origin(url: yarl.URL) -> yarl.URL:
    return url.with_user(None).origin()


def portal_faults(application: discord.AppInfo | None) -> Iterator[str]:
    """The Developer Portal's settings that keep people from playing."""
    if application is None:
        return
    if application.interactions_endpoint_url:
        yield (
            "an Interactions Endpoint URL is set, so no command or press will reach the bot. "
            "Clear it under “General Information” in the Developer Portal."
        )
    if application.bot_require_code_grant:
        yield "“Requires OAuth2 Code Grant” is on, so the invite link fails. Turn it off under “Bot” in the Portal."
    if application.user_integration_config and not application.guild_integration_config:
        yield "Guild Install is off, so no server can add the bot. Turn it on under “Installation” in the Portal."
    elif (defaults := _server_install_defaults(application)) and "bot" not in defaults.scopes:
        yield (
            "the default install settings lack the “bot” scope, so a server that uses “Add App” gets the commands "
            "but not the bot, which can then post nothing by itself. Add “bot” to the scopes of Guild Install, "
            "with the invite link's permissions, under “Installation” in the Portal."
        )


def _server_install_defaults(application: discord.AppInfo) -> discord.AppInstallParams | None:
    """An application from before there were two kinds of install may have only `install_params`."""
    config = application.guild_integration_config
    return (config.oauth2_install_params if config else None) or application.install_params
