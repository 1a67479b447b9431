import asyncio
import json
import time

from playwright.async_api import expect

from castillo_bot.engine.moves import Claim
from castillo_bot.engine.records import read_record, replay
from tests.browser.games import phones
from tests.browser.phone import Veloz, offered
from tests.sandbox.browser import needs_browser

pytestmark = needs_browser
NICKNAME = "<b>**_`x`_**[a](b) @everyone"
PRESS_AT = """async ([id, when]) => {
    await new Promise((wake) => setTimeout(wake, Math.max(0, when - Date.now())));
    document.querySelector(`[data-custom-id="${id}"]`)?.click();
}"""


async def test_a_race_between_two_phones_moves_no_button():
    async with phones() as phone, phone(3, "channel") as carla, phone(4, "channel") as diego:
        await diego.rename(NICKNAME)
        await carla.command("/castillo nueva modo:veloz amistosa:true")
        await diego.press(diego.board, "Unirme")
        await carla.press(carla.board, "Empezar")
        tops = {await race(carla, diego)}
        races = 1
        while not await carla.board.get_by_text("📸").or_(carla.board.get_by_text("⚠️")).count():
            tops.add(await race(carla, diego))
            races += 1
        tops.add(await top_of_voltear(carla))
        assert len(tops) == 1

        await carla.command("/castillo terminar")
        await carla.press(carla.tab.locator("#channel .message").last, "Sí")
        await expect(carla.board.locator("strong", has_text=NICKNAME).last).to_have_text(NICKNAME)
        await expect(carla.board.locator(".content :is(a, b, code, em, .mention)")).to_have_count(0)
        await expect(carla.tab.locator(".pinged")).to_have_count(0)
        game, names = await downloaded_game(carla)
        assert sorted(names) == [NICKNAME, "Carla"]
        assert sum(isinstance(move, Claim) for move in game.moves) == races, "a late press is not a claim"


async def top_of_voltear(player):
    return (await player.board.get_by_role("button", name="Voltear").bounding_box())["y"]


async def race(carla, diego):
    """Cards are flipped until both phones can press one monster at one instant. Returns where the buttons were."""
    while True:
        board = (await carla.until(lambda board, _: offered(board, "claim")))["board"]
        _, button, _ = Veloz("").choose(board, None)
        if button["verb"] == "claim":
            break
        on_turn = carla if "Carla" in board["lines"][-1]["text"] else diego
        await on_turn.tab.evaluate(PRESS_AT, [button["id"], 0])
        await carla.until(
            lambda board, _, pressed=button["id"]: pressed not in [each["id"] for each in board["buttons"]]
        )
    top, when = await top_of_voltear(carla), time.time() * 1000 + 100
    await asyncio.gather(*(player.tab.evaluate(PRESS_AT, [button["id"], when]) for player in (carla, diego)))
    await carla.until(lambda board, _: button["id"] not in [each["id"] for each in board["buttons"]])
    await diego.answered()
    return top


async def downloaded_game(player):
    await player.press(player.board, "🎞️")
    async with player.tab.expect_download() as download:
        await player.tab.locator(".file a").click()
    data = (await (await download.value).path()).read_bytes()
    return replay(read_record(data)), json.loads(data)["players"]
