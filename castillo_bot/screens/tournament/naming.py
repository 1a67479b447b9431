"""What a tournament and its people are called, and the way to its message."""

from collections.abc import Sequence

from castillo_bot.screens.catalogue import Texts
from castillo_bot.screens.escaping import bold, escaped, plain, short
from castillo_bot.screens.marks import winners_named
from castillo_bot.screens.screen import Link, discord_url
from castillo_bot.screens.vocabulary import GLUE
from castillo_bot.tournaments.state import Tournament

_LONGEST_NAME = 16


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
    return f"🏆 {escaped(tournament.name) if tournament.name else plain_title(t, tournament)}"


def plain_title(t: Texts, tournament: Tournament) -> str:
    """Unescaped."""
    mode = t(f"mode-{tournament.setup.mode}.short")
    return tournament.name or t("league-title" if tournament.league else "tournament-title", mode=mode)


def in_bold(t: Texts, tournament: Tournament, entrants: Sequence[int]) -> list[str]:
    """Several share their line, so their names are cut short."""
    names = [name_of(t, tournament, each) for each in entrants]
    return [bold(short(name) if names[1:] else name) for name in names]


def verdict(t: Texts, tournament: Tournament) -> str:
    winners = in_bold(t, tournament, tournament.winners)
    if winners and tournament.league:
        return t("league-evening-won", count=len(winners), who=winners_named(t, winners), week=tournament.league.week)
    return (
        t("tournament-won", count=len(winners), who=winners_named(t, winners)) if winners else t("tournament-no-winner")
    )
