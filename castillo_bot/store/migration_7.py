"""Schema 7: results, ratings by skill alone, moderators, and limits that outlive erasure. It never changes."""

import json
from itertools import groupby
from typing import Any

from .database import Queries

Json = dict[str, Any]
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


async def _rewrite_open_games(queries: Queries) -> None:
    """Nothing says who made the moves so far, so each is taken for its seat's own."""
    for (game,) in await queries.fetch("SELECT id FROM games WHERE stage = 'open' ORDER BY 1"):
        for text, log in await queries.fetch("SELECT state, log FROM games WHERE id = ?", game):
            try:
                state = json.loads(text)
                _rewrite_terms(state["terms"])
                _rewrite_seats(state["seats"], [json.loads(line) for line in log.splitlines()])
            except _DAMAGE:
                # A damaged game is set aside when it is loaded.
                continue
            sql = "UPDATE games SET state = ? WHERE id = ?"
            await queries.execute(sql, json.dumps(state, separators=(",", ":")), game)


def _rewrite_terms(terms: Json) -> None:
    if terms.get("kind") == "tournament":
        terms.update(capped=False, plays_on=True)


def _rewrite_seats(seats: list[Json], log: list[Any]) -> None:
    moves = [entry for entry in log if isinstance(entry, dict)]
    turns = [seat for seat, _ in groupby(move["seat"] for move in moves if move["do"] not in ("choose", "claim"))]
    for number, seat in enumerate(seats):
        seat["timeouts"] = seat.pop("missed", 0)
        seat["attendance"] = {"turns": turns.count(number), "has_moved": any(move["seat"] == number for move in moves)}


STEPS = (
    # `mark` is a keyed hash, and `subject` the game or the tournament that it is for, or 0.
    """CREATE TABLE marks (
        mark TEXT NOT NULL,
        subject BIGINT NOT NULL,
        until DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (mark, subject)
    )""",
    "CREATE INDEX marks_of_subject ON marks (subject)",
    # An id is 0 where there is none, or its person has erased their data.
    """CREATE TABLE moderation (
        id BIGINT PRIMARY KEY,
        guild_id BIGINT NOT NULL,
        done_at DOUBLE PRECISION NOT NULL,
        action TEXT NOT NULL,
        moderator_id BIGINT NOT NULL,
        user_id BIGINT NOT NULL,
        game_id BIGINT NOT NULL,
        channel_id BIGINT NOT NULL,
        until DOUBLE PRECISION NOT NULL
    )""",
    "CREATE INDEX moderation_of_server ON moderation (guild_id, id)",
    # 0 while the rating is provisional.
    "ALTER TABLE ratings ADD COLUMN settled BIGINT NOT NULL DEFAULT 0",
    "UPDATE ratings SET points = CAST(ROUND(40 * mu) AS BIGINT) WHERE mu BETWEEN -10000 AND 10000",
    # Five rated games, among which were three other people.
    """UPDATE ratings SET settled = 1 WHERE games >= 5 AND 4 <= (
        SELECT COUNT(DISTINCT everyone.user_id) FROM seats own
        JOIN games ON games.id = own.game_id JOIN seats everyone ON everyone.game_id = own.game_id
        WHERE own.user_id = ratings.user_id AND games.guild_id = ratings.guild_id
        AND games.state LIKE '%"mode":"' || ratings.mode || '"%' AND games.state LIKE '%"skill_after":{%'
    )""",
    "DROP INDEX ratings_ranked",
    "CREATE INDEX ratings_ranked ON ratings (guild_id, mode, settled DESC, points DESC, user_id)",
    "DROP INDEX month_points_of_day",
    "CREATE INDEX daily_tries_unfinished ON daily_tries (day) WHERE margin IS NULL",
    "CREATE INDEX tournaments_of_channel ON tournaments (channel_id, id)",
    """UPDATE games SET state = REPLACE(state, '"opener_may_stop":false', '"players_may_stop":false')
        WHERE state LIKE '%"opener_may_stop":false%'""",
    _rewrite_open_games,
)
