"""What games by days cost the live ones while they wait."""

import asyncio
from contextlib import AsyncExitStack
from pathlib import Path

from castillo_bot.engine.modes import MODES
from castillo_bot.store.database import fetch_value
from castillo_bot.trials.link import USUAL_LATENCY, set_link
from castillo_bot.trials.party import Party
from castillo_bot.trials.stored import opened

from . import archive
from .figures import Figure, Report, Unmeasurable, percentile, time_ratio
from .rig import Rig, running_bot, time_next_press, undisturbed, unstarted_bot
from .ways import ON_THE_BOARD, Way

_MOVES_BEFORE, _PAUSE_SECONDS, _PATIENCE_SECONDS = 20, 0.05, 60
_PRESS_TARGET, _MEGABYTES_TARGET = 1.1, 30


async def measure(games: int = 20_000, moves: int = 150, latency: float = USUAL_LATENCY) -> Report:
    figures = []
    async with AsyncExitStack() as stack:
        original = await _play_original(await stack.enter_async_context(running_bot(0)))
        rigs = [await stack.enter_async_context(unstarted_bot()) for _ in range(2)]
        for rig, copies in zip(rigs, (1, games + 1), strict=True):
            await asyncio.to_thread(archive.clone_waiting, original, rig.bot.database, copies)
        await asyncio.gather(*(rig.bot.start() for rig in rigs))
        parties = [rig.party(ON_THE_BOARD) for rig in rigs]
        for delay, target in ((0, None), (latency, _PRESS_TARGET)):
            without, beside = await _time_moves(parties, moves, delay)
            name = f"a press, with calls of {delay * 1000:g} ms"
            figures.append(time_ratio(name, percentile(beside, 50), percentile(without, 50), target))
        few, many = (rig.usage().megabytes for rig in rigs)
        if (left := await _count_waiting(rigs[1])) != games + 1:
            raise Unmeasurable(f"only {left:,} games were still waiting at the end")
    if few:
        figures.append(Figure("RSS added", many - few, " MB", f"{many:.0f} against {few:.0f} MB", _MEGABYTES_TARGET))
    return Report(
        f"Two bots, one with {games:,} more waiting games by days, each a copy of a real one of four people in a "
        f"channel of its own. Medians of {moves} presses at a live table of each, in turns; memory at the end.",
        figures,
        [] if few else ["memory: psutil is missing; install Castillo with its `bench` extra"],
    )


async def _play_original(rig: Rig) -> Path:
    party = rig.party(Way(next(mode for mode, game in MODES.items() if game.suits_days), 4, from_channel=False))
    await rig.discord.command(party.people[0], party.channel, "castillo nueva", modo=party.mode, ritmo="dias")
    thread = await rig.discord.until(lambda: next((each for each in party.channel.threads if each.messages), None))
    party = Party(rig.discord, thread, party.mode, party.people, party.rng)
    for _ in range(_MOVES_BEFORE):
        await party.press(await party.ready_step())
    async with asyncio.timeout(_PATIENCE_SECONDS):
        await rig.come_to_rest()
        while not await _count_waiting(rig):  # noqa: ASYNC110
            await asyncio.sleep(_PAUSE_SECONDS)
    await rig.bot.terminate()
    return rig.bot.database


async def _count_waiting(rig: Rig) -> int:
    async with opened(str(rig.bot.database)) as database:
        sql = "SELECT COUNT(*) FROM games WHERE quota = 1 AND stage = 'open' AND drawn = version"
        return int(await fetch_value(database, sql))


async def _time_moves(parties: list[Party], moves: int, latency: float) -> list[list[float]]:
    times: dict[Party, list[float]] = {party: [] for party in parties}
    for party in parties:
        set_link(party.discord, latency)
    with undisturbed():
        for turn in range(moves):
            for party in parties[:: -1 if turn % 2 else 1]:
                times[party].append(await time_next_press(party, _PAUSE_SECONDS))
    return list(times.values())
