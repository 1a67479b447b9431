"""Fills a database by cloning games that were really played."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from castillo_bot.delivery.places.channel import ChannelPlace
from castillo_bot.host.session import state_of, table_from
from castillo_bot.sandbox import Channel

_Row = dict[str, Any]
_GAMES_A_PLAYER = 10
_FIRST_GAME, _FIRST_PLAYER = 10**17, 10**15


def clone(source: Path, target: Path, channel: Channel, games: int, regulars: Sequence[int], runs_each: int) -> None:
    """`source` has only finished games of two people. Each of `regulars` plays all of them `runs_each` times."""
    assert channel.guild
    guild, rng = channel.guild.id, Random(0)
    crowd = range(_FIRST_PLAYER, _FIRST_PLAYER + max(2, 2 * games // _GAMES_A_PLAYER))
    pairs = [rng.sample(crowd, 2) for _ in range(games)]
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
        played, ratings, profiles = (_take(new, table) for table in ("games", "ratings", "profiles"))
        for table in ("seats", "servers", "tips"):
            _take(new, table)
        # A regular plays whole runs of the originals, and so the same games in a history of any size.
        turns = [user for _ in range(runs_each) for user in regulars]
        for run, user in zip(rng.sample(range(games // len(played)), len(turns)), turns, strict=True):
            for back in range(len(played)):
                pairs[-1 - run * len(played) - back][0] = user
        people = [*crowd, *regulars]
        by_mode = {rating["mode"]: rating for rating in ratings}.values()
        _put(new, "games", _games(played, pairs, guild, channel.id))
        seats = ({"user_id": user, "game_id": _FIRST_GAME + n} for n, pair in enumerate(pairs) for user in pair)
        _put(new, "seats", seats)
        _put(new, "servers", iter([{"guild_id": guild, "tallied": games}]))
        own = [{"user_id": user, "guild_id": guild} for user in people]
        _put(new, "profiles", (profiles[0] | who for who in own))
        _put(new, "ratings", (row | who | {"points": rng.randint(500, 2000)} for who in own for row in by_mode))
        new.commit()


def clone_waiting(source: Path, target: Path, games: int) -> None:
    """`source` has one open game. Each copy has a server, a channel and people of its own."""
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
        _take(new, "seats")
        (row,) = _take(new, "games")
        original = table_from(row["state"])
        for game in range(_FIRST_GAME, _FIRST_GAME + games):
            seats = tuple(replace(seat, user=game * 10 + number) for number, seat in enumerate(original.seats))
            terms = replace(original.terms, pool=game)
            table = replace(original, id=game, spot=game, opener=game * 10, seats=seats, terms=terms)
            own = {"id": game, "guild_id": game, "channel_id": game, "place": ChannelPlace(game, game).stored}
            _put(new, "games", iter([row | own | {"state": state_of(table)}]))
            _put(new, "seats", ({"user_id": seat.user, "game_id": game} for seat in seats))
        new.commit()


def _games(played: Sequence[_Row], pairs: Sequence[Sequence[int]], guild: int, channel: int) -> Iterator[_Row]:
    tables = [table_from(row["state"]) for row in played]
    for number, pair in enumerate(pairs):
        which, game = (len(pairs) - 1 - number) % len(played), _FIRST_GAME + number
        seats = tuple(replace(seat, user=user) for seat, user in zip(tables[which].seats, pair, strict=True))
        terms = replace(tables[which].terms, pool=guild)
        table = replace(tables[which], id=game, spot=channel, opener=pair[0], seats=seats, terms=terms)
        own = {"id": game, "guild_id": guild, "channel_id": channel, "tally": number + 1, "state": state_of(table)}
        yield played[which] | own | {"place": ChannelPlace(channel, guild).stored}


def _take(database: sqlite3.Connection, table: str) -> list[_Row]:
    cursor = database.execute(f"SELECT * FROM {table}")
    rows = [dict(zip((column[0] for column in cursor.description), row, strict=True)) for row in cursor]
    database.execute(f"DELETE FROM {table}")
    return rows


def _put(database: sqlite3.Connection, table: str, rows: Iterator[_Row]) -> None:
    first = next(rows)
    sql = f"INSERT INTO {table} ({', '.join(first)}) VALUES ({', '.join(f':{column}' for column in first)})"
    database.execute(sql, first)
    database.executemany(sql, rows)
