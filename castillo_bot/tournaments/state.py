"""A tournament, and the changes to it. Each works on a draft, or raises a refusal.

It is stored as JSON, so a new field needs a default.
"""

import secrets
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

from castillo_bot.engine.cards import MIN_SEATS
from castillo_bot.host.clock import Clock
from castillo_bot.host.table import Person, Setup
from castillo_bot.refusals import Moment, Reason, Refusal

from . import league, points, seating
from .league import Evening, League, Line
from .parts import Entrant, Match, Phase, Presence, Scores

MIN_ENTRANTS, MAX_ENTRANTS, MAX_ROUNDS = 4, 64, 7
LONGEST_NAME = 40
BREAK_SECONDS = 45
# How long sign-up waits for its organiser, when no date is set or too few came on it.
SIGN_UP_SECONDS = 3600
CHECK_IN_SECONDS = 600
# People have at least this long to confirm, if the reminder comes late.
_LEAST_CHECK_IN_SECONDS = 300
# From the latecomer who makes up the numbers to the start.
_LAST_CALL_SECONDS = 60
# After an outage, nobody is called to a start that is longer ago.
_LATEST_SECONDS = 2 * 3600
# Discord's ids are the milliseconds since this time, and then 22 bits.
_EPOCH_OF_IDS_MS = 1_420_070_400_000


def new_id(clock: Clock) -> int:
    """Shaped like that of an interaction, as other games' and tournaments' are, and so in order of time."""
    return (round(clock.wall() * 1000) - _EPOCH_OF_IDS_MS) << 22 | secrets.randbits(22)


@dataclass(slots=True)
class Tournament:
    id: int
    guild: int
    channel: int
    language: str
    setup: Setup
    round_count: int
    round_seconds: int
    break_seconds: float
    name: str = ""
    # The server's role that is told of it.
    role: int | None = None
    league: League | None = None
    # When, by the host's clock, the present phase ends.
    due: float = 0
    # The Unix time that people have been given for its start, until it comes.
    starts_at: int | None = None
    # During check-in: when, by the host's clock, it is too late to start.
    closes_at: float = 0
    # Too few were there at its start, so it starts once there are enough.
    is_overdue: bool = False
    phase: Phase = Phase.SIGN_UP
    entrants: dict[int, Entrant] = field(default_factory=dict)
    last_number: int = 0
    # By entrant. One who is not here, nor a computer, has erased their data.
    people: dict[int, Person] = field(default_factory=dict)
    rounds: list[list[Match]] = field(default_factory=list)
    # The organiser has ended the round.
    cut_short: bool = False
    # An `Obstacle`, if a table has met one in this round.
    obstacle: str = ""
    # Its standings message: 0 while there is none. The one before it makes the nonce of the next.
    message: int = 0
    previous_message: int = 0
    # How often its people have been called by posting that message again, and the news that it was last posted for.
    calls: int = 0
    notified: int = 0
    # Its latest call is for a change of time.
    was_moved: bool = False
    # The entrants who have yet to be told that they are out, and whether everyone has yet to be told of its end.
    untold: list[int] = field(default_factory=list)
    end_untold: bool = False
    revision: int = 1

    @property
    def open(self) -> bool:
        return self.phase in (Phase.SIGN_UP, Phase.CHECK_IN, Phase.ROUND, Phase.BREAK)

    @property
    def is_to_start(self) -> bool:
        return self.phase in (Phase.SIGN_UP, Phase.CHECK_IN)

    @property
    def series(self) -> int:
        """The id that all the evenings of a league share."""
        return self.league.id if self.league else self.id

    @property
    def matches(self) -> list[Match]:
        """The latest round's."""
        return self.rounds[-1] if self.rounds else []

    @property
    def all_matches(self) -> list[Match]:
        return [match for matches in self.rounds for match in matches]

    @property
    def has_rounds_to_come(self) -> bool:
        return self.open and len(self.rounds) < self.round_count

    @property
    def active(self) -> list[int]:
        """Those who will be seated in the next round."""
        return [
            number
            for number, entrant in self.entrants.items()
            if entrant.presence is Presence.IN and (entrant.computer or number in self.people)
        ]

    @property
    def unconfirmed(self) -> list[int]:
        return [number for number in self.active if not self.entrants[number].confirmed]

    @property
    def results(self) -> list[points.Result]:
        played = (match for match in self.all_matches if not match.void)
        return [dict(zip(match.seats, match.scores, strict=True)) for match in played if match.scores]

    @property
    def standings(self) -> list[points.Standing]:
        """Whoever leaves keeps their points; whoever is removed does not."""
        seated = {number for match in self.all_matches for number in match.seats}
        listed = sorted(seated.union(self.active))
        kept = [number for number in listed if self.entrants[number].presence is not Presence.REMOVED]
        return points.standings(kept, self.results)

    @property
    def winners(self) -> list[int]:
        """Nobody wins an evening on which nothing was caught."""
        return [line.entrant for line in self.standings if line.place == 1 and line.merit.score]

    @property
    def evenings(self) -> list[Evening]:
        """Those that count in its league so far."""
        if self.league is None:
            return []
        if self.phase is not Phase.FINISHED:
            return self.league.earlier
        earned = {line.entrant: line.merit.points for line in self.standings if self.last_match_of(line.entrant)}
        return [*self.league.earlier, Evening(self.id, self.league.week, earned)]

    @property
    def league_standings(self) -> list[Line]:
        kept = [number for number, entrant in self.entrants.items() if entrant.presence is not Presence.REMOVED]
        return league.standings(sorted(kept), self.evenings)

    @property
    def goes_on(self) -> bool:
        """Whether it, or its league, has more to play."""
        return self.open or bool(self.league and self.league.next_evening)

    @property
    def league_winners(self) -> list[int]:
        standings = [] if self.goes_on else self.league_standings
        return [line.entrant for line in standings if line.place == 1 and line.points]

    def number_of(self, user: int) -> int | None:
        return next((number for number, person in self.people.items() if person.user == user), None)

    def match_of(self, game: int) -> Match | None:
        return next((match for match in self.matches if match.game == game), None)

    def last_match_of(self, entrant: int) -> Match | None:
        return next((match for match in reversed(self.all_matches) if entrant in match.seats), None)

    def is_played_in(self, channel: int) -> bool:
        return channel == self.channel or any(match.channel == channel for match in self.all_matches)

    def to_be_seated(self) -> list[Match]:
        """The matches whose tables should be opened now."""
        if self.phase is not Phase.ROUND or self.cut_short:
            return []
        return [match for match in self.matches if match.waiting and self.can_be_played(match)]

    def can_be_played(self, match: Match) -> bool:
        """It needs a person and a rival."""
        here = self.able_to_sit(match)
        return len(here) >= MIN_SEATS and not self.people.keys().isdisjoint(here)

    def able_to_sit(self, match: Match) -> list[int]:
        """Its entrants, less any who have been removed or have erased their data since the draw."""
        return [
            number
            for number in match.seats
            if self.entrants[number].presence is not Presence.REMOVED
            and (self.entrants[number].computer or number in self.people)
        ]

    def schedule(self, starts_at: float | None, clock: Clock) -> None:
        """Whoever joins in the last minutes has nothing to confirm."""
        self.phase, self.is_overdue = Phase.SIGN_UP, False
        self.starts_at = None if starts_at is None else round(starts_at)
        if starts_at is None:
            self.due = clock.now() + SIGN_UP_SECONDS
        elif (wait := starts_at - clock.wall()) > CHECK_IN_SECONDS:
            self.due = clock.now() + wait - CHECK_IN_SECONDS
        else:
            self._check_in_until(clock.now() + wait)

    def move(self, starts_at: float, clock: Clock, *, onwards: bool = False) -> None:
        """Its people are told. In a league, the later evenings keep their time unless it moves `onwards`."""
        self._require_to_start()
        if starts_at <= clock.wall():
            raise Refusal(Reason.START_PASSED)
        if self.league and onwards:
            self.league.begin_at(datetime.fromtimestamp(starts_at, ZoneInfo(self.league.zone)))
        if self.league and (week := self.league.week_after(clock.wall())):
            following = self.league.start_of(week).timestamp()
            if starts_at >= following:
                raise Refusal(Reason.START_AFTER_NEXT, until=Moment(following))
        if round(starts_at) == self.starts_at:
            return
        self.schedule(starts_at, clock)
        self._ask_to_confirm()
        if self.phase is Phase.SIGN_UP:
            self.was_moved = True
            self._excuse_from_confirming()

    def join(self, person: Person) -> None:
        number = self.number_of(person.user)
        if number is not None and self.entrants[number].presence is Presence.REMOVED:
            raise Refusal(Reason.REMOVED)
        if number in self.unconfirmed and self.is_to_start:
            self.entrants[number].confirmed = True
            return
        self._require_room()
        if number in self.active:
            raise Refusal(Reason.ENTERED)
        number = number or self._new_number()
        self.entrants[number], self.people[number] = Entrant(), person

    def add_computer(self, names: list[str]) -> None:
        """It takes the first of the names that is free."""
        self._require_room()
        taken = {entrant.computer for entrant in self.entrants.values()}
        if (name := next((each for each in names if each not in taken), None)) is None:
            raise Refusal(Reason.COMPUTERS_FULL, limit=len(names))
        self.entrants[self._new_number()] = Entrant(computer=name)

    def leave(self, user: int) -> None:
        self.require_open()
        number = self.number_of(user)
        is_expected_next_week = number and self.league and self.entrants[number].presence is Presence.ABSENT
        if number is None or not (number in self.active or is_expected_next_week):
            raise Refusal(Reason.NOT_ENTERED)
        self._drop(number, Presence.LEFT)

    def remove(self, number: int) -> None:
        self.require_open()
        if number not in self.entrants:
            raise Refusal(Reason.TOO_LATE)
        self._drop(number, Presence.REMOVED)
        if number in self.people:
            self.untold.append(number)

    def start_now(self, rounds_seen: int, now: float) -> None:
        """`rounds_seen` keeps a late press from cutting the next break short."""
        self.require_open()
        if self.phase is Phase.ROUND or rounds_seen != len(self.rounds):
            raise Refusal(Reason.TOO_LATE)
        if not self._has_enough():
            raise Refusal(Reason.TOO_FEW_ENTRANTS, limit=self._fewest())
        self.phase, self.starts_at, self.due = Phase.BREAK, None, now

    def end_round(self, number: int) -> None:
        self.require_open()
        if self.phase is not Phase.ROUND or number != len(self.rounds):
            raise Refusal(Reason.TOO_LATE)
        self.cut_short = True

    def cancel(self, now: float) -> None:
        self.require_open()
        self._call_off(Phase.CANCELLED, now)
        if self.league:
            self.league.stopped = True

    def skip(self, now: float) -> None:
        self._require_to_start()
        self._call_off(Phase.SKIPPED, now)

    def note_open(self, match: Match, now: float) -> None:
        """The table that opens last has as long as any."""
        match.opened = True
        self.due = now + self.round_seconds

    def record(self, match: Match, scores: Scores, absent: Collection[int] = ()) -> None:
        """Those who were `absent` are not seated again until they ask to be."""
        match.scores = scores
        for number in absent:
            if self.entrants[number].presence is Presence.IN:
                self.entrants[number].presence = Presence.ABSENT
                if self.has_rounds_to_come:
                    self.untold.append(number)

    def is_ready(self, now: float) -> bool:
        """Whether its present phase is over."""
        if self.phase is Phase.ROUND:
            return all(match.scores for match in self.matches)
        if self.phase is Phase.SIGN_UP and self.is_overdue and self._has_enough():
            return True
        return self.open and (now >= self.due or self._is_too_late(now))

    def advance(self, now: float, rng: Random, new_id: Callable[[], int]) -> None:
        """To its next phase, if it is ready."""
        if not self.is_ready(now):
            return
        if self.phase is Phase.ROUND:
            self.phase = Phase.BREAK if len(self.rounds) < self.round_count else Phase.FINISHED
            self.due, self.cut_short, self.obstacle = now + self.break_seconds, False, ""
        elif self._is_too_late(now):
            self.phase, self.due = Phase.EXPIRED, now
        elif self.phase is Phase.SIGN_UP and self.starts_at is not None:
            self._ask_to_confirm()
            self._check_in_until(max(self.due + CHECK_IN_SECONDS, now + _LEAST_CHECK_IN_SECONDS))
        elif self.phase is Phase.SIGN_UP and self.is_overdue and self._has_enough():
            self._check_in_until(now + _LAST_CALL_SECONDS)
        elif self.phase is Phase.SIGN_UP:
            self.phase = Phase.EXPIRED
        elif self._has_enough():
            self._draw_round(now, rng, new_id)
        elif self.rounds:
            self.phase = Phase.FINISHED
        else:
            self.phase, self.starts_at, self.due = Phase.SIGN_UP, None, now + SIGN_UP_SECONDS
            self.is_overdue = True

    def require_open(self) -> None:
        if not self.open:
            raise Refusal(Reason.TOURNAMENT_OVER)

    def _call_off(self, phase: Phase, now: float) -> None:
        """Whoever had yet to confirm may still have been coming, and is told like the rest."""
        self.phase, self.due = phase, now
        self._excuse_from_confirming()

    def _excuse_from_confirming(self) -> None:
        for entrant in self.entrants.values():
            entrant.confirmed = True

    def _require_to_start(self) -> None:
        self.require_open()
        if not self.is_to_start:
            raise Refusal(Reason.TOURNAMENT_STARTED)

    def _is_too_late(self, now: float) -> bool:
        if self.phase is Phase.CHECK_IN:
            return now > self.closes_at
        has_date = self.phase is Phase.SIGN_UP and self.starts_at is not None
        return has_date and now > self.due + CHECK_IN_SECONDS + _LATEST_SECONDS

    def _check_in_until(self, start: float) -> None:
        self.phase, self.due, self.closes_at = Phase.CHECK_IN, start, start + _LATEST_SECONDS

    def _ask_to_confirm(self) -> None:
        for number in self.people.keys() & self.active:
            self.entrants[number].confirmed = False
        self.was_moved = False
        self.calls += 1

    def _draw_round(self, now: float, rng: Random, new_id: Callable[[], int]) -> None:
        for number in self.unconfirmed:
            self.entrants[number].presence = Presence.ABSENT
        active = self.active
        earned = {line.entrant: line.merit.points for line in self.standings if line.entrant in active}
        earlier = [match.seats for match in self.all_matches]
        tables = seating.seat(earned, earlier, rng, rounds_after=self.round_count - len(self.rounds) - 1)
        self.rounds.append([Match(new_id(), seats) for seats in tables])
        self.phase, self.starts_at, self.due = Phase.ROUND, None, now + self.round_seconds

    def _fewest(self) -> int:
        return MIN_SEATS if self.rounds else MIN_ENTRANTS

    def _has_enough(self) -> bool:
        there = set(self.active) - set(self.unconfirmed)
        return len(there) >= self._fewest() and not self.people.keys().isdisjoint(there)

    def _require_room(self) -> None:
        self.require_open()
        if len(self.rounds) == self.round_count:
            raise Refusal(Reason.LAST_ROUND)
        if len(self.active) >= MAX_ENTRANTS:
            raise Refusal(Reason.TOURNAMENT_FULL, limit=MAX_ENTRANTS)

    def _new_number(self) -> int:
        self.last_number += 1
        return self.last_number

    def _drop(self, number: int, why: Presence) -> None:
        """Nothing is kept of one who never sat down, unless it is to keep them out."""
        self.entrants[number].presence = why
        has_sat = self.last_match_of(number) or any(number in each.points for each in self.evenings)
        if not has_sat and (why is Presence.LEFT or self.entrants[number].computer):
            del self.entrants[number]
            self.people.pop(number, None)
