from playwright.async_api import expect

from tests.browser.player import Player, running_demo
from tests.sandbox.browser import PHONE, chromium, needs_browser, open_tab

pytestmark = needs_browser


async def test_the_front_door_fits_a_phone_and_a_wish_lapses_once_the_demo_has_moved_to_tomorrow():
    async with chromium() as browser, running_demo() as url, open_tab(browser, url, 1, PHONE) as tab:
        player = Player(tab)
        await player.command("/castillo ajustes canal:#juegos")
        panel = tab.locator("#channel .message:not(.private)")
        private = await player.command("/castillo inicio")
        for label in ("Jugar", "Memorión", "Volver", "Volver", "Mesas", "Avísame", "3 horas"):
            await expect(button := private.locator("[data-custom-id]", has_text=label)).to_be_in_viewport(ratio=1)
            await expect(private.locator(".h3")).to_be_in_viewport(ratio=1)
            await player.click(button)
        await expect(panel).to_contain_text("1 persona quiere jugar ya")
        await tab.locator("#open-places").click()
        await tab.locator("[data-skip=tomorrow]").click()
        await expect(panel).not_to_contain_text("quiere jugar")
        await expect(private.locator("time[data-style=R]")).to_contain_text("hace")
