"""Drawing a game's messages with the answers to people's interactions."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from castillo_bot.delivery.keys import BOARD, Kind
from castillo_bot.delivery.writing.address import Key
from castillo_bot.delivery.writing.writer import Writer
from castillo_bot.discord_api.payloads import controls_of
from castillo_bot.discord_api.reply import Reply
from castillo_bot.host.session import Session
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import tabletop
from castillo_bot.screens.framing import Hint, Refused
from castillo_bot.screens.presses import Press

from . import board, hands, talk
from .messages import GameMessages
from .presenter import GamePresenter
from .roles import ROLES


class Pressed:
    """The message that a press is on, while the press is being judged. Its answer will show what is set here."""

    def __init__(self, presenter: GamePresenter, key: Key, reply: Reply) -> None:
        self._presenter = presenter
        self._game = presenter.game
        self._key = key
        self._reply = reply

    @property
    def session(self) -> Session:
        """The newest that is known."""
        return self._game.session

    def turn_to(self, page: Press | None) -> None:
        self._game.writer(self._key).message.note(page=page)
        self.clear_remark()

    def note_move(self) -> None:
        """Its player is making a move here."""
        if self._key[0] != Kind.DM:
            hands.note_play_in_channel(self._game, self._game.table.seat_of(self._reply.user), moving=True)

    def clear_remark(self) -> None:
        self._game.remarks.pop(self._key, None)

    def show_hint(self, session: Session, hint: Hint) -> None:
        """`session` is the one that the hint was worked out for."""
        self._presenter.catch_up(session)
        if self.session.steps != session.steps:
            raise Refusal(Reason.TOO_LATE)
        self._game.remarks[self._key] = hint


def key_of(game: GameMessages, reply: Reply, press: Press) -> Key:
    """Where a hand may be drawn is decided by the message itself, which cannot be forged, and not by the id."""
    if not any(control.startswith(press.prefix) for control in reply.controls):
        known = (writer.message.id for writer in game.writers.values())
        if reply.message is None or reply.message.id not in known:
            raise Refusal(Reason.BAD_BUTTON if game.table.open else Reason.OVER)
    key = game.place.pressed(reply, press.surface, game.table.seat_of(reply.user))
    if key is None:
        raise Refusal(Reason.BAD_BUTTON)
    return key


@asynccontextmanager
async def answering(presenter: GamePresenter, reply: Reply, press: Press) -> AsyncIterator[Pressed]:
    """Around what a press does. Its answer then redraws its message, with any refusal as a line of it."""
    game = presenter.game
    key = key_of(game, reply, press)
    writer = game.writer(key)
    _note_pressed(game, writer, reply)
    begins_turn = key != BOARD and game.between_turns and not hands.stands_in(game, writer.message)
    try:
        with writer.expecting(reply):
            try:
                yield Pressed(presenter, key, reply)
            except Refusal as refusal:
                presenter.catch_up(await game.host.tables.get(game.id))
                if not _remark_on(game, key, reply.user, refusal):
                    presenter.present()
                    if _offers_other_controls(writer, reply):
                        await _redraw(presenter, writer, reply)
                    raise
            talk.note_press(game, reply)
            if begins_turn and game.board.message.address.buried and not game.table.race:
                game.unflipped = (game.session.steps, game.board.message.id)
            await _redraw(presenter, writer, reply)
        talk.note_answered(game, reply)
    finally:
        presenter.refresh()


async def show_board(presenter: GamePresenter, reply: Reply) -> None:
    """Posts it anew, as the answer."""
    presenter.present()
    await presenter.game.board.answer(reply, anew=True)
    talk.note_answered(presenter.game, reply)


async def show_hand(presenter: GamePresenter, reply: Reply, seat: int) -> bool:
    """With the board above it, if that is buried and may move. False if it cannot be shown where they have asked."""
    game = presenter.game
    if (key := game.place.hand_for(reply, seat)) is None:
        return False
    writer = game.writer(key)
    try:
        with writer.expecting(reply):
            writer.message.note(page=None, unused=False, instead_of=0)
            game.remarks.pop(key, None)
            if key[0] != Kind.DM:
                hands.note_play_in_channel(game, seat, moving=False)
            if key != BOARD and reply.channel == game.place.channel:
                await _bring_board(presenter, writer, reply, seat)
            presenter.present()
            if writer.wanted.screen or writer.wanted.fault:
                await writer.answer(reply, anew=True)
            elif reply.answer is None and not reply.message:
                raise Refusal(Reason.NO_HANDS)
        if key[0] == Kind.DM and reply.accepted:
            hands.note_reached(writer.message)
        talk.note_answered(game, reply)
    finally:
        presenter.refresh()
    return True


async def _bring_board(presenter: GamePresenter, hand: Writer, reply: Reply, seat: int) -> None:
    game = presenter.game
    out_of_sight = await talk.is_out_of_sight(game, reply, seat)
    before = game.board.message.id
    if board.needs_renewal(game) or (game.board.message.address.buried and not game.holds_still):
        await show_board(presenter, reply)
        await reply.retract(None)
    if out_of_sight and before and game.board.message.id == before:
        hand.message.note(instead_of=before)


def _note_pressed(game: GameMessages, writer: Writer, reply: Reply) -> None:
    """A press shows that its message is there, even if a crash hid that it was posted."""
    message = writer.message
    if reply.message:
        message.adopt(reply.message.id, reply.channel, private=ROLES[writer.key[0]].is_private(game))
    if message.address.unused:
        message.note(unused=False)


def _remark_on(game: GameMessages, key: Key, user: int, refusal: Refusal) -> bool:
    """A player is told in a line of the message, as a new one would push the game up a phone's screen."""
    table = game.table
    seat = table.seat_of(user)
    if seat is None or refusal.reason is Reason.BAD_BUTTON:
        return False
    if not (table.started and table.open and table.seats[seat].present):
        return False
    game.remarks[key] = Refused(seat, refusal.reason, tuple(refusal.details.items()))
    return True


def _offers_other_controls(writer: Writer, reply: Reply) -> bool:
    wanted = writer.wanted
    if writer.writing or wanted.digest.screen == writer.message.address.shows:
        return False
    controls = controls_of(wanted.screen) if wanted.screen else {}
    return {control for control, enabled in controls.items() if enabled} != set(reply.controls)


async def _redraw(presenter: GamePresenter, writer: Writer, reply: Reply) -> None:
    presenter.present()
    await writer.answer(reply)
    if writer.wanted.screen and reply.message and reply.message.id != writer.message.id:
        is_board = writer.key == BOARD
        await reply.replace(tabletop.old_board(presenter.game.table) if is_board else tabletop.moved_hand(reply.t))
