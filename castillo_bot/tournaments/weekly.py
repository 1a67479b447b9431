"""From one evening of a league to the next."""

from dataclasses import replace

from castillo_bot.host.clock import Clock

from .parts import Entrant, Presence
from .state import MAX_ENTRANTS, Tournament, new_id


def following(last: Tournament, clock: Clock) -> Tournament | None:
    """The evening after one that has just closed, which takes a note of it. None if there is to be no other."""
    league = last.league
    if league is None or (week := league.week_after(clock.wall())) is None:
        return None
    evening = Tournament(
        id=new_id(clock),
        guild=last.guild,
        channel=last.channel,
        language=last.language,
        setup=last.setup,
        round_count=last.round_count,
        round_seconds=last.round_seconds,
        break_seconds=last.break_seconds,
        name=last.name,
        role=last.role,
        league=replace(league, week=week, earlier=last.evenings),
        last_number=last.last_number,
    )
    _carry_over(last, evening)
    evening.schedule(league.start_of(week).timestamp(), clock)
    league.next_evening = evening.id
    league.next_week = week
    return evening


def _carry_over(last: Tournament, evening: Tournament) -> None:
    """To miss an evening is not to leave the league. If there is no room for all, those who came go first."""
    for number, entrant in sorted(last.entrants.items(), key=lambda each: each[1].presence is not Presence.IN):
        presence = entrant.presence
        if presence in (Presence.IN, Presence.ABSENT):
            presence = Presence.IN if len(evening.active) < MAX_ENTRANTS else Presence.LEFT
        evening.entrants[number] = Entrant(entrant.computer, presence)
        if number in last.people:
            evening.people[number] = last.people[number]
