"""A real Chromium for tests of the page."""

import contextlib
import shutil

import pytest
from playwright.async_api import async_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 844}

needs_browser = pytest.mark.skipif(CHROMIUM is None, reason="browser tests skipped: no Chromium on PATH")


@contextlib.asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=[*QUIET, "--disable-gpu"])
        try:
            yield browser
        finally:
            await browser.close()


@contextlib.asynccontextmanager
async def open_tab(browser, url, player=1, viewport=DESKTOP):
    """Fails on a script error, a breach of the content security policy, or a request to anywhere else."""
    problems = []
    async with await browser.new_context(viewport=viewport) as context:
        tab = await context.new_page()
        tab.set_default_timeout(15_000)
        tab.on("pageerror", lambda error: problems.append(error))
        # A picture that an edit has already replaced is gone, as on Discord.
        tab.on(
            "console",
            lambda m: m.type == "error" and "/attachments/" not in m.location["url"] and problems.append(m.text),
        )
        tab.on("request", lambda request: request.url.startswith(url) or problems.append(request.url))
        await tab.goto(f"{url}/?player={player}")
        await tab.wait_for_selector("body[data-ready=true]")
        yield tab
    assert problems == []
