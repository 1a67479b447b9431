"""A server's decks."""

import unicodedata

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.engine.cards import Deck
from castillo_bot.store import servers
from castillo_bot.store.database import Database

from .refusals import No, Refusal
from .session import deck_from_text, deck_to_text

SHIPPED = "castillo"
MAX_DECKS = 10
MAX_NAME_LENGTH = 20


def deck_name(typed: str) -> str:
    """Names are compared, kept and shown in lower case."""
    return " ".join(unicodedata.normalize("NFC", typed).lower().split())


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def names(self, guild: int) -> list[str]:
        return [SHIPPED, *await servers.deck_names(self._database, guild)]

    async def default(self, guild: int) -> str:
        return (await servers.preferences(self._database, guild)).default_deck or SHIPPED

    async def choose(self, guild: int, typed: str | None) -> tuple[str, Deck]:
        name = deck_name(typed or SHIPPED)
        if name == SHIPPED:
            return name, shipped_deck()
        text = await servers.deck(self._database, guild, name) if name.isprintable() else None
        if text is None:
            raise Refusal(No.UNKNOWN_DECK, name=name[: 2 * MAX_NAME_LENGTH])
        return name, deck_from_text(text)

    async def add(self, guild: int, typed: str, deck: Deck) -> str:
        name = deck_name(typed)
        if not 0 < len(name) <= MAX_NAME_LENGTH or not all(each.isalnum() or each in " -_" for each in name):
            raise Refusal(No.DECK_NAME, limit=MAX_NAME_LENGTH)
        async with self._database.transaction() as queries:
            await servers.lock(queries, guild)
            names = await servers.deck_names(queries, guild)
            if name in (SHIPPED, *names):
                raise Refusal(No.DECK_EXISTS, name=name)
            if len(names) >= MAX_DECKS:
                raise Refusal(No.DECKS_FULL, limit=MAX_DECKS)
            await servers.add_deck(queries, guild, name, deck_to_text(deck))
        return name

    async def delete(self, guild: int, typed: str) -> tuple[str, Deck]:
        name, deck = await self.choose(guild, typed)
        if name == SHIPPED:
            raise Refusal(No.SHIPPED_DECK)
        async with self._database.transaction() as queries:
            await servers.delete_deck(queries, guild, name)
        return name, deck

    async def set_default(self, guild: int, typed: str) -> str:
        name, _ = await self.choose(guild, typed)
        await servers.set_default_deck(self._database, guild, None if name == SHIPPED else name)
        return name
