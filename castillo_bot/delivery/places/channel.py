"""A channel that the bot may write in: in one of its servers, or its own DM."""

from castillo_bot.delivery.keys import Kind
from castillo_bot.delivery.writing.address import Key
from castillo_bot.discord_api.reply import Reply
from castillo_bot.host.table import Site
from castillo_bot.host.terms import NO_POOL

from .place import Place


class ChannelPlace(Place):
    kind = "channel"
    by_channel = True
    sends_dms = True

    def site(self, game: int) -> Site:
        return Site(self.channel, self.server or NO_POOL, solo=self.server is None, lasting=True, place=self.stored)

    def hand_for(self, reply: Reply, seat: int) -> Key | None:
        return (Kind.DM, seat) if reply.in_bot_dm else super().hand_for(reply, seat)
