"""What every server's morning post, all due at once, costs a live game."""

import asyncio
import time
from contextlib import AsyncExitStack
from datetime import date, timedelta
from functools import partial
from zoneinfo import ZoneInfo

from castillo_bot.club.bulletins import MORNING_HOUR
from castillo_bot.sandbox import Channel
from castillo_bot.sandbox.dial import Dial
from castillo_bot.screens.presses import Press
from castillo_bot.settings import DISCORDS_CALLS_PER_SECOND, Settings
from castillo_bot.store import dailies, homes
from castillo_bot.store.connect import open_database
from castillo_bot.store.dailies import Try
from castillo_bot.store.homes import Home
from castillo_bot.store.seasons import month_of
from castillo_bot.trials.link import USUAL_LATENCY, set_link
from castillo_bot.trials.party import NAMES, Party
from castillo_bot.zones.calendars import ONE_DAY, Calendar

from .figures import Figure, Report, Unmeasurable, percentile, time_ratio
from .rig import Rig, time_next_press, undisturbed, unstarted_bot
from .ways import ON_THE_BOARD

_PRESS_TARGET = 1.1
_STREAK_DAYS = 10
# A person's pace, which also keeps a token within its bucket.
_PAUSE_SECONDS = 0.25
_PATIENCE_SECONDS = 60
_EVE = timedelta(hours=1)


async def measure(servers: int = 2000, latency: float = USUAL_LATENCY) -> Report:
    calendar = Calendar(Settings().zone)
    today = calendar.day(time.time()) + ONE_DAY
    morning = calendar.at(today, MORNING_HOUR)
    async with AsyncExitStack() as stack:
        quiet, _ = await _start(stack, calendar.zone, morning)
        busy, dial = await _start(stack, calendar.zone, morning)
        channels = await _settle(busy, servers, today)
        parties = [rig.party(ON_THE_BOARD) for rig in (quiet, busy)]
        await asyncio.gather(quiet.bot.start(), busy.bot.start())
        await _wait_for_panels(busy, channels)
        for party in parties:
            set_link(party.discord, latency)
            party.discord.trouble.global_limit = DISCORDS_CALLS_PER_SECOND
        dial.skip(morning - dial.now())
        began = time.perf_counter()
        without, beside = await _time_moves(parties, channels)
        seconds = time.perf_counter() - began
        await busy.come_to_rest()
        refused = sum(times for (status, _), times in busy.discord.ledger.refusals.items() if status == 429)
        if doubled := sum(_posts_in(channel) > 1 for channel in channels):
            raise Unmeasurable(f"{doubled} servers got their post twice")
    presses = f"{len(beside)} presses"
    return Report(
        f"Two bots. In one, the morning comes for {servers:,} servers at once, in each of which {len(NAMES)} people "
        f"played yesterday's castle. Until the last post, a live table of each is pressed in turns. Every call takes "
        f"{latency * 1000:g} ms, with buckets and a global limit of {DISCORDS_CALLS_PER_SECOND} a second.",
        [
            time_ratio("a press, median", percentile(beside, 50), percentile(without, 50), _PRESS_TARGET, presses),
            time_ratio("a press, p95", percentile(beside, 95), percentile(without, 95), _PRESS_TARGET),
            Figure("answers of 429", refused, "", at_most=0),
            Figure("until the last post", seconds, " s"),
        ],
    )


async def _start(stack: AsyncExitStack, zone: ZoneInfo, morning: float) -> tuple[Rig, Dial]:
    dial = Dial(zone)
    dial.skip(morning - _EVE.total_seconds() - dial.now())
    rig = await stack.enter_async_context(unstarted_bot(dial=dial, calls_per_second=DISCORDS_CALLS_PER_SECOND))
    return rig, dial


async def _settle(rig: Rig, servers: int, today: date) -> list[Channel]:
    """Each server has a home, and people with streaks."""
    yesterday = today - ONE_DAY
    channels = [rig.discord.add_channel() for _ in range(servers)]
    database = await open_database(str(rig.bot.database))
    try:
        async with database.transaction() as queries:
            for channel in channels:
                guild = channel.guild.id if channel.guild else 0
                await homes.save(queries, Home(guild, channel.id, channel.id, "es", str(yesterday), month_of(today)))
                for number, name in enumerate(NAMES):
                    user = guild + number + 1
                    await dailies.list_in(queries, guild, yesterday, user, name)
                    for ago in range(_STREAK_DAYS):
                        await dailies.finish(queries, user, Try(yesterday - ago * ONE_DAY, user, number, 0))
    finally:
        await database.close()
    return channels


async def _wait_for_panels(rig: Rig, channels: list[Channel]) -> None:
    try:
        for channel in channels:
            await rig.discord.until(partial(len, channel.history), _PATIENCE_SECONDS, [channel])
    except TimeoutError:
        raise Unmeasurable("a home channel got no panel") from None


def _posts_in(channel: Channel) -> int:
    """Of the messages there, only a morning's post begins with the button of the day."""
    return sum(Press.parse(each.controls[0].custom_id).verb == "daily" for each in channel.messages)


async def _time_moves(parties: list[Party], channels: list[Channel]) -> list[list[float]]:
    times: dict[Party, list[float]] = {party: [] for party in parties}
    waiting = list(channels)
    last_post = time.perf_counter()
    with undisturbed():
        while waiting:
            parties = parties[::-1]
            for party in parties:
                times[party].append(await time_next_press(party, _PAUSE_SECONDS))
            # The panel came first.
            still = [channel for channel in waiting if len(channel.history) < 2]
            if len(still) < len(waiting):
                last_post = time.perf_counter()
            elif time.perf_counter() - last_post > _PATIENCE_SECONDS:
                raise Unmeasurable(f"{len(still)} servers got no post")
            waiting = still
    return list(times.values())
