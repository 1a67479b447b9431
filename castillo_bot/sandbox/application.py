"""What the bot's owner has set in the Developer Portal."""

from dataclasses import dataclass

from .wire import APP_ID, Json
from .world import User


@dataclass
class Application:
    public: bool = True
    requires_code_grant: bool = False
    # It is only reported: interactions still come by the gateway.
    interactions_endpoint_url: str | None = None
    # 0 for Guild Install, 1 for User Install.
    install_types: tuple[int, ...] = (0, 1)
    # Discord gives most bots 1. This many spares the trials five seconds for each shard.
    max_concurrency: int = 16

    def payload(self, bot: User, guilds: int) -> Json:
        return {
            "id": str(APP_ID),
            "name": bot.name,
            "description": "",
            "icon": None,
            "bot_public": self.public,
            "bot_require_code_grant": self.requires_code_grant,
            "interactions_endpoint_url": self.interactions_endpoint_url,
            "integration_types_config": {str(kind): {} for kind in self.install_types},
            "owner": bot.payload(),
            "verify_key": "0",
            "flags": 0,
            "approximate_guild_count": guilds,
        }
