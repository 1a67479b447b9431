"""A server's decks."""

import re
import unicodedata
import zlib
from functools import lru_cache
from pathlib import PurePath

from pydantic import ValidationError

from castillo_bot.decks.errors import DeckError
from castillo_bot.decks.playable import check_playable
from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.decks.spelling import plain
from castillo_bot.engine.cards import Deck
from castillo_bot.host.session import deck_from_text, deck_to_text
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.store import servers
from castillo_bot.store.database import Database, Queries

SHIPPED = "castillo"
# The shipped deck stays as it is, so an upload under its name is kept under this one.
EDITED_SHIPPED = "mi castillo"
MAX_DECKS = 10
MAX_NAME_LENGTH = 20


class NameTaken(Exception):
    """`deck` is the one in the way, or None if it is damaged. `mark` tells it from any that takes its place later."""

    def __init__(self, name: str, deck: Deck | None, mark: int) -> None:
        super().__init__(name)
        self.name, self.deck, self.mark = name, deck, mark


def deck_name(typed: str) -> str:
    """Names are compared, kept and shown in lower case."""
    return " ".join(unicodedata.normalize("NFC", typed).lower().split())


def file_stem(name: str) -> str:
    """For a deck's download: only what Discord leaves in a file's name."""
    return re.sub("[^a-z0-9_-]", "", plain(name).replace(" ", "_")) or "mazo"


async def damaged_decks(database: Database) -> list[tuple[int, str]]:
    """The server and the name of each stored deck that cannot be played."""
    async with database.snapshot() as snapshot:
        return [(guild, name) async for guild, name, text in servers.every_deck(snapshot) if not _sound(text)]


@lru_cache(maxsize=256)
def _sound(text: str) -> Deck | None:
    """None if the row is damaged: it is no deck, or no longer one that an upload would have passed."""
    try:
        deck = deck_from_text(text)
        check_playable(deck, {})
    except (ValidationError, DeckError):
        return None
    return deck


async def _stored(queries: Queries, guild: int, name: str) -> str:
    text = await servers.deck(queries, guild, name) if name.isprintable() else None
    if text is None:
        raise Refusal(Reason.UNKNOWN_DECK, name=name[: 2 * MAX_NAME_LENGTH])
    return text


async def uploaded(queries: Queries, guild: int, name: str) -> Deck | None:
    """None if the server has no such deck, or it is damaged."""
    text = await servers.deck(queries, guild, name)
    return None if text is None else _sound(text)


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def names(self, guild: int) -> list[str]:
        return [SHIPPED, *await servers.deck_names(self._database, guild)]

    async def default(self, guild: int) -> str:
        return (await servers.preferences(self._database, guild)).default_deck or SHIPPED

    async def is_gone(self, guild: int, name: str) -> bool:
        """For the name that a table was given. An empty one means the default."""
        return bool(name) and name not in await self.names(guild)

    async def damaged(self, guild: int) -> list[str]:
        return [name for name in await self.names(guild) if await self._find(guild, name) is None]

    async def choose(self, guild: int, typed: str | None) -> tuple[str, Deck]:
        name = deck_name(typed or SHIPPED)
        if (deck := await self._find(guild, name)) is None:
            raise Refusal(Reason.DAMAGED_DECK, name=name)
        return name, deck

    async def default_or_shipped(self, guild: int) -> Deck:
        """For where a deck only illustrates, and a damaged one must not stand in the way."""
        try:
            return (await self.choose(guild, await self.default(guild)))[1]
        except Refusal:
            return shipped_deck()

    async def name_for_file(self, guild: int, filename: str) -> str:
        """That of the deck whose download is called so, or else a new one made from the file's."""
        stem = deck_name(PurePath(filename).stem)
        new = deck_name("".join(each if each.isalnum() else " " for each in stem)[:MAX_NAME_LENGTH])
        names = await self.names(guild)
        return next((name for name in names if file_stem(name) == stem), new)

    async def add(self, guild: int, typed: str, deck: Deck, *, replacing: int | None = None) -> str:
        """Returns the name that it got. Raises `NameTaken` for another deck, unless `replacing` is its mark."""
        name, text = deck_name(typed), deck_to_text(deck)
        if not 0 < len(name) <= MAX_NAME_LENGTH or not all(each.isalnum() or each in " -_" for each in name):
            raise Refusal(Reason.DECK_NAME, limit=MAX_NAME_LENGTH)
        name = EDITED_SHIPPED if name == SHIPPED else name
        async with self._database.transaction() as queries:
            await servers.lock(queries, guild)
            before = await servers.deck(queries, guild, name)
            if before is None:
                if len(await servers.deck_names(queries, guild)) >= MAX_DECKS:
                    raise Refusal(Reason.DECKS_FULL, limit=MAX_DECKS)
                await servers.add_deck(queries, guild, name, text)
            elif (mark := zlib.crc32(str(before).encode())) == replacing:
                await servers.replace_deck(queries, guild, name, text)
            elif before != text:
                raise NameTaken(name, _sound(before), mark)
        return name

    async def delete(self, guild: int, typed: str) -> tuple[str, Deck | None]:
        """Returns what was deleted: None for a damaged deck."""
        if (name := deck_name(typed)) == SHIPPED:
            raise Refusal(Reason.SHIPPED_DECK)
        async with self._database.transaction() as queries:
            await servers.lock(queries, guild)
            deck = _sound(await _stored(queries, guild, name))
            await servers.delete_deck(queries, guild, name)
        return name, deck

    async def set_default(self, guild: int, typed: str) -> str:
        name, _ = await self.choose(guild, typed)
        await servers.set_default_deck(self._database, guild, None if name == SHIPPED else name)
        return name

    async def _find(self, guild: int, name: str) -> Deck | None:
        return shipped_deck() if name == SHIPPED else _sound(await _stored(self._database, guild, name))
