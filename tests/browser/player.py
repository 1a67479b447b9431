"""The real `castillo demo`, and a person at its page who knows only what the page shows."""

import asyncio
import contextlib
import os
import re
import sys
from pathlib import Path

from playwright.async_api import expect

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
    def __init__(self, tab):
        self.tab = tab
        self.board = tab.locator("#channel .message:not(.private):has(.embed)").last
        self.panel = tab.locator("#channel .message.private:has(.embed)").last
        self.dm = tab.locator("#dm .message").last
        self.notes = tab.locator("#channel .message.private")

    async def command(self, text):
        """Returns the bot's first answer."""
        answers = self.tab.locator("#channel .message:has(.invoked .mention):not(:has(.thinking))")
        before = await answers.count()
        await self.tab.locator("#channel input[name=text]").fill(text)
        await self.tab.keyboard.press("Enter")
        await answers.nth(before).wait_for()
        return self.tab.locator(f'.message[data-id="{await answers.nth(before).get_attribute("data-id")}"]')

    async def press(self, message, label):
        await self.click(message.locator(f"[data-custom-id]{LIVE}", has_text=label).first)

    async def click(self, control, **how):
        """Returns once the bot has answered."""
        await control.click(**how)
        await self.answered()

    async def choose(self, message, option):
        await message.locator(".select").click()
        await self.click(self.tab.locator("#menu [role=option]", has_text=option).first)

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

    async def hint(self):
        """Asks for one, reads it and puts it away. A game takes many, so these clicks skip the mouse."""
        await self.board.locator("[data-custom-id*=':hint:']").dispatch_event("click")
        note = self.notes.filter(has=self.tab.locator(".content", has_text="💡"))
        text = await note.locator(".content").text_content()
        await note.locator("[data-dismiss]").dispatch_event("click")
        await note.wait_for(state="detached")
        return text

    async def is_over(self):
        return await self.board.locator("[data-custom-id*=':rematch:']").count() > 0
