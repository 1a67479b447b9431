"""Getting people to a table: a busy channel, a new thread, the call to a turn, and one's own tables."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from castillo_bot.host.table import NO_GUILD, Status, Table
from castillo_bot.lobbies.choices import Choices
from castillo_bot.lobbies.opening import TableRequest

from . import setups
from .catalogue import Texts, texts
from .escaping import bold, clipped
from .framing import Framing
from .presses import Ids, Surface, dialog
from .scene import Scene
from .screen import Button, Screen, Style, dotted, paragraphs, small, titled
from .tabletop import table_link

_LONGEST_THREAD_NAME = 100


class Listed(NamedTuple):
    table: Table
    board: int | None
    waits_for_you: bool
    # Unix time.
    deadline: int | None


def channel_taken(
    scene: Scene, request: TableRequest, board: int | None, why_no_thread: str = "", *, thread: bool = False
) -> Screen:
    table, t = scene.table, scene.t
    link = table_link(scene, board)
    packed = setups.pack(request.choices)
    paused = table.status is Status.PAUSED and table.terms.replaceable
    offers = [Button(dialog("thread", packed), t("open-in-thread"), "🧵", Style.MAIN)] if thread else []
    if paused:
        offers.append(Button(dialog("replace", packed, table.id), t("replace-paused"), style=Style.BAD))
    text = t("channel-taken-paused" if paused else "channel-taken-thread" if thread else "channel-taken", link=link.url)
    guests = (
        t("with-guests", guests=t.listed([f"<@{user}>" for user in request.invited]))
        if request.invited and offers
        else ""
    )
    return Screen(paragraphs([why_no_thread, text, guests]), rows=((link,), *((offer,) for offer in offers)))


def only_private(t: Texts, choices: Choices) -> Screen:
    alone = Button(dialog("alone", setups.pack(choices)), t("play-alone"), "🤖", Style.MAIN)
    return Screen(t("only-private"), rows=((alone,),))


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
    return Screen(text, rows=((hand, table_link(scene, framing.board)),), pings=(user,))


def tables(t: Texts, listed: Sequence[Listed], *, everywhere: bool) -> Screen:
    """Those that wait for their reader come first, and then the soonest deadline."""
    if not listed:
        return Screen(t("games-none" if everywhere else "games-none-here"))
    lines = []
    for table, board, waits, deadline in sorted(
        listed, key=lambda each: (not each.waits_for_you, each.deadline or 9e99)
    ):
        scene = Scene(table, t)
        where = f"[{t(f'mode-{table.setup.mode}.short')}](<{scene.link(board)}>)"
        state = t("games-yours") if waits else t(f"games-{table.status}")
        place = "" if table.guild == NO_GUILD else f"<#{table.channel}>"
        lines.append(dotted(f"{'👉' if waits else '▫️'} {where}", place, state, f"<t:{deadline}:R>" if deadline else ""))
    return Screen(titled(t("games-title"), lines, small(t("games-note"))))
