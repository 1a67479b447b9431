"""The calls that count against Discord's global limit, and how many tables that limit allows."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from castillo_bot.cogs.payloads import payload_of
from castillo_bot.engine.modes import MODES
from castillo_bot.host.session import Session, restore
from castillo_bot.host.table import Dms, Place
from castillo_bot.sandbox import Stuck
from castillo_bot.screens import tabletop
from castillo_bot.store import games
from castillo_bot.store.database import Database
from castillo_bot.trials.party import Party, buttons_of, game_of
from castillo_bot.trials.stored import opened, shows

from .figures import Figure, Report
from .rig import Rig, running_bot

GLOBAL_LIMIT, SECONDS_A_MOVE = 50, 5
_SETTLE_SECONDS = 60


class _Way(NamedTuple):
    name: str
    from_channel: bool
    dms_open: bool


_WAYS = (_Way("from DMs", False, True), _Way("from the channel", True, True), _Way("DMs closed", True, False))


async def measure(games_each: int = 3, seat_counts: Sequence[int] = (2, 4), modes: Iterable[str] = MODES) -> Report:
    report = Report(
        f"Calls under the global limit in {games_each} whole games of people, lobby and first DMs included, over their "
        "moves. Nobody presses until every message shows the stored game, so no edit is saved by a newer one. "
        f"Tables are at {GLOBAL_LIMIT} calls a second and a move every {SECONDS_A_MOVE} s. No token expires in these "
        "quick games; the worst case counts every edit by token as well."
    )
    async with running_bot(race_window_ms=0) as rig, opened(str(rig.bot.database)) as database:
        for mode in modes:
            for seats in seat_counts:
                for way in _WAYS if MODES[mode].has_hands else _WAYS[1:2]:
                    report.figures.append(await _count(rig, database, mode, seats, way, games_each))
    return report


async def _count(rig: Rig, database: Database, mode: str, seats: int, way: _Way, games_each: int) -> Figure:
    ledger = rig.discord.ledger
    ledger.reset_counts()
    parties = [rig.party(mode, seats, from_channel=way.from_channel, dms_open=way.dms_open) for _ in range(games_each)]
    moves = sum(await asyncio.gather(*(_play_patiently(party, database) for party in parties)))
    await rig.come_to_rest()
    by_token = sum(count for route, count in ledger.calls.items() if route.startswith("PATCH webhooks"))
    usual, worst = ledger.limited_calls / moves, (ledger.limited_calls + by_token) / moves
    basis = f"{moves:,} moves; {_tables(usual)}; at worst {worst:.2f}, {_tables(worst)}"
    return Figure(f"{mode}, {seats} seats, {way.name}: calls a move", usual, "", basis)


def _tables(calls_a_move: float) -> str:
    return f"{int(GLOBAL_LIMIT * SECONDS_A_MOVE / calls_a_move):,} tables" if calls_a_move else "no limit on tables"


async def _play_patiently(party: Party, database: Database) -> int:
    await party.open()
    while True:
        session = await _settle(party, database)
        if session.dealt and session.dealt.finished:
            return session.moves_made
        if (step := await party.wait_for_step(_SETTLE_SECONDS)) is None:
            raise Stuck(f"a table of {party.mode} offered nothing to press")
        await party.press(step)


async def _settle(party: Party, database: Database) -> Session:
    board = await party.discord.until(lambda: party.board, _SETTLE_SECONDS, party.places)
    with suppress(TimeoutError):
        async with asyncio.timeout(_SETTLE_SECONDS):
            while True:
                stored = await games.load(database, game_of(board))
                assert stored
                session = restore(stored)
                if session.table.settled or (session.table.open and all(_up_to_date(party, session))):
                    return session
                await asyncio.sleep(0.01)
    raise Stuck(f"the messages of a table of {party.mode} did not catch up with the store")


def _up_to_date(party: Party, session: Session) -> Iterator[bool]:
    table, game = session.table, session.dealt
    yield party.board is not None and shows(party.board, tabletop.board(table, game.view(None) if game else None))
    for number, seat in enumerate(table.seats) if game and game.has_hands else ():
        assert seat.user
        dm, panel = (table.spot((place, seat.user)) for place in (Place.DM, Place.PANEL))
        yield dm is not None or seat.dms is not Dms.OPEN
        for spot in filter(None, (dm, panel)):
            message = party.discord.channels[spot.channel].history.get(spot.message)
            screen = tabletop.hand(table, session.game.view(number), number, in_channel=spot is panel)
            if message is None:
                yield False
            elif panel and spot is dm:
                # The bot lets the words of a DM lag while its owner plays in the channel.
                yield message.components == payload_of(screen).json["components"]
            else:
                # Which page of a hand is open is not stored, and only its reader's own press turns it.
                yield "back" in buttons_of(message) or shows(message, screen)
