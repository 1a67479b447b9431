"""`/castillo repeticion`: the record of a game that is over, and a viewer for it."""

from discord import Interaction, app_commands

from castillo_bot.daily.limits import is_secret
from castillo_bot.delivery.places.registry import place_of
from castillo_bot.discord_api.reply import Reply
from castillo_bot.engine.history import History
from castillo_bot.engine.records import write_record
from castillo_bot.host.session import Session
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens.presses import Press
from castillo_bot.screens.replays import record_name, viewer
from castillo_bot.screens.scene import Look, Scene
from castillo_bot.screens.screen import File, Screen
from castillo_bot.store import players
from castillo_bot.tournaments.matches import home_channel, tournament_of

from .feature import Feature, reply_to, text
from .verbs import IN_GAME, verb


class Replays(Feature):
    @app_commands.command(description=text("command-repeticion.about"))
    async def repeticion(self, interaction: Interaction) -> None:
        reply = reply_to(interaction)
        recent = await self.recent_games(reply)
        if not recent:
            raise Refusal(Reason.NO_RECORD_YET if await self.host.open_at(reply.channel) else Reason.NO_RECORD)
        # A tournament's tables end at about the same time, and its player most likely means their own.
        theirs = [each for each in recent if reply.user in each.users and tournament_of(each)]
        latest = theirs[0] if theirs and tournament_of(theirs[0]) == tournament_of(recent[0]) else recent[0]
        await reply.privately(await self._screen(reply, latest.id))

    @verb("replay", *IN_GAME)
    async def of_board(self, reply: Reply, press: Press) -> None:
        await reply.privately(await self._screen(reply, press.game))

    @verb("games")
    async def choose(self, reply: Reply, press: Press) -> None:
        await reply.replace(await self._screen(reply, press.number()))

    @verb("step")
    async def step(self, reply: Reply, press: Press) -> None:
        await reply.replace(await self._screen(reply, press.game, press.number()), keep_files=True)

    async def _screen(self, reply: Reply, game: int, step: int | None = None) -> Screen:
        """It opens at the deal, with the record attached."""
        session = await self._over_in(reply, game)
        in_words = (await players.preferences(self.host.database, reply.user)).words
        scene, steps = Scene(session.table, reply.t, Look.WORDS if in_words else Look.EMOJI), session.moves_made
        shown = min(step or 0, steps)
        recent = await self.recent_games(reply)
        then = History.of(session.game).after(shown)
        last = then.moves[-1] if shown else None
        screen = viewer(scene, then.view(None), shown, steps, recent, last, played=reply.user in session.table.users)
        if step is not None:
            return screen
        record = write_record(session.game, [scene.name(seat) for seat in range(session.game.seats)], session.notes)
        return screen._replace(files=(File(record_name(session.table), record),))

    async def _over_in(self, reply: Reply, game: int) -> Session:
        """A game is shown only where it was played, which may be a private channel, and in its tournament's."""
        try:
            session = await self.host.tables.current(game)
        except Refusal:
            raise Refusal(Reason.NO_RECORD) from None
        table = session.table
        in_its_tournaments_channel = tournament_of(table) and home_channel(table) == reply.channel
        if not (table.started and (in_its_tournaments_channel or place_of(session).is_seen_by(reply, table))):
            raise Refusal(Reason.NO_RECORD)
        if await is_secret(self.host.database, table, self.host.clock.wall()):
            raise Refusal(Reason.NO_RECORD_YET if table.open else Reason.NOT_TILL_TOMORROW)
        return session
