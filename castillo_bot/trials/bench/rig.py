"""One process under measurement, with a sandbox and a folder of its own."""

import asyncio
import gc
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from random import Random

from castillo_bot.sandbox import BotProcess, Channel, Sandbox
from castillo_bot.trials.party import NAMES, NO_CLOCKS, Party
from castillo_bot.trials.stored import logged_errors

from .figures import Unmeasurable

_TABLES_A_SERVER = 10
_QUIET_SECONDS = 0.15
_FLOOR_COMMANDS = [
    {
        "name": "castillo",
        "description": "-",
        "options": [
            {
                "type": 1,
                "name": "nueva",
                "description": "-",
                "options": [{"type": 3, "name": "modo", "description": "-"}],
            }
        ],
    }
]


class Rig:
    def __init__(self, discord: Sandbox, bot: BotProcess) -> None:
        self.discord, self.bot = discord, bot
        self._rng = Random(0)
        self._channels: list[Channel] = []

    def party(self, mode: str, seats: int = 2, *, from_channel: bool | None = None, dms_open: bool = True) -> Party:
        """New people in a new channel. Unless told, only Observador is played from the DMs."""
        guild = self._channels[-1].guild if len(self._channels) % _TABLES_A_SERVER else None
        self._channels.append(channel := self.discord.add_channel(guild))
        people = [self.discord.add_user(name, dms_open=dms_open) for name in NAMES[:seats]]
        from_channel = mode != "observador" if from_channel is None else from_channel
        return Party(self.discord, channel, mode, people, self._rng, from_channel=from_channel)

    async def come_to_rest(self) -> None:
        """Returns once the bot has stopped making calls."""
        calls = None
        while calls != (calls := self.discord.ledger.calls.total()):  # noqa: ASYNC110
            await asyncio.sleep(_QUIET_SECONDS)


@asynccontextmanager
async def unstarted_bot(*command: str, **settings: object) -> AsyncIterator[Rig]:
    """At `pace` 0: no pause for reading, no flood guard, and no holding back for Discord's rate limit."""
    with tempfile.TemporaryDirectory(prefix="castillo-bench-") as folder:
        async with Sandbox(keep_pictures=False) as discord:
            bot = BotProcess(discord, Path(folder), command, **(NO_CLOCKS | settings))
            try:
                yield Rig(discord, bot)
            finally:
                await bot.kill()
            if faults := [*discord.faults, *logged_errors(bot.log)]:
                raise Unmeasurable(f"the bot went wrong: {faults[0]}")


@asynccontextmanager
async def running_bot(**settings: object) -> AsyncIterator[Rig]:
    async with unstarted_bot(**settings) as rig:
        await rig.bot.start()
        yield rig


@asynccontextmanager
async def running_floor() -> AsyncIterator[Rig]:
    async with unstarted_bot(sys.executable, "-m", f"{__package__}.floor") as rig:
        rig.discord.commands.register(_FLOOR_COMMANDS)
        await rig.bot.start()
        yield rig


@contextmanager
def undisturbed() -> Iterator[None]:
    """The clock is in this process, so a pause of its collector would be charged to the bot."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
