"""The new messages of a tournament, which notify its people."""

from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.presses import Ids, Surface
from castillo_bot.screens.screen import Button, Screen, Style, fitted, paragraphs, small
from castillo_bot.tournaments.parts import Phase, Presence
from castillo_bot.tournaments.state import Tournament

from . import league
from .naming import link_button, title_of, verdict
from .notice import why_closed


def dropped(tournament: Tournament, entrant: int) -> Screen:
    person = tournament.people[entrant]
    t = texts(person.language, tournament.language)
    mention = f"<@{person.user}>"
    link = link_button(t, tournament)
    if tournament.entrants[entrant].presence is Presence.REMOVED:
        return Screen(t("tournament-removed", mention=mention), rows=((link,),), pings=(person.user,))
    back = Button(Ids(tournament.id, Surface.BOARD).lasting("enter"), t("tournament-return"), style=Style.MAIN)
    return Screen(t("tournament-dropped", mention=mention), rows=((back, link),), pings=(person.user,))


def ending(tournament: Tournament) -> Screen:
    """It mentions those who were still in it, since they are in their tables' threads."""
    t = texts(tournament.language)
    unconfirmed = tournament.unconfirmed
    told = [each for each in tournament.active if each in tournament.people and each not in unconfirmed]
    users = tuple(tournament.people[each].user for each in told)
    said = verdict(t, tournament) if tournament.phase is Phase.FINISHED else why_closed(t, tournament)
    mentions = " ".join(f"<@{user}>" for user in users)
    text = fitted(paragraphs([said, small(title_of(t, tournament)), *league.outlook(t, tournament), small(mentions)]))
    return Screen(text, rows=((link_button(t, tournament), *league.button(t, tournament)),), pings=users)
