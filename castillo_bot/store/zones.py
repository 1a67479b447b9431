"""The time zones that people and servers have chosen."""

from typing import NamedTuple

from .database import Queries, sound_rows


class Chosen(NamedTuple):
    # An IANA name; None if there is no choice.
    name: str | None = None
    # Unix time.
    since: float = 0


async def of_person(queries: Queries, user: int) -> Chosen:
    rows = await queries.fetch("SELECT zone, zone_since FROM preferences WHERE user_id = ?", user)
    return next(iter(sound_rows(Chosen, rows)), Chosen())


async def of_server(queries: Queries, guild: int) -> Chosen:
    rows = await queries.fetch("SELECT zone, zone_since FROM servers WHERE guild_id = ?", guild)
    return next(iter(sound_rows(Chosen, rows)), Chosen())


async def set_for_person(queries: Queries, user: int, name: str | None, now: float) -> None:
    if (await of_person(queries, user)).name != name:
        await queries.execute(
            "INSERT INTO preferences (user_id, by_dm, words, updated, zone, zone_since) VALUES (?, 1, 0, ?, ?, ?) "
            "ON CONFLICT (user_id) DO UPDATE SET updated = excluded.updated, zone = excluded.zone, "
            "zone_since = excluded.zone_since",
            *(user, now, name, now),
        )


async def set_for_server(queries: Queries, guild: int, name: str | None, now: float) -> None:
    if (await of_server(queries, guild)).name != name:
        await queries.execute(
            "INSERT INTO servers (guild_id, zone, zone_since) VALUES (?, ?, ?) "
            "ON CONFLICT (guild_id) DO UPDATE SET zone = excluded.zone, zone_since = excluded.zone_since",
            *(guild, name, now),
        )
