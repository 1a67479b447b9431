"""Questions before leaving or ending a game."""

from castillo_bot.engine.modes import MODES
from castillo_bot.host.exits import Exit
from castillo_bot.host.table import Status, Table
from castillo_bot.standings.cap import GAMES_A_DAY
from castillo_bot.standings.stakes import Stakes
from castillo_bot.tournaments.matches import tournament_of

from .catalogue import Texts
from .dialogs import question
from .presses import dialog
from .screen import Screen, paragraphs
from .tournament.table import tournament_link


def ask(t: Texts, table: Table, way_out: Exit, stakes: Stakes, *, again: bool = False) -> Screen:
    """Its button holds the stakes that it tells of. `again` if they have changed since it was last asked."""
    what = "win" if stakes.is_a_win else "stop" if way_out.for_everyone else "leave"
    catches = MODES[table.setup.mode].catches_to_count
    in_tournament = ""
    if tournament_of(table):
        in_tournament = t("leave-tournament" if way_out.user in table.users else "stop-tournament")
    text = paragraphs(
        t("no-stakes-changed") if again else "",
        t(f"exit-{what}"),
        "" if stakes is Stakes.UNRATED else t(f"stakes-{stakes}", catches=catches, games=GAMES_A_DAY),
        in_tournament,
    )
    yes = dialog("stop" if way_out.for_everyone else "quit", stakes, table.id)
    return question(t, text, yes, t(f"exit-{what}.yes"))


def left(t: Texts, table: Table) -> Screen:
    if table.status is Status.CONCEDED:
        return Screen(t("stopped"))
    if tournament_of(table):
        return Screen(t("left-tournament"), rows=((tournament_link(t, table),),))
    return Screen(t("left-game" if table.started and table.open else "left-table"))
