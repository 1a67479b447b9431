"""Tells the host what has been seen of a game, and keeps the addresses of its messages in the store."""

from dataclasses import replace

from castillo_bot.delivery.writing.address import Address, Key, merge
from castillo_bot.delivery.writing.message import token_of
from castillo_bot.delivery.writing.writer import Writer
from castillo_bot.host.audience import has_seen
from castillo_bot.host.session import Session
from castillo_bot.host.table import Table
from castillo_bot.store.games import Stage

from . import column
from .messages import GameMessages
from .sightings import seen


class Reporter:
    def __init__(self, game: GameMessages) -> None:
        self._game = game
        # As the store last had them, and as they are in a write that is under way.
        self._stored = column.parse(game.id, game.session.delivery)
        self._being_stored: dict[Key, Address] = {}
        for key, address in self._stored.items():
            message = game.writer(key).message
            message.address = address
            message.in_doubt = not game.session.drawn

    def has_news(self) -> bool:
        game = self._game
        session = game.session
        if session.stage is Stage.ENDED:
            return False
        if any(self._is_unstored(writer) for writer in game.writers.values()):
            return True
        if session.drawn and session.watch.running and game.table.open:
            return False
        sighted = seen(game)
        if not game.table.open:
            return sighted.everything
        if sighted.everything and not session.drawn:
            return True
        return not session.watch.running and has_seen(session, sighted)

    async def save(self) -> Session:
        game = self._game
        if game.session.stage is Stage.ENDED:
            return game.session
        return await game.host.tables.note_seen(game.id, game.session.version, seen(game))

    def to_store(self, table: Table) -> str:
        self._being_stored = {key: _with_newest_press(writer) for key, writer in self._game.writers.items()}
        return column.dump(self._being_stored.values(), table)

    def note_stored(self) -> None:
        """After a write by this process."""
        if self._being_stored:
            self._stored = self._being_stored
            self._being_stored = {}

    def take_in(self, session: Session) -> list[Address]:
        """Merges the addresses that another process has written. Returns those of the messages that this displaces."""
        if session.stage is Stage.ENDED:
            # The store forgets an ended game's messages, but they are still there, and a late press may be on one.
            return []
        game = self._game
        theirs = column.parse(game.id, session.delivery)
        displaced = []
        for key in dict.fromkeys([*theirs, *game.writers]):
            message = game.writer(key).message
            blank = Address(*key)
            message.address, older = merge(self._stored.get(key, blank), message.address, theirs.get(key, blank))
            if older and older.message:
                displaced.append(older)
        self._stored = theirs
        return displaced

    def _is_unstored(self, writer: Writer) -> bool:
        if writer.writing or writer.expected:
            return False
        address = writer.message.address
        stored = self._stored.get(writer.key)
        return address is not stored and address != (stored or Address(*writer.key))


def _with_newest_press(writer: Writer) -> Address:
    """A press's token shares its move's write, beside the last one that is known to be good."""
    address = writer.message.address
    reply = writer.expected[-1] if writer.expected else None
    if reply and reply.message and reply.message.id == address.message:
        return replace(address, tokens=tuple(dict.fromkeys((token_of(reply), *address.tokens[:1]))))
    return address
