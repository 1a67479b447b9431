"""The castle of the day: its result, the lines that share it, and a server's table."""

from collections.abc import Sequence
from datetime import date

from castillo_bot.daily.terms import daily_of, margin
from castillo_bot.engine.game import View
from castillo_bot.host.table import Status, Table
from castillo_bot.store.dailies import Listed

from .catalogue import Texts, texts
from .dates import day_name
from .ending import has_podium, podium, results, review_button
from .framing import Framing
from .kind_screens import KindScreens
from .marks import place_mark, signed, you
from .mode_screens import Section
from .modes import SCREENS
from .presses import ANYONES, Ids, Surface, dialog
from .renderers.prose import spoken
from .scene import Scene
from .screen import Button, Screen, Style, countdown, dotted, fitted, paragraphs, small, titled
from .standings import RANKING_LENGTH, listed_name, page_of, pager

_SQUARES = ("🟩", "🤖")
_SQUARES_A_LINE = 8


class DailyScreens(KindScreens):
    def private_section(self, scene: Scene, view: View, section: Section, framing: Framing) -> Section:
        t = scene.t
        daily = daily_of(scene.table)
        mode = t(f"mode-{scene.table.setup.mode}.short")
        heading = [small(dotted(_title(t, daily.day), mode)), small(t("daily-goal", par=signed(daily.par)))]
        return section._replace(lines=[*heading, *section.lines])

    def ending(self, scene: Scene, view: View, framing: Framing) -> Screen:
        return _result(scene, view, in_server=framing.in_server)


def _result(scene: Scene, view: View, *, in_server: bool) -> Screen:
    table = scene.table
    t = scene.t
    daily = daily_of(table)
    late = (table.ended_at or 0) >= daily.day_ends_at
    finished = table.status is Status.FINISHED
    lines = [small(_title(t, daily.day)), *results(scene, view)]
    buttons = []
    if finished:
        own = margin(view.scores)
        record = daily.best is not None and own > daily.best
        best = (
            t("daily-record") if record else t("daily-best", margin=signed(own if daily.best is None else daily.best))
        )
        lines += [_against_par(t, own, daily.par), small(t("daily-par-about"))]
        streak = t("daily-streak", days=daily.streak)
        lines += [streak, best] if scene.in_words else [dotted(streak, best)]
        buttons.append(Button(Ids(table.id, Surface.HAND).lasting("share"), t("daily-share"), "📣", Style.MAIN))
    if in_server:
        buttons.append(table_button(t, daily.day))
    lines.append(t("daily-waiting") if late else t("daily-next", when=countdown(daily.day_ends_at)))
    remind = Button(ANYONES.lasting("remind"), t("streak-reminder-offer"), "🔔")
    onward = [play_button(t)] if late else [remind] if finished else []
    rows = tuple(filter(None, [tuple(buttons), (*onward, *review_button(scene, view, Surface.HAND))]))
    art = podium(scene, view) if has_podium(scene) else None
    return Screen(fitted(paragraphs(lines)), rows=rows, art=art)


def shared(table: Table, view: View, takers: Sequence[int], *, in_server: bool) -> Screen:
    """It says which seat took each monster in turn, and nothing of any card."""
    t = texts(table.seats[0].language)
    scene = Scene(table, t)
    daily = daily_of(table)
    mode = table.setup.mode
    squares = [_SQUARES[seat] for seat in takers]
    lines = [
        dotted(_title(t, daily.day), f"{SCREENS[mode].emoji} {t(f'mode-{mode}.short')}"),
        dotted(scene.who(0), t("daily-streak", days=daily.streak)),
        *("".join(squares[start : start + _SQUARES_A_LINE]) for start in range(0, len(squares), _SQUARES_A_LINE)),
        _against_par(t, margin(view.scores), daily.par),
        t("daily-dare"),
    ]
    buttons = (play_button(t), *([table_button(t, daily.day)] if in_server else []))
    return Screen(fitted(paragraphs(lines)), rows=(buttons,))


def table_of_day(
    t: Texts, day: date, listed: Sequence[Listed], reader: int, page: int, *, words: bool = False
) -> Screen:
    """`listed` is best first."""
    page, last = page_of(page, len(listed), RANKING_LENGTH)

    shown = listed[page * RANKING_LENGTH :][:RANKING_LENGTH]
    lines = [listed_line(t, each, listed, listed_name(t, each.name), words=words) for each in shown]
    own = [each for each in listed if each.user == reader and each not in shown]
    lines += [listed_line(t, each, listed, you(t, words=words), words=words) for each in own]
    if listed:
        lines += [small(t("daily-par", par=signed(listed[0].par))), small(t("daily-par-about"))]
    turns = pager(t, page, last, lambda to: dialog("day", f"{day.toordinal()}.{to}"), words=words)
    text = titled(_title(t, day), lines or t("ranking-empty"), t("daily-table-about"))
    return spoken(Screen(text, rows=(turns,) if turns else ()), words=words)


def listed_line(t: Texts, entry: Listed, listed: Sequence[Listed], name: str, *, words: bool = False) -> str:
    place = 1 + sum(each.margin > entry.margin for each in listed)
    return dotted(f"{place_mark(t, place, words=words)} {name}", f"**{signed(entry.margin)}**")


def _title(t: Texts, day: date) -> str:
    return t("daily-title", day=day_name(t, day))


def _against_par(t: Texts, own: int, par: int) -> str:
    verdict = t("daily-over-par") if own > par else t("daily-on-par") if own == par else ""
    return dotted(t("daily-margin", margin=signed(own)), t("daily-par", par=signed(par)), verdict)


def play_button(t: Texts, *, resuming: bool = False) -> Button:
    return Button(ANYONES.lasting("daily"), t("daily-play.resume" if resuming else "daily-play"), "🏰", Style.MAIN)


def table_button(t: Texts, day: date) -> Button:
    return Button(ANYONES.lasting("day", f"{day.toordinal()}.0"), t("daily-table"), "🏆")
