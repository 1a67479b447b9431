"""The way from a request for a table to its lobby on the screen, or to what can be done instead."""

from dataclasses import replace

from castillo_bot.delivery.places.place import Place
from castillo_bot.delivery.places.registry import place_for
from castillo_bot.delivery.threads import open_thread
from castillo_bot.discord_api.reply import Reply
from castillo_bot.discord_api.visibility import reaches
from castillo_bot.host.session import Session
from castillo_bot.host.table import Status
from castillo_bot.lobbies.opening import TableRequest
from castillo_bot.refusals import SpotTaken
from castillo_bot.screens import gathering, obstacles
from castillo_bot.screens.scene import Scene
from castillo_bot.screens.screen import Screen
from castillo_bot.store import wishes
from castillo_bot.store.wishes import Wish

from .feature import Feature


async def open_table(
    cog: Feature, reply: Reply, request: TableRequest, *, thread: bool = False, alone: bool = False, why: str = ""
) -> None:
    """`thread` if it should have one of its own, and `alone` if nobody else is to see it. `why` is for its opener."""
    game = reply.interaction.id
    place = place_for(reply, alone=alone)
    await cog.require_unbarred(reply)
    if not alone and (needed := obstacles.explain(reply.t, reply.missing_permissions)):
        await reply.privately(Screen(needed))
        return
    if thread or request.closes:
        await cog.lobbies.check(place.site(game), reply.user, request)
    if reply.message and not request.rematch_of:
        await reply.replace(Screen(why or reply.t("opening")))
    why_no_thread = ""
    if thread and reply.is_member and not reply.in_thread:
        channel, why_no_thread = await open_thread(cog.rest, reply, request.choices)
        place = replace(place, channel=channel, own_thread=not why_no_thread)
    if not (alone or request.rematch_of):
        request = request._replace(waiting=await waiting_for(cog, reply, by_days=request.choices.by_days))
    try:
        await _open_lobby(cog, reply, request, place)
    except SpotTaken as taken:
        session = await cog.host.tables.current(taken.game)
        await _meet_other_table(cog, reply, request, session, why_no_thread)
    else:
        if reply.made_private and not place.by_channel:
            await cog.host.close_unreachable(game)
            await reply.retract(gathering.only_private(reply.t, request.choices))
            return
        await reply.retract(None)
        if why_no_thread:
            await reply.privately(Screen(f"{why_no_thread} {reply.t('thread-here-instead')}"))


async def waiting_for(cog: Feature, reply: Reply, *, by_days: bool) -> list[Wish]:
    """The others who are up for such a game, and would see one in this channel."""
    if not reply.is_member:
        return []
    client = reply.interaction.client
    return [
        wish
        for wish in await wishes.in_server(cog.host.database, reply.pool, cog.host.clock.wall())
        if wish.by_days == by_days and wish.user != reply.user and reaches(client, reply.channel, wish.channel)
    ]


async def _open_lobby(cog: Feature, reply: Reply, request: TableRequest, place: Place) -> None:
    game = reply.interaction.id
    if place.channel != reply.channel:
        await cog.lobbies.open(game, place.site(game), reply.person, request)
        return
    with cog.delivery.board_reserved(game, reply):
        session = await cog.lobbies.open(game, place.site(game), reply.person, request)
        cog.delivery.note_permissions(reply, session)
        await cog.delivery.show_board(reply, session)


async def _meet_other_table(
    cog: Feature, reply: Reply, request: TableRequest, other: Session, why_no_thread: str
) -> None:
    table = other.table
    if request.rematch_of and table.rematch_of == request.rematch_of and table.status is Status.LOBBY:
        await cog.lobbies.join(table.id, reply.person)
        await reply.acknowledge()
        return
    cog.delivery.check_board(other)
    screen = gathering.channel_taken(
        Scene(table, reply.t),
        request,
        cog.delivery.link_to(other),
        why_no_thread,
        thread=reply.may_open_thread and not why_no_thread,
        # Without the bot there are no threads, and Discord may keep this person's table from the others anyway.
        alone=reply.server is not None and not reply.is_member,
    )
    await reply.privately(screen)
