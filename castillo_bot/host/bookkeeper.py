"""How whatever tables are played for keeps its own books."""

from castillo_bot.store.database import Queries

from .session import Session


class Bookkeeper:
    """It hears of a table within the write that opens, ends or voids it, and so once. To raise undoes the write."""

    async def opened(self, transaction: Queries, session: Session) -> None:
        """The table has just been stored."""

    async def ending(self, transaction: Queries, draft: Session) -> None:
        """A game that was dealt is about to be stored as over. Its draft has its result, and can still take a note."""

    async def ended(self, transaction: Queries, session: Session) -> None:
        """That game has just been stored."""

    async def voided(self, transaction: Queries, session: Session) -> None:
        """A game that was over has just been stored as void. `session` is the game as it was counted."""
