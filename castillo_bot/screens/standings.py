"""A server's ranking, and one player's figures."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple, Self

from babel.dates import format_date

from castillo_bot.engine.cards import Deck
from castillo_bot.opponents.levels import Level
from castillo_bot.pictures.specs import FALLBACK_EMOJI
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.standings.cap import GAMES_A_DAY
from castillo_bot.standings.figures import Figures, Sticker
from castillo_bot.standings.ratings import GAMES_TO_SETTLE, RIVALS_TO_SETTLE
from castillo_bot.store.seasons import Champion, Excerpt, Ranked
from castillo_bot.store.tournaments import Trophy

from . import setups, vocabulary
from .catalogue import Texts
from .ending import MEDALS, rating_text
from .escaping import bold, escaped, plain, short
from .modes import SCREENS
from .presses import Press, dialog
from .screen import Button, Choice, Menu, Row, Screen, Style, dotted, paragraphs, small, titled

RANKING_LENGTH = 10
_LAST_PAGE = 1_000_000
_ALBUM_EXTRAS = 15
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

    @classmethod
    def parse(cls, press: Press) -> Self:
        page, (period, mode, *_) = press.number(2), press.detail.split(".")
        if period not in list(Period) or mode not in ("", *SCREENS):
            raise Refusal(Reason.BAD_BUTTON)
        return cls(Period(period), mode or None, min(page, _LAST_PAGE))

    @property
    def lines(self) -> slice:
        return slice(self.page * RANKING_LENGTH, (self.page + 1) * RANKING_LENGTH)

    def within(self, lines: int) -> Self:
        return self._replace(page=page_of(self.page, lines, RANKING_LENGTH)[0])

    def __str__(self) -> str:
        return f"{self.period}.{self.mode or ''}.{self.page}"


def page_of(page: int, lines: int, length: int) -> tuple[int, int]:
    """The nearest page that there is, and the last."""
    last = max(0, lines - 1) // length
    return min(page, last), last


def pager(page: int, last: int, id_of: Callable[[int], str]) -> tuple[Button, ...]:
    """None for a single page. The endings keep the ids apart from others that lead to the same page."""
    back = Button(f"{id_of(max(0, page - 1))}.back", "", "◀️", enabled=page > 0)
    return (back, Button(f"{id_of(page + 1)}.on", "", "▶️", enabled=page < last)) if last else ()


def ranking(
    t: Texts, selection: Selection, month: str, excerpts: Mapping[str, Excerpt], longest: int, reader: int | None
) -> Screen:
    """`longest` counts the fullest mode's people, to past this page. With no `reader` it is for the whole channel."""
    _, last = page_of(selection.page, longest, RANKING_LENGTH)

    def line(entry: Ranked, name: str) -> str:
        figures = t(
            "ranking-figures", points=rating_text(entry.points, provisional=not entry.settled), games=entry.games
        )
        if not entry.settled:
            return dotted(f"▫️ {name}", figures)
        medal = MEDALS.get(entry.place) if entry.points else None
        return dotted(f"{medal or f'`{entry.place}`'} {name}", figures)

    blocks = {}
    for mode, (listed, own) in excerpts.items():
        blocks[mode] = [line(each, listed_name(t, each.name)) for each in listed]
        if own and own not in listed:
            blocks[mode].append(line(own, t("ranking-you")))
    if selection.period is Period.MONTH:
        title, about = t("ranking-of-month", month=_month(t, month)), t("ranking-month-about", games=GAMES_A_DAY)
    else:
        title = t("ranking-title")
        provisional = t("ranking-provisional", games=GAMES_TO_SETTLE, rivals=RIVALS_TO_SETTLE)
        about = paragraphs([small(provisional), t("ranking-prompt")])
    return _page(t, title, blocks, about, _controls(t, selection, last) if reader else ())


def champions(t: Texts, selection: Selection, past: Mapping[str, Sequence[Champion]], reader: int | None) -> Screen:
    page, last = page_of(selection.page, max(map(len, past.values())), RANKING_LENGTH)
    blocks = {
        mode: [
            dotted(f"👑 {listed_name(t, each.name)}", _month(t, each.month), f"**{each.points}**")
            for each in months[page * RANKING_LENGTH :][:RANKING_LENGTH]
        ]
        for mode, months in past.items()
    }
    rows = _controls(t, selection._replace(page=page), last) if reader else ()
    return _page(t, t("ranking-champions"), blocks, t("ranking-champions-about"), rows)


def _page(t: Texts, title: str, by_mode: Mapping[str, list[str]], about: str, rows: tuple[Row, ...]) -> Screen:
    blocks = [[f"**{setups.title(t, mode)}**", *lines] for mode, lines in by_mode.items() if lines]
    return Screen(titled(title, *blocks or [[t("ranking-empty")]], about), rows=rows)


def _controls(t: Texts, selection: Selection, last: int) -> tuple[Row, ...]:
    period, mode, page = selection
    tabs = tuple(
        Button(
            dialog("ranking", Selection(each, mode)),
            t(f"period-{each}"),
            style=Style.MAIN if each is period else Style.PLAIN,
        )
        for each in Period
    )
    names = {each: t(f"mode-{each}") if each else t("ranking-all-modes") for each in (None, *SCREENS)}
    modes = tuple(Choice(str(Selection(period, each)), name, chosen=each == mode) for each, name in names.items())
    turns = pager(page, last, lambda to: dialog("ranking", selection._replace(page=to)))
    publish = Button(dialog("publish", selection), t("ranking-publish"), "📣")
    return tabs, (Menu(dialog("ranking"), names[None], modes),), (*turns, publish)


def listed_name(t: Texts, name: str) -> str:
    return escaped(short(plain(name), _LONGEST_NAME)) if name else t("anonymous")


def _month(t: Texts, month: str) -> str:
    return format_date(datetime.strptime(month, "%Y-%m"), t("month-pattern"), locale=t.language.replace("-", "_"))


def statistics(t: Texts, name: str, figures: Figures, deck: Deck, trophies: Sequence[Trophy] = ()) -> Screen:
    """The album has a place for each monster of `deck`. `trophies` are newest first."""
    games = sum(tally.games for tally in figures.by_mode.values())
    if not games:
        return Screen(t("stats-none", who=bold(name)))
    wins = sum(tally.wins for tally in figures.by_mode.values())
    modes = [
        f"{SCREENS[mode].emoji} {t(f'mode-{mode}.short')}: {t('stats-tally', games=tally.games, wins=tally.wins)}"
        for mode in SCREENS
        if (tally := figures.by_mode.get(mode))
    ]
    levels = [
        f"{t('stats-level', level=t(f'level-{level}'))}: {t('stats-tally', games=tally.games, wins=tally.wins)}"
        for level in Level
        if (tally := figures.by_level.get(level))
    ]
    feats = []
    if trophies:
        feats.append(t("stats-trophies", count=len(trophies), date=f"<t:{int(trophies[0].won_at)}:D>"))
    if figures.best_score is not None:
        feats.append(t("stats-best", points=figures.best_score))
    if figures.characters:
        favourite = max(figures.characters, key=figures.characters.__getitem__)
        feats.append(t("stats-character", character=vocabulary.character_line(t, favourite)))
    if figures.closest_race_ms is not None:
        feats.append(t("stats-race", ms=figures.closest_race_ms))
    total = f"{bold(name)} · {t('stats-tally', games=games, wins=wins)}"
    album = _album(t, figures.album, deck)
    return Screen(titled(t("stats-title"), total, modes, levels, feats, album, t("stats-prompt")))


def _album(t: Texts, album: Mapping[str, Sticker], deck: Deck) -> list[str]:
    def stuck(monster_id: str) -> str:
        sticker = album[monster_id]
        name = escaped(vocabulary.translated_name(t, monster_id, sticker.name))
        return f"{sticker.emoji or FALLBACK_EMOJI}{vocabulary.GLUE}{name}{vocabulary.GLUE}×{sticker.times}"

    found = [monster_id for monster_id in deck.by_id if monster_id in album]
    extras = sorted(album.keys() - deck.by_id, key=lambda monster_id: (-album[monster_id].times, monster_id))
    hidden = len(extras) - _ALBUM_EXTRAS
    return [
        t("stats-album", count=len(found), total=len(deck.monsters)),
        " · ".join(map(stuck, found)),
        "❔" * (len(deck.monsters) - len(found)),
        t("stats-album-extras", monsters=" · ".join(map(stuck, extras[:_ALBUM_EXTRAS]))) if extras else "",
        t("stats-album-more", count=hidden) if hidden > 0 else "",
    ]
