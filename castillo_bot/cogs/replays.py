"""`/castillo repeticion`: the record of a game that is over, and a viewer for it."""

from castillo_bot.engine.game import Game
from castillo_bot.engine.records import write_record
from castillo_bot.engine.shuffles import RecordedShuffler
from castillo_bot.host.host import Host
from castillo_bot.host.refusals import No, Refusal
from castillo_bot.host.session import Session
from castillo_bot.screens.presses import Press
from castillo_bot.screens.replays import record_name, viewer
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import File, Screen

from .payloads import payload_of
from .reply import Reply

RECENT_GAMES = 15


class Replays:
    def __init__(self, host: Host) -> None:
        self._host = host

    async def latest(self, reply: Reply) -> None:
        recent = await self._host.recent(reply.channel, 1)
        if not recent:
            raise Refusal(No.NO_RECORD_YET if await self._host.in_channel(reply.channel) else No.NO_RECORD)
        await reply.privately(await self._screen(reply, recent[0].id))

    async def of_board(self, reply: Reply, press: Press) -> None:
        await reply.privately(await self._screen(reply, press.game))

    async def choose(self, reply: Reply, press: Press) -> None:
        await reply.replace(await self._screen(reply, press.number()))

    async def step(self, reply: Reply, press: Press) -> None:
        await reply.update(payload_of(await self._screen(reply, press.game, press.number()), keep_attachments=True))

    async def _screen(self, reply: Reply, game: int, step: int | None = None) -> Screen:
        """It opens at the deal, with the record attached."""
        session = await self._over_in(reply.channel, game)
        scene, steps = Scene(session.table, reply.t), session.moves_made
        shown = min(step or 0, steps)
        recent = await self._host.recent(reply.channel, RECENT_GAMES)
        screen = viewer(scene, _after(session.game, shown).view(None), shown, steps, recent)
        if step is not None:
            return screen
        record = write_record(session.game, [scene.name(seat) for seat in range(session.game.seats)])
        return screen._replace(files=(File(record_name(session.table), record),))

    async def _over_in(self, channel: int, game: int) -> Session:
        """A game is shown only in the channel where it was played, which may be a private one."""
        try:
            session = await self._host.tables.current(game)
        except Refusal:
            raise Refusal(No.NO_RECORD) from None
        if session.table.channel != channel or not session.table.started:
            raise Refusal(No.NO_RECORD)
        if session.table.open:
            raise Refusal(No.NO_RECORD_YET)
        return session


def _after(game: Game, moves: int) -> Game:
    again = type(game)(game.deck, game.options, game.seats, RecordedShuffler(game.shuffles))
    for move in game.moves[:moves]:
        again.play(move)
    return again
