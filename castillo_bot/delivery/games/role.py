"""What each kind of message must say: what it shows, when it is posted, and what a refusal means for it."""

from abc import ABC, abstractmethod

from castillo_bot.delivery.keys import Kind
from castillo_bot.delivery.writing.listener import Way
from castillo_bot.delivery.writing.message import Message
from castillo_bot.delivery.writing.wanted import Wanted
from castillo_bot.discord_api.failures import Failure
from castillo_bot.host.table import Status
from castillo_bot.screens import obstacles
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.screen import Screen

from .messages import GameMessages

# The refusals that hold for every message in a channel.
CAUSES = {
    Failure.LOCKED_THREAD: obstacles.LOCKED_THREAD,
    Failure.AUTOMOD: obstacles.AUTOMOD,
    Failure.UPLOADS_LIMITED: obstacles.UPLOADS_LIMITED,
}
# Long enough for the computers to play their turns.
VOICE_MARGIN = 120


class Role(ABC):
    """It has no state of its own."""

    @abstractmethod
    def draw(self, game: GameMessages, seat: int, framing: Framing) -> Screen | None:
        """None if it should not be there. It is called again only when the game's version or the framing changes."""

    @abstractmethod
    def wanted(self, game: GameMessages, message: Message, drawn: Wanted) -> Wanted:
        """`drawn` has the screen, and all that is the same for every message of the game."""

    def framing(self, game: GameMessages, message: Message) -> Framing:
        address = message.address
        return Framing(
            link=game.link,
            obstacles=game.board.message.address.obstacles,
            pictures=game.has_pictures(message),
            in_channel=self.is_private(game),
            in_server=game.place.server is not None,
            page=address.page,
            remark=game.remarks.get(address.key),
            buttons_only=game.place.buttons_only,
            silent_at=_silent_at(game),
        )

    def is_private(self, game: GameMessages) -> bool:
        return False

    def cleared_as(self, *, stuck: bool) -> Kind | None:
        """What a displaced message of this kind becomes; None if it is left as it is."""
        return None if stuck else Kind.LEFTOVER

    def written(self, game: GameMessages, message: Message, *, by_channel: bool) -> None:  # noqa: B027
        """After a call that was no answer has worked."""

    def refused(self, game: GameMessages, message: Message, failure: Failure, way: Way) -> None:
        if cause := CAUSES.get(failure):
            game.note_obstacles(message, cause)


def _silent_at(game: GameMessages) -> int | None:
    """The Unix time at which the bot's last token here ends, if the game will need to speak after that."""
    place = game.place
    if place.by_channel or place.board_is_private or game.table.status is not Status.PLAYING or game.is_pressed:
        return None
    clock = game.host.clock
    ends_at = next((clock.as_wall(token.ends_at) for token in game.tokens()), None)
    return ends_at if ends_at and (game.table.deadline or clock.wall()) + VOICE_MARGIN > ends_at else None
