"""How soon a review is on screen, and what many at once cost the games that are being played."""

import asyncio
import time
from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from castillo_bot.engine.modes import MODES
from castillo_bot.opponents.levels import Level
from castillo_bot.sandbox import Interaction
from castillo_bot.trials.link import USUAL_LATENCY, set_link
from castillo_bot.trials.party import Party, buttons_of

from .figures import Figure, Report, percentile, time_ratio
from .rig import Rig, running_bot, time_next_press, undisturbed
from .thinking import time_computer
from .watching import step_unless_over
from .ways import ON_THE_BOARD, Way

_SECONDS_TARGET = 3
_LOAD_TARGET = 1.1
_PAUSE_SECONDS = 0.05
_PATIENCE_SECONDS = 600


class _Live(NamedTuple):
    press: float
    computer: float


async def measure(
    games: int = 10, at_once: int = 50, moves: int = 20, latency: float = USUAL_LATENCY, modes: Iterable[str] = MODES
) -> Report:
    figures = []
    async with running_bot(0, race_window_ms=0) as rig:
        singly = {mode: await _play(rig, [mode] * games) for mode in modes}
        slowest_modes = cycle(mode for mode in singly if not MODES[mode].is_race)
        crowd = await _play(rig, islice(slowest_modes, at_once // 2))
        set_link(rig.discord, latency)
        for mode, parties in singly.items():
            figures += await _time_reviews(mode, parties)
        idle = await _time_live_games(rig, moves)
        began = time.perf_counter()
        asked = await asyncio.gather(*(_ask(party, seat) for party in crowd for seat in (0, 1)))
        busy = await _time_live_games(rig, moves)
        left = sum(not _is_shown(act) for act in asked)
        await rig.discord.until(lambda: all(map(_is_shown, asked)), _PATIENCE_SECONDS)
        seconds = time.perf_counter() - began
    beside = f"beside {len(asked)} reviews"
    figures += [
        time_ratio(f"a live press {beside}", busy.press, idle.press, _LOAD_TARGET),
        time_ratio(f"a dificil computer's move {beside}", busy.computer, idle.computer, _LOAD_TARGET),
        Figure("the last of those on screen", seconds, " s", f"{left} were under way when the timing ended"),
    ]
    return Report(
        f"Every call takes {latency * 1000:g} ms. One seat of each of {games} games of two people in each mode is "
        "reviewed on an idle bot, from the press until the review is on screen with its chart. Then both seats of "
        f"{len(crowd)} games in turns are asked for at once. Medians of {moves} presses at a live table, and of "
        f"{moves} replies of a computer, are compared with the same just before.",
        figures,
    )


async def _play(rig: Rig, modes: Iterable[str]) -> list[Party]:
    async def to_the_end(party: Party) -> None:
        await party.ready_step(_PATIENCE_SECONDS)
        while not party.finished:
            if step := await step_unless_over(party, _PATIENCE_SECONDS):
                await party.press(step)

    parties = [rig.party(Way(mode)) for mode in modes]
    await asyncio.gather(*map(to_the_end, parties))
    await rig.come_to_rest()
    return parties


async def _time_reviews(mode: str, parties: Sequence[Party]) -> list[Figure]:
    first = [await _time_review(party) for party in parties]
    again = [await _time_review(party) for party in parties]
    median = percentile(first, 50)
    return [
        Figure(f"{mode}: on screen, median", median, " s", at_most=_SECONDS_TARGET),
        Figure(f"{mode}: on screen, slowest", max(first), " s", at_most=_SECONDS_TARGET),
        time_ratio(f"{mode}: opened again", percentile(again, 50), median, None),
    ]


async def _time_review(party: Party) -> float:
    act = await _ask(party, 0)
    await party.discord.until(lambda: _is_shown(act), _PATIENCE_SECONDS, party.places)
    return time.perf_counter() - act.sent


async def _ask(party: Party, seat: int) -> Interaction:
    assert party.board
    return await party.discord.press(party.people[seat], party.board, buttons_of(party.board)["review"][0])


def _is_shown(act: Interaction) -> bool:
    return bool(act.private_reply and act.private_reply.attachments)


async def _time_live_games(rig: Rig, moves: int) -> _Live:
    party = rig.party(ON_THE_BOARD)
    with undisturbed():
        presses = [await time_next_press(party, _PAUSE_SECONDS) for _ in range(moves)]
        return _Live(percentile(presses, 50), percentile(await time_computer(rig, moves, Level.DIFICIL), 50))
