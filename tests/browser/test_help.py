from playwright.async_api import expect

from castillo_bot.screens.rules import PAGES
from tests.browser.player import Player, running_demo
from tests.sandbox.browser import PHONE, chromium, needs_browser, open_tab

pytestmark = needs_browser


async def test_every_help_page_opens_at_its_top_in_both_languages():
    async with chromium() as browser, running_demo() as url, open_tab(browser, url, 1, PHONE) as tab:
        player = Player(tab)
        for rules, privacy in (("reglas", "privacidad"), ("rules", "privacy")):
            await expect((await player.command(f"/castillo {privacy}")).locator(".h3")).to_be_in_viewport(ratio=1)
            message = await player.command(f"/castillo {rules}")
            for number in [*range(1, len(PAGES)), 0]:
                await message.locator("[data-custom-id]").click()
                await player.click(tab.locator("#menu [role=option]").nth(number))
                await expect(message.locator(".h3")).to_contain_text(list(PAGES.values())[number])
                for part in (message.locator(".h3"), message.locator(".row")):
                    await expect(part).to_be_in_viewport(ratio=1)
            if rules == "reglas":
                await player.speak_english()
