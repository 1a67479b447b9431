"""Makes docs/screenshot.png from a real game in the demo. It needs Chromium on PATH.

.venv/bin/python scripts/screenshot.py
"""

import io
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, Page, sync_playwright

TARGET = Path(__file__).resolve().parents[1] / "docs/screenshot.png"
MOST_BYTES = 300_000
WIDTH, HEIGHT, SCALE = 1100, 970, 1.5
# Far enough into the game for there to be catches and scores to show.
TURNS_FIRST = 3
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@contextmanager
def demo() -> Iterator[str]:
    command = [sys.executable, "-m", "castillo_bot", "demo", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, env=os.environ | {"CASTILLO_PACE": "0"}, stdout=subprocess.PIPE, text=True) as run:
        try:
            address = next(filter(None, (re.search(r"http://\S+", line) for line in run.stdout or ())), None)
            if address is None:
                raise SystemExit("The demo did not start.")
            yield address[0]
        finally:
            run.terminate()
            run.communicate()


def buttons(tab: Page, pane: str, *verbs: str) -> Locator:
    return tab.locator(", ".join(f"#{pane} [data-custom-id*=':{verb}:']:not([aria-disabled])" for verb in verbs))


def press(tab: Page, button: Locator) -> None:
    button.first.click()
    tab.wait_for_function("() => !document.querySelector('[aria-busy]')")


def play_to_a_catch(tab: Page) -> None:
    """Stops on a turn, a few into a game of Observador, on which objects in hand pay for a monster."""
    tab.locator("#language").click()
    tab.locator("html[lang=en-US]").wait_for()
    tab.locator("[data-starter=observador]").click()
    for verb in ("computer", "ride", "start"):
        press(tab, buttons(tab, "channel", verb))
    press(tab, buttons(tab, "dm", "choose").filter(has_text="Carrie"))
    moves, turns = buttons(tab, "dm", "pay", "ways", "rob", "discard"), 0
    while True:
        moves.first.wait_for()
        if turns >= TURNS_FIRST and buttons(tab, "dm", "pay").filter(has_not_text="🔒").count():
            return
        press(tab, moves)
        turns += 1


def tidy(tab: Page) -> None:
    """Puts away the tips, and lets the last edit and its picture arrive."""
    tab.wait_for_timeout(1500)
    for _ in range(tab.locator("[data-dismiss]").count()):
        tab.locator("[data-dismiss]").first.click()
        tab.wait_for_timeout(300)
    tab.wait_for_function("() => [...document.images].every((image) => image.complete)")
    tab.mouse.move(0, 0)


def main() -> None:
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if chromium is None:
        raise SystemExit(f"This needs one of {', '.join(BROWSERS)} on PATH.")
    with demo() as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])
        tab = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=SCALE)
        tab.goto(address)
        tab.wait_for_selector("body[data-ready=true]")
        play_to_a_catch(tab)
        tidy(tab)
        shot = Image.open(io.BytesIO(tab.screenshot())).convert("RGB")
    png = io.BytesIO()
    shot.quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(png, "PNG", optimize=True)
    if png.tell() > MOST_BYTES:
        raise SystemExit(f"The picture takes {png.tell():,} bytes, more than {MOST_BYTES:,}; nothing was written.")
    TARGET.write_bytes(png.getvalue())
    print(f"Wrote {TARGET} ({png.tell():,} bytes).")


if __name__ == "__main__":
    main()
