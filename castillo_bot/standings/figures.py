"""A person's statistics, and what a game adds to them."""

import logging
from collections import Counter
from typing import TypeVar

from pydantic import BaseModel

from castillo_bot.engine.cards import Character, Scoring
from castillo_bot.engine.events import Chose
from castillo_bot.host.session import Session
from castillo_bot.opponents.levels import Level
from castillo_bot.store import players
from castillo_bot.store.database import Queries

log = logging.getLogger(__name__)
MAX_ALBUM = 200
Key = TypeVar("Key")


class WinCount(BaseModel):
    games: int = 0
    wins: int = 0

    def add(self, other: "WinCount") -> None:
        self.games += other.games
        self.wins += other.wins

    def subtract(self, other: "WinCount") -> None:
        self.games = max(0, self.games - other.games)
        self.wins = max(0, self.wins - other.wins)


class Sticker(BaseModel):
    name: str
    emoji: str
    times: int = 0


class Figures(BaseModel):
    """One person's, in one server."""

    by_mode: dict[str, WinCount] = {}
    by_level: dict[Level, WinCount] = {}
    best_score: int | None = None
    characters: dict[Character, int] = {}
    closest_race_ms: int | None = None
    album: dict[str, Sticker] = {}

    def add(self, other: "Figures") -> None:
        for mode, count in other.by_mode.items():
            self.by_mode.setdefault(mode, WinCount()).add(count)
        for level, count in other.by_level.items():
            self.by_level.setdefault(level, WinCount()).add(count)
        for character, times in other.characters.items():
            self.characters[character] = self.characters.get(character, 0) + times
        for monster, sticker in other.album.items():
            if monster in self.album or len(self.album) < MAX_ALBUM:
                self.album.setdefault(monster, Sticker(name=sticker.name, emoji=sticker.emoji)).times += sticker.times
        self.take_records(other)

    def subtract(self, other: "Figures") -> None:
        """A record that the other holds is forgotten."""
        _subtract_counts(self.by_mode, other.by_mode)
        _subtract_counts(self.by_level, other.by_level)
        self.characters = dict(Counter(self.characters) - Counter(other.characters))
        for monster in other.album.keys() & self.album.keys():
            self.album[monster].times -= other.album[monster].times
        self.album = {monster: sticker for monster, sticker in self.album.items() if sticker.times > 0}
        if self.best_score == other.best_score:
            self.best_score = None
        if self.closest_race_ms == other.closest_race_ms:
            self.closest_race_ms = None

    def take_records(self, other: "Figures") -> None:
        scores, margins = (self.best_score, other.best_score), (self.closest_race_ms, other.closest_race_ms)
        self.best_score = max((each for each in scores if each is not None), default=None)
        self.closest_race_ms = min((each for each in margins if each is not None), default=None)


def _subtract_counts(counts: dict[Key, WinCount], others: dict[Key, WinCount]) -> None:
    for key in others.keys() & counts.keys():
        counts[key].subtract(others[key])
        if not counts[key].games:
            del counts[key]


async def figures_of(queries: Queries, user: int, guild: int) -> Figures:
    """Damaged ones start again from nothing, until a rebuild."""
    stored = await players.figures(queries, user, guild)
    found = Figures() if stored is None else parse_figures(stored)
    if found is None:
        log.warning("guild=%d a player's figures are damaged; castillo rebuild counts them again", guild)
    return found or Figures()


async def total_figures(queries: Queries, user: int) -> Figures:
    """From every server, and from outside them."""
    total = Figures()
    for part in filter(None, map(parse_figures, (await players.figures_by_guild(queries, user)).values())):
        total.add(part)
    return total


def parse_figures(text: str) -> Figures | None:
    try:
        return Figures.model_validate_json(text)
    except ValueError:
        return None


def from_game(session: Session, number: int) -> Figures:
    """What a game that is over adds to the figures of one of its seats."""
    table = session.table
    game = session.game
    seat = table.seats[number]
    finishes = table.outcome.seats
    own = finishes[number]
    if not own.counts:
        return Figures()
    added = Figures(
        by_mode={table.setup.mode: WinCount(games=1, wins=int(own.won))}, closest_race_ms=seat.closest_race_ms
    )
    saw_it_through = game.finished and not own.forfeit
    for level in Level:
        if theirs := [finishes[other].place for other, rival in enumerate(table.seats) if rival.level is level]:
            added.by_level[level] = WinCount(games=1, wins=int(saw_it_through and own.place <= min(theirs)))
    if saw_it_through and game.options.scoring is Scoring.POINTS:
        added.best_score = game.scores[number].total
    for event in game.events[: game.seats]:
        if isinstance(event, Chose) and event.seat == number:
            added.characters[event.character] = 1
    for monster in game.caught[number]:
        if not seat.left and monster.id not in seat.attendance.unearned:
            added.album[monster.id] = Sticker(name=monster.name or monster.id, emoji=monster.emoji, times=1)
    return added


async def count(transaction: Queries, session: Session) -> None:
    """Adds a game that has just ended to its people's figures."""
    table = session.table
    for number, seat in enumerate(table.seats):
        if seat.user is not None:
            own = await figures_of(transaction, seat.user, table.terms.pool)
            own.add(from_game(session, number))
            await save(transaction, seat.user, table.terms.pool, own, table.ended_at or 0)


async def take_back(transaction: Queries, session: Session) -> None:
    table = session.table
    for number, seat in enumerate(table.seats):
        if seat.user is not None:
            own = await figures_of(transaction, seat.user, table.terms.pool)
            own.subtract(from_game(session, number))
            await players.amend_figures(transaction, seat.user, table.terms.pool, own.model_dump_json())


async def save(queries: Queries, user: int, guild: int, own: Figures, last_played: float) -> None:
    await players.save_figures(queries, user, guild, own.model_dump_json(), last_played)
