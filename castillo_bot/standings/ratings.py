"""Each person's skill in a server and a mode, and how a game moves it."""

from collections.abc import Collection, Mapping

from openskill.models import PlackettLuce

from castillo_bot.host.result import Result
from castillo_bot.host.table import Skill, Table
from castillo_bot.store import moderation, players, seasons
from castillo_bot.store.database import Queries
from castillo_bot.store.players import StoredRating

_MODEL = PlackettLuce()
NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)
# A rating is provisional until it rests on this many games and different people.
GAMES_TO_SETTLE = 5
RIVALS_TO_SETTLE = 3


def is_settled(games: int, rivals: Collection[int]) -> bool:
    return games >= GAMES_TO_SETTLE and len(rivals) >= RIVALS_TO_SETTLE


def new_skills(before: Mapping[int, Skill], result: Result) -> dict[int, Skill]:
    """`before` has every person's seat, and the answer those that the game is rated for."""
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before.values()]
    rated = _MODEL.rate(teams, ranks=[float(result.seats[number].place) for number in before])
    skills = {}
    for number, (rating,) in zip(before, rated, strict=True):
        finish = result.seats[number]
        if finish.rated:
            # Nobody gains by a forfeit, even above someone else's.
            may_gain = finish.won or not finish.forfeit
            skills[number] = Skill(rating.mu if may_gain else min(rating.mu, before[number].mu), rating.sigma)
    return skills


async def rate(queries: Queries, table: Table) -> None:
    """Writes each person's change of skill into the draft of a game that is ending."""
    stored = {number: await _rating(queries, table, table.seats[number].user) for number in table.people}
    before = {number: Skill(each.mu, each.sigma) if each else NEWCOMER for number, each in stored.items()}
    after = new_skills(before, table.outcome)
    for number, old in stored.items():
        provisional = number in after and not (old and await _settles(queries, table, old))
        table.edit_seat(number, skill_before=before[number], skill_after=after.get(number), provisional=provisional)


async def count(transaction: Queries, table: Table) -> None:
    """Stores the skills that a game which has just ended leaves its people with."""
    guild = table.terms.pool
    for seat in table.seats:
        if seat.user is None:
            continue
        await seasons.rename(transaction, seat.user, guild, seat.name)
        if skill := seat.skill_after:
            old = await _rating(transaction, table, seat.user)
            games = old.games + 1 if old else 1
            figures = (skill.mu, skill.sigma, skill.points, games, int(not seat.provisional))
            new = StoredRating(seat.user, guild, table.setup.mode, seat.name, *figures)
            await players.save_rating(transaction, new, table.ended_at or 0)


async def take_back(transaction: Queries, table: Table) -> None:
    """Undoes the change that the game made. What later games made of it stays."""
    unranked_at = await moderation.unranked_at(transaction, table.terms.pool)
    ended_at = table.ended_at or 0
    for seat in table.seats:
        now = await _rating(transaction, table, seat.user)
        if not (now and seat.skill_before and seat.skill_after) or unranked_at.get(now.user, 0) > ended_at:
            continue
        if now.games <= 1:
            await players.delete_rating(transaction, now)
            continue
        mu = seat.skill_before.mu + (now.mu - seat.skill_after.mu)
        sigma = seat.skill_before.sigma * (now.sigma / seat.skill_after.sigma)
        games = now.games - 1
        settled = now.settled and is_settled(games, await _rivals(transaction, now))
        lowered = now._replace(mu=mu, sigma=sigma, points=Skill(mu, sigma).points, games=games, settled=int(settled))
        await players.save_rating(transaction, lowered, ended_at)


async def _rating(queries: Queries, table: Table, user: int | None) -> StoredRating | None:
    return await players.rating(queries, user, table.terms.pool, table.setup.mode) if user else None


async def _settles(queries: Queries, table: Table, old: StoredRating) -> bool:
    """Whether the rating is settled once this game is in it."""
    games = old.games + 1
    if old.settled or games < GAMES_TO_SETTLE:
        return bool(old.settled)
    met_now = set() if table.outcome.uncounted else table.users - {old.user}
    return is_settled(games, await _rivals(queries, old) | met_now)


async def _rivals(queries: Queries, rating: StoredRating) -> set[int]:
    return await seasons.rivals_of(queries, rating.user, rating.guild, rating.mode, RIVALS_TO_SETTLE)
