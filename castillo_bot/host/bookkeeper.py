"""How whatever tables are played for keeps its own books."""

from castillo_bot.store.database import Queries

from .session import Session


class Bookkeeper:
    """It hears of a table within the write that opens or ends it, and so exactly once. To raise undoes the write."""

    async def opened(self, transaction: Queries, session: Session) -> None:
        """The table has just been stored."""

    async def ending(self, transaction: Queries, draft: Session) -> None:
        """A game that was dealt is about to be stored as over, and its draft can still take a note.

        It is heard again if another process gets to the game first.
        """

    async def ended(self, transaction: Queries, session: Session) -> None:
        """That game has just been stored."""
