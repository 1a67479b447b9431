"""The board: the message that everyone at the table sees. Its obstacles are its channel's."""

from contextlib import suppress

from castillo_bot.delivery.keys import Kind
from castillo_bot.delivery.writing.address import TOKEN_SECONDS, Token
from castillo_bot.delivery.writing.listener import Way
from castillo_bot.delivery.writing.message import Message
from castillo_bot.delivery.writing.wanted import InChannel, Wanted
from castillo_bot.discord_api import permissions
from castillo_bot.discord_api.failures import CallFailed, Failure
from castillo_bot.discord_api.payloads import payload_of
from castillo_bot.host.table import Status
from castillo_bot.screens import obstacles
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.screen import Screen

from .messages import GameMessages
from .role import Role

# Long enough for the computers to play their turns.
_RENEWAL_SECONDS = 120


class Board(Role):
    def draw(self, game: GameMessages, seat: int, framing: Framing) -> Screen | None:
        return game.place.board(game.session, framing)

    def wanted(self, game: GameMessages, message: Message, drawn: Wanted) -> Wanted:
        return drawn._replace(
            destination=InChannel(game.place.channel) if game.place.by_channel else None,
            news=int(message.was_never_posted),
            probe=_is_hindered(message),
            # Nobody is there to want it, and a post would wake an archived thread.
            stays_put=game.table.status in (Status.PAUSED, Status.EXPIRED),
        )

    def is_private(self, game: GameMessages) -> bool:
        return game.place.board_is_private

    def cleared_as(self, *, stuck: bool) -> Kind | None:
        return Kind.LEFTOVER if stuck else Kind.OLD_BOARD

    def written(self, game: GameMessages, message: Message, *, by_channel: bool) -> None:
        if _is_hindered(message) and (by_channel or not game.place.by_channel):
            # That proves nothing about uploads, nor about a permission that the gateway says is still missing.
            still = {*obstacles.ONLY_PICTURES, *(missing_permissions(game) or ())}
            message.note(obstacles=tuple(each for each in message.address.obstacles if each in still))

    def refused(self, game: GameMessages, message: Message, failure: Failure, way: Way) -> None:
        super().refused(game, message, failure, way)
        was_its_last_way = way is None or (isinstance(way, Token) and not game.place.by_channel)
        if failure is Failure.REFUSED and was_its_last_way:
            _note_unknown_refusal(game)
        if way is not None:
            return
        missing = missing_permissions(game)
        if failure is Failure.CHANNEL_GONE:
            game.host.tasks.spawn(game.host.close_unreachable(game.id))
        elif failure is Failure.HIDDEN:
            may_view = "view_channel" not in (*(missing or ()), *message.address.obstacles)
            hidden_thread = message.address.in_thread and may_view
            game.note_obstacles(message, obstacles.PRIVATE_THREAD if hidden_thread else "view_channel")
        elif failure is Failure.FORBIDDEN and missing:
            game.note_obstacles(message, *missing)
        elif failure is Failure.FORBIDDEN and not _is_hindered(message):
            game.note_obstacles(message, obstacles.REFUSED)


def is_stranded(game: GameMessages) -> bool:
    """Out of date, with no way to draw it until someone presses something."""
    message = game.board.message
    if game.place.by_channel:
        return False
    return not message.id or (not message.live_tokens() and game.board.differs())


def needs_renewal(game: GameMessages) -> bool:
    """It depends on a token that is running out, and no press on it is bringing another."""
    board = game.board
    if game.place.by_channel or board.has_an_answer_coming:
        return False
    oldest = game.host.clock.now() - TOKEN_SECONDS + _RENEWAL_SECONDS
    running_out = all(token.at < oldest for token in board.message.address.tokens)
    return running_out and (game.table.open or board.differs() or not board.message.id)


def missing_permissions(game: GameMessages) -> tuple[str, ...] | None:
    """By what the gateway has said; None if nothing."""
    return permissions.missing_in_channel(game.client, game.place.channel)


def note_permissions(game: GameMessages, missing: tuple[str, ...]) -> None:
    message = game.board.message
    before = message.address.obstacles
    now = (*missing, *(each for each in before if each in obstacles.CAUSES))
    if now != before:
        message.note(obstacles=now)
        game.board.retry_now()


def _is_hindered(message: Message) -> bool:
    return not obstacles.ONLY_PICTURES.issuperset(message.address.obstacles)


def _note_unknown_refusal(game: GameMessages) -> None:
    """The board will say so once it can be drawn. Until then, whoever played last is told."""
    message = game.board.message
    if obstacles.REFUSED in message.address.obstacles:
        return
    game.note_obstacles(message, obstacles.REFUSED)
    if (token := game.newest_token()) and game.table.open:
        text = obstacles.explain(texts(game.table.language), (obstacles.REFUSED,))
        game.host.tasks.spawn(_follow_up(game, token, Screen(text)))


async def _follow_up(game: GameMessages, token: Token, screen: Screen) -> None:
    with suppress(CallFailed):
        await game.outlet.rest.follow_up(token.value, payload_of(screen).private())
