"""A tournament's private messages: an entrant's table, the whole standings, and the organiser's tools."""

from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.dialogs import question
from castillo_bot.screens.escaping import bold
from castillo_bot.screens.marks import you
from castillo_bot.screens.presses import dialog
from castillo_bot.screens.renderers.prose import spoken
from castillo_bot.screens.screen import (
    Button,
    Choice,
    Link,
    Menu,
    Row,
    Screen,
    Style,
    countdown,
    discord_url,
    dotted,
    label,
    paragraphs,
    small,
    titled,
)
from castillo_bot.screens.standings import page_of, pager
from castillo_bot.tournaments.state import Phase, Tournament

from .notice import PAGE_LENGTH, link_button, link_to, name_of, standing_line, thread_name, title_of

_MENU_LENGTH = 25


def channel_taken(t: Texts, tournament: Tournament) -> Screen:
    return Screen(t("tournament-taken"), rows=((link_button(t, tournament),),))


def entered(t: Texts, tournament: Tournament) -> Screen:
    return Screen(t("tournament-joined-late") if tournament.rounds else t("tournament-joined"))


def own_table(t: Texts, tournament: Tournament, user: int) -> Screen:
    entrant = tournament.number_of(user)
    found = [(number, match) for number, match in enumerate(tournament.matches) if entrant in match.seats]
    if not found:
        return Screen(t("tournament-joined-late" if entrant in tournament.active else "no-not-entered"))
    ((number, match),) = found
    name = bold(thread_name(tournament, number))
    if not match.opened:
        return Screen(t("tournament-own-table-unopened" if match.waiting else "tournament-own-table-over", name=name))
    link = Link(discord_url(tournament.guild, match.channel), t("go-to-table"))
    return Screen(
        t("tournament-own-table" if match.playing else "tournament-own-table-over", name=name), rows=((link,),)
    )


def listed_line(t: Texts, tournament: Tournament, due: int) -> str:
    """For someone's list of games, while they have no table in it. `due` is the Unix time at which its phase ends."""
    state = t(f"listed-{tournament.phase}", round=len(tournament.rounds) + (tournament.phase is Phase.BREAK))
    return dotted(f"[{title_of(t, tournament)}](<{link_to(tournament)}>)", state, countdown(due))


def ask_to_withdraw(t: Texts, tournament: Tournament, user: int) -> Screen:
    match = tournament.last_match_of(tournament.number_of(user) or 0)
    text = paragraphs(t("tournament-leave-question"), t("tournament-leave-seated") if match and match.playing else "")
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
    return spoken(Screen(text, rows=(turns,) if turns else ()), words=words)


def organiser(t: Texts, tournament: Tournament) -> Screen:
    choices = [
        Choice(str(each), label(name_of(t, tournament, each)), "🤖" if tournament.entrants[each].computer else "")
        for each in sorted(tournament.active, key=lambda each: name_of(t, tournament, each).casefold())
    ]
    menus = [choices[start : start + _MENU_LENGTH] for start in range(0, len(choices), _MENU_LENGTH)]
    rows: list[Row] = []
    for number, menu in enumerate(menus):
        span = f" ({menu[0].label[:3]}–{menu[-1].label[:3]})" if menus[1:] else ""
        rows.append((Menu(dialog("askremove", number, tournament.id), t("tournament-remove") + span, tuple(menu)),))
    buttons = [Button(dialog("askcancel", game=tournament.id), t("tournament-cancel"), style=Style.BAD)]
    if tournament.phase is Phase.ROUND:
        buttons.insert(0, Button(dialog("askcut", len(tournament.rounds), tournament.id), t("tournament-cut")))
    return Screen(t("tournament-organiser"), rows=(*rows, tuple(buttons)))


def ask_to_remove(t: Texts, tournament: Tournament, entrant: int) -> Screen:
    text = t("tournament-remove-question", who=bold(name_of(t, tournament, entrant)))
    return question(t, text, dialog("expel", entrant, tournament.id), t("tournament-remove-yes"))


def ask_to_end_round(t: Texts, tournament: int, number: int) -> Screen:
    text = t("tournament-cut-question", round=number)
    return question(t, text, dialog("cut", number, tournament), t("tournament-cut-yes"))


def ask_to_cancel(t: Texts, tournament: int) -> Screen:
    return question(t, t("tournament-cancel-question"), dialog("calloff", game=tournament), t("tournament-cancel-yes"))
