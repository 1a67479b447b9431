"""A moderator's private panel: what has been done, what can be, and the question before each."""

from collections.abc import Sequence
from typing import NamedTuple

from castillo_bot.host.table import Table
from castillo_bot.store.moderation import Deed
from castillo_bot.tournaments.matches import tournament_of

from .catalogue import Texts
from .dialogs import question
from .presses import dialog
from .replays import game_choice
from .scene import Scene
from .screen import Button, Choice, Menu, Row, Screen, Style, countdown, dotted, label, paragraphs, small, titled
from .standings import pager

PAGE_LENGTH = 5
BAR_HOURS = (1, 24, 7 * 24, 30 * 24, 365 * 24)
_MENU_LENGTH = 25


class Deeds(NamedTuple):
    """A page of them, newest first."""

    listed: Sequence[Deed]
    page: int = 0
    last_page: int = 0


def overview(t: Texts, deeds: Deeds, here: Table | None, voidable: Sequence[Table], *, done: bool = False) -> Screen:
    """`here` is the channel's open table, and `voidable` are its last games."""
    rows: list[Row] = []
    if here:
        scene = Scene(here, t)
        people = tuple(
            Choice(str(seat.user), label(scene.name(n))) for n, seat in enumerate(here.seats) if seat.present
        )
        rows.append((Menu(dialog("person"), t("moderation-choose"), people),))
    rows += _void_menu(t, voidable)
    if turns := pager(t, deeds.page, deeds.last_page, lambda to: dialog("deeds", to)):
        rows.append(turns)
    lines = [_deed_line(t, deed) for deed in deeds.listed] or [t("moderation-none")]
    text = titled(t("moderation-title"), t("done") if done else "", lines, t("moderation-prompt"))
    return Screen(text, rows=tuple(rows))


def person(
    t: Texts, user: int, barred_until: float | None, seated: Sequence[Table], voidable: Sequence[Table]
) -> Screen:
    """`seated` are their open tables in the server, and `voidable` their last games there."""
    rows: list[Row] = []
    if tables := tuple(_table_choice(Scene(each, t), user) for each in seated[:_MENU_LENGTH]):
        rows.append((Menu(dialog("askunseat"), t("moderation-unseat"), tables),))
    spans = tuple(Choice(f"{user}.{hours}", _span(t, hours)) for hours in BAR_HOURS)
    rows.append((Menu(dialog("askbar"), t("moderation-bar"), spans),))
    rows += _void_menu(t, voidable)
    buttons = [Button(dialog("askunrank", user), t("moderation-unrank"), style=Style.BAD)]
    if barred_until:
        buttons.insert(0, Button(dialog("asklift", user), t("moderation-lift"), style=Style.GOOD))
    rows += [tuple(buttons), (Button(dialog("deeds", 0), t("moderation-deeds")),)]
    standing = t("moderation-barred", until=_moment(barred_until)) if barred_until else t("moderation-free")
    text = titled(t("moderation-title"), [dotted(_mention(t, user), standing), t("moderation-person-prompt")])
    return Screen(text, rows=tuple(rows))


def ask_to_unseat(t: Texts, table: Table, user: int, moderator: int, *, again: bool = False) -> Screen:
    if not table.started:
        stakes = t("moderation-unseat-lobby")
    elif moderator != user and (moderator in table.users or table.has_one_person):
        stakes = t("moderation-unseat-uncounted")
    else:
        stakes = t("moderation-unseat-forfeit")
    lines = [
        t("no-stakes-changed") if again else "",
        t("moderation-unseat-question", who=_mention(t, user), place=f"<#{table.spot}>"),
        stakes,
        t("moderation-unseat-tournament") if tournament_of(table) else "",
    ]
    yes = dialog("unseat", f"{user}.{int(table.started)}", table.id)
    return question(t, paragraphs(lines), yes, t("moderation-unseat-yes"))


def ask_to_bar(t: Texts, user: int, hours: int) -> Screen:
    text = t("moderation-bar-question", who=_mention(t, user), span=_span(t, hours))
    return question(t, text, dialog("bar", f"{user}.{hours}"), t("moderation-bar-yes"))


def ask_to_lift(t: Texts, user: int) -> Screen:
    text = t("moderation-lift-question", who=_mention(t, user))
    return question(t, text, dialog("lift", user), t("moderation-lift-yes"))


def ask_to_void(t: Texts, table: Table) -> Screen:
    scene = Scene(table, t)
    names = t.listed([scene.who(number) for number in range(len(table.seats))])
    lines = [
        t("moderation-void-question", mode=t(f"mode-{table.setup.mode}.short"), who=names),
        small(dotted(f"<#{table.spot}>", _moment(table.ended_at or 0))),
        t("moderation-void-tournament") if tournament_of(table) else "",
    ]
    return question(t, paragraphs(lines), dialog("void", game=table.id), t("moderation-void-yes"))


def ask_to_unrank(t: Texts, user: int) -> Screen:
    text = t("moderation-unrank-question", who=_mention(t, user))
    return question(t, text, dialog("unrank", user), t("moderation-unrank-yes"))


def _void_menu(t: Texts, tables: Sequence[Table]) -> list[Row]:
    choices = tuple(game_choice(Scene(each, t)) for each in tables)
    return [(Menu(dialog("askvoid"), t("moderation-void"), choices),)] if choices else []


def _table_choice(scene: Scene, user: int) -> Choice:
    table = scene.table
    state = dotted(scene.t(f"mode-{table.setup.mode}.short"), scene.t(f"games-{table.status}"))
    return game_choice(scene)._replace(value=f"{user}.{table.id}", label=state)


def _deed_line(t: Texts, deed: Deed) -> str:
    done = t(
        f"deed-{deed.action}",
        moderator=_mention(t, deed.moderator),
        who=_mention(t, deed.user),
        until=_moment(deed.until),
        place=f"<#{deed.channel}>",
    )
    return f"- {dotted(done, countdown(int(deed.done_at)))}"


def _span(t: Texts, hours: int) -> str:
    return t("span-hours", count=hours) if hours < 24 else t("span-days", count=hours // 24)


def _mention(t: Texts, user: int) -> str:
    """It pings nobody, and needs no name to be kept."""
    return f"<@{user}>" if user else t("anonymous")


def _moment(unix_time: float) -> str:
    return f"<t:{int(unix_time)}:f>"
