"""Sees to one home channel: its morning's posts, each exactly once, and its panel."""

import logging
from datetime import UTC, datetime
from functools import partial

import discord

from castillo_bot.club import bulletins
from castillo_bot.club.agenda import Agenda, Sight, agenda_of
from castillo_bot.club.bulletins import Bulletin
from castillo_bot.delivery.writing.address import Address
from castillo_bot.delivery.writing.announcement import announce, redraw, take_down
from castillo_bot.delivery.writing.outlet import Outlet
from castillo_bot.delivery.writing.wanted import InChannel
from castillo_bot.discord_api import permissions
from castillo_bot.discord_api.failures import CallFailed, Failure
from castillo_bot.discord_api.payloads import ids_on
from castillo_bot.discord_api.rest import MESSAGES_AT_ONCE
from castillo_bot.discord_api.traffic import Bucket
from castillo_bot.discord_api.visibility import is_seen_from, reaches
from castillo_bot.host.host import Host
from castillo_bot.screens.catalogue import Texts, texts
from castillo_bot.screens.club import door
from castillo_bot.screens.club.bulletins import mark_of, post
from castillo_bot.store import homes, servers
from castillo_bot.store.homes import Home
from castillo_bot.tournaments.register import Register
from castillo_bot.zones.calendars import Calendars

log = logging.getLogger(__name__)

# Discord remembers a nonce for a few minutes.
_NONCE_SECONDS = 120
_CLOCK_SKEW_SECONDS = 60
_RETRY_SECONDS = 30
# A post waits for a quick game in the channel to end, but no later than this hour.
_LAST_HOUR_TO_WAIT = 12


class Housekeeper:
    def __init__(
        self, client: discord.Client, host: Host, outlet: Outlet, register: Register, calendars: Calendars
    ) -> None:
        self._client = client
        self._host = host
        self._database = host.database
        self._clock = host.clock
        self._outlet = outlet
        self._register = register
        self._calendars = calendars

    async def see_to(self, guild: int) -> None:
        home = await homes.load(self._database, guild)
        channel = self._client.get_channel(home.channel) if home else None
        if home is None or not isinstance(channel, discord.TextChannel):
            log.info("server=%d has lost its home channel", guild)
            await homes.delete(self._database, guild)
            return
        calendar = await self._calendars.of_server(self._database, guild)
        wall = self._clock.wall()
        due = [bulletins.next_morning(calendar, wall)]
        # Otherwise it is looked at again when its permissions change.
        if not permissions.missing_for_home(channel):
            t = texts((await servers.preferences(self._database, guild)).language or home.language)
            sight = Sight(
                partial(is_seen_from, self._client, home.channel), partial(reaches, self._client, home.channel)
            )
            agenda = await agenda_of(self._host, self._register, guild, sight)
            due += [wish.until for wish in agenda.wishes]
            is_drawn = await self._draw_panel(home, t, agenda)
            now = calendar.moment(wall)
            is_in_use = any(each.spot == home.channel and each.terms.waits.watched for each in agenda.games)
            is_posted = await self._post_all(home, t, now, waits=is_in_use and now.hour < _LAST_HOUR_TO_WAIT)
            if not (is_drawn and is_posted):
                due.append(self._clock.wall() + _RETRY_SECONDS)
        await homes.rest_until(self._database.unsynced, home, min(due))

    def take_panel_down(self, home: Home | None) -> None:
        if home and home.panel:
            take_down(self._outlet, _subject(home), _address(home))

    async def _draw_panel(self, home: Home, t: Texts, agenda: Agenda) -> bool:
        """False if it is to be tried again soon."""
        address, failure = await redraw(self._outlet, _subject(home), _address(home), door.for_everyone(t, agenda))
        drawn = home._replace(panel=address.message, previous=address.previous, shows=address.shows)
        if drawn != home and not await homes.note_panel(self._database, drawn):
            self.take_panel_down(drawn)
        return failure is not Failure.PASSING

    async def _post_all(self, home: Home, t: Texts, now: datetime, *, waits: bool) -> bool:
        """False if one is still owed."""
        while True:
            bulletin, done = await bulletins.next_step(self._database, home, now)
            if done == home:
                return True
            if bulletin and (waits or not await self._post(home, t, bulletin)):
                return False
            home = done._replace(trying="")
            await homes.note_posts(self._database, home)

    async def _post(self, home: Home, t: Texts, bulletin: Bulletin) -> bool:
        """False if it is to be tried again. One that Discord refuses is done without."""
        wall = self._clock.wall()
        if home.trying != bulletin.name:
            await homes.note_posts(self._database, home._replace(trying=bulletin.name, tried_at=wall))
        elif wall - home.tried_at > _NONCE_SECONDS:
            try:
                if await self._may_be_there(home, mark_of(t, bulletin)):
                    return True
            except CallFailed as error:
                return error.failure is not Failure.PASSING
        subject = f"server={home.guild}"
        failure = await announce(self._outlet, subject, bulletin.name, InChannel(home.channel), post(t, bulletin))
        return failure is not Failure.PASSING

    async def _may_be_there(self, home: Home, mark: str) -> bool:
        """An earlier try may have landed unheard. If the channel cannot be read, it is taken to have."""
        channel = self._client.get_channel(home.channel)
        if not (isinstance(channel, discord.TextChannel) and permissions.may_read_history(channel)):
            return True
        rest = self._outlet.rest
        after = discord.utils.time_snowflake(datetime.fromtimestamp(home.tried_at - _CLOCK_SKEW_SECONDS, UTC))
        while True:
            await rest.traffic.take_turn(Bucket.messages(home.channel))
            messages = await rest.messages_after(home.channel, after)
            if any(mark in ids_on(message) for message in messages):
                return True
            if len(messages) < MESSAGES_AT_ONCE:
                return False
            after = max(int(message["id"]) for message in messages)


def _subject(home: Home) -> str:
    return f"server={home.guild} home={home.request}"


def _address(home: Home) -> Address:
    return Address("panel", 0, home.channel, home.panel, home.previous, shows=home.shows)
