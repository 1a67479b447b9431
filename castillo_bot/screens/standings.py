"""A server's ranking."""

import re
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple, Self

from castillo_bot.refusals import Reason, Refusal
from castillo_bot.standings.cap import GAMES_A_DAY
from castillo_bot.standings.ratings import GAMES_TO_SETTLE, RIVALS_TO_SETTLE
from castillo_bot.store.seasons import Champion, Excerpt, Ranked

from .catalogue import Texts
from .dates import month_name
from .ending import rating_text
from .escaping import escaped, plain, short
from .marks import place_mark, you
from .modes import SCREENS
from .presses import Press, dialog
from .renderers.prose import spoken
from .screen import Button, Choice, Menu, Row, Screen, Style, dotted, paragraphs, small, titled

RANKING_LENGTH = 10
_LAST_PAGE = 1_000_000
# Thirty names share one message.
_LONGEST_NAME = 20


class Period(StrEnum):
    MONTH = "mes"
    ALL_TIME = "siempre"
    CHAMPIONS = "campeones"


class Selection(NamedTuple):
    period: Period
    # None for every mode.
    mode: str | None = None
    page: int = 0
    # A past one, as YYYY-MM. Empty for this month.
    month: str = ""

    @classmethod
    def parse(cls, press: Press) -> Self:
        page, (period, mode, *_) = press.number(2), press.detail.split(".")
        if period not in list(Period) or mode not in ("", *SCREENS):
            raise Refusal(Reason.BAD_BUTTON)
        month = re.search(r"\.(2[0-9]{3}-(?:0[1-9]|1[0-2]))", press.detail)
        return cls(Period(period), mode or None, min(page, _LAST_PAGE), month[1] if month else "")

    @property
    def lines(self) -> slice:
        return slice(self.page * RANKING_LENGTH, (self.page + 1) * RANKING_LENGTH)

    def within(self, lines: int) -> Self:
        return self._replace(page=page_of(self.page, lines, RANKING_LENGTH)[0])

    def __str__(self) -> str:
        return f"{self.period}.{self.mode or ''}.{self.page}" + (self.month and f".{self.month}")


def page_of(page: int, lines: int, length: int) -> tuple[int, int]:
    """The nearest page that there is, and the last."""
    last = max(0, lines - 1) // length
    return min(page, last), last


def pager(t: Texts, page: int, last: int, id_of: Callable[[int], str], *, words: bool = False) -> tuple[Button, ...]:
    """None for a single page. The endings keep the ids apart from others that lead to the same page."""
    back = Button(f"{id_of(max(0, page - 1))}.back", t("page-back") if words else "", "◀️", enabled=page > 0)
    on = Button(f"{id_of(page + 1)}.on", t("page-on") if words else "", "▶️", enabled=page < last)
    return (back, on) if last else ()


def ranking(
    t: Texts,
    selection: Selection,
    month: str,
    excerpts: Mapping[str, Excerpt],
    longest: int,
    reader: int | None,
    *,
    months: Sequence[str] = (),
    words: bool = False,
) -> Screen:
    """`longest` counts the fullest mode's people, to past this page. With no `reader` it is for the whole channel.

    `month` is the one shown, and `months` the past ones that can be chosen.
    """
    _, last = page_of(selection.page, longest, RANKING_LENGTH)

    def line(entry: Ranked, name: str) -> str:
        figures = t(
            "ranking-figures", points=rating_text(entry.points, provisional=not entry.settled), games=entry.games
        )
        mark = t("place-provisional") if words else "▫️"
        if entry.settled:
            mark = place_mark(t, entry.place, words=words, medal=bool(entry.points))
        return dotted(f"{mark} {name}", figures)

    blocks = {}
    for mode, (listed, own) in excerpts.items():
        blocks[mode] = [line(each, listed_name(t, each.name)) for each in listed]
        if own and own not in listed:
            blocks[mode].append(line(own, you(t, words=words)))
    if selection.period is Period.MONTH and selection.month:
        title, about = t("ranking-final", month=month_name(t, month)), t("ranking-final.prompt") if reader else ""
    elif selection.period is Period.MONTH:
        title, about = t("ranking-of-month", month=month_name(t, month)), t("ranking-month-about", games=GAMES_A_DAY)
    else:
        title = t("ranking-title")
        provisional = t("ranking-provisional", games=GAMES_TO_SETTLE, rivals=RIVALS_TO_SETTLE)
        about = paragraphs([small(provisional), t("ranking-prompt")])
    rows = _controls(t, selection, last, months, words=words) if reader else ()
    return _page(t, title, blocks, about, rows, words=words)


def champions(
    t: Texts,
    selection: Selection,
    past: Mapping[str, Sequence[Champion]],
    reader: int | None,
    *,
    months: Sequence[str] = (),
    words: bool = False,
) -> Screen:
    page, last = page_of(selection.page, max(map(len, past.values())), RANKING_LENGTH)
    blocks = {
        mode: [
            dotted(f"👑 {listed_name(t, each.name)}", month_name(t, each.month), f"**{each.points}**")
            for each in crowned[page * RANKING_LENGTH :][:RANKING_LENGTH]
        ]
        for mode, crowned in past.items()
    }
    rows = _controls(t, selection._replace(page=page), last, months, words=words) if reader else ()
    return _page(t, t("ranking-champions"), blocks, t("ranking-champions-about"), rows, words=words)


def _page(
    t: Texts, title: str, by_mode: Mapping[str, list[str]], about: str, rows: tuple[Row, ...], *, words: bool
) -> Screen:
    blocks = [[f"{SCREENS[mode].emoji} **{t(f'mode-{mode}')}**", *lines] for mode, lines in by_mode.items() if lines]
    return spoken(Screen(titled(title, *blocks or [[t("ranking-empty")]], about), rows=rows), words=words)


def _controls(t: Texts, selection: Selection, last: int, months: Sequence[str], *, words: bool) -> tuple[Row, ...]:
    period, mode, page, month = selection
    tabs = tuple(
        Button(
            dialog("ranking", Selection(each, mode)),
            t(f"period-{each}"),
            style=Style.MAIN if each is period and not month else Style.PLAIN,
        )
        for each in Period
    )
    names = {each: t(f"mode-{each}") if each else t("ranking-all-modes") for each in (None, *SCREENS)}
    modes = tuple(
        Choice(str(Selection(period, each, month=month)), name, chosen=each == mode) for each, name in names.items()
    )
    menus: list[Row] = [(Menu(dialog("ranking"), names[None], modes),)]
    if months and period is not Period.ALL_TIME:
        past = tuple(
            Choice(str(Selection(Period.MONTH, mode, month=each)), month_name(t, each), chosen=each == month)
            for each in months
        )
        menus.append((Menu(dialog("ranking", "months"), t("ranking-past-months"), past),))
    turns = pager(t, page, last, lambda to: dialog("ranking", selection._replace(page=to)), words=words)
    publish = Button(dialog("publish", selection), t("ranking-publish"), "📣")
    return tabs, *menus, (*turns, publish)


def listed_name(t: Texts, name: str) -> str:
    return escaped(short(plain(name), _LONGEST_NAME)) if name else t("anonymous")
