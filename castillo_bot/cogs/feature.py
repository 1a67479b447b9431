"""What every Cog shares: the bot's parts, the words of its commands, and the way to a table."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from datetime import datetime

import discord
from discord.app_commands import Choice, locale_str
from discord.ext import commands

from castillo_bot.coach.lessons.tables import is_lesson
from castillo_bot.daily.terms import is_daily
from castillo_bot.delivery.games.answers import Pressed
from castillo_bot.delivery.places.registry import place_of
from castillo_bot.discord_api.failures import CallFailed
from castillo_bot.discord_api.payloads import payload_of
from castillo_bot.discord_api.reply import Reply
from castillo_bot.host import presence
from castillo_bot.host.session import Session, tables_from
from castillo_bot.host.table import Status, Table
from castillo_bot.host.terms import DAY, NO_POOL
from castillo_bot.refusals import Moment, Reason, Refusal
from castillo_bot.screens.catalogue import BASE_LANGUAGE, texts
from castillo_bot.screens.dialogs import to_copy
from castillo_bot.screens.my_tables import Listed
from castillo_bot.screens.presses import Press, Surface
from castillo_bot.screens.screen import Screen
from castillo_bot.screens.tools import has_hand
from castillo_bot.screens.tournament.dialogs import listed_line
from castillo_bot.store import games, marks, moderation, players
from castillo_bot.store.database import StoreError
from castillo_bot.tournaments.matches import tournament_of
from castillo_bot.upkeep.moderation import Moderator
from castillo_bot.zones.calendars import Calendar

from .parts import Parts

RECENT_GAMES = 15
_POSTED_SECONDS = 2 * DAY


def text(key: str) -> locale_str:
    """Commands are Spanish at base; the catalogues localize them."""
    return locale_str(texts(BASE_LANGUAGE)(key), key=key)


def choices(values: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=text(f"choice-{value}"), value=value) for value in values]


def reply_to(interaction: discord.Interaction) -> Reply:
    reply: Reply = interaction.extras["reply"]
    return reply


def is_here(reply: Reply, session: Session) -> bool:
    return place_of(session).channel == reply.channel


def has_hand_here(reply: Reply, session: Session) -> bool:
    table = session.table
    seat = table.seat_of(reply.user)
    if seat is None or not table.started or place_of(session).hand_for(reply, seat) is None:
        return False
    return has_hand(table, seat) or is_here(reply, session)


def require_manager(reply: Reply) -> None:
    if not reply.is_member:
        raise Refusal(Reason.SERVER_ONLY)
    if not reply.may("manage_guild"):
        raise Refusal(Reason.MANAGERS_ONLY)


def is_moderator(reply: Reply) -> bool:
    return reply.may("manage_messages") or reply.may("moderate_members")


def is_organiser(reply: Reply) -> bool:
    return reply.may("manage_events") or reply.may("manage_guild")


def require_organiser(reply: Reply) -> None:
    if not reply.is_member:
        raise Refusal(Reason.SERVER_ONLY)
    if not is_organiser(reply):
        raise Refusal(Reason.ORGANISERS_ONLY)


class Feature(commands.Cog):
    """Its commands go under /castillo."""

    def __init__(self, parts: Parts) -> None:
        self.settings = parts.settings
        self.host = parts.host
        self.library = parts.library
        self.calendars = parts.calendars
        self.lobbies = parts.lobbies
        self.dailies = parts.dailies
        self.director = parts.director
        self.lessons = parts.lessons
        self.reviews = parts.reviews
        self.rest = parts.rest
        self.delivery = parts.delivery
        self.tournament_delivery = parts.tournament_delivery
        self.club = parts.club
        self.turnout = parts.turnout

    async def recall_language(self, reply: Reply) -> None:
        with suppress(StoreError):
            chosen = await players.preferences(self.host.database, reply.user)
            reply.chosen_language = chosen.language
            reply.in_words = chosen.words

    async def calendar_of(self, reply: Reply) -> Calendar:
        return await self.calendars.of_person(self.host.database, reply.user, reply.pool)

    async def time_of(self, reply: Reply) -> datetime:
        """Now, by that person's calendar."""
        return (await self.calendar_of(reply)).moment(self.host.clock.wall())

    async def time_in(self, pool: int) -> datetime:
        """Now, by that server's calendar."""
        return (await self.calendars.of_server(self.host.database, pool)).moment(self.host.clock.wall())

    async def barred_until(self, reply: Reply) -> float | None:
        """None unless they are barred from this server's games."""
        if not reply.is_member:
            return None
        return await moderation.barred_until(self.host.database, reply.pool, reply.user, self.host.clock.wall())

    async def require_unbarred(self, reply: Reply) -> None:
        if until := await self.barred_until(reply):
            raise Refusal(Reason.BARRED, until=Moment(until))

    def moderator(self, reply: Reply) -> Moderator:
        return Moderator(self.host, self.director.register, reply.pool, reply.user, reply.interaction.id)

    async def recent_games(self, reply: Reply) -> list[Table]:
        """This channel's and its tournaments', newest first."""
        own = await self.host.recent(reply.channel, RECENT_GAMES)
        of_tournaments = (await self.director.register.games_in(reply.channel, reply.user))[:RECENT_GAMES]
        others = tables_from(await games.states_if_over(self.host.database, of_tournaments))
        once_each = {table.id: table for table in (*own, *others)}
        return sorted(once_each.values(), key=lambda table: -(table.ended_at or 0))[:RECENT_GAMES]

    async def tables_of(self, user: int) -> list[Session]:
        """Without the castle of the day or a lesson, which have commands of their own."""
        return [each for each in await self.host.of_user(user) if not (is_daily(each.table) or is_lesson(each.table))]

    async def tables_in_reach(self, reply: Reply) -> list[Session]:
        """With invitations and the castle of the day. In a server, no other server's."""
        sessions = [each for each in await self.host.of_user(reply.user, invited=True) if not is_lesson(each.table)]
        return [each for each in sessions if is_daily(each.table) or reply.server in (None, place_of(each).server)]

    async def tournaments_in_reach(self, reply: Reply, sessions: list[Session]) -> list[str]:
        """A line for each of theirs in which they have none of these tables."""
        seated_in = {tournament_of(each.table) for each in sessions}
        return [
            listed_line(reply.t, each, self.host.clock.as_wall(each.due))
            for each in await self.director.register.of_user(reply.user)
            if each.id not in seated_in and reply.server in (None, each.guild)
        ]

    async def games_for(self, reply: Reply) -> list[Session]:
        """This channel's, or their private one in it; in the bot's DM, if it has none, all theirs, newest first."""
        channels = await self.host.open_at(reply.channel)
        if channels and reply.is_member:
            return [channels]
        theirs = await self.tables_of(reply.user)
        if own := [each for each in theirs if is_here(reply, each)]:
            return own[:1]
        if channels:
            return [channels]
        if theirs and reply.in_bot_dm:
            return theirs
        raise Refusal(Reason.NO_GAME)

    def listed(self, reply: Reply, session: Session) -> Listed:
        table = session.table
        seat = table.seat_of(reply.user)
        return Listed(
            table,
            seat,
            self.delivery.link_to(session),
            channel=None if table.terms.pool == NO_POOL else table.spot,
            waits_for_you=presence.waits_for(table, session.turn, reply.user),
            deadline=self.host.deadline_of(session, invitation=seat is None),
        )

    def offered(self, reply: Reply, session: Session) -> Listed:
        """For a button, which shows their hand if it can."""
        return self.listed(reply, session)._replace(has_hand_here=has_hand_here(reply, session))

    async def answer(self, reply: Reply, press: Press, screen: Screen) -> None:
        """In the place of a private dialog, or else as a new private message."""
        await (reply.replace(screen) if press.surface is Surface.DIALOG else reply.privately(screen))

    async def post_once(self, reply: Reply, what: str, screen: Screen) -> None:
        """For everyone in the channel. If it is there already, or cannot be posted, they are told."""
        database = self.host.database
        mark = (await marks.hasher(database))("posted", reply.channel, what)
        if not await marks.take(database, mark, self.host.clock.wall() + _POSTED_SECONDS):
            raise Refusal(Reason.POSTED)
        try:
            await reply.send(payload_of(screen))
        except CallFailed:
            await marks.lift(database, mark)
            await reply.privately(to_copy(reply.t, screen, hidden=False))
        if reply.made_private:
            await marks.lift(database, mark)
            await reply.retract(to_copy(reply.t, screen, hidden=True))

    async def greet(self, reply: Reply, session: Session) -> Session:
        """Any interaction shows that its person is there, their language, and what the bot may do in the channel."""
        table = session.table
        reply.table_language = table.language
        self.delivery.note_permissions(reply, session)
        if (number := table.seat_of(reply.user)) is None:
            return session
        seat = table.seats[number]
        reply.chosen_language = seat.language if seat.chose_language else None
        reply.in_words = seat.words
        if presence.is_missed(table, reply.user) or (table.open and reply.t.language != seat.language):
            session = await self.host.attend(table.id, reply.person)
            if table.status is Status.PAUSED:
                self.delivery.check_board(session)
        return session

    async def find(self, reply: Reply, press: Press) -> Session:
        """The game that a press is on, if its message is one of that game's."""
        session = await self._session_of(press)
        self.delivery.check_press(reply, press, session)
        return session

    @asynccontextmanager
    async def answering(self, reply: Reply, press: Press) -> AsyncIterator[Pressed]:
        """Around what a press on a game's message does. Its answer then redraws that message."""
        async with self.delivery.answering(reply, press, await self._session_of(press)) as pressed:
            await self.greet(reply, pressed.session)
            yield pressed

    async def _session_of(self, press: Press) -> Session:
        session = await self.host.tables.get(press.game)
        if press.surface is Surface.HAND and not session.table.started:
            # Another process has dealt.
            return await self.host.tables.current(press.game)
        return session
