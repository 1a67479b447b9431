"""A server's own choices: its language and its decks."""

from typing import NamedTuple

from .database import Queries, fetch_value


class Preferences(NamedTuple):
    language: str | None = None
    default_deck: str | None = None


async def preferences(queries: Queries, guild: int) -> Preferences:
    rows = await queries.fetch("SELECT language, default_deck FROM servers WHERE guild_id = ?", guild)
    return Preferences(*rows[0]) if rows else Preferences()


async def set_language(queries: Queries, guild: int, language: str | None) -> None:
    await _set(queries, guild, "language", language)


async def set_default_deck(queries: Queries, guild: int, name: str | None) -> None:
    await _set(queries, guild, "default_deck", name)


async def _set(queries: Queries, guild: int, column: str, value: str | None) -> None:
    await queries.execute(
        f"INSERT INTO servers (guild_id, {column}) VALUES (?, ?) "
        f"ON CONFLICT (guild_id) DO UPDATE SET {column} = excluded.{column}",
        *(guild, value),
    )


async def lock(transaction: Queries, guild: int) -> None:
    """Until the transaction ends, no other counts a game or adds a deck for this server."""
    await transaction.execute(
        "INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT (guild_id) DO UPDATE SET tallied = servers.tallied",
        guild,
    )


async def next_tally(transaction: Queries, guild: int) -> int:
    await lock(transaction, guild)
    await transaction.execute("UPDATE servers SET tallied = tallied + 1 WHERE guild_id = ?", guild)
    return int(await fetch_value(transaction, "SELECT tallied FROM servers WHERE guild_id = ?", guild))


async def with_games(queries: Queries) -> list[int]:
    return [guild for (guild,) in await queries.fetch("SELECT guild_id FROM servers WHERE tallied > 0 ORDER BY 1")]


async def deck_names(queries: Queries, guild: int) -> list[str]:
    return sorted(name for (name,) in await queries.fetch("SELECT name FROM decks WHERE guild_id = ?", guild))


async def deck(queries: Queries, guild: int, name: str) -> str | None:
    found: str | None = await fetch_value(
        queries, "SELECT deck FROM decks WHERE guild_id = ? AND name = ?", guild, name
    )
    return found


async def add_deck(queries: Queries, guild: int, name: str, deck: str) -> None:
    await queries.execute("INSERT INTO decks VALUES (?, ?, ?)", guild, name, deck)


async def delete_deck(queries: Queries, guild: int, name: str) -> None:
    await queries.execute("DELETE FROM decks WHERE guild_id = ? AND name = ?", guild, name)
    await queries.execute("UPDATE servers SET default_deck = NULL WHERE guild_id = ? AND default_deck = ?", guild, name)
