"""Commands and moves with a long history behind them, against a short one."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection
from contextlib import AsyncExitStack
from pathlib import Path

from castillo_bot.engine.modes import MODES
from castillo_bot.sandbox import Answer, Interaction, Message, User
from castillo_bot.screens.catalogue import texts
from castillo_bot.store.database import fetch_value
from castillo_bot.trials.party import LANGUAGE, Party, buttons_of
from castillo_bot.trials.stored import opened

from . import archive
from .figures import Report, Unmeasurable, percentile, time_ratio
from .rig import Rig, running_bot, undisturbed, unstarted_bot
from .ways import ON_THE_BOARD

_RUNS_EACH, _MOVES_A_ROUND = 4, 5
_PATIENCE_SECONDS = 60


class _Server:
    """One channel, with all the history."""

    def __init__(self, rig: Rig, rounds: int) -> None:
        self.rig, self._discord, self.party = rig, rig.discord, rig.party(ON_THE_BOARD)
        self.regulars = [rig.discord.add_user("Elena") for _ in range(rounds)]
        self.times: dict[str, list[float]] = defaultdict(list)

    async def ask(self, turn: int) -> None:
        user = self.regulars[turn]
        for name in ("clasificacion", "estadisticas"):
            await self._time(name, self._command(user, name), lambda reply: reply.content.startswith("### "))
        viewer = await self._time("repeticion", self._command(user, "repeticion"), lambda reply: reply.attachments)
        before = viewer.text
        await self._time("repeticion: a step", self._press(user, viewer, "step"), lambda reply: reply.text != before)
        menu = await self._time("privacidad", self._command(user, "privacidad"), lambda reply: reply.components)
        await self._time("privacidad: export", self._press(user, menu, "export"), lambda reply: reply.attachments[1:])
        await self._press(user, menu, "erase")
        erased = texts(LANGUAGE)("privacy-erased")
        await self._time("privacidad: erase", self._press(user, menu, "forget"), lambda reply: reply.text == erased)

    async def open_and_leave(self, turn: int) -> None:
        lobby = await self._time("nueva", self.party.open(), lambda reply: "start" in buttons_of(reply))
        await self._press(self.party.people[0], lobby, "leave")

    async def move(self, turn: int) -> None:
        for _ in range(_MOVES_A_ROUND):
            step = await self.party.ready_step()
            await asyncio.sleep(0.01)
            if (act := await self.party.press(step)).answer is not Answer.UPDATE:
                raise Unmeasurable("a move did not redraw the board")
            self.times["a move"].append(act.seconds)

    def _command(self, user: User, name: str) -> Awaitable[Interaction]:
        return self._discord.command(user, self.party.channel, f"castillo {name}")

    def _press(self, user: User, message: Message, verb: str) -> Awaitable[Interaction]:
        return self._discord.press(user, message, buttons_of(message)[verb][0])

    async def _time(self, name: str, asking: Awaitable[Interaction], right: Callable[[Message], object]) -> Message:
        """Until the reply that was asked for is there, which a deferral or a refusal is not."""
        await asyncio.sleep(0.01)
        act = await asking

        def reply() -> Message | None:
            return next((m for m in (*act.followups, act.message) if m and not m.loading and right(m)), None)

        try:
            message = await self._discord.until(reply, _PATIENCE_SECONDS, [self.party.channel])
        except TimeoutError:
            raise Unmeasurable(f"{name} was answered with {act.message and act.message.text!r}") from None
        direct = message is act.message and act.answer in (Answer.REPLY, Answer.UPDATE)
        self.times[name].append(act.seconds if direct else time.perf_counter() - act.sent)
        return message


async def measure(few: int = 1000, many: int = 100_000, rounds: int = 40, modes: Collection[str] = MODES) -> Report:
    async with AsyncExitStack() as stack:
        originals = await _play_originals(await stack.enter_async_context(running_bot(0, race_window_ms=0)), modes)
        servers = []
        for games in (few, many):
            server = _Server(await stack.enter_async_context(unstarted_bot()), rounds)
            regulars, bot = [user.id for user in server.regulars], server.rig.bot
            await asyncio.to_thread(
                archive.clone, originals, bot.database, server.party.channel, games, regulars, _RUNS_EACH
            )
            servers.append(server)
        await asyncio.gather(*(server.rig.bot.start() for server in servers))
        for phase in (_Server.ask, _Server.open_and_leave, _Server.move):
            for turn in range(rounds):
                with undisturbed():
                    for server in servers[:: -1 if turn % 2 else 1]:
                        await phase(server, turn)
    short, long = (server.times for server in servers)
    return Report(
        f"Medians with {many:,} stored games against {few:,}, all in the one channel, cloned from real games, and with "
        "ratings and figures for a player to every five games. Until the whole reply is there, on a link with no "
        f"delay, in {rounds} alternating rounds. Whoever exports and erases has {_RUNS_EACH * len(modes)} games.",
        [time_ratio(name, percentile(long[name], 50), percentile(short[name], 50), 2) for name in short],
    )


async def _play_originals(rig: Rig, modes: Collection[str]) -> Path:
    first = rig.party(ON_THE_BOARD)
    for mode in modes:
        party = Party(rig.discord, rig.discord.add_channel(first.channel.guild), mode, first.people, first.rng)
        await party.ready_step()
        while step := await party.wait_for_step(_PATIENCE_SECONDS):
            await party.press(step)
    async with opened(str(rig.bot.database)) as database, asyncio.timeout(_PATIENCE_SECONDS):
        while await fetch_value(database, "SELECT COUNT(*) FROM games WHERE stage <> 'ended'"):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    await rig.bot.terminate()
    return rig.bot.database
