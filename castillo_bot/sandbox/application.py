"""What the bot's owner has set in the Developer Portal."""

from dataclasses import dataclass

from .installs import GUILD_INSTALL
from .wire import APP_ID, USUAL_PERMISSIONS, Json
from .world import User


@dataclass
class Application:
    public: bool = True
    requires_code_grant: bool = False
    # It is only reported: interactions still come by the gateway.
    interactions_endpoint_url: str | None = None
    # 0 for Guild Install, 1 for User Install.
    install_types: tuple[int, ...] = (0, 1)
    # Those of the default settings for Guild Install. None if the application has no such settings.
    install_scopes: tuple[str, ...] | None = ("applications.commands", "bot")
    # Discord gives most bots 1. This many spares the trials five seconds for each shard.
    max_concurrency: int = 16

    def payload(self, bot: User, guilds: int) -> Json:
        described: Json = {
            "id": str(APP_ID),
            "name": bot.name,
            "description": "",
            "icon": None,
            "bot_public": self.public,
            "bot_require_code_grant": self.requires_code_grant,
            "interactions_endpoint_url": self.interactions_endpoint_url,
            "integration_types_config": {str(kind): self._config(kind) for kind in self.install_types},
            "owner": bot.payload(),
            "verify_key": "0",
            "flags": 0,
            "approximate_guild_count": guilds,
        }
        if GUILD_INSTALL in self.install_types and self.install_scopes:
            described["install_params"] = _install_params(self.install_scopes)
        return described

    def _config(self, kind: int) -> Json:
        scopes = self.install_scopes if kind == GUILD_INSTALL else ("applications.commands",)
        return {"oauth2_install_params": _install_params(scopes)} if scopes else {}


def _install_params(scopes: tuple[str, ...]) -> Json:
    return {"scopes": list(scopes), "permissions": str(USUAL_PERMISSIONS.value if "bot" in scopes else 0)}
