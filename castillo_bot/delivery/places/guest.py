"""Where the bot has interaction tokens and nothing else: other people's DMs, or a server that it is no member of."""

from castillo_bot.host.table import Site

from .place import Place


class GuestPlace(Place):
    kind = "guest"
    by_channel = False
    # It may share no server with the players.
    sends_dms = False
    buttons_only = True

    def site(self, game: int) -> Site:
        return Site(self.channel, lasting=False, place=self.stored)
