"""Takes a round's people to their tables: a thread, a ping, and the game. Any step can be cut short and done again."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from castillo_bot.delivery.places.channel import ChannelPlace
from castillo_bot.delivery.writing.announcement import announce
from castillo_bot.delivery.writing.outlet import Outlet
from castillo_bot.delivery.writing.wanted import InChannel
from castillo_bot.discord_api.failures import CallFailed, Failure
from castillo_bot.discord_api.retries import AFTER_FAILURE, BackOff, log_failure, pace_after
from castillo_bot.discord_api.traffic import Bucket
from castillo_bot.host.host import Host
from castillo_bot.refusals import Reason, Refusal, SpotTaken
from castillo_bot.screens.tournament import notice
from castillo_bot.store import games
from castillo_bot.store.database import StoreError
from castillo_bot.tournaments import matches
from castillo_bot.tournaments.parts import Match, Obstacle
from castillo_bot.tournaments.register import Register
from castillo_bot.tournaments.state import Tournament

log = logging.getLogger(__name__)
# A table waits this long for a thread, before it plays somewhere else.
_THREAD_PATIENCE = 10
# By then the gateway has told of a thread whose making seemed to fail.
_GATEWAY_SECONDS = 1
# Ten seconds: a game's id goes by our clock, and a thread's by Discord's.
_CLOCK_SKEW_IN_IDS = 10_000 << 22
# The key of the work that finds places. Any other's is its match's game.
_FINDING_PLACES = 0


class Usher:
    """One tournament's. Places are found one at a time, and then each table opens at its own pace."""

    def __init__(self, client: discord.Client, host: Host, outlet: Outlet, register: Register, number: int) -> None:
        self._client = client
        self._host = host
        self._outlet = outlet
        self._register = register
        self._number = number
        # The work under way, each with what cuts its waits short.
        self._working: dict[int, asyncio.Event] = {}
        self._threads = BackOff()
        self._calls: defaultdict[int, BackOff] = defaultdict(BackOff)

    def seat(self, tournament: Tournament) -> None:
        for changed in self._working.values():
            changed.set()
        for match in tournament.to_be_seated():
            if match.channel:
                self._start(match.game, partial(self._open, match.game))
            else:
                self._start(_FINDING_PLACES, self._find_places)

    def retry_now(self) -> None:
        self._threads = BackOff()
        self._calls.clear()
        for changed in self._working.values():
            changed.set()

    def _start(self, key: int, work: Callable[[], Awaitable[bool]]) -> None:
        if key not in self._working:
            self._working[key] = asyncio.Event()
            self._host.tasks.spawn(self._until_done(key, work))

    async def _until_done(self, key: int, work: Callable[[], Awaitable[bool]]) -> None:
        back_off = BackOff()
        try:
            while True:
                self._working[key] = changed = asyncio.Event()
                try:
                    if await work() and not changed.is_set():
                        return
                except Refusal:
                    return
                except StoreError as error:
                    log.warning("tournament=%d a table waits for the database: %s", self._number, error)
                await self._host.clock.sleep(back_off.fail(AFTER_FAILURE, 0), unless=changed)
                if changed.is_set():
                    back_off = BackOff()
        finally:
            del self._working[key]

    # A place for each table

    async def _find_places(self) -> bool:
        """False if a table is left without one for now."""
        while True:
            tournament = await self._register.get(self._number)
            match = next((each for each in tournament.to_be_seated() if not each.channel), None)
            if match is None:
                return True
            if not (channel := await self._place_for(tournament, match)):
                return False
            await self._move(match, channel)

    async def _place_for(self, tournament: Tournament, match: Match) -> int | None:
        """Where no thread can be made, tables take turns in those that it has, and in its own channel."""
        name = notice.thread_name(tournament, tournament.matches.index(match))
        if not match.lost_place and (thread := self._thread_made_unheard(tournament, match, name)):
            self._threads = BackOff()
            return thread
        if self._threads.free_at <= self._host.clock.now():
            try:
                return await self._new_thread(tournament, name)
            except CallFailed as error:
                log_failure(f"tournament={tournament.id} a thread", error)
                wait = max(error.retry_after, _GATEWAY_SECONDS)
                self._threads.fail(pace_after(error.failure), self._host.clock.now(), at_least=wait)
                if obstacle := _obstacle_of(error):
                    tournament = await self._note(tournament, obstacle)
        return await self._free_place(tournament) if tournament.obstacle else None

    async def _new_thread(self, tournament: Tournament, name: str) -> int:
        rest = self._outlet.rest
        bucket = Bucket.threads(tournament.channel)
        if rest.traffic.spent_for(bucket) <= _THREAD_PATIENCE:
            await rest.traffic.take_turn(bucket)
        try:
            thread = await asyncio.wait_for(rest.open_thread(tournament.channel, name), _THREAD_PATIENCE)
        except TimeoutError:
            raise CallFailed(0, cause="no answer") from None
        self._threads = BackOff()
        return thread

    def _thread_made_unheard(self, tournament: Tournament, match: Match, name: str) -> int | None:
        """By a call whose answer was lost, or just before a crash. The gateway tells of it all the same."""
        channel = self._client.get_channel(tournament.channel)
        # Another tournament may have left one of the same name, while this one was set for later.
        oldest = max(tournament.id, match.game - _CLOCK_SKEW_IN_IDS)
        for thread in channel.threads if isinstance(channel, discord.TextChannel) else ():
            if thread.name == name and thread.owner_id == thread.guild.me.id and thread.id > oldest:
                return thread.id
        return None

    async def _free_place(self, tournament: Tournament) -> int | None:
        used = [match.channel for played in reversed(tournament.rounds) for match in played]
        promised = {match.channel for match in tournament.matches if match.scores is None}
        for channel in dict.fromkeys([*used, tournament.channel]):
            exists = channel not in promised and self._client.get_channel(channel)
            if exists and not await games.open_at(self._host.database, channel):
                return channel
        return None

    # The table itself

    async def _open(self, game: int) -> bool:
        """False if it is to be tried again."""
        tournament = await self._register.get(self._number)
        match = tournament.match_of(game)
        if match is None or match not in tournament.to_be_seated() or not match.channel:
            return True
        if await games.revision(self._host.database, game) is not None:
            # A database from an earlier release may have the game without the note of it.
            await self._change(match, lambda draft, own: draft.note_open(own, self._host.clock.now()))
            return True
        if not match.called:
            await self._call_players(tournament, match)
            return False
        site = ChannelPlace(match.channel, tournament.guild).site(game)
        try:
            await matches.open_table(self._host, tournament, match, site, await self._register.deck(tournament.id))
        except SpotTaken:
            await self._move(match, 0)
        except Refusal as refusal:
            if refusal.reason is not Reason.TOO_LATE:
                await self._note(tournament, Obstacle.NO_ROOM)
                return False
        return True

    async def _call_players(self, tournament: Tournament, match: Match) -> None:
        back_off = self._calls[match.game]
        if back_off.free_at > self._host.clock.now():
            return
        screen = notice.call_to_table(tournament, tournament.matches.index(match))
        failure = await announce(self._outlet, f"game={match.game}", "call", InChannel(match.channel), screen)
        if failure is None:
            await self._change(match, lambda _, own: own.note_called())
        elif failure is Failure.CHANNEL_GONE:
            await self._move(match, 0)
        elif failure is not Failure.PASSING:
            back_off.fail(pace_after(failure), self._host.clock.now())
            await self._note(tournament, Obstacle.REFUSED)

    async def _move(self, match: Match, channel: int) -> None:
        await self._change(match, lambda _, own: own.move_to(channel))

    async def _change(self, match: Match, edit: Callable[[Tournament, Match], None]) -> None:
        def edit_its_match(draft: Tournament) -> None:
            if (own := draft.match_of(match.game)) and own.waiting:
                edit(draft, own)

        await self._register.change(self._number, edit_its_match)

    async def _note(self, tournament: Tournament, obstacle: Obstacle) -> Tournament:
        def edit(draft: Tournament) -> None:
            draft.obstacle = obstacle

        return tournament if tournament.obstacle == obstacle else await self._register.change(tournament.id, edit)


def _obstacle_of(error: CallFailed) -> Obstacle | None:
    """None if the thread is worth waiting for."""
    if error.failure is Failure.TOO_MANY_THREADS:
        return Obstacle.CROWDED
    if error.failure is not Failure.PASSING:
        return Obstacle.REFUSED
    return Obstacle.LIMITED if error.retry_after > _THREAD_PATIENCE else None
