"""Takes a round's people to their tables: a thread, a ping, and the game. Any step can be cut short and done again."""

from contextlib import suppress

import discord

from castillo_bot.delivery.service import Delivery
from castillo_bot.discord_api.failures import CallFailed, Failure
from castillo_bot.discord_api.payloads import payload_of
from castillo_bot.host.refusals import ChannelTaken, Refusal
from castillo_bot.host.table import Site
from castillo_bot.store import games

from . import matches, screens
from .calls import Calls, NotNow
from .register import Register
from .state import Match, Phase, Tournament


class Usher:
    def __init__(self, delivery: Delivery, register: Register, calls: Calls) -> None:
        self._client, self._rest, self._host = delivery.client, delivery.rest, delivery.host
        self._register, self._calls = register, calls

    async def seat(self, tournament: Tournament) -> Tournament:
        """As many tables as can be opened now. They go one by one, as the calls that each sets off are rate-limited."""
        with suppress(NotNow):
            for number in range(len(tournament.matches)):
                if tournament.phase is Phase.ROUND and not tournament.cut_short and tournament.matches[number].waiting:
                    if not tournament.matches[number].channel:
                        tournament = await self._find_place(tournament, number)
                    tournament = await self._open(tournament, number)
        return tournament

    async def _find_place(self, tournament: Tournament, number: int) -> Tournament:
        """Where no thread can be made, tables take turns in those that it has, and in its own channel."""
        name = screens.thread_name(tournament, number)
        try:
            place = self._thread_made_unheard(tournament, number, name) or await self._calls.make(
                f"tournament={tournament.id} a thread", None, lambda: self._rest.open_thread(tournament.channel, name)
            )
        except CallFailed as error:
            crowded = error.failure is Failure.TOO_MANY_THREADS
            tournament = await self._note(tournament, screens.CROWDED if crowded else screens.REFUSED)
            place = await self._free_place(tournament)
        except NotNow:
            if not tournament.obstacle:
                raise
            place = await self._free_place(tournament)
        return await self._register.change(tournament.id, lambda draft: _place(draft.matches[number], place))

    def _thread_made_unheard(self, tournament: Tournament, number: int, name: str) -> int | None:
        """By a call whose answer was lost, or just before a crash. The gateway tells of it all the same."""
        channel = self._client.get_channel(tournament.channel)
        for thread in channel.threads if isinstance(channel, discord.TextChannel) else ():
            if thread.name == name and thread.owner_id == thread.guild.me.id and thread.id > tournament.id:
                return None if tournament.matches[number].lost_place else thread.id
        return None

    async def _free_place(self, tournament: Tournament) -> int:
        used = [match.channel for matches in reversed(tournament.rounds) for match in matches]
        for place in dict.fromkeys([*used, tournament.channel]):
            if self._client.get_channel(place) and not await games.open_in_channel(self._host.database, place):
                return place
        raise NotNow

    async def _open(self, tournament: Tournament, number: int) -> Tournament:
        match, host = tournament.matches[number], self._host
        try:
            if await games.revision(host.database, match.game) is None:
                if not match.called:
                    tournament = await self._call_players(tournament, number)
                site = Site(tournament.guild, match.channel)
                await matches.open_table(host, tournament, match, site, await self._register.deck(tournament.id))
        except (ChannelTaken, CallFailed) as error:
            if isinstance(error, CallFailed) and error.failure is not Failure.CHANNEL_GONE:
                return await self._note(tournament, screens.REFUSED)
            return await self._register.change(tournament.id, lambda draft: _place(draft.matches[number], 0))
        except Refusal:
            return await self._note(tournament, screens.NO_ROOM)

        def note_open(draft: Tournament) -> None:
            # The table that opens last has as long as any.
            draft.matches[number].opened, draft.due = True, host.clock.now() + draft.round_seconds

        return await self._register.change(tournament.id, note_open)

    async def _call_players(self, tournament: Tournament, number: int) -> Tournament:
        match, payload = tournament.matches[number], payload_of(screens.call_to_table(tournament, number))
        await self._calls.make(
            f"game={match.game} the call to its table",
            match.channel,
            lambda: self._rest.post(match.channel, payload, f"c{match.game}"),
        )

        def note_called(draft: Tournament) -> None:
            draft.matches[number].called = True

        return await self._register.change(tournament.id, note_called)

    async def _note(self, tournament: Tournament, obstacle: str) -> Tournament:
        def edit(draft: Tournament) -> None:
            draft.obstacle = obstacle

        return tournament if tournament.obstacle == obstacle else await self._register.change(tournament.id, edit)


def _place(match: Match, channel: int) -> None:
    match.lost_place, match.channel, match.called = bool(match.channel), channel, False
