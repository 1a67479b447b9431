"""The messages that mention a player: posted once, never edited, and deleted when their moment has passed."""

from abc import abstractmethod

from castillo_bot.delivery.writing.message import Message
from castillo_bot.delivery.writing.wanted import AfterPress, Destination, InChannel, Wanted
from castillo_bot.screens import gathering, tabletop
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.screen import Screen

from .hands import follows_game
from .messages import GameMessages
from .role import Role


class Ping(Role):
    @abstractmethod
    def news(self, game: GameMessages, seat: int) -> int:
        """The number of the turn or the reminder that it is for; 0 if none is needed."""

    def destination(self, game: GameMessages, seat: int) -> Destination:
        return InChannel(game.place.channel)

    def wanted(self, game: GameMessages, message: Message, drawn: Wanted) -> Wanted:
        seat = message.address.owner
        news = self.news(game, seat)
        destination = None
        if news and game.place.by_channel:
            destination = self.destination(game, seat)
        elif news and (token := game.newest_token()):
            destination = AfterPress(token, game.place.channel)
        # The board goes first: if its thread is archived, it is the board that reopens it.
        waits = drawn.screen is None and game.board.is_behind()
        return drawn._replace(
            destination=destination, news=news, fixed=True, optional=True, paused=drawn.paused or waits
        )


class Call(Ping):
    """To a slow turn."""

    def draw(self, game: GameMessages, seat: int, framing: Framing) -> Screen | None:
        return gathering.call(game.table, seat, framing) if game.slow_turn(seat) else None

    def news(self, game: GameMessages, seat: int) -> int:
        turn = game.slow_turn(seat)
        dm = game.dm(seat)
        will_be_told_by_dm = follows_game(game, dm) and game.table.seats[seat].hand_sent
        was_told_by_dm = dm is not None and dm.address.notified == turn
        return 0 if will_be_told_by_dm or was_told_by_dm else turn


class Reminder(Ping):
    """It goes where its player plays."""

    def draw(self, game: GameMessages, seat: int, framing: Framing) -> Screen | None:
        return tabletop.nudge(game.table, seat, framing) if game.table.seats[seat].nudged else None

    def news(self, game: GameMessages, seat: int) -> int:
        return game.table.seats[seat].reminders if game.table.seats[seat].nudged else 0

    def destination(self, game: GameMessages, seat: int) -> Destination:
        watched = game.table.terms.waits.watched
        dm = game.dm(seat)
        if dm and follows_game(game, dm) and dm.address.channel and not (watched and dm.address.unused):
            return InChannel(dm.address.channel)
        # Only in a server can talk have buried the board.
        return InChannel(game.place.channel, look_first=watched and game.place.server is not None)

    def wanted(self, game: GameMessages, message: Message, drawn: Wanted) -> Wanted:
        if message.id and _is_under_live_board(game, message):
            # It would push the buttons up. Its mention has notified them, and the board says the rest.
            drawn = drawn._replace(screen=None)
        return super().wanted(game, message, drawn)


def _is_under_live_board(game: GameMessages, reminder: Message) -> bool:
    if reminder.address.channel != game.place.channel or not game.table.terms.waits.watched:
        return False
    addresses = [writer.message.address for writer in game.writers.values()]
    ours = {number for address in addresses for number in (address.message, address.previous)}
    return reminder.posted_under is None or reminder.posted_under in ours
