"""A league: which week it is, its standings, and what follows an evening."""

from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.dates import city_name, weekly_name
from castillo_bot.screens.marks import place_mark, winners_named, you
from castillo_bot.screens.presses import Ids, Surface, dialog
from castillo_bot.screens.renderers.prose import spoken
from castillo_bot.screens.screen import Button, Screen, dotted, small, titled
from castillo_bot.screens.standings import RANKING_LENGTH, page_of, pager
from castillo_bot.tournaments.league import Line, dropped_of
from castillo_bot.tournaments.state import Tournament

from .naming import in_bold, shown_name, title_of

_LEADERS = 3
# The latest evenings, as many as a phone's line has room for.
_EVENINGS_SHOWN = 6


def week_line(t: Texts, tournament: Tournament) -> str:
    if (league := tournament.league) is None:
        return ""
    start = league.start_of(league.week)
    return t("league-week", week=league.week, weeks=league.weeks, when=weekly_name(t, start), city=city_name(t, start))


def button(t: Texts, tournament: Tournament) -> tuple[Button, ...]:
    """None until an evening has been played."""
    own = Button(Ids(tournament.id, Surface.BOARD).lasting("league"), t("league-button"), "👑")
    return (own,) if tournament.evenings else ()


def download(t: Texts, tournament: Tournament) -> Button:
    return Button(dialog("results", game=tournament.id), t("results-download"), "📥")


def outlook(t: Texts, tournament: Tournament) -> list[str]:
    """After one of its evenings: who leads or has won, and when the next is."""
    if (league := tournament.league) is None:
        return []
    leaders = [_line(t, tournament, line) for line in tournament.league_standings[:_LEADERS]]
    if not league.next_evening:
        return [_verdict(t, tournament), *leaders]
    at = league.start_of(league.next_week).timestamp()
    return [t("league-so-far") if leaders else "", *leaders, t("league-next", date=f"<t:{at:.0f}:F>")]


def standings(t: Texts, latest: Tournament, user: int, page: int | None = None, *, words: bool = False) -> Screen:
    """Unless told the page, it opens on the reader's."""
    everyone = latest.league_standings
    own = latest.number_of(user)
    if page is None:
        page = next((at // RANKING_LENGTH for at, line in enumerate(everyone) if line.entrant == own), 0)
    page, last = page_of(page, len(everyone), RANKING_LENGTH)
    lines = [
        dotted(
            _line(t, latest, line, words=words),
            _by_evening(t, line, words=words),
            you(t, words=words) if line.entrant == own else "",
        )
        for line in everyone[page * RANKING_LENGTH :][:RANKING_LENGTH]
    ]
    played = len(latest.evenings)
    about = small(t("league-columns", evenings=played, dropped=dropped_of(played)))
    heading = t("league-so-far") if latest.goes_on else _verdict(t, latest)
    turns = pager(t, page, last, lambda to: dialog("league", to, latest.id), words=words)
    text = titled(title_of(t, latest), [heading, *(lines or [t("ranking-empty")])], about)
    return spoken(Screen(text, rows=((*turns, download(t, latest)),)), words=words)


def _verdict(t: Texts, tournament: Tournament) -> str:
    winners = in_bold(t, tournament, tournament.league_winners)
    return t("league-won", count=len(winners), who=winners_named(t, winners)) if winners else t("league-no-winner")


def _line(t: Texts, tournament: Tournament, line: Line, *, words: bool = False) -> str:
    mark = place_mark(t, line.place, words=words, medal=bool(line.points))
    return dotted(f"{mark} {shown_name(t, tournament, line.entrant)}", f"**{line.points}**")


def _by_evening(t: Texts, line: Line, *, words: bool) -> str:
    missed = t("league-missed") if words else "–"
    shown = [missed if points is None else str(points) for points in line.by_evening[-_EVENINGS_SHOWN:]]
    return ("…" if line.by_evening[_EVENINGS_SHOWN:] else "") + (", " if words else " ").join(shown)
