"""A seat's private view of the game: in the channel when they ask for it, and by DM."""

from castillo_bot.delivery.keys import Kind
from castillo_bot.delivery.writing.listener import Way
from castillo_bot.delivery.writing.message import Message
from castillo_bot.delivery.writing.wanted import InChannel, ToPerson, Wanted
from castillo_bot.discord_api.failures import Failure
from castillo_bot.host.session import view_of
from castillo_bot.host.table import Status
from castillo_bot.screens import notices, obstacles, tabletop
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.screen import Screen

from . import calls
from .board import is_to_move
from .messages import GameMessages
from .role import Role

# The writer or the next screen mends these.
_MENDED = (Failure.MESSAGE_GONE, Failure.UNEDITABLE, Failure.UPLOADS_LIMITED, Failure.REJECTED)
_DM_OBSTACLES = {
    Failure.DMS_TOO_FAST: obstacles.DMS_TOO_FAST,
    Failure.REFUSED: obstacles.DMS_REFUSED,
    Failure.AUTOMOD: obstacles.DMS_REFUSED,
}


class Panel(Role):
    def draw(self, game: GameMessages, seat: int, framing: Framing) -> Screen | None:
        return _hand(game, seat, framing)

    def framing(self, game: GameMessages, message: Message) -> Framing:
        dm = game.dm(message.address.owner)
        no_dms = dm.address.obstacles if dm and _is_untold(dm) else ()
        return super().framing(game, message)._replace(whole=stands_in(game, message), no_dms=no_dms)

    def wanted(self, game: GameMessages, message: Message, drawn: Wanted) -> Wanted:
        seat = message.address.owner
        if message.id:
            dm = game.dm(seat)
            plays_here = dm is None or dm.address.unused or not follows_game(game, dm)
            is_due = plays_here and _is_to_follow_board(game, message)
        else:
            is_due = is_owed_a_panel(game, seat) and _is_board_settled(game)
        if not is_due:
            return drawn
        # A follow-up is shown to whoever made its token, so only their own will do.
        own = game.players_tokens.get(game.table.seats[seat].user or 0)
        after = (*([own] if own else []), *message.address.tokens)
        return drawn._replace(destination=InChannel(game.place.channel), moves=True, after=after)

    def is_private(self, game: GameMessages) -> bool:
        return True


class Dm(Role):
    def draw(self, game: GameMessages, seat: int, framing: Framing) -> Screen | None:
        if tabletop.has_hand(game.table, seat):
            return _hand(game, seat, framing)
        return notices.reminder_by_dm(game.table, seat, framing) if calls.by_dm(game, seat) else None

    def framing(self, game: GameMessages, message: Message) -> Framing:
        if _is_parked(game, message):
            # It links to no message, so that it needs no edit when the board moves.
            return Framing(game.place.link(None), parked=True)
        return super().framing(game, message)

    def wanted(self, game: GameMessages, message: Message, drawn: Wanted) -> Wanted:
        table = game.table
        seat = table.seats[message.address.owner]
        is_open = obstacles.DMS_CLOSED not in message.address.obstacles
        news = calls.by_dm(game, message.address.owner)
        is_sent = (table.open or news) and seat.present and seat.hand_sent and is_open
        # The result links to the board, so it would otherwise be drawn twice.
        waits = not (table.open or news) and is_to_move(game) and (game.is_pressed or game.board.is_behind())
        return drawn._replace(
            paused=drawn.paused or waits,
            destination=ToPerson(seat.user) if is_sent and seat.user else None,
            news=news or int(table.terms.waits.watched and message.was_never_posted),
            moves=message.address.channel == game.place.channel and _is_to_follow_board(game, message),
            by_channel=is_open,
        )

    def cleared_as(self, *, stuck: bool) -> Kind | None:
        return Kind.LEFTOVER

    def written(self, game: GameMessages, message: Message, *, by_channel: bool) -> None:
        if by_channel:
            note_reached(message)

    def refused(self, game: GameMessages, message: Message, failure: Failure, way: Way) -> None:
        super().refused(game, message, failure, way)
        if way is None and failure not in _MENDED:
            game.note_obstacles(message, _DM_OBSTACLES.get(failure, obstacles.DMS_CLOSED))


def follows_game(game: GameMessages, dm: Message | None) -> bool:
    """Whether this DM is a hand that is being kept up to date."""
    if dm is None or not tabletop.has_hand(game.table, dm.address.owner):
        return False
    return obstacles.NO_DMS.isdisjoint(dm.address.obstacles) and not _is_parked(game, dm)


def stands_in(game: GameMessages, panel: Message | None) -> bool:
    """Whether this panel holds the whole game, since it was asked for while the board was buried and could not move."""
    return panel is not None and panel.address.instead_of == game.board.message.id


def is_owed_a_panel(game: GameMessages, seat: int) -> bool:
    """Their hand cannot reach them by DM, so it comes unasked in the channel, and says so."""
    dm = game.dm(seat)
    if dm is None or not _is_untold(dm):
        return False
    return game.table.open and tabletop.has_hand(game.table, seat) and not game.table.terms.solo


def note_reached(dm: Message) -> None:
    if dm.address.obstacles:
        dm.note(obstacles=tuple(each for each in dm.address.obstacles if each not in obstacles.NO_DMS))


def note_play_in_channel(game: GameMessages, seat: int | None, *, moving: bool) -> None:
    """By their next move, they have read what their panel said of their DMs."""
    if dm := game.dm(seat):
        if not dm.address.unused:
            dm.note(unused=True)
        if moving and _is_untold(dm) and (panel := game.panel(seat)) and panel.id:
            dm.note(told=True)


def _hand(game: GameMessages, seat: int, framing: Framing) -> Screen | None:
    table = game.table
    if table.seats[seat].user is None or not (framing.whole or tabletop.has_hand(table, seat)):
        return None
    if framing.parked:
        return tabletop.parked_hand(table, seat, framing)
    return tabletop.hand(table, view_of(table, game.session.game, seat), seat, framing)


def _is_untold(dm: Message) -> bool:
    return not (dm.address.told or obstacles.NO_DMS.isdisjoint(dm.address.obstacles))


def _is_to_follow_board(game: GameMessages, hand: Message) -> bool:
    """The board has come down past it, and its reader needs it now."""
    is_passed = 0 < (hand.id or 0) < (game.board.message.id or 0)
    is_needed = game.waits_for(hand.address.owner) and not game.table.race
    return is_passed and is_needed and _is_board_settled(game)


def _is_board_settled(game: GameMessages) -> bool:
    """Whether a hand may be posted under it."""
    wanted = game.board.wanted
    is_on_its_way = (wanted.moves or wanted.news) and game.board.is_behind()
    return not (is_on_its_way or game.holds_still or game.is_pressed)


def _is_parked(game: GameMessages, dm: Message) -> bool:
    """Without a token each edit is a rate-limited call, so a DM that is not being used stops following the game."""
    table = game.table
    address = dm.address
    seat = table.seats[address.owner]
    if not (table.open and seat.present) or address.channel == game.place.channel:
        return False
    if not seat.hand_sent:
        unused = True
    elif table.terms.waits.watched:
        unused = address.unused
    elif game.waits_for(address.owner):
        unused = address.unused and not game.between_turns
    elif seat.away or table.status is Status.PAUSED:
        unused = False
    else:
        # Cards that are flipped on the board are on show only for a moment.
        unused = address.unused or not SCREENS[table.setup.mode].played_on_board
    return unused and not dm.live_tokens()
