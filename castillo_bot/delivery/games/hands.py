"""A seat's private view of the game: in the channel when they ask for it, and by DM."""

from castillo_bot.delivery.keys import Kind
from castillo_bot.delivery.writing.listener import Way
from castillo_bot.delivery.writing.message import Message
from castillo_bot.delivery.writing.wanted import ToPerson, Wanted
from castillo_bot.discord_api.failures import CallFailed, Failure
from castillo_bot.discord_api.payloads import payload_of
from castillo_bot.host.session import view_of
from castillo_bot.host.table import Status
from castillo_bot.screens import obstacles, tabletop
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.screen import Screen

from .messages import GameMessages
from .role import Role

# The writer or the next screen mends these.
_MENDED = (Failure.MESSAGE_GONE, Failure.UNEDITABLE, Failure.UPLOADS_LIMITED, Failure.REJECTED)
_DM_OBSTACLES = {
    Failure.DMS_TOO_FAST: obstacles.DMS_TOO_FAST,
    Failure.REFUSED: obstacles.DMS_REFUSED,
    Failure.AUTOMOD: obstacles.DMS_REFUSED,
}


class Hand(Role):
    def draw(self, game: GameMessages, seat: int, framing: Framing) -> Screen | None:
        table = game.table
        if table.seats[seat].user is None or not tabletop.has_hand(table, seat):
            return None
        if framing.parked:
            return tabletop.parked_hand(table, seat, framing)
        return tabletop.hand(table, view_of(table, game.session.game, seat), seat, framing)


class Panel(Hand):
    def wanted(self, game: GameMessages, message: Message, drawn: Wanted) -> Wanted:
        return drawn

    def is_private(self, game: GameMessages) -> bool:
        return True


class Dm(Hand):
    def framing(self, game: GameMessages, message: Message) -> Framing:
        return Framing(game.link, parked=True) if _is_parked(game, message) else super().framing(game, message)

    def wanted(self, game: GameMessages, message: Message, drawn: Wanted) -> Wanted:
        table = game.table
        number = message.address.owner
        seat = table.seats[number]
        is_open = obstacles.DMS_CLOSED not in message.address.obstacles
        is_sent = table.open and seat.present and seat.hand_sent and is_open
        return drawn._replace(
            destination=ToPerson(seat.user) if is_sent and seat.user else None,
            # A slow turn is announced by posting the hand again.
            news=int(not message.id) if table.terms.waits.watched else game.slow_turn(number),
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
            tell_of_obstacle(game, message)


def follows_game(game: GameMessages, dm: Message | None) -> bool:
    """Whether this DM is being kept up to date."""
    return dm is not None and obstacles.NO_DMS.isdisjoint(dm.address.obstacles) and not _is_parked(game, dm)


def note_reached(dm: Message) -> None:
    if dm.address.obstacles:
        dm.note(obstacles=tuple(each for each in dm.address.obstacles if each not in obstacles.NO_DMS))


def tell_of_obstacle(game: GameMessages, dm: Message) -> None:
    """Once, and privately in the channel, if a person's hand cannot reach them."""
    address = dm.address
    token = game.players_tokens.get(address.owner)
    if token and game.table.open and not address.told and not obstacles.NO_DMS.isdisjoint(address.obstacles):
        dm.note(told=True)
        game.host.tasks.spawn(_tell(game, dm, token))


async def _tell(game: GameMessages, dm: Message, token: str) -> None:
    t = texts(game.table.seats[dm.address.owner].language, game.table.language)
    screen = Screen(obstacles.explain_dms(t, dm.address.obstacles))
    try:
        await game.outlet.rest.follow_up(token, payload_of(screen).private())
    except CallFailed:
        dm.note(told=False)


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
    else:
        unused = not (game.slow_turn(address.owner) or seat.away or table.status is Status.PAUSED)
    return unused and not dm.live_tokens()
