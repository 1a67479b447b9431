"""A tournament's table ends with the points that it gave, and leads back to its tournament."""

from castillo_bot.host.table import Table
from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.kind_screens import KindScreens
from castillo_bot.screens.presses import Surface
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Link, discord_url, dotted, paragraphs
from castillo_bot.screens.vocabulary import GLUE
from castillo_bot.tournaments.matches import absentees, home_channel, outlook_of


class TournamentScreens(KindScreens):
    def what_next(self, scene: Scene, surface: Surface) -> tuple[str, Link]:
        return _outlook(scene), tournament_link(scene.t, scene.table)

    def what_next_by_dm(self, scene: Scene) -> tuple[str, tuple[Link, ...]]:
        return _outlook(scene), (tournament_link(scene.t, scene.table),)


def tournament_link(t: Texts, table: Table) -> Link:
    outlook = outlook_of(table)
    url = discord_url(table.terms.pool, home_channel(table), outlook.message if outlook else None)
    return Link(url, t("tournament-back"), "🏆")


def _outlook(scene: Scene) -> str:
    table = scene.table
    t = scene.t
    if (outlook := outlook_of(table)) is None:
        return t("tournament-table-over")
    if outlook.cancelled:
        return t("tournament-cancelled")
    best_first = sorted(enumerate(outlook.points), key=lambda each: table.outcome.seats[each[0]].place)
    earned = dotted(*(f"{scene.who_in_brief(seat)}{GLUE}+{points}" for seat, points in best_first))
    lines = [t("tournament-earned", points=earned)]
    if outlook.round == outlook.rounds:
        return paragraphs([*lines, t("tournament-next-none")])
    if absent := [scene.who_in_brief(seat) for seat in absentees(table)]:
        lines.append(t("tournament-absent", count=len(absent), who=t.listed(absent)))
    return paragraphs([*lines, t("tournament-next-round", round=outlook.round + 1, rounds=outlook.rounds)])
