"""The delivery of games, as the cogs see it."""

from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager, ExitStack, contextmanager

import discord

from castillo_bot.discord_api.reply import Reply
from castillo_bot.host.clock import Timer
from castillo_bot.host.host import Host
from castillo_bot.host.session import Session
from castillo_bot.host.table import Table
from castillo_bot.refusals import Refusal
from castillo_bot.screens.presses import Press
from castillo_bot.screens.screen import Screen
from castillo_bot.store.database import StoreError
from castillo_bot.store.games import Stage

from .dialogs import Dialog
from .games import answers, board, column, talk
from .games.answers import Pressed
from .games.presenter import GamePresenter
from .threads import name_after_players
from .writing.announcement import announce
from .writing.outlet import Outlet
from .writing.wanted import InChannel

# How long a game's presenter is kept in memory once nothing happens in it.
_IDLE_SECONDS = 20 * 60
_IDLE_SECONDS_IF_IN_STORE = 30
# After a crash, games are redrawn this far apart.
_MEND_SPACING = 0.2


class Delivery:
    def __init__(self, client: discord.Client, host: Host, outlet: Outlet) -> None:
        self._client = client
        self._host = host
        self._outlet = outlet
        self._presenters: dict[int, GamePresenter] = {}
        self._pruning: Timer | None = None
        # The games about to be opened, each with the interaction whose answer will post its board.
        self._reserved: dict[int, tuple[Reply, ExitStack]] = {}
        self._to_mend: dict[int, None] = {}
        self._mending = False
        host.tables.listeners.append(self._on_write)
        host.tables.delivery_column = self._column

    def __len__(self) -> int:
        """The games that are in memory."""
        return len(self._presenters)

    # Answers

    def check_press(self, reply: Reply, press: Press, session: Session) -> None:
        """Raises a refusal unless the press is on one of this game's messages."""
        answers.key_of(self._of(session).game, reply, press)

    def answering(self, reply: Reply, press: Press, session: Session) -> AbstractAsyncContextManager[Pressed]:
        return answers.answering(self._of(session), reply, press)

    @contextmanager
    def board_reserved(self, game: int, reply: Reply) -> Iterator[None]:
        """Around opening a game: its board is left for this interaction's answer, and posted afterwards if need be."""
        try:
            with ExitStack() as stack:
                self._reserved[game] = (reply, stack)
                yield
        finally:
            del self._reserved[game]
            if presenter := self._presenters.get(game):
                presenter.refresh()

    async def show_board(self, reply: Reply, session: Session) -> None:
        """Afterwards, `reply.made_private` says if Discord hid it from everyone else. It is then not the board."""
        await answers.show_board(self._of(session), reply)

    async def show_hand(self, reply: Reply, session: Session, seat: int) -> bool:
        return await answers.show_hand(self._of(session), reply, seat)

    def dialog(self, reply: Reply, *, in_place: bool) -> Dialog:
        return Dialog(reply, self._outlet.pictures, in_place=in_place)

    def note_answered(self, reply: Reply) -> None:
        """After any interaction, whether or not it was about a game."""
        if not reply.private_messages:
            return
        for presenter in [each for each in self._presenters.values() if each.game.place.channel == reply.channel]:
            game = presenter.game
            if not game.place.board_is_private or reply.user in game.table.users:
                talk.note_private_answer(game, reply)
                presenter.refresh()

    def link_to(self, session: Session) -> str:
        return self._of(session).game.link

    def announce(self, subject: str, kind: str, channel: int, screen: Screen) -> None:
        """Posts a message that belongs to no game, once."""
        self._host.tasks.spawn(announce(self._outlet, subject, kind, InChannel(channel), screen))

    # What may have changed in a channel

    def note_permissions(self, reply: Reply, session: Session) -> None:
        """Every interaction says what the bot may do in its channel."""
        game = self._of(session).game
        if game.table.open and game.place.by_channel and reply.channel == game.place.channel:
            board.note_permissions(game, reply.missing_permissions)

    def check_board(self, session: Session) -> None:
        """Draws it again now, in case it has gone or may be drawn once more."""
        _check_board(self._of(session))

    def check_server(self, server: int) -> None:
        """Its permissions have changed, so a hindered game need not wait for its next try."""
        for presenter in list(self._presenters.values()):
            game = presenter.game
            if game.place.server == server and game.board.message.address.obstacles:
                if (missing := board.missing_permissions(game)) is not None:
                    board.note_permissions(game, missing)
                _check_board(presenter)

    # Games that nobody has finished drawing

    def mend(self, games: list[int]) -> None:
        self._to_mend |= dict.fromkeys(games)
        if self._to_mend and not self._mending:
            self._mending = True
            self._host.tasks.spawn(self._mend_all())

    async def _mend_all(self) -> None:
        try:
            while self._to_mend:
                game = next(iter(self._to_mend))
                del self._to_mend[game]
                if await self._mend(game):
                    await self._host.clock.sleep(_MEND_SPACING)
        finally:
            self._mending = False

    async def _mend(self, game: int) -> bool:
        """False if it is being seen to already, or cannot be read."""
        if (known := self._presenters.get(game)) and known.busy:
            return False
        try:
            presenter = self._of(await self._host.tables.current(game))
        except (Refusal, StoreError):
            return False
        if not (presenter.game.session.drawn or presenter.busy):
            for writer in presenter.game.writers.values():
                writer.message.in_doubt = True
        presenter.refresh()
        return True

    # The presenters in memory

    def _of(self, session: Session) -> GamePresenter:
        presenter = self._presenters.get(session.table.id) or self._new_presenter(session)
        presenter.catch_up(session)
        presenter.used_at = self._host.clock.now()
        return presenter

    def _new_presenter(self, session: Session) -> GamePresenter:
        game = session.table.id
        presenter = GamePresenter(self._client, self._host, self._outlet, session, self._presenters)
        if game in self._reserved:
            reply, stack = self._reserved[game]
            stack.enter_context(presenter.game.board.expecting(reply))
        if session.stage is not Stage.ENDED:
            self._presenters[game] = presenter
            self._prune_later()
        return presenter

    def _column(self, session: Session, table: Table) -> str:
        if presenter := self._presenters.get(table.id):
            return presenter.to_store(session, table)
        if not session.delivery:
            return ""
        return column.dump(column.parse(table.id, session.delivery).values(), table)

    def _on_write(self, before: Session | None, after: Session) -> None:
        presenter = self._of(before or after)
        presenter.note_stored(after)
        place = presenter.game.place
        if place.own_thread and before and after.table.started and not before.table.started:
            self._host.tasks.spawn(name_after_players(self._outlet.rest, place.channel, after.table))

    def _prune_later(self) -> None:
        if self._pruning is None:
            clock = self._host.clock
            self._pruning = clock.call_at(clock.now() + _IDLE_SECONDS_IF_IN_STORE, self._prune)

    def _prune(self) -> None:
        self._pruning = None
        now = self._host.clock.now()
        for presenter in list(self._presenters.values()):
            kept_for = _IDLE_SECONDS_IF_IN_STORE if presenter.game.table.waits_in_store else _IDLE_SECONDS
            if now - presenter.used_at > kept_for and not presenter.busy:
                presenter.leave_roster()
        if self._presenters:
            self._prune_later()


def _check_board(presenter: GamePresenter) -> None:
    writer = presenter.game.board
    writer.message.in_doubt = True
    writer.retry_now()
    presenter.refresh()
