"""A tournament's private messages: an entrant's table, and the whole standings."""

from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.dialogs import question
from castillo_bot.screens.escaping import bold
from castillo_bot.screens.marks import you
from castillo_bot.screens.presses import dialog
from castillo_bot.screens.renderers.prose import spoken
from castillo_bot.screens.screen import (
    Link,
    Screen,
    countdown,
    discord_url,
    dotted,
    paragraphs,
    small,
    titled,
)
from castillo_bot.screens.standings import page_of, pager
from castillo_bot.tournaments.parts import Phase
from castillo_bot.tournaments.state import CHECK_IN_SECONDS, Tournament

from . import league
from .naming import link_button, link_to, title_of
from .notice import PAGE_LENGTH, standing_line, table_name


def channel_taken(t: Texts, tournament: Tournament) -> Screen:
    return Screen(t("tournament-taken"), rows=((link_button(t, tournament),),))


def entered(t: Texts, tournament: Tournament) -> Screen:
    if tournament.phase is Phase.SIGN_UP and tournament.starts_at:
        said = t("tournament-joined.later", minutes=CHECK_IN_SECONDS // 60)
    else:
        said = t("tournament-joined-late") if tournament.rounds else t("tournament-joined")
    return Screen(paragraphs([said, t("league-joined") if tournament.league else ""]))


def own_table(t: Texts, tournament: Tournament, user: int) -> Screen:
    entrant = tournament.number_of(user)
    found = [(number, match) for number, match in enumerate(tournament.matches) if entrant in match.seats]
    if not found:
        return Screen(t("tournament-joined-late" if entrant in tournament.active else "no-not-entered"))
    ((number, match),) = found
    name = bold(table_name(tournament, number))
    if not match.opened:
        return Screen(t("tournament-own-table-unopened" if match.waiting else "tournament-own-table-over", name=name))
    link = Link(discord_url(tournament.guild, match.channel), t("go-to-table"))
    return Screen(
        t("tournament-own-table" if match.playing else "tournament-own-table-over", name=name), rows=((link,),)
    )


def listed_line(t: Texts, tournament: Tournament, due: int) -> str:
    """For someone's list of games, while they have no table in it. `due` is the Unix time at which its phase ends."""
    state = t(f"listed-{tournament.phase}", round=len(tournament.rounds) + (tournament.phase is Phase.BREAK))
    when = tournament.starts_at if tournament.phase is Phase.SIGN_UP else None
    # A name stays out of the link, where Discord would show its escapes.
    return dotted(title_of(t, tournament), f"[{t('games-go')}](<{link_to(tournament)}>)", state, countdown(when or due))


def ask_to_withdraw(t: Texts, tournament: Tournament, user: int) -> Screen:
    match = tournament.last_match_of(tournament.number_of(user) or 0)
    seated = t("tournament-leave-seated") if match and match.playing else ""
    text = paragraphs([small(title_of(t, tournament)), t("tournament-leave-question")], seated)
    return question(t, text, dialog("withdraw", game=tournament.id), t("tournament-leave-yes"))


def standings(t: Texts, tournament: Tournament, user: int, page: int | None = None, *, words: bool = False) -> Screen:
    """With every tie-break. Unless told the page, it opens on the reader's."""
    everyone, own = tournament.standings, tournament.number_of(user)
    if page is None:
        page = next((at // PAGE_LENGTH for at, line in enumerate(everyone) if line.entrant == own), 0)
    page, last = page_of(page, len(everyone), PAGE_LENGTH)
    lines = []
    for line in everyone[page * PAGE_LENGTH :][:PAGE_LENGTH]:
        merit = line.merit
        figures = f"{merit.wins} / {float(merit.rivals_mean):.1f} / {merit.score}"
        reader = you(t, words=words) if line.entrant == own else ""
        lines.append(standing_line(t, tournament, line, figures, reader, words=words))
    text = titled(t("tournament-standings"), lines, [small(t("tournament-columns")), small(t("tournament-scoring"))])
    turns = pager(t, page, last, lambda to: dialog("standings", to, tournament.id), words=words)
    return spoken(Screen(text, rows=((*turns, league.download(t, tournament)),)), words=words)
