"""One process under measurement, with a sandbox and a folder of its own."""

import asyncio
import gc
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from castillo_bot.opponents.levels import Level
from castillo_bot.sandbox import BotProcess, Channel, Sandbox
from castillo_bot.sandbox.dial import Dial
from castillo_bot.trials import disk
from castillo_bot.trials.link import set_link
from castillo_bot.trials.party import NAMES, NO_CLOCKS, Party
from castillo_bot.trials.stored import count_moves, logged_errors

from .figures import Unmeasurable
from .ways import Way

_TABLES_A_SERVER = 10
_QUIET_SECONDS = 0.15
_FLOOR_COMMANDS = [{"name": "board", "description": "-"}]


class Usage(NamedTuple):
    cpu_seconds: float
    megabytes: float


class Rig:
    def __init__(self, discord: Sandbox, bot: BotProcess) -> None:
        self.discord, self.bot = discord, bot
        self._rng = Random(0)
        self._channels: list[Channel] = []

    def party(self, way: Way, level: Level | None = None) -> Party:
        """New people in a new channel."""
        guild = self._channels[-1].guild if len(self._channels) % _TABLES_A_SERVER else None
        self._channels.append(channel := self.discord.add_channel(guild))
        channel.hides_last_message = not way.presses_tell
        people = [self.discord.add_user(name, dms_open=way.dms_open) for name in NAMES[: way.seats]]
        return Party(
            self.discord,
            channel,
            way.mode,
            people,
            self._rng,
            computers=way.computers,
            level=level,
            from_channel=way.from_channel,
            talks=way.talkative,
        )

    def usage(self) -> Usage:
        """With that of any process that the bot started; zeros without psutil."""
        if not find_spec("psutil"):
            return Usage(0, 0)
        import psutil

        bot = psutil.Process(self.bot.pid)
        seconds = megabytes = 0.0
        for process in (bot, *bot.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                times = process.cpu_times()
                # The last two are of children that have ended.
                seconds += times.user + times.system + times.children_user + times.children_system
                megabytes += process.memory_info().rss / 1e6
        return Usage(seconds, megabytes)

    async def check_saved(self, moves: int) -> None:
        """A press that redraws its message may still have been refused, and then its time is not a move's."""
        if (saved := await count_moves(str(self.bot.database))) < moves:
            raise Unmeasurable(f"{moves} moves were pressed, but only {saved} were saved")

    async def come_to_rest(self) -> None:
        """Returns once the bot has stopped making calls."""
        calls = None
        while calls != (calls := self.discord.ledger.calls.total()):  # noqa: ASYNC110
            await asyncio.sleep(_QUIET_SECONDS)


@asynccontextmanager
async def unstarted_bot(
    *command: str, yardstick: bool = False, dial: Dial | None = None, **settings: object
) -> AsyncIterator[Rig]:
    """At `pace` 0: no pause for reading, no flood guard, and no holding back for Discord's rate limit.

    A `yardstick` is another program, to compare with. Like discord.py itself, it may send tokens with no user agent.
    With a `dial`, the bot and its sandbox go by that one's time.
    """
    with tempfile.TemporaryDirectory(prefix="castillo-bench-") as folder:
        async with Sandbox(keep_pictures=False, now=dial.now if dial else time.time) as discord:
            if dial:
                dial.keep_in(Path(folder))
                command = tuple(dial.bot_command)
            bot = BotProcess(discord, Path(folder), command, **(NO_CLOCKS | settings))
            try:
                yield Rig(discord, bot)
            finally:
                await bot.kill()
            refused = [fault for fault in discord.faults if not (yardstick and "no user agent" in fault)]
            if faults := [*refused, *logged_errors(bot.log)]:
                raise Unmeasurable(f"the bot went wrong: {faults[0]}")


@asynccontextmanager
async def running_bot(
    latency: float, sync_seconds: float = 0, checkout: Path | None = None, **settings: Any
) -> AsyncIterator[Rig]:
    """`sync_seconds` is the least that each of SQLite's syncs takes. `checkout` is the absolute path of other code."""
    command = [sys.executable, "-m", disk.__name__, str(sync_seconds), "run"] if sync_seconds else []
    async with unstarted_bot(*command, yardstick=checkout is not None, **settings) as rig:
        if checkout:
            rig.bot.env["PYTHONPATH"] = str(checkout)
        await rig.bot.start()
        set_link(rig.discord, latency)
        yield rig


@asynccontextmanager
async def running_floor(latency: float) -> AsyncIterator[Rig]:
    async with unstarted_bot(sys.executable, "-m", f"{__package__}.floor", yardstick=True) as rig:
        rig.discord.commands.register(_FLOOR_COMMANDS)
        await rig.bot.start()
        set_link(rig.discord, latency)
        yield rig


async def time_floor(floor: Rig, presses: int, pause: float = 0) -> list[float]:
    """The seconds that each press took to redraw its board."""
    discord, times = floor.discord, []
    user = discord.add_user(NAMES[0])
    board = (await discord.command(user, discord.add_channel(), "board")).message
    for _ in range(presses):
        if not board or not (act := await discord.press(user, board, board.controls[0])).answer:
            raise Unmeasurable("bare discord.py did not answer")
        times.append(act.seconds)
        await asyncio.sleep(pause)
    return times


@contextmanager
def undisturbed() -> Iterator[None]:
    """The clock is in this process, so a pause of its collector would be charged to the bot."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


async def time_next_press(party: Party, pause: float) -> float:
    """Seconds from the press to its answer. The pause before it is not counted."""
    step = await party.ready_step()
    await asyncio.sleep(pause)
    if not (act := await party.press(step)).answer:
        raise Unmeasurable("a press was not answered")
    return act.seconds
