"""First games on a phone, with the fewest seats and the most, in the channel and in direct messages."""

import asyncio
from contextlib import asynccontextmanager

from playwright.async_api import expect

from castillo_bot.engine.cards import MAX_SEATS, MIN_SEATS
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


async def first_games(phone, mode, *, in_channel=MAX_SEATS, in_dm=MIN_SEATS):
    """Of the third and the fourth person, with so many seats. Returns what each saw of cards being flipped."""

    async def game(number, pane, seats):
        async with phone(number, pane) as player:
            await player.open_table(mode, seats)
            await player.play(mode, asks_for_hand=pane == "channel")
            await check_ending(player)
            return await player.tab.evaluate("flips")

    async with asyncio.TaskGroup() as group:
        games = [group.create_task(game(3, "channel", in_channel)), group.create_task(game(4, "dm", in_dm))]
    return [each.result() for each in games]


def check_flips(seen_by_each):
    for flips in seen_by_each:
        assert flips["seen"] > 0
        assert flips["hidden"] == 0


async def check_ending(player):
    """The board's podium or the hand's verdict is in view, and so is the way to a rematch."""
    last = player.tab.locator(".message:visible", has_text="🏆").last
    for part in (last.locator(".h3, .image").last, last.locator(".row").last):
        await expect(part).to_be_in_viewport(ratio=1)
    assert player.decisions > 0
    assert await player.tab.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
