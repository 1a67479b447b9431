"""A tournament's table leads back to its tournament."""

from castillo_bot.screens.kind_screens import KindScreens
from castillo_bot.screens.presses import Surface
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Link, discord_url
from castillo_bot.tournaments.matches import home_channel


class TournamentScreens(KindScreens):
    def what_next(self, scene: Scene, surface: Surface) -> tuple[str, Link]:
        return scene.t("tournament-table-over"), Link(_url(scene), scene.t("tournament-back"), "🏆")

    def what_next_by_dm(self, scene: Scene) -> str:
        return scene.t("tournament-hand-over", link=_url(scene))


def _url(scene: Scene) -> str:
    return discord_url(scene.table.terms.pool, home_channel(scene.table))
