"""The kinds of place: which one a new table gets, and reading a game's own."""

import logging
from functools import lru_cache

from castillo_bot.discord_api.reply import Reply
from castillo_bot.host.session import Session
from castillo_bot.host.table import Table
from castillo_bot.host.terms import NO_POOL

from .channel import ChannelPlace
from .guest import GuestPlace
from .place import Place
from .private import PrivatePlace
from .stored import StoredPlace

log = logging.getLogger(__name__)
PLACES: dict[str, type[Place]] = {place.kind: place for place in (ChannelPlace, GuestPlace, PrivatePlace)}


def place_for(reply: Reply, *, alone: bool = False) -> Place:
    """For a table that is opened where this interaction is. `alone` if nobody else is to see it."""
    # The bot may not be allowed to write to someone who has added it to their own account.
    if alone or (reply.in_bot_dm and reply.interaction.is_user_integration()):
        return PrivatePlace(reply.channel, reply.server)
    if reply.is_member or reply.in_bot_dm:
        return ChannelPlace(reply.channel, reply.server)
    return GuestPlace(reply.channel, reply.server)


def place_of(session: Session) -> Place:
    try:
        return _parse(session.place)
    except (ValueError, KeyError):
        log.debug("game=%d its place is damaged, so it is worked out from its table", session.table.id)
        return _likeliest(session.table)


@lru_cache(maxsize=4096)
def _parse(text: str) -> Place:
    stored = StoredPlace.model_validate_json(text)
    return PLACES[stored.kind](stored.channel, stored.server, stored.own_thread)


def _likeliest(table: Table) -> Place:
    terms = table.terms
    if table.spot == table.id:
        return PrivatePlace(0)
    if terms.pool != NO_POOL or terms.solo:
        return ChannelPlace(table.spot, terms.pool or None)
    return GuestPlace(table.spot)
