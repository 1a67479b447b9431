"""What every Cog shares: the bot's parts, the words of its commands, and the way to a table."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

import discord
from discord.app_commands import Choice, locale_str
from discord.ext import commands

from castillo_bot.daily.terms import is_daily
from castillo_bot.delivery.addresses import BOARD, Key, Kind
from castillo_bot.delivery.worker import Worker
from castillo_bot.discord_api.reply import Reply
from castillo_bot.host import presence
from castillo_bot.host.refusals import Reason, Refusal
from castillo_bot.host.session import Session
from castillo_bot.host.table import NO_GUILD, Status, Table, Venue
from castillo_bot.screens.catalogue import BASE_LANGUAGE, texts
from castillo_bot.screens.framing import Refused
from castillo_bot.screens.presses import Press, Surface
from castillo_bot.store import players
from castillo_bot.store.database import StoreError

from .parts import Parts


def text(key: str) -> locale_str:
    """Commands are Spanish at base; the catalogues localize them."""
    return locale_str(texts(BASE_LANGUAGE)(key), key=key)


def choices(values: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=text(f"choice-{value}"), value=value) for value in values]


def reply_to(interaction: discord.Interaction) -> Reply:
    reply: Reply = interaction.extras["reply"]
    return reply


def require_manager(reply: Reply) -> None:
    if reply.guild == NO_GUILD:
        raise Refusal(Reason.SERVER_ONLY)
    if not reply.may("manage_guild"):
        raise Refusal(Reason.MANAGERS_ONLY)


class Feature(commands.Cog):
    """Its commands go under /castillo."""

    def __init__(self, parts: Parts) -> None:
        self.settings = parts.settings
        self.host = parts.host
        self.library = parts.library
        self.lobbies = parts.lobbies
        self.dailies = parts.dailies
        self.director = parts.director
        self.delivery = parts.delivery

    async def recall_language(self, reply: Reply) -> None:
        with suppress(StoreError):
            reply.chosen_language = (await players.preferences(self.host.database, reply.user)).language

    async def tables_of(self, user: int) -> list[Session]:
        """Without the castle of the day, which has a command of its own."""
        return [each for each in await self.host.of_user(user) if not is_daily(each.table)]

    async def games_for(self, reply: Reply) -> list[Session]:
        """This channel's; in the bot's DM, if it has none, all the person's, newest first."""
        theirs = await self.tables_of(reply.user) if reply.guild == NO_GUILD else []
        if own := [each for each in theirs if each.table.channel == reply.channel]:
            return own[:1]
        if session := await self.host.in_channel(reply.channel):
            return [session]
        if theirs and reply.in_bot_dm:
            return theirs
        raise Refusal(Reason.NO_GAME)

    def boards_of(self, sessions: Iterable[Session]) -> list[tuple[Table, int | None]]:
        return [(session.table, self.delivery.of(session).board.id) for session in sessions]

    async def greet(self, reply: Reply, session: Session) -> Session:
        """Any interaction shows that its person is there, their language, and what the bot may do in the channel."""
        table, messages = session.table, self.delivery.of(session)
        reply.table_language = table.language
        if reply.channel == table.channel and table.open and table.at_home:
            messages.board.note_permissions(reply.missing_permissions)
        if (number := table.seat_of(reply.user)) is None:
            return session
        seat = table.seats[number]
        reply.chosen_language = seat.language if seat.chose_language else None
        if presence.is_missed(table, reply.user) or (table.open and reply.t.language != seat.language):
            session = await self.host.attend(table.id, reply.person)
            if table.status is Status.PAUSED:
                messages.board.check()
        return session

    async def find(self, reply: Reply, press: Press) -> tuple[Session, Key]:
        """Where a hand may be drawn is decided by the message itself, which cannot be forged, and not by the id."""
        session = await self.host.tables.get(press.game)
        if press.surface is Surface.HAND and not session.table.started:
            session = await self.host.tables.current(press.game)
        table, seat = session.table, session.table.seat_of(reply.user)
        here, private = reply.channel == table.channel, bool(reply.message and reply.message.flags.ephemeral)
        if not any(control.startswith(press.prefix) for control in reply.controls):
            known = (worker.address.message for worker in self.delivery.of(session).workers.values())
            if reply.message is None or reply.message.id not in known:
                raise Refusal(Reason.BAD_BUTTON if table.open else Reason.OVER)
        if table.venue is Venue.PRIVATE:
            if private and seat is not None:
                return session, BOARD
        elif press.surface is Surface.BOARD and here and not private:
            return session, BOARD
        elif press.surface is Surface.HAND and seat is not None and (here if private else reply.in_bot_dm):
            return session, (Kind.PANEL if private else Kind.DM, seat)
        raise Refusal(Reason.BAD_BUTTON)

    @asynccontextmanager
    async def redrawing(self, reply: Reply, press: Press) -> AsyncIterator[tuple[Session, Worker]]:
        """Around what a press on a game's message does. Its answer then redraws that message."""
        session, key = await self.find(reply, press)
        messages, refusal = self.delivery.of(session), None
        worker = messages.worker(key)
        with worker.expecting(reply):
            session = await self.greet(reply, session)
            try:
                yield session, worker
            except Refusal as error:
                refusal = error
                messages.catch_up(await self.host.tables.get(press.game))
            table, seat = messages.table, messages.table.seat_of(reply.user)
            playing = seat is not None and table.started and table.open and table.seats[seat].present
            if refusal and seat is not None and playing and refusal.reason is not Reason.BAD_BUTTON:
                # A new message would push the game up a phone's screen.
                worker.aside, refusal = Refused(seat, refusal.reason, tuple(refusal.details.items())), None
            if not refusal or worker.offers_other_than(reply.controls):
                await worker.answer(reply)
        if refusal:
            raise refusal
        messages.note_answered(reply)
