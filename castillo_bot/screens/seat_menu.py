"""What a player can do about their own seat, by buttons, since not everyone has the commands."""

from castillo_bot.host.presence import can_stop
from castillo_bot.host.table import Table

from .catalogue import Texts
from .presses import dialog
from .screen import Button, Row, Screen, Style, in_rows, paragraphs


def seat_menu(t: Texts, table: Table, user: int) -> Screen:
    """With no emoji, since a screen reader may be what brought them here."""
    words = table.seats[table.seat_of(user) or 0].words
    switch = t("prefer-pictures.do" if words else "prefer-words.do")
    # A lobby has a button of its own for leaving.
    exits = [Button(dialog("askquit", game=table.id), t("seat-leave"), style=Style.BAD)] if table.started else []
    if can_stop(table, user):
        exits.append(Button(dialog("askstop", game=table.id), t("seat-stop"), style=Style.BAD))
    # A second tap lands on the last row, so the ways out are not in it.
    rows: tuple[Row, ...] = (
        *in_rows(exits),
        (Button(dialog("words", int(not words), table.id), switch),),
        (Button(dialog("page", table.setup.mode), t("rules-button")),),
    )
    lines = [
        f"**{t('seat-menu')}**",
        t("prefer-words" if words else "prefer-pictures"),
        "" if table.started or user == table.opener else t("seat-not-opener"),
    ]
    return Screen(paragraphs(lines), rows=rows)
