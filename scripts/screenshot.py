"""Makes the pictures of both READMEs from real games in the demo, on a phone.

It needs Chromium on PATH.

.venv/bin/python scripts/screenshot.py
"""

import io
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from random import randrange

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, sync_playwright
from playwright.sync_api import TimeoutError as PlaywrightTimeout

DOCS = Path(__file__).resolve().parents[1] / "docs"
MOST_BYTES = 300_000
WIDTH, HEIGHT, SCALE, GAP, GROUND = 390, 680, 1.5, 18, (22, 16, 38)
# For each mode: what to press, best first; how many times, for there to be scores to show; and what to wait for.
GAMES = {
    "observador": (("choose", "pay", "ways", "rob", "draw", "pass", "discard"), 3, "[data-custom-id*=':pay:']"),
    "veloz": (("reveal",), 3, ".h2:has-text('🧿'):has-text('🔦')"),
    "memorion": (("flip", "hunt"), 5, "[data-custom-id*=':flip:'].success"),
}
ENDINGS = {"en-US": ".png", "es-ES": ".es.png"}
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@contextmanager
def demo() -> Iterator[str]:
    command = [sys.executable, "-m", "castillo_bot", "demo", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, env=os.environ | {"CASTILLO_PACE": "0.3"}, stdout=subprocess.PIPE, text=True) as run:
        try:
            address = next(filter(None, (re.search(r"http://\S+", line) for line in run.stdout or ())), None)
            if address is None:
                raise SystemExit("The demo did not start.")
            yield address[0]
        finally:
            run.terminate()
            run.communicate()


def buttons(tab: Page, verb: str) -> Locator:
    face_down = ":not(:has(.emoji))" if verb == "flip" else ""
    return tab.locator(f"[data-custom-id*=':{verb}:']:not([aria-disabled]){face_down}:visible")


def press(tab: Page, button: Locator) -> None:
    with suppress(PlaywrightTimeout):
        button.nth(randrange(max(1, button.count()))).click(timeout=1000)
    tab.wait_for_function("() => !document.querySelector('[aria-busy]')")


def phone(browser: Browser, address: str, locale: str, player: int) -> Page:
    tab = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=SCALE)
    tab.goto(f"{address}?player={player}")
    tab.wait_for_selector("body[data-ready=true]")
    if not tab.locator(f"html[lang={locale}]").count():
        tab.locator("#language").click()
        tab.locator(f"html[lang={locale}]").wait_for()
    return tab


def command(tab: Page, words: str, *then: str) -> None:
    tab.locator("input[name=text]:visible").fill(f"/castillo {words}")
    tab.keyboard.press("Enter")
    press_each(tab, *then)


def press_each(tab: Page, *verbs: str) -> None:
    for verb in verbs:
        buttons(tab, verb).first.wait_for()
        press(tab, buttons(tab, verb))
        tab.wait_for_timeout(300)


def play_until(tab: Page, verbs: tuple[str, ...], enough: int, moment: str) -> Image.Image:
    presses = 0
    while presses < enough or not tab.locator(f"{moment}:visible").count():
        if buttons(tab, "rematch").count() or buttons(tab, "share").count():
            raise SystemExit("A game ended before there was a turn to show. Try again.")
        if offered := next((each for verb in verbs if (each := buttons(tab, verb)).count()), None):
            press(tab, offered)
            presses += 1
        # For the computers' moves and their pictures.
        tab.wait_for_timeout(600)
    return screen_of(tab)


def screen_of(tab: Page) -> Image.Image:
    tab.mouse.move(0, 0)
    return Image.open(io.BytesIO(tab.locator("#dm:visible, #channel:visible").screenshot())).convert("RGB")


def a_turn(tab: Page, mode: str) -> Image.Image:
    tab.locator("[data-tab=dm]").click()
    command(tab, f"nueva modo:{mode}", "computer", "computer", "start")
    return play_until(tab, *GAMES[mode])


def in_the_group(opener: Page, friend: Page) -> Image.Image:
    for tab in (opener, friend):
        tab.locator("#open-places").click()
        tab.locator("#places [data-place]", has_text="Pandilla").click()
    command(opener, "nueva modo:memorion", "ride")
    press_each(friend, "join")
    press_each(opener, "start", "hand", "hunt", "flip")
    return screen_of(opener)


def castle_of_the_day(tab: Page) -> Iterator[Image.Image]:
    verbs = (*GAMES["observador"][0], *GAMES["memorion"][0])
    command(tab, "diario")
    yield play_until(tab, verbs, 4, f":is({GAMES['observador'][2]}, {GAMES['memorion'][2]})")
    play_until(tab, verbs, 0, "[data-custom-id*=':share:']")
    press_each(tab, "share")
    yield screen_of(tab)


def save(name: str, screens: list[Image.Image]) -> None:
    width, height = screens[0].size
    shot = Image.new("RGB", (len(screens) * (width + GAP) + GAP, height + 2 * GAP), GROUND)
    for number, screen in enumerate(screens):
        shot.paste(screen, (GAP + number * (width + GAP), GAP))
    png = io.BytesIO()
    shot.quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(png, "PNG", optimize=True)
    if png.tell() > MOST_BYTES:
        raise SystemExit(f"{name} takes {png.tell():,} bytes, more than {MOST_BYTES:,}, and was not written.")
    (DOCS / name).write_bytes(png.getvalue())
    print(f"Wrote {DOCS / name} ({png.tell():,} bytes).")


def main() -> None:
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if chromium is None:
        raise SystemExit(f"This needs one of {', '.join(BROWSERS)} on PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])
        for locale, ending in ENDINGS.items():
            with demo() as address:
                player = partial(phone, browser, address, locale)
                # The first has added the app to her account.
                save(f"anywhere{ending}", [in_the_group(player(1), player(2)), *castle_of_the_day(player(3))])
                save(f"screenshot{ending}", [a_turn(player(number), mode) for number, mode in enumerate(GAMES, 2)])


if __name__ == "__main__":
    main()
