"""Finding out that the board has been buried. The bot reads no chat, only the id of a channel's last message."""

from contextlib import suppress

from castillo_bot.delivery.writing.message import token_of
from castillo_bot.discord_api.failures import CallFailed
from castillo_bot.discord_api.reply import Reply
from castillo_bot.discord_api.traffic import Bucket
from castillo_bot.engine.cards import MAX_SEATS
from castillo_bot.host.table import Status
from castillo_bot.screens.modes import SCREENS

from .messages import GameMessages

# A look is a rate-limited call. Until someone talks, a game has a few to begin with and earns more by its moves.
_FIRST_LOOKS = 3
_MOVES_BETWEEN_FIRST_LOOKS = 4
_LOOKS_ON_REQUEST = 3
_MOVES_A_LOOK = 8
_MOVES_A_LOOK_FOR_ONLOOKERS = 20
# No look takes a game's calls past this, which leaves room under the target of 0.5 for moves that nobody pressed.
_CALLS_A_MOVE = 0.38
_MOVES_OF_A_SHORT_GAME = 55
_SPARE_TOKENS = 3


def note_press(game: GameMessages, reply: Reply) -> None:
    """Of one that is about to draw a message of the game."""
    if reply.channel != game.place.channel:
        return
    board = game.board.message
    if reply.last_message:
        _note_last_message(game, reply.last_message)
    if game.table.started and game.table.seat_of(reply.user) in board.address.covered:
        board.note(buried=True)


def note_answered(game: GameMessages, reply: Reply) -> None:
    """Its token may be of further use."""
    if reply.accepted and reply.channel == game.place.channel and not reply.made_private:
        game.players_tokens[reply.user] = token_of(reply)


def note_private_answer(game: GameMessages, reply: Reply) -> None:
    """One that is no message of the game lies under the board for its reader, who is left to read it for now."""
    note_answered(game, reply)
    board = game.board.message
    if not board.id or not set(reply.private_messages) - game.own_messages():
        return
    if not (game.place.by_channel or game.place.board_is_private):
        board.note(spares=(token_of(reply), *board.address.spares)[:_SPARE_TOKENS])
    if not game.table.started:
        # Its reader may yet sit down, and the seats are yet to be drawn.
        board.note(covered=tuple(range(MAX_SEATS)))
    elif (seat := game.table.seat_of(reply.user)) is not None:
        board.note(covered=tuple(sorted({*board.address.covered, seat})))


def take_look(game: GameMessages) -> bool:
    """Whether to look now, as a turn starts or someone is reminded. It counts the look."""
    _, reminded = game.moment
    if not _is_unsure(game) or not (reminded or (_is_watched_at_rest(game) and _can_afford_look(game))):
        return False
    game.looked_at = game.moment
    return _count_look(game)


def note_call(game: GameMessages) -> None:
    board = game.board.message
    board.note(calls=board.address.calls + 1)


async def look(game: GameMessages) -> None:
    with suppress(CallFailed):
        _note_last_message(game, await game.outlet.rest.last_message(game.place.channel))


async def is_out_of_sight(game: GameMessages, reply: Reply, seat: int) -> bool:
    """Whether the board is or may be, for someone who asks for their hand. It is noted as buried only if it must be."""
    note_press(game, reply)
    board = game.board.message
    if reply.last_message or board.address.buried or not board.id:
        return board.address.buried
    panel = game.panel(seat)
    shown = (panel.id or 0) if panel else 0
    has_hands = game.session.game.has_hands
    asks_again = not has_hands or shown > board.id
    # Everyone opens their hand as a game begins, and one look does for them all.
    is_known = has_hands and not shown and game.moment == game.looked_at
    if not is_known and _can_look(game) and _can_afford_look(game, extra=_LOOKS_ON_REQUEST) and _count_look(game):
        await look(game)
        return board.address.buried
    # With nothing else to go by, their asking for what they have already says that they cannot see it.
    if asks_again and not game.place.by_channel:
        board.note(buried=True)
    return asks_again


def _is_unsure(game: GameMessages) -> bool:
    """Whether a look now would tell something new."""
    board = game.board.message
    if game.moment == game.looked_at or game.table.status is not Status.PLAYING or game.is_pressed:
        return False
    return bool(board.id) and not board.address.buried and _can_look(game)


def _is_watched_at_rest(game: GameMessages) -> bool:
    is_watched = SCREENS[game.table.setup.mode].played_on_board or game.waits_for(game.session.turn or 0)
    return is_watched and game.between_turns


def _count_look(game: GameMessages) -> bool:
    if not game.outlet.rest.traffic.take_spare_turn(Bucket.channel(game.place.channel)):
        return False
    board = game.board.message
    board.note(looks=board.address.looks + 1)
    note_call(game)
    return True


def _can_afford_look(game: GameMessages, extra: int = 0) -> bool:
    address = game.board.message.address
    steps = game.session.steps
    for_onlookers = _all_play_by_dm(game)
    first_looks = min(_FIRST_LOOKS, 1 + steps // _MOVES_BETWEEN_FIRST_LOOKS)
    earned = first_looks + extra + steps // (_MOVES_A_LOOK_FOR_ONLOOKERS if for_onlookers else _MOVES_A_LOOK)
    # Each turn of a slow game is a new message already, so it has no share of calls to keep within.
    is_slow = not game.table.terms.waits.watched
    if address.looks >= earned and (for_onlookers or is_slow or not address.talkative):
        return False
    # Each person's DM took a call to open, and may take one to show the result.
    calls = address.calls + 2 * len(game.table.people)
    return is_slow or calls < _CALLS_A_MOVE * max(steps, _MOVES_OF_A_SHORT_GAME)


def _all_play_by_dm(game: GameMessages) -> bool:
    dms = (game.dm(number) for number, seat in enumerate(game.table.seats) if seat.present)
    return all(dm and dm.live_tokens() and not dm.address.unused for dm in dms)


def _can_look(game: GameMessages) -> bool:
    in_a_server = game.place.by_channel and game.place.server is not None
    return in_a_server and not game.is_hindered


def _note_last_message(game: GameMessages, message: int) -> None:
    board = game.board.message
    game.looked_at = game.moment
    if board.id and message > board.id and message not in game.own_messages():
        board.note(buried=True, talkative=True)
