"""A real Chromium for tests of the page."""

import contextlib
import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
NO_BROWSER = "no chromium, chromium-browser or google-chrome on PATH"
# Only a failure waits this long, and a busy machine must not cause one.
PATIENCE_MS = 45_000
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 844}

needs_browser = pytest.mark.skipif(
    CHROMIUM is None and os.environ.get("CASTILLO_REQUIRE_ALL") != "1", reason=f"browser tests skipped: {NO_BROWSER}"
)
expect.set_options(timeout=PATIENCE_MS)


@contextlib.asynccontextmanager
async def chromium():
    if CHROMIUM is None:
        pytest.fail(f"CASTILLO_REQUIRE_ALL=1 needs a browser, and there is {NO_BROWSER}", pytrace=False)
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
        tab.set_default_timeout(PATIENCE_MS)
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
