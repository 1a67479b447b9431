"""Questions before leaving or ending a game, and the way back to one's tables."""

from collections.abc import Sequence

from castillo_bot.host.table import Table

from .catalogue import Texts
from .dialogs import question
from .presses import dialog
from .scene import Scene
from .screen import Link, Screen, in_rows, label, paragraphs


def ask_to_leave(t: Texts, table: Table, user: int, *, too_short: bool) -> Screen:
    """`too_short` if the game would not be rated, were it to end now."""
    text = paragraphs(t("leave-question"), _stakes(t, table, user, stopping=False, too_short=too_short))
    return question(t, text, dialog("quit", game=table.id), t("leave-yes"))


def ask_to_stop(t: Texts, table: Table, user: int, *, too_short: bool) -> Screen:
    text = paragraphs(t("stop-question"), _stakes(t, table, user, stopping=True, too_short=too_short))
    return question(t, text, dialog("stop", game=table.id), t("stop-yes"))


def _stakes(t: Texts, table: Table, user: int, *, stopping: bool, too_short: bool) -> str:
    """What it does to the ratings. Whoever leaves comes below those who stay, and above those who left before."""
    if not (table.started and table.rated):
        return ""
    rivals = [seat for seat in table.seats if seat.level is None and seat.user != user]
    ends_the_game = stopping or not any(seat.present for seat in rivals)
    if ends_the_game and too_short:
        return t("stakes-none")
    if not any(seat.user == user and seat.present for seat in table.seats):
        return t("stakes-scores")
    if all(seat.left for seat in rivals):
        return t("stakes-first")
    return t("stakes-between") if any(seat.left for seat in rivals) else t("stakes-last")


def your_tables(t: Texts, tables: Sequence[tuple[Table, str]], *, which: bool = False) -> Screen:
    """Each with the link to its board. `which` if the command must be given there."""
    links = []
    for table, link in tables:
        scene = Scene(table, t)
        names = ", ".join(scene.name(number) for number in range(len(table.seats)))
        links.append(Link(link, label(f"{t(f'mode-{table.setup.mode}.short')}: {names}")))
    rows = tuple(in_rows(links, 2))
    return Screen(t("tables-which" if which else "tables-yours", count=len(links)), rows=rows[:5])
