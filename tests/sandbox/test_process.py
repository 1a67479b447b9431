import asyncio
import signal
import sys

import pytest

from castillo_bot.sandbox import BotDidNotStart, BotProcess
from tests.sandbox.toy_bot import COMMAND


async def test_two_processes_share_the_shards_and_dms_go_to_the_first(box, ana, tmp_path, monkeypatch):
    monkeypatch.setenv("CASTILLO_METRICS_PORT", "1")
    monkeypatch.setenv("DISCORD_TOKEN", "the user's own")
    even, odd = box.add_channel(), box.add_channel()
    first, second = (BotProcess(box, tmp_path, COMMAND, shard_count=2, shard_ids=[n]) for n in (0, 1))

    async def answered():
        return [bool((await box.command(ana, c, "castillo eco", texto="x")).answer) for c in (even, odd, ana.dm)]

    try:
        await asyncio.gather(first.start(), second.start())
        assert await answered() == [True, True, True]
        await first.kill()
        assert await answered() == [False, True, False]
        assert await second.terminate() == -signal.SIGTERM
    finally:
        await asyncio.gather(first.kill(), second.kill())
    assert "CASTILLO_SHARD_IDS" in first.log
    assert "METRICS" not in first.log
    assert "pyproject.toml" not in first.log


async def test_a_bot_that_cannot_start_says_why(box, tmp_path):
    with pytest.raises(BotDidNotStart, match=r"(?s)status 1.*no quiero"):
        await BotProcess(box, tmp_path, [sys.executable, "-c", "raise SystemExit('no quiero')"]).start()
