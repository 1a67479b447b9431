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
# Chromium keeps only the last such list, so this one also has what matters of Playwright's own.
FEATURES_OFF = (
    # Each window would start two more renderers, for an address bar that nobody sees and as a spare.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    "SpareRendererForSitePerProcess",
    # These call out.
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PreconnectToSearch", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable"),
    # These get in the way of automation.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
)
DESKTOP = {"width": 1280, "height": 800}
PHONE, SMALL_PHONE = {"width": 390, "height": 720}, {"width": 360, "height": 640}

needs_browser = pytest.mark.skipif(
    CHROMIUM is None and os.environ.get("CASTILLO_REQUIRE_ALL") != "1", reason=f"browser tests skipped: {NO_BROWSER}"
)
expect.set_options(timeout=PATIENCE_MS)


@contextlib.asynccontextmanager
async def chromium():
    if CHROMIUM is None:
        pytest.fail(f"CASTILLO_REQUIRE_ALL=1 needs a browser, and there is {NO_BROWSER}", pytrace=False)
    async with async_playwright() as playwright:
        flags = [*QUIET, "--disable-gpu", f"--disable-features={','.join(FEATURES_OFF)}"]
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        try:
            yield browser
        finally:
            await browser.close()


@contextlib.asynccontextmanager
async def open_tab(browser, url, player=1, viewport=DESKTOP):
    """Fails on a script error, a breach of the content security policy, or a request to anywhere else."""
    problems = []
    async with await browser.new_context(viewport=viewport, reduced_motion="reduce") as context:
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
