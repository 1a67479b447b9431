"""Counting the kept games again, to mend ratings and figures that were damaged or lost.

Totals outlive the games behind them, so a recount can fall short of the truth. It replaces only what it exceeds.
"""

import logging
from collections import defaultdict
from dataclasses import dataclass, field
from typing import TypeVar

from castillo_bot.daily.terms import result_of
from castillo_bot.host.session import Session, restore
from castillo_bot.host.table import Skill, Table
from castillo_bot.standings import figures, ratings
from castillo_bot.standings.figures import Figures, WinCount
from castillo_bot.store import dailies, games, moderation, players, servers
from castillo_bot.store.dailies import Try
from castillo_bot.store.database import Database, Queries
from castillo_bot.store.players import StoredRating

log = logging.getLogger(__name__)
Key = TypeVar("Key")


@dataclass
class _Player:
    """What the kept games say of one person in one server."""

    figures: Figures = field(default_factory=Figures)
    last_played: float = 0
    # By mode, each with the time of its last game.
    ratings: dict[str, tuple[StoredRating, float]] = field(default_factory=dict)
    rivals: defaultdict[str, set[int]] = field(default_factory=lambda: defaultdict(set))
    daily_results: list[Try] = field(default_factory=list)


class _Recount:
    """Of one server."""

    def __init__(self, guild: int) -> None:
        self.guild, self.games_counted = guild, 0
        self.players: dict[int, _Player] = {}
        self._games_read: set[int] = set()
        self._tally_read: int | None = None
        self._unranked_at: dict[int, float] = {}

    async def catch_up(self, queries: Queries) -> None:
        """Counts the games that it has not seen yet."""
        if (tally := await servers.tally(queries, self.guild)) == self._tally_read:
            return
        self._tally_read = tally
        self._unranked_at = await moderation.unranked_at(queries, self.guild)
        for game in await games.counted_in_guild(queries, self.guild):
            if game not in self._games_read and (session := await _read(queries, game)):
                self._count(session)
            self._games_read.add(game)

    def _count(self, session: Session) -> None:
        table = session.table
        self.games_counted += 1
        skills = ratings.new_skills(self._skills_before(session), table.outcome) if table.outcome.moves_ratings else {}
        for number, seat in enumerate(table.seats):
            if seat.user is None:
                continue
            player = self.players.setdefault(seat.user, _Player())
            player.figures.add(figures.from_game(session, number))
            player.last_played = table.ended_at or 0
            if result := result_of(session):
                player.daily_results.append(result)
            if number in skills and player.last_played >= self._unranked_at.get(seat.user, 0):
                self._rate(player, table, seat.user, seat.name, skills[number])

    def _rate(self, player: _Player, table: Table, user: int, name: str, skill: Skill) -> None:
        mode = table.setup.mode
        count = player.ratings[mode][0].games + 1 if mode in player.ratings else 1
        if not table.outcome.uncounted:
            player.rivals[mode] |= table.users - {user}
        settled = int(ratings.is_settled(count, player.rivals[mode]))
        rating = StoredRating(user, self.guild, mode, name, skill.mu, skill.sigma, skill.points, count, settled)
        player.ratings[mode] = rating, player.last_played

    def _skills_before(self, session: Session) -> dict[int, Skill]:
        """A game remembers what it started from, which stands in for the people and older games that are gone."""
        mode, skills = session.table.setup.mode, {}
        for number, seat in enumerate(session.table.seats):
            if (player := self.players.get(seat.user or 0)) and mode in player.ratings:
                rating, _ = player.ratings[mode]
                skills[number] = Skill(rating.mu, rating.sigma)
            elif seat.level is None:
                skills[number] = seat.skill_before or ratings.NEWCOMER
        return skills


async def mend_totals(database: Database) -> int:
    """Returns the number of games counted."""
    counted = 0
    for guild in await servers.with_games(database):
        recount = _Recount(guild)
        # The long part holds no lock, so the bot can play on.
        await recount.catch_up(database)
        for user in await _those_who_fall_short(database, recount):
            async with database.transaction() as transaction:
                await servers.lock(transaction, guild)
                await recount.catch_up(transaction)
                # They may have erased their data meanwhile.
                if await games.of_user(transaction, user):
                    await _mend(transaction, guild, user, recount.players[user])
        counted += recount.games_counted
    return counted


async def mend_records(database: Database, guild: int, user: int) -> None:
    """Finds their best score and their closest race again, after a game that held one of them has been voided."""
    found = Figures()
    for game in await games.counted_of_user(database, user, guild):
        session = await _read(database, game)
        if session and (number := session.table.seat_of(user)) is not None:
            found.take_records(figures.from_game(session, number))
    async with database.transaction() as transaction:
        await servers.lock(transaction, guild)
        stored = await figures.figures_of(transaction, user, guild)
        stored.take_records(found)
        await players.amend_figures(transaction, user, guild, stored.model_dump_json())


async def _read(queries: Queries, game: int) -> Session | None:
    stored = await games.load(queries, game)
    try:
        return restore(stored) if stored else None
    except Exception as error:
        log.warning("game=%d is damaged (%s) and is not counted", game, type(error).__name__)
        return None


async def _those_who_fall_short(queries: Queries, recount: _Recount) -> list[int]:
    return [
        user
        for user, player in recount.players.items()
        if await _higher_figures(queries, recount.guild, user, player)
        or await _higher_ratings(queries, player)
        or await _lost_results(queries, user, player)
    ]


async def _mend(transaction: Queries, guild: int, user: int, player: _Player) -> None:
    if higher := await _higher_figures(transaction, guild, user, player):
        await figures.save(transaction, user, guild, higher, player.last_played)
    for rating, when in await _higher_ratings(transaction, player):
        await players.save_rating(transaction, rating, when)
    for result in await _lost_results(transaction, user, player):
        await dailies.finish(transaction, user, result)


async def _higher_figures(queries: Queries, guild: int, user: int, player: _Player) -> Figures | None:
    """None if the stored ones are nowhere below the recount."""
    stored = await figures.figures_of(queries, user, guild)
    higher = _best_of(stored, player.figures)
    return higher if higher != stored else None


async def _higher_ratings(queries: Queries, player: _Player) -> list[tuple[StoredRating, float]]:
    """For each rating that is lost or damaged, or that began again from nothing after it was."""
    higher = []
    for rating, when in player.ratings.values():
        stored = await players.rating_as_it_is(queries, rating.user, rating.guild, rating.mode)
        games_stored = stored.games if stored and isinstance(stored.games, int) else 0
        if not (stored and stored.is_sound and games_stored >= rating.games):
            higher.append((rating._replace(games=max(games_stored, rating.games)), when))
    return higher


async def _lost_results(queries: Queries, user: int, player: _Player) -> list[Try]:
    stored = await dailies.tries_of(queries, user) if player.daily_results else []
    return [result for result in player.daily_results if result not in stored]


def _best_of(stored: Figures, counted: Figures) -> Figures:
    """Each covers a person's games from some day on, so whichever goes further back has the higher totals."""
    best = stored.model_copy(deep=True)
    _raise_counts(best.by_mode, counted.by_mode)
    _raise_counts(best.by_level, counted.by_level)
    for character, times in counted.characters.items():
        best.characters[character] = max(times, best.characters.get(character, 0))
    for monster, sticker in counted.album.items():
        if monster in best.album:
            best.album[monster].times = max(sticker.times, best.album[monster].times)
        elif len(best.album) < figures.MAX_ALBUM:
            best.album[monster] = sticker
    best.take_records(counted)
    return best


def _raise_counts(stored: dict[Key, WinCount], counted: dict[Key, WinCount]) -> None:
    for key, count in counted.items():
        own = stored.get(key, WinCount())
        stored[key] = WinCount(games=max(own.games, count.games), wins=max(own.wins, count.wins))
