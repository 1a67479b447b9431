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

from . import calls
from .messages import GameMessages
from .role import VOICE_MARGIN, Role


class Board(Role):
    def draw(self, game: GameMessages, seat: int, framing: Framing) -> Screen | None:
        return game.place.board(game.session, framing)

    def framing(self, game: GameMessages, message: Message) -> Framing:
        return super().framing(game, message)._replace(called=tuple(calls.in_channel(game)))

    def wanted(self, game: GameMessages, message: Message, drawn: Wanted) -> Wanted:
        drawn = drawn._replace(
            destination=InChannel(game.place.channel),
            probe=game.is_hindered,
            # Nobody is there to want it, and a post would wake an archived thread.
            stays_put=game.table.status in (Status.PAUSED, Status.EXPIRED),
        )
        if message.was_never_posted:
            return drawn._replace(news=1)
        if game.is_pressed and message.id:
            # The press goes first, and brings the best token.
            return drawn
        owed = calls.owed_by_board(game)
        moves = is_to_move(game)
        if message.id and not (owed or moves):
            return drawn
        pings = tuple(game.table.seats[seat].user or 0 for seat in owed)
        return drawn._replace(
            screen=drawn.screen and drawn.screen._replace(pings=pings, ping_role=None),
            news=max((notice.number for notice in owed.values()), default=0),
            moves=moves,
            after=_tokens_to_post(game),
        )

    def is_private(self, game: GameMessages) -> bool:
        return game.place.board_is_private

    def cleared_as(self, *, stuck: bool) -> Kind | None:
        return Kind.LEFTOVER

    def written(self, game: GameMessages, message: Message, *, by_channel: bool) -> None:
        if game.is_hindered and (by_channel or not game.place.by_channel):
            # That proves nothing about uploads, nor about a permission that the gateway says is still missing.
            still = {*obstacles.ONLY_PICTURES, *(missing_permissions(game) or ())}
            message.note(obstacles=tuple(each for each in message.address.obstacles if each in still))

    def refused(self, game: GameMessages, message: Message, failure: Failure, way: Way) -> None:
        super().refused(game, message, failure, way)
        was_its_last_way = way is None or (isinstance(way, Token) and not game.place.by_channel)
        if was_its_last_way and message.id and failure is not Failure.UPLOADS_LIMITED:
            # If it cannot be posted again, it can at least be edited where it is.
            message.note(buried=False)
            message.note_notified(game.board.wanted)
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
        elif failure is Failure.FORBIDDEN and not game.is_hindered:
            game.note_obstacles(message, obstacles.REFUSED)


def is_stranded(game: GameMessages) -> bool:
    """Out of date, with no way to draw it until someone presses something."""
    message = game.board.message
    if game.place.by_channel:
        return False
    return not message.id or (not message.live_tokens() and game.board.differs())


def is_to_move(game: GameMessages) -> bool:
    """Whether it should come down by itself now."""
    if needs_renewal(game):
        return True
    if not game.board.message.address.buried:
        return False
    if not game.between_turns:
        return game.holds_still and game.unflipped == (game.session.steps, game.board.message.id)
    # Whoever is on turn has begun to choose.
    panel = game.panel(game.session.turn) if game.table.open else None
    page = panel.address.page if panel else None
    if game.place.board_is_private and game.table.open:
        page = game.board.message.address.page
    return page is None or page.stamp != game.session.game.stamp


def needs_renewal(game: GameMessages) -> bool:
    """It depends on a token that is running out, and another would last longer."""
    if game.place.by_channel:
        return False
    now = game.host.clock.now()
    ends_at = max((token.ends_at for token in game.board.message.address.tokens), default=0)
    if ends_at > now + (0 if game.holds_still else VOICE_MARGIN):
        return False
    is_outdated = game.board.wanted.digest.screen != game.board.message.address.shows
    tokens = game.tokens()
    return bool(tokens) and tokens[0].ends_at > ends_at and (game.table.open or is_outdated)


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


def _tokens_to_post(game: GameMessages) -> tuple[Token, ...]:
    message = game.board.message
    if not game.place.by_channel:
        return game.tokens()
    if not message.id:
        # A post through the channel cannot be made twice, which matters most when there is no board at all.
        return ()
    # Any other token also edits a hand, and the two would share its rate limit.
    half_spent = game.host.clock.now() - TOKEN_SECONDS / 2
    return (*(token for token in message.address.tokens if token.at > half_spent), *game.tokens())


def _note_unknown_refusal(game: GameMessages) -> None:
    """The board will say so once it can be drawn. Until then, whoever played last is told."""
    message = game.board.message
    if obstacles.REFUSED in message.address.obstacles:
        return
    game.note_obstacles(message, obstacles.REFUSED)
    if (tokens := game.tokens()) and game.table.open:
        text = obstacles.explain(texts(game.table.language), (obstacles.REFUSED,))
        game.host.tasks.spawn(_follow_up(game, tokens[0], Screen(text)))


async def _follow_up(game: GameMessages, token: Token, screen: Screen) -> None:
    with suppress(CallFailed):
        await game.outlet.rest.follow_up(token.value, payload_of(screen).private())
