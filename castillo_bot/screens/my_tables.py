"""A person's open tables, each named by its rivals: as a list, and as a choice."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from castillo_bot.daily.terms import is_daily
from castillo_bot.host.table import Table

from .catalogue import Texts
from .daily import play_button
from .naming import table_name, table_title
from .presses import dialog
from .scene import Scene
from .screen import (
    MAX_ROWS,
    Button,
    Link,
    Screen,
    Style,
    countdown,
    dotted,
    fitted,
    in_rows,
    label,
    paragraphs,
    small,
    titled,
)

# As many links as fit in a message.
_MOST_LINES = 10


class Listed(NamedTuple):
    table: Table
    # The reader's, or None if they are only invited.
    seat: int | None
    link: str
    # None if a mention of it would say nothing, or could not be opened.
    channel: int | None
    waits_for_you: bool
    # Unix time.
    deadline: int | None
    # Whether their hand can be shown where they are asking.
    has_hand_here: bool = False


def tables(t: Texts, listed: Sequence[Listed], others: Sequence[str] = (), *, everywhere: bool) -> Screen:
    """`others` are lines to follow them."""
    if not (listed or others):
        return Screen(t("games-none" if everywhere else "games-none-here"))
    lines = [*(line(t, each) for each in in_order(listed)), *others]
    more = t("stats-album-more", count=len(lines) - _MOST_LINES) if lines[_MOST_LINES:] else ""
    daily = [play_button(t, resuming=True) for each in listed if is_daily(each.table)][:1]
    text = titled(t("games-title"), [*lines[:_MOST_LINES], more], small(t("games-note")))
    return Screen(text, rows=tuple(in_rows(daily)))


def choice(t: Texts, listed: Sequence[Listed], prompt: str) -> Screen:
    """A button for each, which shows its hand if it can, and else leads to it."""
    shown = in_order(listed)[:_MOST_LINES]
    buttons = [button(t, each) for each in shown]
    text = fitted(paragraphs([*(line(t, each, linked=False) for each in shown), prompt]))
    return Screen(text, rows=tuple(in_rows(buttons, 1 if len(buttons) <= MAX_ROWS else 2)))


def in_order(listed: Sequence[Listed]) -> list[Listed]:
    """Those that wait for their reader come first, and then the soonest deadline."""
    return sorted(listed, key=lambda each: (not each.waits_for_you, each.deadline or math.inf))


def button(t: Texts, listed: Listed) -> Button | Link:
    if is_daily(listed.table):
        return play_button(t, resuming=True)
    name = label(table_name(Scene(listed.table, t), listed.seat))
    if listed.has_hand_here:
        return Button(
            dialog("hand", game=listed.table.id), name, style=Style.MAIN if listed.waits_for_you else Style.PLAIN
        )
    return Link(listed.link, name)


def line(t: Texts, listed: Listed, *, linked: bool = True) -> str:
    table = listed.table
    name = table_title(Scene(table, t), listed.seat)
    if is_daily(table):
        name = t("games-daily", mode=t(f"mode-{table.setup.mode}.short"))
    elif linked:
        # A name stays out of the link, where Discord would show its escapes.
        name = dotted(name, f"[{t('games-go')}](<{listed.link}>)")
    if listed.seat is None:
        state = t("games-invited")
    else:
        state = t("games-yours") if listed.waits_for_you else t(f"games-{table.status}")
    return dotted(
        f"{'👉' if listed.waits_for_you else '▫️'} {name}",
        f"<#{listed.channel}>" if listed.channel else "",
        state,
        countdown(listed.deadline) if listed.deadline else "",
    )
