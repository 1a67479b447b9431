"""The front door: one panel, which stands in the home channel and which anyone can have to themselves."""

from collections.abc import Sequence
from typing import NamedTuple

from castillo_bot.club.agenda import Agenda
from castillo_bot.daily.streaks import History
from castillo_bot.daily.terms import is_daily
from castillo_bot.lobbies.choices import Choices
from castillo_bot.screens import my_tables, setups, wishes
from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.my_tables import Listed
from castillo_bot.screens.presses import ANYONES, Ids, Surface, dialog
from castillo_bot.screens.screen import Button, Row, Screen, Style, countdown, dotted, in_rows, small, titled
from castillo_bot.screens.tournament.naming import title_of
from castillo_bot.store.wishes import Wish

_PRIVATE = Ids(0, Surface.DIALOG)
# A phone cuts off the top of a longer panel.
_TABLES_ON_TOP, _EVENTS_ON_TOP = 1, 1


class Visitor(NamedTuple):
    """What waits for the panel's reader."""

    tables: Sequence[Listed]
    # A line for each of their tournaments.
    events: Sequence[str]
    daily: History
    wish: Wish | None


def for_everyone(t: Texts, agenda: Agenda) -> Screen:
    text = titled(t("door-title"), t("door-pitch"), _what_is_on(t, agenda), _prompt(t, agenda))
    return Screen(text, rows=(*_ways_in(t, ANYONES, in_server=True), (wishes.offer(t, ANYONES), home_button(t))))


def for_visitor(t: Texts, visitor: Visitor, agenda: Agenda | None) -> Screen:
    """Outside a server that has the bot there is no `agenda`."""
    tables = my_tables.in_order([each for each in visitor.tables if not is_daily(each.table)])
    shown = tables[:_TABLES_ON_TOP]
    own = [
        *(my_tables.line(t, each, linked=False) for each in shown),
        small(t("door-more-tables", count=len(tables) - len(shown))) if tables[_TABLES_ON_TOP:] else "",
        *visitor.events[:_EVENTS_ON_TOP],
        _daily_line(t, visitor),
        wishes.status(t, visitor.wish) if visitor.wish else "",
    ]
    rows = [*in_rows([my_tables.button(t, each) for each in shown], 1), *_ways_in(t, _PRIVATE, in_server=bool(agenda))]
    if agenda:
        rows.append((wishes.stop(t) if visitor.wish else wishes.offer(t, _PRIVATE),))
    prompt = t("door-prompt") if agenda is None or visitor.wish or shown else _prompt(t, agenda)
    if agenda and (shown or visitor.events):
        # Their own come first, and the server's next event may be the same one.
        agenda = agenda._replace(events=[])
    text = titled(t("door-title"), [*own, *(_what_is_on(t, agenda) if agenda else []), prompt])
    return Screen(text, rows=tuple(rows))


def modes(t: Texts) -> Screen:
    pitches = [f"{screens.emoji} {t(f'mode-{mode}.in-brief')}" for mode, screens in SCREENS.items()]
    buttons = [
        Button(dialog("mode", mode), t(f"mode-{mode}.short"), screens.emoji, Style.MAIN)
        for mode, screens in SCREENS.items()
    ]
    text = titled(t("door-modes"), pitches, t("door-modes.prompt"))
    return Screen(text, rows=(*in_rows(buttons, 1), (back(t),)))


def rivals(t: Texts, mode: str, *, has_others: bool) -> Screen:
    packed = setups.pack(Choices(mode))
    buttons = [Button(dialog("solo", packed), t("door-solo"), "🤖", Style.MAIN)]
    if has_others:
        buttons.append(Button(dialog("host", packed), t("door-host"), "👥", Style.MAIN))
    about = [t("door-solo.about"), t("door-host.about") if has_others else ""]
    text = titled(setups.title(t, mode), t(f"mode-{mode}.pitch"), [*about, t("door-rivals")])
    return Screen(text, rows=(*in_rows(buttons, 1), (Button(dialog("modes"), t("back")),)))


def back(t: Texts) -> Button:
    return Button(dialog("door"), t("back"))


def home_button(t: Texts, about: str = "") -> Button:
    """On a message for everyone, it opens its presser's own panel. `about` tells one such message from another."""
    return Button(ANYONES.lasting("door", about), t("door-mine"), "🏠")


def _ways_in(t: Texts, ids: Ids, *, in_server: bool) -> list[Row]:
    buttons = [
        Button(ids.lasting("modes"), t("door-play"), "🎲", Style.MAIN),
        Button(ids.lasting("daily"), t("door-daily"), "🏰"),
        *([Button(ids.lasting("tables"), t("door-tables"), "👥")] if in_server else []),
        Button(ids.lasting("learn"), t("door-learn"), "🎓"),
    ]
    return in_rows(buttons, 2)


def _prompt(t: Texts, agenda: Agenda) -> str:
    return t("door-prompt.lobbies" if agenda.lobbies else "door-prompt.wishes" if agenda.wishes else "door-prompt")


def _daily_line(t: Texts, visitor: Visitor) -> str:
    history = visitor.daily
    streak = t("daily-streak", days=history.streak) if history.streak else ""
    if any(is_daily(each.table) for each in visitor.tables):
        return dotted(t("door-daily.unfinished"), streak)
    return dotted(t("door-daily.played" if history.try_on(history.today) else "door-daily.waiting"), streak)


def _what_is_on(t: Texts, agenda: Agenda) -> list[str]:
    tables = dotted(
        t("door-lobbies", count=len(agenda.lobbies)) if agenda.lobbies else "",
        t("door-games", count=len(agenda.games)) if agenda.games else "",
    )
    lines = [tables and f"👥 {tables}", wishes.headcount(t, agenda.wishes)]
    for event in agenda.events[:1]:
        state = t("agenda-signing-up" if event.is_to_start else "agenda-under-way")
        lines.append(dotted(title_of(t, event), countdown(event.starts_at) if event.starts_at else state))
    return lines
