"""The results of a tournament or a league, as a workbook."""

from collections.abc import Iterator, Sequence

from castillo_bot.decks.workbook import Page, write_pages
from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.screen import File, Screen
from castillo_bot.tournaments.points import points_at
from castillo_bot.tournaments.state import Tournament

from .naming import name_of

Row = list[str | float]
_NAME_WIDTH, _FIGURE_WIDTH = 28, 14


def workbook(t: Texts, latest: Tournament, season: Sequence[Tournament]) -> Screen:
    """`season` is the evenings that have had games."""
    standings = [row for evening in season for row in _standings(t, evening)]
    games = [row for evening in season for row in _games(t, evening)]
    pages = [_page(t("results-standings"), t("results-standings.columns"), standings, names_at=2)]
    pages.append(_page(t("results-games"), t("results-games.columns"), games, names_at=3))
    if latest.league:
        weeks = [t("results-week", week=each.week) for each in latest.evenings]
        columns = "|".join([t("results-league.columns"), *weeks])
        pages.insert(0, _page(t("results-league"), columns, list(_league(t, latest)), names_at=1))
    return Screen(t("results-here"), files=(File(t("results-file"), write_pages(pages)),))


def _page(title: str, columns: str, rows: list[Row], *, names_at: int) -> Page:
    header = columns.split("|")
    widths = [_NAME_WIDTH if column == names_at else _FIGURE_WIDTH for column in range(len(header))]
    return Page(title, [header, *rows], widths)


def _league(t: Texts, latest: Tournament) -> Iterator[Row]:
    for line in latest.league_standings:
        by_evening: Row = ["" if points is None else points for points in line.by_evening]
        yield [line.place, name_of(t, latest, line.entrant), line.points, *by_evening]


def _standings(t: Texts, evening: Tournament) -> Iterator[Row]:
    for place, entrant, merit in evening.standings:
        figures = merit.points, -merit.turnout, merit.wins, round(float(merit.rivals_mean), 2), merit.score
        yield [_week(evening), place, name_of(t, evening, entrant), *figures]


def _games(t: Texts, evening: Tournament) -> Iterator[Row]:
    for round_number, matches in enumerate(evening.rounds, 1):
        for table, match in enumerate(matches, 1):
            if match.scores is None or match.void:
                continue
            result = dict(zip(match.seats, match.scores, strict=True))
            for entrant, points in points_at(result).items():
                score = result[entrant]
                where: Row = [_week(evening), round_number, table]
                yield [*where, name_of(t, evening, entrant), t("results-forfeit") if score is None else score, points]


def _week(evening: Tournament) -> int:
    return evening.league.week if evening.league else 1
