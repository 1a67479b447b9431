"""Setting tables up without Discord. Users are numbered from 1, and user 1 has seat 0."""

import itertools
from random import Random

from castillo_bot.delivery.places.channel import ChannelPlace
from castillo_bot.host import lobby
from castillo_bot.host.exits import Exit
from castillo_bot.host.table import Person
from castillo_bot.library import Library
from castillo_bot.lobbies.choices import Choices
from castillo_bot.lobbies.opening import Lobbies, TableRequest
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.players import choose_move

GUILD = 77
_IDS = itertools.count(1000)


def open_lobby(host, game, guild, spot, user, request):
    return Lobbies(host, Library(host.database)).open(
        game, ChannelPlace(spot, guild or None).site(game), Person(user, f"P{user}", "es"), request
    )


async def started(host, mode, people=2, computers=(), guild=GUILD, game=None, **setup):
    """`people` is how many, or who, in their order of play."""
    game = game or next(_IDS)
    first, *others = range(1, people + 1) if isinstance(people, int) else people
    await open_lobby(host, game, guild, game, first, TableRequest(Choices(mode, **setup)))
    for user in others:
        await host.join(game, Person(user, f"P{user}", "es"))
    for level in computers:
        await host.in_lobby(game, lambda table, level=level: lobby.add_computer(table, first, level, len(table.seats)))
    await host.in_lobby(game, lambda table: lobby.claim_last_ride(table, first))
    return await host.start(game, first, {})


def next_move(game):
    return choose_move(game.view(game.turn or 0), game.events, Level.NORMAL, Random(len(game.moves)))


async def play_until(host, game, done):
    """In one write, which is quick."""

    def edit(draft, now):
        while not done(draft.game):
            host.dealer.move(draft, next_move(draft.game), now)

    return await host.change(game, edit)


async def stop(host, game, user, *, moderator=False):
    return await host.change(game, lambda draft, now: Exit(user, True, moderator).take(draft.table, now))


def caught(count):
    """For `play_until`."""
    return lambda game: sum(map(len, game.caught)) >= count
