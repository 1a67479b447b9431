"""Runs each evening. Every visit starts from the store and does what is missing, so a crash loses nothing."""

import logging
import secrets
from contextlib import suppress
from datetime import UTC, datetime

import discord

from castillo_bot.delivery.service import Delivery
from castillo_bot.discord_api.failures import CallFailed, Failure
from castillo_bot.host import presence
from castillo_bot.host.refusals import Reason, Refusal
from castillo_bot.host.table import Status
from castillo_bot.store import tournaments
from castillo_bot.store.database import StoreError

from . import matches
from .calls import Calls, NotNow
from .notice import Notice
from .register import Register
from .scorer import Scorer
from .state import Match, Phase, Presence, Scores, Tournament
from .usher import Usher

log = logging.getLogger(__name__)
_PERIOD_SECONDS = 1
# For a last message that Discord keeps refusing.
_PATIENCE_SECONDS = 3600


class Director:
    """Only the process that has a server's shard directs its tournaments."""

    def __init__(self, delivery: Delivery) -> None:
        self._host, self._clock, self._traffic = delivery.host, delivery.host.clock, delivery.rest.traffic
        self._client = delivery.client
        self.register = Register(self._host.database, self._clock)
        self._host.tables.bookkeepers.append(Scorer(self.register, self._clock))
        calls = Calls(self._traffic, self._clock)
        self.notice, self._usher = Notice(delivery, self.register, calls), Usher(delivery, self.register, calls)
        # The tournaments being visited now, and whether each was asked for again meanwhile.
        self._visiting: dict[int, bool] = {}

    async def run(self) -> None:
        while True:
            with suppress(StoreError):
                for number, guild in await tournaments.waiting(self._host.database, self._clock.now()):
                    if number not in self._visiting:
                        self.visit(number, guild)
            await self._clock.sleep(_PERIOD_SECONDS)

    def visit(self, number: int, guild: int) -> None:
        """Soon, and after any visit that is under way."""
        if number in self._visiting:
            self._visiting[number] = True
        elif self._host.uptime.is_up(guild):
            self._visiting[number] = True
            self._host.tasks.spawn(self._keep_visiting(number))

    async def _keep_visiting(self, number: int) -> None:
        try:
            while self._visiting[number]:
                self._visiting[number] = False
                await self._visit(number)
        except Refusal:
            pass
        except StoreError as error:
            log.warning("tournament=%d waits for the database: %s", number, error)
        except Exception:
            log.exception("tournament=%d could not go on", number)
            await self._clock.sleep(30 * _PERIOD_SECONDS)
        finally:
            del self._visiting[number]

    async def _visit(self, number: int) -> None:
        tournament = await self.register.get(number)
        if tournament.phase is Phase.ROUND and self._traffic.ailment():
            # The uptime gives back an outage of the gateway or of the store, but not one of calls alone.
            tournament = await self.register.change(number, _postpone)
        tournament = await self._collect_results(tournament)
        while tournament.is_ready(self._clock.now()):
            tournament = await self.register.change(number, self._advance)
        tournament = await self._collect_results(tournament)
        tournament = await self._usher.seat(tournament)
        if await self._show(tournament) and tournament.phase is not Phase.ROUND:
            await tournaments.settle(self._host.database, number, tournament.revision)

    async def _collect_results(self, tournament: Tournament) -> Tournament:
        """Time runs out first for the tables in play, so that any which waited for their place then get their game."""
        ended = tournament.cut_short or not tournament.open
        overdue = self._clock.now() >= tournament.due and self._host.uptime.is_up(tournament.guild)
        in_play, results = any(match.playing for match in tournament.matches), {}
        for number, match in enumerate(tournament.matches):
            if match.scores is None:
                time_is_up = ended or (overdue and (match.opened or not in_play))
                if scores := await self._look_in(tournament, match, time_is_up=time_is_up):
                    results[number] = scores

        def record(draft: Tournament) -> None:
            for number, scores in results.items():
                draft.record(draft.matches[number], scores)
            if overdue and any(match.waiting for match in draft.matches):
                draft.due = self._clock.now() + draft.round_seconds

        return await self.register.change(tournament.id, record) if results else tournament

    async def _look_in(self, tournament: Tournament, match: Match, *, time_is_up: bool) -> Scores | None:
        """Its scores, if it is over. A game that was never opened, or is lost, is a tie."""
        try:
            session = await self._host.tables.current(match.game)
        except Refusal as refusal:
            if match.opened or refusal.reason is Reason.DAMAGED or time_is_up:
                return (0,) * len(match.seats)
            return matches.walkover(tournament, match, self._host.dealer.rng)
        for seat, entrant in zip(session.table.seats, matches.entrants_at(session.table), strict=True):
            if seat.user and seat.present and tournament.entrants[entrant].presence is Presence.REMOVED:
                with suppress(Refusal):
                    session = await self._host.leave(match.game, seat.user)
        if session.table.open and time_is_up:
            session = await self._host.change(match.game, lambda draft, _: presence.close(draft.table, Status.STOPPED))
        return None if session.table.open else matches.scores_of(session, match)

    def _advance(self, draft: Tournament) -> None:
        draft.advance(self._clock.now(), self._host.dealer.rng, self._new_game_id)

    def _new_game_id(self) -> int:
        """Shaped like any other game's, which is that of an interaction, and so in order of time."""
        return discord.utils.time_snowflake(datetime.fromtimestamp(self._clock.wall(), UTC)) | secrets.randbits(22)

    async def _show(self, tournament: Tournament) -> bool:
        """False if it is to be tried again."""
        try:
            await self.notice.draw(tournament)
        except NotNow:
            return False
        except CallFailed as error:
            expelled = self._client.is_ready() and not self._client.get_guild(tournament.guild)
            gone = expelled or error.failure is Failure.CHANNEL_GONE
            if gone and tournament.open:
                await self.register.change(tournament.id, lambda draft: draft.cancel(self._clock.now()))
            return not tournament.open and (gone or self._clock.now() > tournament.due + _PATIENCE_SECONDS)
        return True


def _postpone(draft: Tournament) -> None:
    draft.due += _PERIOD_SECONDS
