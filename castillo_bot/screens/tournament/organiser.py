"""What an organiser is offered, and asked."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta

from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.dates import moment_name
from castillo_bot.screens.dialogs import question
from castillo_bot.screens.escaping import bold, escaped
from castillo_bot.screens.presses import dialog
from castillo_bot.screens.screen import MAX_ROWS, Button, Choice, Menu, Row, Screen, Style, in_rows, label, paragraphs
from castillo_bot.tournaments.parts import Phase
from castillo_bot.tournaments.state import Tournament

from .naming import name_of

_MENU_LENGTH = 25
_SHIFTS_IN_MINUTES = (-24 * 60, -60, -30, 15, 30, 60, 120, 24 * 60)


def which_start(t: Texts, typed: str, readings: Sequence[datetime], id_of: Callable[[datetime], str]) -> Screen:
    across = 1 if len(readings) < MAX_ROWS else 2
    buttons = [Button(id_of(each), label(moment_name(t, each)), style=Style.MAIN) for each in readings]
    rows = in_rows(buttons, across)[: MAX_ROWS - 1]
    text = t("start-question", typed=escaped(typed), count=len(readings))
    return Screen(text, rows=(*rows, (Button(dialog("cancel"), t("cancel")),)))


def organiser(t: Texts, tournament: Tournament, now: datetime) -> Screen:
    """`now` is in the organiser's zone."""
    choices = [
        Choice(str(each), label(name_of(t, tournament, each)), "🤖" if tournament.entrants[each].computer else "")
        for each in sorted(tournament.active, key=lambda each: name_of(t, tournament, each).casefold())
    ]
    menus = [choices[start : start + _MENU_LENGTH] for start in range(0, len(choices), _MENU_LENGTH)]
    rows: list[Row] = []
    for number, menu in enumerate(menus):
        span = f" ({menu[0].label[:3]}–{menu[-1].label[:3]})" if menus[1:] else ""
        rows.append((Menu(dialog("askremove", number, tournament.id), t("tournament-remove") + span, tuple(menu)),))
    ending = t("league-stop" if tournament.league else "tournament-cancel")
    buttons = [Button(dialog("askcancel", game=tournament.id), ending, style=Style.BAD)]
    if tournament.is_to_start:
        rows.append((_other_times(t, tournament, now),))
    if tournament.is_to_start and tournament.league:
        buttons.insert(0, Button(dialog("askskip", game=tournament.id), t("league-skip")))
    if tournament.phase is Phase.ROUND:
        buttons.insert(0, Button(dialog("askcut", len(tournament.rounds), tournament.id), t("tournament-cut")))
    text = paragraphs([t("tournament-organiser"), t("tournament-organiser.move") if tournament.is_to_start else ""])
    return Screen(text, rows=(*rows, tuple(buttons)))


def _other_times(t: Texts, tournament: Tournament, now: datetime) -> Menu:
    start = datetime.fromtimestamp(tournament.starts_at or now.timestamp(), UTC).astimezone(now.tzinfo)
    moments = {round(each.timestamp()): each for each in (start + timedelta(minutes=n) for n in _SHIFTS_IN_MINUTES)}
    choices = [Choice(str(at), label(moment_name(t, each))) for at, each in moments.items() if at > now.timestamp()]
    return Menu(dialog("askmove", game=tournament.id), t("tournament-move"), tuple(choices))


def ask_to_move(t: Texts, tournament: int, at: int) -> Screen:
    text = t("tournament-move-question", date=f"<t:{at}:F>")
    return question(t, text, dialog("moveto", f"{at}.0", tournament), t("tournament-move-yes"))


def moved(t: Texts, tournament: Tournament, at: int, *, onwards: bool) -> Screen:
    rest = t("league-moved.onwards" if onwards else "league-moved") if tournament.league else ""
    return Screen(paragraphs([t("tournament-move-done", date=f"<t:{at}:F>"), rest]))


def ask_to_skip(t: Texts, tournament: int) -> Screen:
    return question(t, t("league-skip-question"), dialog("skipweek", game=tournament), t("league-skip-yes"))


def ask_to_remove(t: Texts, tournament: Tournament, entrant: int) -> Screen:
    text = t("tournament-remove-question", who=bold(name_of(t, tournament, entrant)))
    return question(t, text, dialog("expel", entrant, tournament.id), t("tournament-remove-yes"))


def ask_to_end_round(t: Texts, tournament: int, number: int) -> Screen:
    text = t("tournament-cut-question", round=number)
    return question(t, text, dialog("cut", number, tournament), t("tournament-cut-yes"))


def ask_to_cancel(t: Texts, tournament: Tournament) -> Screen:
    yes = dialog("calloff", game=tournament.id)
    if tournament.league:
        return question(t, t("league-stop-question"), yes, t("league-stop-yes"))
    return question(t, t("tournament-cancel-question"), yes, t("tournament-cancel-yes"))
