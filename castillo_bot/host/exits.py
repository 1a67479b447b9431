"""A person's way out of a table: alone, or by ending it for everyone."""

from typing import NamedTuple

from . import lobby, presence
from .table import Status, Table


class Exit(NamedTuple):
    user: int
    for_everyone: bool = False
    # They may end a game that is not theirs.
    moderator: bool = False

    def take(self, table: Table, now: float) -> None:
        """Works on a draft, or raises a refusal."""
        if self.for_everyone:
            presence.stop(table, self.user, moderator=self.moderator)
        elif table.status is Status.LOBBY:
            lobby.leave(table, self.user)
        else:
            presence.leave(table, presence.playing_seat(table, self.user), now)
