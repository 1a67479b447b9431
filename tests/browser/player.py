"""The real `castillo demo`, and a person at its page who knows only what the page shows."""

import asyncio
import contextlib
import os
import re
import sys
from pathlib import Path

from playwright.async_api import expect

from tests.sandbox.browser import PATIENCE_MS

LIVE = ":not([aria-disabled])"


@contextlib.asynccontextmanager
async def running_demo(pace=0):
    """Yields its address. Fails if the bot logged an error, or if the demo does not stop cleanly."""
    demo = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "castillo_bot", "demo", "--port", "0", "--no-browser"),
        env=os.environ | {"CASTILLO_PACE": str(pace)},
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        said = (await asyncio.wait_for(demo.stdout.readuntil(b"Ctrl-C"), 90)).decode()
        yield re.search(r"is at (\S+)/", said)[1]
        log = await asyncio.to_thread(Path(re.search(r"log is (.+)", said)[1]).read_text)
        assert not re.search("ERROR|Traceback", log), log
    finally:
        with contextlib.suppress(ProcessLookupError):
            demo.terminate()
        await demo.communicate()
    assert demo.returncode == 0


class Player:
    def __init__(self, tab, pane="channel"):
        self.tab, self.pane = tab, pane
        self.board = tab.locator(f"#{pane} .message:has([data-custom-id*=':b:'])").last

    def patience(self):
        return asyncio.timeout(PATIENCE_MS / 1000)

    async def command(self, text):
        """Returns the bot's first answer."""
        answers = self.tab.locator(f"#{self.pane} .message:has(.invoked .mention):not(:has(.thinking))")
        before = await answers.count()
        await self.tab.locator(f"#{self.pane} input[name=text]").fill(text)
        await self.tab.keyboard.press("Enter")
        await answers.nth(before).wait_for()
        return self.tab.locator(f'.message[data-id="{await answers.nth(before).get_attribute("data-id")}"]')

    async def press(self, message, label):
        await self.click(message.locator(f"[data-custom-id]{LIVE}", has_text=label).first)

    async def click(self, control, **how):
        """Returns once the bot has answered."""
        await control.click(**how)
        await self.answered()

    async def answered(self):
        await self.tab.wait_for_function("() => !document.querySelector('[aria-busy]')")

    async def rename(self, nickname):
        await self.tab.locator("#settings").click()
        await self.tab.locator("[name=nickname]").fill(nickname)
        await self.tab.keyboard.press("Enter")
        await expect(self.tab.locator("[data-player][aria-pressed=true] bdi")).to_have_text(nickname)

    async def speak_english(self):
        await self.tab.locator("#language").click()
        await self.tab.locator("html[lang=en-US]").wait_for()
