"""Saying that one is up for a game."""

from collections.abc import Sequence

from castillo_bot.club.agenda import WISH_SECONDS
from castillo_bot.store.wishes import Wish

from .catalogue import Texts
from .presses import Ids, dialog
from .screen import Button, Link, Screen, Style, countdown, dotted, in_rows, paragraphs, titled


def offer(t: Texts, ids: Ids) -> Button:
    return Button(ids.lasting("wishes"), t("wish-offer"), "🔔")


def stop(t: Texts) -> Button:
    return Button(dialog("unwish"), t("wish-stop"), "🔕")


def headcount(t: Texts, wishes: Sequence[Wish]) -> str:
    by_days = sum(each.by_days for each in wishes)
    now = len(wishes) - by_days
    counts = dotted(t("wish-count", count=now) if now else "", t("wish-count.days", count=by_days) if by_days else "")
    return counts and f"🔔 {counts}"


def status(t: Texts, wish: Wish) -> str:
    return t("wish-status.days" if wish.by_days else "wish-status", until=countdown(round(wish.until)))


def question(t: Texts, own: Wish | None, everyone: Sequence[Wish]) -> Screen:
    buttons = [Button(dialog("wish", span), t(f"wish-span-{span}"), style=Style.MAIN) for span in WISH_SECONDS]
    last = (*([stop(t)] if own else []), Button(dialog("door"), t("back")))
    lines = [status(t, own) if own else "", headcount(t, everyone)]
    text = titled(t("wish-title"), t("wish-about"), lines, t("wish-prompt"))
    return Screen(text, rows=(*in_rows(buttons, 1), last))


def noted(t: Texts, wish: Wish, lobby: str | None) -> Screen:
    """`lobby` is the link to one that is looking for people already."""
    ways = [Link(lobby, t("go-to-table"))] if lobby else []
    text = paragraphs([status(t, wish), t("wish-lobby-open") if lobby else ""])
    return Screen(text, rows=(*in_rows(ways), (stop(t),), (Button(dialog("door"), t("back")),)))
