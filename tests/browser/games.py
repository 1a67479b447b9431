"""Whole games on a phone, against computers."""

from contextlib import asynccontextmanager

from playwright.async_api import expect

from tests.browser.phone import PhonePlayer
from tests.browser.player import running_demo
from tests.sandbox.browser import PHONE, SMALL_PHONE, chromium, open_tab


@asynccontextmanager
async def phones():
    """Yields a way to hand a phone to one of the demo's four people, none of whom has played before."""
    async with chromium() as browser, running_demo() as url:

        @asynccontextmanager
        async def phone(player, pane):
            async with (
                open_tab(browser, url, player, PHONE) as tab,
                open_tab(browser, url, player, SMALL_PHONE) as other,
            ):
                yield PhonePlayer(tab, other, pane)

        yield phone


async def first_game(player, mode, seats):
    await player.open_table(mode, seats)
    await player.play(mode, asks_for_hand=player.pane == "channel")
    await check_ending(player)


async def check_ending(player):
    """The board's podium or the hand's verdict is in view, and so is the way to a rematch."""
    last = player.tab.locator(".message:visible", has_text="🏆").last
    for part in (last.locator(".h3, .image").last, last.locator(".row").last):
        await expect(part).to_be_in_viewport(ratio=1)
    assert player.decisions > 0
    assert await player.tab.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
