"""A server's home channel: its panel's address, and which of its posts have been seen to."""

from typing import NamedTuple

from .database import Queries, Writes, sound_rows


class Home(NamedTuple):
    guild: int
    channel: int
    # The id of the interaction that named the channel.
    request: int
    # That of whoever named it, for a server that has chosen none.
    language: str
    # The last date and the last month whose posts have been seen to.
    day: str
    month: str
    revision: int = 1
    due: float = 0
    panel: int = 0
    previous: int = 0
    shows: int = 0
    # A post whose outcome is not known, and the Unix time of its first try.
    trying: str = ""
    tried_at: float = 0


async def load(queries: Queries, guild: int) -> Home | None:
    """A damaged one is as good as none."""
    rows = await queries.fetch("SELECT * FROM homes WHERE guild_id = ?", guild)
    return next(iter(sound_rows(Home, rows)), None)


async def save(queries: Queries, home: Home) -> None:
    """What has been posted in an earlier home stays posted."""
    await queries.execute(
        "INSERT INTO homes (guild_id, channel_id, request, language, day, month) VALUES (?, ?, ?, ?, ?, ?) "
        "ON CONFLICT (guild_id) DO UPDATE SET channel_id = excluded.channel_id, request = excluded.request, "
        "language = excluded.language, revision = homes.revision + 1, due = 0, panel = 0, previous = 0, shows = 0",
        *home[:6],
    )


async def delete(queries: Queries, guild: int) -> None:
    await queries.execute("DELETE FROM homes WHERE guild_id = ?", guild)


async def touch(queries: Writes, guild: int) -> None:
    """It is to be looked at again."""
    await queries.execute("UPDATE homes SET due = 0, revision = revision + 1 WHERE guild_id = ?", guild)


async def due_by(queries: Queries, wall: float) -> list[int]:
    """Their servers. Those that have been touched come first."""
    rows = await queries.fetch("SELECT guild_id FROM homes WHERE due <= ? ORDER BY due", wall)
    return [guild for (guild,) in rows if isinstance(guild, int)]


async def rest_until(queries: Writes, home: Home, wall: float) -> None:
    """Unless it has been touched since it was read."""
    sql = "UPDATE homes SET due = ? WHERE guild_id = ? AND revision = ?"
    await queries.execute(sql, float(wall), home.guild, home.revision)


async def note_panel(queries: Queries, home: Home) -> bool:
    """False if the server has named its home again meanwhile."""
    sql = "UPDATE homes SET panel = ?, previous = ?, shows = ? WHERE guild_id = ? AND request = ?"
    return bool(await queries.execute(sql, home.panel, home.previous, home.shows, home.guild, home.request))


async def note_posts(queries: Queries, home: Home) -> None:
    sql = "UPDATE homes SET day = ?, month = ?, trying = ?, tried_at = ? WHERE guild_id = ?"
    await queries.execute(sql, home.day, home.month, home.trying, float(home.tried_at), home.guild)
