"""What everyone sees of a tournament: its one message, and the call to each table."""

from collections.abc import Sequence

from castillo_bot.engine.modes import MODES
from castillo_bot.pictures.specs import Tower
from castillo_bot.screens.catalogue import Texts, texts
from castillo_bot.screens.ending import podium_of
from castillo_bot.screens.marks import place_mark
from castillo_bot.screens.presses import Ids, Surface
from castillo_bot.screens.screen import (
    MAX_ROWS,
    Art,
    Button,
    Link,
    Row,
    Screen,
    Style,
    countdown,
    discord_url,
    dotted,
    fitted,
    in_rows,
    paragraphs,
    small,
    titled,
)
from castillo_bot.tournaments.parts import Match, Phase, Presence
from castillo_bot.tournaments.points import Standing
from castillo_bot.tournaments.state import Tournament

from . import league
from .naming import link_button, name_of, shown_name, title_of, verdict
from .sign_up import sign_up

PAGE_LENGTH = 16
_LINKS_ACROSS, _TOWERS = 4, 3


def notice(tournament: Tournament, due: int) -> Screen:
    """`due` is the Unix time at which its phase ends."""
    t = texts(tournament.language)
    title = title_of(t, tournament)
    match tournament.phase:
        case Phase.SIGN_UP | Phase.CHECK_IN:
            return sign_up(t, tournament, due, _controls(t, tournament))
        case Phase.ROUND | Phase.BREAK:
            text = titled(title, _progress(t, tournament, due), _leaders(t, tournament), _prompt(t, tournament))
            links = _table_links(t, tournament)
            return Screen(text, rows=(*links, *_controls(t, tournament, rows_left=MAX_ROWS - len(links))))
        case Phase.FINISHED:
            return _ending(t, tournament, title)
        case Phase.CANCELLED | Phase.EXPIRED | Phase.SKIPPED:
            text = titled(title, why_closed(t, tournament), _leaders(t, tournament))
            return Screen(text, rows=tuple(in_rows(league.button(t, tournament))))


def why_closed(t: Texts, tournament: Tournament) -> str:
    """For one that was not played to its end."""
    if tournament.league is None:
        return t("tournament-cancelled" if tournament.phase is Phase.CANCELLED else "tournament-expired")
    if tournament.phase is Phase.CANCELLED:
        return t("league-stopped")
    return t("league-skipped" if tournament.phase is Phase.SKIPPED else "league-expired", week=tournament.league.week)


def thread_name(tournament: Tournament, table: int) -> str:
    return dotted(table_name(tournament, table), tournament.name)


def table_name(tournament: Tournament, table: int) -> str:
    return texts(tournament.language)("tournament-thread", round=len(tournament.rounds), table=table + 1)


def call_to_table(tournament: Tournament, table: int) -> Screen:
    t, seats = texts(tournament.language), tournament.matches[table].seats
    users = tuple(tournament.people[each].user for each in seats if each in tournament.people)
    who = " ".join(f"<@{user}>" for user in users)
    lines = [
        f"🏆 **{table_name(tournament, table)}** {who}",
        small(t("tournament-call", minutes=tournament.round_seconds // 60)),
        "" if MODES[tournament.setup.mode].is_race else small(t("tournament-call-share")),
    ]
    return Screen(paragraphs(lines), rows=((link_button(t, tournament),),), pings=users)


def standing_line(t: Texts, tournament: Tournament, line: Standing, *details: str, words: bool = False) -> str:
    presence = tournament.entrants[line.entrant].presence
    mark = place_mark(t, line.place, words=words, medal=bool(line.merit.points))
    return dotted(
        f"{mark} {shown_name(t, tournament, line.entrant)}",
        f"**{line.merit.points}**",
        *details,
        t("seat-left") if presence is Presence.LEFT else t("seat-away") if presence is Presence.ABSENT else "",
    )


def _progress(t: Texts, tournament: Tournament, due: int) -> list[str]:
    played, rounds = len(tournament.rounds), tournament.round_count
    if tournament.phase is Phase.BREAK:
        return [t("tournament-break", round=played + 1, rounds=rounds, countdown=countdown(due))]
    matches = tournament.matches
    hindered = tournament.obstacle and any(match.waiting for match in matches)
    without_thread = [n for n, match in enumerate(matches) if match.playing and match.channel == tournament.channel]
    return [
        t("tournament-round", round=played, rounds=rounds, countdown=countdown(due)),
        t(f"tournament-obstacle-{tournament.obstacle}") if hindered else "",
        *(t("tournament-table-here", table=number + 1) for number in without_thread),
    ]


def _prompt(t: Texts, tournament: Tournament) -> str:
    return t("tournament-prompt-break") if tournament.phase is Phase.BREAK else t("tournament-prompt-round")


def _leaders(t: Texts, tournament: Tournament) -> list[str]:
    playing = {
        entrant: t("tournament-table", table=number + 1)
        for number, match in enumerate(tournament.matches)
        for entrant in match.seats
        if match.scores is None and tournament.open
    }
    standings = tournament.standings if tournament.rounds else []
    lines = [standing_line(t, tournament, line, playing.get(line.entrant, "")) for line in standings[:PAGE_LENGTH]]
    return [*lines, t("tournament-more", count=len(standings) - len(lines)) if standings[PAGE_LENGTH:] else ""]


def _table_links(t: Texts, tournament: Tournament) -> list[Row]:
    def link(number: int, match: Match) -> Link:
        url = discord_url(tournament.guild, match.channel)
        return Link(url, t("tournament-table", table=number + 1), "✅" if match.scores else "")

    matches = tournament.matches if tournament.phase is Phase.ROUND else []
    links = [link(number, match) for number, match in enumerate(matches) if match.opened]
    return in_rows(links, _LINKS_ACROSS)


def _controls(t: Texts, tournament: Tournament, rows_left: int = MAX_ROWS) -> tuple[Row, ...]:
    ids = Ids(tournament.id, Surface.BOARD, len(tournament.rounds))
    joining = t("tournament-confirm" if tournament.unconfirmed else "lobby-join")
    enter = Button(ids.lasting("enter"), joining, style=Style.MAIN)
    withdraw = Button(ids.lasting("withdraw"), t("lobby-leave"))
    begin = Button(ids("begin"), t("lobby-start"), style=Style.GOOD)
    standings, organise = Button(ids.lasting("standings"), "", "📊"), Button(ids.lasting("organise"), "", "⚙️")
    if tournament.phase is Phase.ROUND:
        own = Button(ids.lasting("mytable"), t("tournament-my-table"), style=Style.GOOD)
        tools = (own, standings, organise)
        if not tournament.has_rounds_to_come:
            return (tools,)
        return ((enter, withdraw), tools) if rows_left > 1 else ((enter, withdraw, *tools),)
    computer = Button(ids.lasting("fill"), t("lobby-add-computer"), "🤖")
    tables = (standings,) if tournament.rounds else league.button(t, tournament)
    return (enter, begin, withdraw), (computer, *tables, organise)


def _ending(t: Texts, tournament: Tournament, title: str) -> Screen:
    button = Button(Ids(tournament.id, Surface.BOARD).lasting("standings"), t("tournament-details"), "📊")
    text = fitted(paragraphs([small(title), f"### {verdict(t, tournament)}", *_leaders(t, tournament)]))
    art = _podium(t, tournament, tournament.standings) if tournament.winners else None
    return Screen(text, rows=((button, *league.button(t, tournament)),), art=art)


def _podium(t: Texts, tournament: Tournament, standings: Sequence[Standing]) -> Art:
    best = standings[:_TOWERS]
    towers = [Tower(name_of(t, tournament, line.entrant), line.place, line.merit.points, ()) for line in best]
    return podium_of(t, towers)
