"""A server's lobbies to join, its games to watch and its coming events, a page at a time."""

from collections.abc import Mapping
from itertools import groupby

from castillo_bot.club.agenda import Agenda, free_seats
from castillo_bot.host.table import Table
from castillo_bot.lobbies.choices import Choices, Rhythm
from castillo_bot.screens import wishes
from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.naming import table_title
from castillo_bot.screens.presses import Ids, Surface, dialog
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Button, Screen, Style, dotted, titled
from castillo_bot.screens.standings import page_of, pager
from castillo_bot.screens.tournament.naming import link_to, title_of
from castillo_bot.tournaments.state import Tournament

from . import door

# Each takes two lines of a phone.
_PAGE_LENGTH = 5

Entry = Table | Tournament


def on_page(agenda: Agenda, page: int) -> list[Entry]:
    entries = _entries(agenda)
    page, _ = page_of(page, len(entries), _PAGE_LENGTH)
    return entries[page * _PAGE_LENGTH :][:_PAGE_LENGTH]


def tables(t: Texts, agenda: Agenda, page: int, links: Mapping[int, str], *, words: bool = False) -> Screen:
    """`links` has those of this page's tables."""
    page, last = page_of(page, len(_entries(agenda)), _PAGE_LENGTH)
    blocks = [
        [heading, *(_event(t, each) if isinstance(each, Tournament) else _table(t, each, links) for each in entries)]
        for heading, entries in groupby(on_page(agenda, page), key=lambda each: _heading(t, each))
    ]
    prompt = t("agenda-prompt" if agenda.lobbies else "agenda-prompt.no-lobby")
    play = Button(dialog("modes"), t("door-play"), "🎲", Style.MAIN)
    turns = pager(t, page, last, lambda to: dialog("tables", to), words=words)
    text = titled(t("agenda-title"), *blocks or [[t("agenda-empty")]], prompt)
    return Screen(text, rows=((play, wishes.offer(t, Ids(0, Surface.DIALOG))), (*turns, door.back(t))))


def _entries(agenda: Agenda) -> list[Entry]:
    return [*agenda.lobbies, *agenda.events, *agenda.games]


def _heading(t: Texts, entry: Entry) -> str:
    if isinstance(entry, Tournament):
        return t("agenda-events")
    return t("agenda-games" if entry.started else "agenda-lobbies")


def _table(t: Texts, table: Table, links: Mapping[int, str]) -> str:
    rhythm = Choices.at(table).rhythm
    return dotted(
        f"▫️ {table_title(Scene(table, t), None)}",
        "" if rhythm is Rhythm.RAPIDA else t(f"rhythm-{rhythm}"),
        "" if table.started else t("agenda-seats", count=free_seats(table)),
        f"[{t('agenda-watch' if table.started else 'agenda-join')}](<{links[table.id]}>)",
    )


def _event(t: Texts, event: Tournament) -> str:
    state = t("agenda-signing-up" if event.is_to_start else "agenda-under-way")
    return dotted(
        title_of(t, event),
        f"<t:{event.starts_at}:f>" if event.starts_at else state,
        f"[{t('agenda-join' if event.is_to_start else 'agenda-watch')}](<{link_to(event)}>)",
    )
