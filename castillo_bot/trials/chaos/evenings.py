"""Tournaments played through the disasters, and what must hold of each afterwards."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import suppress

from castillo_bot.host.session import restore
from castillo_bot.sandbox import Channel, NotOffered, Stuck
from castillo_bot.screens.tournament import news
from castillo_bot.screens.tournament.notice import notice
from castillo_bot.standings.figures import figures_of
from castillo_bot.store import games, tournaments
from castillo_bot.store.database import Database
from castillo_bot.tournaments.register import read
from castillo_bot.trials.evening import Evening
from castillo_bot.trials.party import Party, Step, buttons_of, game_of

from .disasters import Disasters

PEOPLE, _ROUNDS = 7, 2
_PATIENCE_SECONDS = 900


async def play(evening: Evening, disasters: Disasters) -> None:
    """The last of its people never comes. Any other who is timed out tries to come back."""
    opening, tables = asyncio.create_task(_open(evening)), dict[Channel, asyncio.Task[None]]()
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (evening.finished or disasters.dead_bot) and time.monotonic() < deadline:
        for thread in evening.channel.threads:
            if thread not in tables and (party := evening.party_in(thread, without=evening.people[-1])):
                tables[thread] = asyncio.create_task(_play_table(party))
        await asyncio.sleep(0.1)
    for task in (opening, *tables.values()):
        task.cancel()
        with suppress(asyncio.CancelledError, Stuck):
            await task


async def _open(evening: Evening) -> None:
    await evening.sign_up(_ROUNDS)
    await evening.begin()


async def _play_table(party: Party) -> None:
    # The call to the table, which has only a link, comes before the board.
    while not any(message.pressable for message in party.channel.messages):  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    while not party.finished:
        # The board's way back is there for as long as the no-show is away, so they take it only now and then.
        step = _way_back(party) if party.rng.random() < 0.1 else None
        if step := step or await party.wait_for_step(0.5) or _way_back(party):
            with suppress(NotOffered):
                await party.press(step)
        await asyncio.sleep(0.05)


def _way_back(party: Party) -> Step | None:
    """Someone is away or the game is paused, so anyone tries."""
    board = party.board
    resume = buttons_of(board).get("resume") if board else None
    return Step(party.rng.choice(party.people), board, resume[0]) if board and resume else None


async def problems(evening: Evening, database: Database) -> AsyncIterator[str]:
    if not (evening.notice and evening.finished):
        yield "it did not end"
        return
    tournament = await read(database, game_of(evening.notice))
    matches = [match for each in tournament.rounds for match in each]
    posted = [message.content for message in evening.channel.messages]
    if posted != [notice(tournament, 0).text, news.ending(tournament).text]:
        yield "its channel does not hold the stored standings and the news of its end, once each"
    if sorted(thread.id for thread in evening.channel.threads) != sorted(match.channel for match in matches):
        yield "its threads are not one for each table"
    if sorted(await games.counted_in_guild(database, tournament.guild)) != sorted(match.game for match in matches):
        yield "its games are not one for each table"
        return
    counted: Counter[int] = Counter()
    no_show = evening.people[-1].id
    for match in matches:
        stored = await games.load(database, match.game)
        assert stored
        session = restore(stored)
        finishes = dict(zip(match.seats, session.table.outcome.seats, strict=True))
        counted.update(entrant for entrant, finish in finishes.items() if finish.counts)
        totals = zip(finishes.values(), session.game.scores, strict=True)
        if match.scores != tuple(None if finish.forfeit else score.total for finish, score in totals):
            yield f"game={match.game}: the scores that it counted are not the game's"
        if (absent := tournament.number_of(no_show)) in finishes:
            told = [each for each in evening.discord.channels[match.channel].messages if "enter" in buttons_of(each)]
            times_told = sum(no_show in each.pinged for each in told)
            if not finishes[absent or 0].forfeit or absent in tournament.active or times_told != 1:
                yield f"game={match.game}: its no-show has not forfeited, been dropped and been told so once"
        call, *later = evening.discord.channels[match.channel].messages
        if call.pinged != {tournament.people[each].user for each in match.seats} or any(
            message.content == call.content for message in later
        ):
            yield f"game={match.game}: its people were not called once"
    for number, person in tournament.people.items():
        figures = await figures_of(database, person.user, tournament.guild)
        if sum(tally.games for tally in figures.by_mode.values()) != counted[number]:
            yield f"user {person.user}: their figures do not count each game once"
        if len(await tournaments.trophies_of(database, person.user)) != (number in tournament.winners):
            yield f"user {person.user}: their trophies are wrong"
