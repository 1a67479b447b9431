"""Getting people to a table: a busy channel, and a new thread."""

from dataclasses import replace

from castillo_bot.host.table import Status, Table
from castillo_bot.lobbies.choices import Choices
from castillo_bot.lobbies.opening import TableRequest

from . import setups
from .catalogue import Texts, texts
from .escaping import bold, clipped
from .naming import table_name
from .presses import dialog
from .scene import Scene
from .screen import Button, Row, Screen, Style, paragraphs
from .tools import table_link

_LONGEST_THREAD_NAME = 100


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
        guests = t("with-guests", guests=t.listed([f"<@{each.user}>" for each in request.invited]))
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


def thread_name(table: Table) -> str:
    """Once its players are known."""
    scene = Scene(table, texts(table.language))
    return clipped(table_name(scene, None), _LONGEST_THREAD_NAME)
