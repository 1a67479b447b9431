"""A table that one person alone sees, which is one message."""

from castillo_bot.delivery.keys import Kind
from tests.cogs.club import Party, path_to


class PrivateParty(Party):
    @property
    def board(self):
        if message := self.address(Kind.BOARD).message:
            self._board = self.channel.history[message]
        return self._board

    async def locate(self, user, move, where):
        return self.board, private_path_to(move, self.session)


def private_path_to(move, session):
    return [(custom_id.replace(":b:", ":h:"), values) for custom_id, values in path_to(move, session)]
