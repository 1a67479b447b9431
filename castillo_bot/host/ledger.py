"""Ratings and figures: both follow from the stored games, and can be rebuilt from them."""

import logging
from collections.abc import Mapping

from openskill.models import PlackettLuce
from pydantic import BaseModel

from castillo_bot.engine.cards import Character, Scoring
from castillo_bot.engine.events import Chose
from castillo_bot.opponents.levels import Level
from castillo_bot.store import games, players, servers
from castillo_bot.store.database import Database, Queries
from castillo_bot.store.players import StoredRating

from .session import Session, restore
from .table import Seat, Skill

log = logging.getLogger(__name__)
_MODEL = PlackettLuce()
NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)
MAX_ALBUM = 200


class Tally(BaseModel):
    games: int = 0
    wins: int = 0

    def count(self, *, won: bool) -> None:
        self.games += 1
        self.wins += won


class Sticker(BaseModel):
    name: str
    emoji: str
    times: int = 0


class Figures(BaseModel):
    """One person's, in one server."""

    by_mode: dict[str, Tally] = {}
    by_level: dict[Level, Tally] = {}
    best_score: int | None = None
    characters: dict[Character, int] = {}
    closest_race_ms: int | None = None
    album: dict[str, Sticker] = {}


async def figures(queries: Queries, user: int, guild: int) -> Figures:
    stored = await players.figures(queries, user, guild)
    return Figures.model_validate_json(stored) if stored else Figures()


async def prepare(transaction: Queries, draft: Session) -> int:
    """Writes each person's change of skill into a game that has just ended, and returns its number in the server."""
    number = await servers.next_tally(transaction, draft.table.guild)
    await _rate(transaction, draft)
    return number


async def enter(transaction: Queries, session: Session) -> None:
    table = session.table
    place, when = table.places(session.game.scores), table.ended_at or 0
    for number, seat in enumerate(table.seats):
        if seat.user is None:
            continue
        own = await figures(transaction, seat.user, table.guild)
        _add_game(own, session, number, place)
        await players.save_figures(transaction, seat.user, table.guild, own.model_dump_json(), when)
        if skill := seat.skill_after:
            old = await players.rating(transaction, seat.user, table.guild, table.setup.mode)
            count = old.games + 1 if old else 1
            new = StoredRating(
                seat.user, table.guild, table.setup.mode, seat.name, skill.mu, skill.sigma, skill.points, count
            )
            await players.save_rating(transaction, new, when)


async def rebuild(database: Database) -> int:
    """Counts every kept game again, a server at a time, and returns how many there were."""
    total = 0
    for guild in await servers.with_games(database):
        async with database.transaction() as transaction:
            await servers.lock(transaction, guild)
            await players.erase_figures_of_guild(transaction, guild)
            for game in await games.counted_in_guild(transaction, guild):
                total += await _recount(transaction, game)
    return total


async def _recount(transaction: Queries, game: int) -> bool:
    stored = await games.load(transaction, game)
    if stored is None:
        return False
    try:
        session = restore(stored)
    except Exception as error:
        log.warning("game=%d is damaged (%s) and is not counted", game, type(error).__name__)
        return False
    await _rate(transaction, session)
    await enter(transaction, session)
    return True


async def _rate(queries: Queries, session: Session) -> None:
    table = session.table
    began = bool(session.game.moves) or any(seat.left for seat in table.seats)
    if not (table.rated and began):
        return
    before = {
        number: await _skill(queries, seat, table.guild, table.setup.mode)
        for number, seat in enumerate(table.seats)
        if seat.level is None
    }
    for number, after in _new_skills(before, table.places(session.game.scores)).items():
        table.edit_seat(number, skill_before=before[number], skill_after=after)


async def _skill(queries: Queries, seat: Seat, guild: int, mode: str) -> Skill:
    """A game remembers what it started from, so a rebuild holds when people or older games have been erased."""
    stored = None if seat.user is None else await players.rating(queries, seat.user, guild, mode)
    return Skill(stored.mu, stored.sigma) if stored else seat.skill_before or NEWCOMER


def _new_skills(before: Mapping[int, Skill], place: list[int]) -> dict[int, Skill]:
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before.values()]
    rated = _MODEL.rate(teams, ranks=[float(place[number]) for number in before])
    return {number: Skill(rating.mu, rating.sigma) for number, (rating,) in zip(before, rated, strict=True)}


def _add_game(own: Figures, session: Session, number: int, place: list[int]) -> None:
    table, game, seat = session.table, session.game, session.table.seats[number]
    saw_it_through = game.finished and not seat.left
    rivals_left = all(rival.left for other, rival in enumerate(table.seats) if other != number)
    won = place[number] == 1 and (saw_it_through or rivals_left)
    own.by_mode.setdefault(table.setup.mode, Tally()).count(won=won)
    for level in Level:
        if theirs := [place[other] for other, rival in enumerate(table.seats) if rival.level is level]:
            own.by_level.setdefault(level, Tally()).count(won=saw_it_through and place[number] <= min(theirs))
    if saw_it_through and game.options.scoring is Scoring.POINTS:
        own.best_score = max(own.best_score or 0, game.scores[number].total)
    for event in game.events[: game.seats]:
        if isinstance(event, Chose) and event.seat == number:
            own.characters[event.character] = own.characters.get(event.character, 0) + 1
    margins = [ms for ms in (own.closest_race_ms, seat.closest_race_ms) if ms is not None]
    own.closest_race_ms = min(margins, default=None)
    for monster in () if seat.left else game.caught[number]:
        if monster.id in own.album or len(own.album) < MAX_ALBUM:
            own.album.setdefault(monster.id, Sticker(name=monster.name or monster.id, emoji=monster.emoji)).times += 1
