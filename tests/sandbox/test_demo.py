import argparse
import asyncio
import os
import signal
import socket
import sys
from pathlib import Path

import psutil
import pytest

from castillo_bot.cli import demo

# All that the demo needs of a bot is that it logs in.
IDLE_BOT = """
import asyncio, os, aiohttp
async def main():
    async with aiohttp.ClientSession() as http, http.ws_connect(os.environ["CASTILLO_GATEWAY_URL"]) as socket:
        await socket.send_json({"op": 2, "d": {"token": os.environ["DISCORD_TOKEN"]}})
        await asyncio.sleep(60)
asyncio.run(main())
"""
DEMO = f"""
import asyncio, sys
from castillo_bot.cli import demo
sys.exit(asyncio.run(demo.serve(0, open_browser=False, bot_command=[sys.executable, "-c", {IDLE_BOT!r}])))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_stops_the_demo_and_leaves_no_bot_and_no_files(stop, tmp_path):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", DEMO),
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        await asyncio.wait_for(process.stdout.readuntil(b"The demo is at http://127.0.0.1:"), 30)
        (bot,) = psutil.Process(process.pid).children()
        assert Path(bot.cwd()).parent == tmp_path
    finally:
        process.send_signal(stop)
        _, errors = await process.communicate()
    assert (process.returncode, errors, bot.is_running(), os.listdir(tmp_path)) == (0, b"", False, [])


def test_a_busy_port_is_named(capsys, unused_tcp_port):
    with socket.create_server(("127.0.0.1", unused_tcp_port)):
        assert demo.run(argparse.Namespace(port=unused_tcp_port, no_browser=True)) == 1
    assert f"Port {unused_tcp_port} is already in use" in capsys.readouterr().err


def test_a_bot_that_fails_ends_the_demo_with_its_log(capsys):
    failing = [sys.executable, "-c", "raise SystemExit('sin mazo')"]
    assert asyncio.run(demo.serve(0, open_browser=False, bot_command=failing)) == 1
    assert "sin mazo" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["-1", "65536", "x"])
def test_what_is_no_port_is_refused(port, capsys):
    parser = argparse.ArgumentParser()
    demo.configure(parser)
    with pytest.raises(SystemExit):
        parser.parse_args(["--port", port])
    assert "not a port" in capsys.readouterr().err
