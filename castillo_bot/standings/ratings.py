"""Ratings and figures, and what a game adds to each."""

import logging
from collections.abc import Mapping
from itertools import groupby

from openskill.models import PlackettLuce
from pydantic import BaseModel

from castillo_bot.engine.cards import Character, Scoring
from castillo_bot.engine.events import Chose
from castillo_bot.engine.game import Game
from castillo_bot.engine.moves import Choose, Claim
from castillo_bot.host.session import Session
from castillo_bot.host.table import Skill
from castillo_bot.opponents.levels import Level
from castillo_bot.store import players
from castillo_bot.store.database import Queries
from castillo_bot.store.players import StoredRating
from castillo_bot.store.seasons import rename

log = logging.getLogger(__name__)
_MODEL = PlackettLuce()
NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)
MAX_ALBUM = 200
_UNRATED_ROUNDS = 2


class WinCount(BaseModel):
    games: int = 0
    wins: int = 0

    def count(self, *, won: bool) -> None:
        self.games += 1
        self.wins += won

    def add(self, other: "WinCount") -> None:
        self.games += other.games
        self.wins += other.wins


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

    def take_records(self, other: "Figures") -> None:
        scores, margins = (self.best_score, other.best_score), (self.closest_race_ms, other.closest_race_ms)
        self.best_score = max((each for each in scores if each is not None), default=None)
        self.closest_race_ms = min((each for each in margins if each is not None), default=None)


async def figures(queries: Queries, user: int, guild: int) -> Figures:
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
        for mode, count in part.by_mode.items():
            total.by_mode.setdefault(mode, WinCount()).add(count)
        for level, count in part.by_level.items():
            total.by_level.setdefault(level, WinCount()).add(count)
        for character, times in part.characters.items():
            total.characters[character] = total.characters.get(character, 0) + times
        for monster, sticker in part.album.items():
            total.album.setdefault(monster, Sticker(name=sticker.name, emoji=sticker.emoji)).times += sticker.times
        total.take_records(part)
    return total


def parse_figures(text: str) -> Figures | None:
    try:
        return Figures.model_validate_json(text)
    except ValueError:
        return None


def is_too_short(game: Game) -> bool:
    """Whether nobody has begun a third turn. To choose a character or to claim a monster is not a turn."""
    turns = groupby(move.seat for move in game.moves if not isinstance(move, Choose | Claim))
    return sum(1 for _ in turns) <= _UNRATED_ROUNDS * game.seats


def was_rated(session: Session) -> bool:
    return any(seat.skill_after for seat in session.table.seats)


async def count(transaction: Queries, session: Session) -> None:
    """Adds a game that has just ended to its people's figures and ratings."""
    table = session.table
    place, when = table.places(session.game.scores), table.ended_at or 0
    for number, seat in enumerate(table.seats):
        if seat.user is None:
            continue
        own = await figures(transaction, seat.user, table.terms.pool)
        add_game(own, session, number, place)
        await players.save_figures(transaction, seat.user, table.terms.pool, own.model_dump_json(), when)
        await rename(transaction, seat.user, table.terms.pool, seat.name)
        if skill := seat.skill_after:
            old = await players.rating(transaction, seat.user, table.terms.pool, table.setup.mode)
            games = old.games + 1 if old else 1
            new = StoredRating(
                seat.user, table.terms.pool, table.setup.mode, seat.name, skill.mu, skill.sigma, skill.points, games
            )
            await players.save_rating(transaction, new, when)


async def rate(queries: Queries, session: Session) -> None:
    """Writes each person's change of skill into the draft of a game that is ending."""
    table = session.table
    before = {}
    for number, seat in enumerate(table.seats):
        if seat.level is None:
            stored = await players.rating(queries, seat.user, table.terms.pool, table.setup.mode) if seat.user else None
            before[number] = Skill(stored.mu, stored.sigma) if stored else NEWCOMER
    for number, after in new_skills(before, table.places(session.game.scores)).items():
        table.edit_seat(number, skill_before=before[number], skill_after=after)


def new_skills(before: Mapping[int, Skill], place: list[int]) -> dict[int, Skill]:
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before.values()]
    rated = _MODEL.rate(teams, ranks=[float(place[number]) for number in before])
    return {number: Skill(rating.mu, rating.sigma) for number, (rating,) in zip(before, rated, strict=True)}


def add_game(own: Figures, session: Session, number: int, place: list[int]) -> None:
    table, game, seat = session.table, session.game, session.table.seats[number]
    saw_it_through = game.finished and not seat.left
    rivals_left = all(rival.left for other, rival in enumerate(table.seats) if other != number)
    won = place[number] == 1 and (saw_it_through or rivals_left)
    own.by_mode.setdefault(table.setup.mode, WinCount()).count(won=won)
    for level in Level:
        if theirs := [place[other] for other, rival in enumerate(table.seats) if rival.level is level]:
            own.by_level.setdefault(level, WinCount()).count(won=saw_it_through and place[number] <= min(theirs))
    if saw_it_through and game.options.scoring is Scoring.POINTS:
        own.best_score = max(own.best_score or 0, game.scores[number].total)
    for event in game.events[: game.seats]:
        if isinstance(event, Chose) and event.seat == number:
            own.characters[event.character] = own.characters.get(event.character, 0) + 1
    margins = [ms for ms in (own.closest_race_ms, seat.closest_race_ms) if ms is not None]
    own.closest_race_ms = min(margins, default=None)
    if seat.left:
        return
    for monster in game.caught[number]:
        if monster.id in own.album or len(own.album) < MAX_ALBUM:
            own.album.setdefault(monster.id, Sticker(name=monster.name or monster.id, emoji=monster.emoji)).times += 1
