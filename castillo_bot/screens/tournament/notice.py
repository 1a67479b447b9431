"""What everyone sees of a tournament: its one message, and the call to each table."""

from collections.abc import Sequence

from castillo_bot.engine.modes import MODES
from castillo_bot.lobbies.choices import Choices
from castillo_bot.pictures.specs import Tower
from castillo_bot.screens import setups
from castillo_bot.screens.catalogue import Texts, texts
from castillo_bot.screens.ending import podium_of
from castillo_bot.screens.escaping import bold, escaped, plain, short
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
from castillo_bot.screens.vocabulary import GLUE
from castillo_bot.tournaments.points import Standing
from castillo_bot.tournaments.state import MAX_ENTRANTS, MIN_ENTRANTS, Match, Phase, Presence, Tournament

PAGE_LENGTH = 16
_LINKS_ACROSS, _TOWERS, _LONGEST_NAME = 4, 3, 16


def name_of(t: Texts, tournament: Tournament, entrant: int) -> str:
    """Unescaped."""
    if person := tournament.people.get(entrant):
        return plain(person.name)
    return tournament.entrants[entrant].computer or t("anonymous")


def shown_name(t: Texts, tournament: Tournament, entrant: int) -> str:
    name = escaped(short(name_of(t, tournament, entrant), _LONGEST_NAME))
    return f"{name}{GLUE}🤖" if tournament.entrants[entrant].computer else name


def link_to(tournament: Tournament) -> str:
    return discord_url(tournament.guild, tournament.channel, tournament.message)


def link_button(t: Texts, tournament: Tournament) -> Link:
    return Link(link_to(tournament), t("tournament-back"), "🏆")


def title_of(t: Texts, tournament: Tournament) -> str:
    return t("tournament-title", mode=t(f"mode-{tournament.setup.mode}.short"))


def verdict(t: Texts, tournament: Tournament) -> str:
    winners = [bold(name_of(t, tournament, each)) for each in tournament.winners]
    return t("tournament-won", count=len(winners), who=t.listed(winners)) if winners else t("tournament-no-winner")


def notice(tournament: Tournament, due: int) -> Screen:
    """`due` is the Unix time at which its phase ends."""
    t = texts(tournament.language)
    title = title_of(t, tournament)
    match tournament.phase:
        case Phase.SIGN_UP:
            return Screen(titled(title, *_sign_up(t, tournament, due)), rows=_controls(t, tournament))
        case Phase.ROUND | Phase.BREAK:
            text = titled(title, _progress(t, tournament, due), _leaders(t, tournament), _prompt(t, tournament))
            links = _table_links(t, tournament)
            return Screen(text, rows=(*links, *_controls(t, tournament, rows_left=MAX_ROWS - len(links))))
        case Phase.FINISHED:
            return _ending(t, tournament, title)
        case Phase.CANCELLED:
            return Screen(titled(title, t("tournament-cancelled"), _leaders(t, tournament)))
        case Phase.EXPIRED:
            return Screen(titled(title, t("tournament-expired")))


def thread_name(tournament: Tournament, table: int) -> str:
    return texts(tournament.language)("tournament-thread", round=len(tournament.rounds), table=table + 1)


def call_to_table(tournament: Tournament, table: int) -> Screen:
    t, seats = texts(tournament.language), tournament.matches[table].seats
    users = tuple(tournament.people[each].user for each in seats if each in tournament.people)
    who = " ".join(f"<@{user}>" for user in users)
    lines = [
        f"🏆 **{thread_name(tournament, table)}** {who}",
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


def _sign_up(t: Texts, tournament: Tournament, due: int) -> list[str | list[str]]:
    plan = t("tournament-plan", rounds=tournament.round_count, minutes=tournament.round_seconds // 60)
    if at := tournament.starts_at:
        when = t("tournament-starts", date=f"<t:{at}:F>", countdown=countdown(at))
    else:
        when = t("tournament-starts-when-ready", countdown=countdown(due))
    active = tournament.active
    entered = [
        t("tournament-entered", count=len(active), fewest=MIN_ENTRANTS, most=MAX_ENTRANTS),
        ", ".join(shown_name(t, tournament, each) for each in active),
    ]
    setup = tournament.setup
    choices = Choices(setup.mode, setup.options, deck_name=setup.deck_name)
    about = [dotted(plan, *setups.variants(t, choices)), when]
    return [about, entered, [small(t("tournament-scoring")), t("tournament-prompt-join")]]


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
    enter = Button(ids.lasting("enter"), t("lobby-join"), style=Style.MAIN)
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
    return (enter, begin, withdraw), (computer, standings, organise) if tournament.rounds else (computer, organise)


def _ending(t: Texts, tournament: Tournament, title: str) -> Screen:
    button = Button(Ids(tournament.id, Surface.BOARD).lasting("standings"), t("tournament-details"), "📊")
    text = fitted(paragraphs([small(title), f"### {verdict(t, tournament)}", *_leaders(t, tournament)]))
    return Screen(
        text, rows=((button,),), art=_podium(t, tournament, tournament.standings) if tournament.winners else None
    )


def _podium(t: Texts, tournament: Tournament, standings: Sequence[Standing]) -> Art:
    best = standings[:_TOWERS]
    towers = [Tower(name_of(t, tournament, line.entrant), line.place, line.merit.points, ()) for line in best]
    return podium_of(t, towers)
