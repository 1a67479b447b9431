"""Getting people to a table: a busy channel, a new thread, the call to a turn, and one's own tables."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from castillo_bot.host.table import Status, Table
from castillo_bot.lobbies.choices import Choices
from castillo_bot.lobbies.opening import TableRequest

from . import setups
from .catalogue import Texts, texts
from .escaping import bold, clipped
from .framing import Framing
from .presses import Ids, Surface, dialog
from .scene import Scene
from .screen import Button, Row, Screen, Style, dotted, paragraphs, small, titled
from .tabletop import table_link

_LONGEST_THREAD_NAME = 100
# As many links as fit in a message.
_MOST_LINES = 12


class Listed(NamedTuple):
    table: Table
    link: str
    # None if a mention of it would say nothing, or could not be opened.
    channel: int | None
    waits_for_you: bool
    # Unix time.
    deadline: int | None


def channel_taken(
    scene: Scene,
    request: TableRequest,
    link: str,
    why_no_thread: str = "",
    *,
    thread: bool = False,
    alone: bool = False,
) -> Screen:
    """`thread` and `alone` are the other ways to play that it offers."""
    table = scene.table
    t = scene.t
    packed = setups.pack(request.choices)
    replaceable = table.status is Status.PAUSED and table.terms.replaceable
    offers = []
    if thread:
        offers.append(Button(dialog("thread", packed), t("open-in-thread"), "🧵", Style.MAIN))
    if replaceable:
        offers.append(Button(dialog("replace", packed, table.id), t("replace-paused"), style=Style.BAD))
    guests = ""
    if request.invited and offers:
        guests = t("with-guests", guests=t.listed([f"<@{user}>" for user in request.invited]))
    if alone:
        offers.append(_play_alone(t, request.choices))
    key = "channel-taken-paused" if replaceable else "channel-taken-thread" if thread else "channel-taken"
    rows: tuple[Row, ...] = ((table_link(t, link),), *((offer,) for offer in offers))
    return Screen(paragraphs([why_no_thread, t(key, link=link), guests]), rows=rows)


def only_private(t: Texts, choices: Choices) -> Screen:
    return Screen(t("only-private"), rows=((_play_alone(t, choices),),))


def _play_alone(t: Texts, choices: Choices) -> Button:
    return Button(dialog("alone", setups.pack(choices)), t("play-alone"), "🤖", Style.MAIN)


def deck_gone(t: Texts, rematch: TableRequest, default: str) -> Screen:
    packed = setups.pack(replace(rematch.choices, deck_name=""), rematch.computers)
    again = dialog("rematch", packed, rematch.rematch_of or 0)
    play = Button(again, t("play-with-deck", name=default), "🔁", Style.MAIN)
    return Screen(t("rematch-deck-gone", name=bold(rematch.choices.deck_name), default=bold(default)), rows=((play,),))


def thread_for(t: Texts, opener: str, choices: Choices) -> tuple[Screen, str]:
    """The message that it hangs from, and its name."""
    mode = t(f"mode-{choices.mode}.short")
    notice = t("thread-notice-days" if choices.by_days else "thread-notice", who=bold(opener), mode=mode)
    return Screen(notice), clipped(t("thread-name", mode=mode, who=opener), _LONGEST_THREAD_NAME)


def call(table: Table, seat: int, framing: Framing) -> Screen:
    """To the turn of someone whom no DM reaches."""
    user, scene = table.seats[seat].user or 0, Scene(table, texts(table.seats[seat].language, table.language))
    hand = Button(Ids(table.id, Surface.BOARD).lasting("hand"), scene.t("my-hand"), style=Style.MAIN)
    text = scene.t("turn-call", mention=f"<@{user}>", when=f"<t:{table.deadline}:R>")
    return Screen(text, rows=((hand, table_link(scene.t, framing.link)),), pings=(user,))


def tables(t: Texts, listed: Sequence[Listed], others: Sequence[str] = (), *, everywhere: bool) -> Screen:
    """Those that wait for their reader come first, and then the soonest deadline. `others` are lines to follow them."""
    if not (listed or others):
        return Screen(t("games-none" if everywhere else "games-none-here"))
    in_order = sorted(listed, key=lambda each: (not each.waits_for_you, each.deadline or math.inf))
    lines = [*(_listed_line(t, each) for each in in_order), *others][:_MOST_LINES]
    return Screen(titled(t("games-title"), lines, small(t("games-note"))))


def _listed_line(t: Texts, listed: Listed) -> str:
    table = listed.table
    mark = "👉" if listed.waits_for_you else "▫️"
    return dotted(
        f"{mark} [{t(f'mode-{table.setup.mode}.short')}](<{listed.link}>)",
        f"<#{listed.channel}>" if listed.channel else "",
        t("games-yours") if listed.waits_for_you else t(f"games-{table.status}"),
        f"<t:{listed.deadline}:R>" if listed.deadline else "",
    )
