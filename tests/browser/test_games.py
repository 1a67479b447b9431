"""Each mode, played to its end through the page of the real demo."""

import asyncio
import json
import re
import time

import pytest
from playwright.async_api import expect

from castillo_bot.engine.moves import Claim
from castillo_bot.engine.records import read_record, replay
from tests.browser.player import LIVE, Player, running_demo
from tests.sandbox.browser import PHONE, chromium, needs_browser, open_tab

pytestmark = needs_browser
NICKNAME = "<b>**_`x`_**[a](b) @everyone"
REMATCH = "[data-custom-id*=':rematch:']"
PRESS_AT = """async ([id, when]) => {
    await new Promise((wake) => setTimeout(wake, when - Date.now()));
    document.querySelector(`[data-custom-id="${id}"]`)?.click();
}"""
# Far more than any game takes, so that one which never ends fails.
MOST_PRESSES = 600


@pytest.fixture
async def demo():
    async with chromium() as browser, running_demo() as url:
        yield lambda **how: open_tab(browser, url, **how)


def buttons(message, *verbs):
    return message.locator(", ".join(f"[data-custom-id*=':{verb}:']{LIVE}" for verb in verbs))


async def has_a_move(player, offered):
    """Waits for one, or for the end."""
    await offered.or_(player.board.locator(REMATCH)).first.wait_for(state="attached")
    return not await player.is_over()


async def downloaded_game(player):
    await player.press(player.board, "🎞️")
    async with player.tab.expect_download() as download:
        await player.tab.locator(".file a").click()
    data = (await (await download.value).path()).read_bytes()
    return replay(read_record(data)), json.loads(data)["players"]


async def test_observador_against_the_computer_from_direct_messages_in_english(demo):
    async with demo() as tab:
        ana = Player(tab)
        await ana.speak_english()
        await tab.locator("[data-starter=observador]").click()
        await ana.press(ana.board, "Add computer")
        await ana.press(ana.board, "Start")
        hand = tab.locator("#dm .message:has(.embed)")
        # The first button of a turn is a catch if there is one, and otherwise a discard or a tool.
        offered = buttons(hand, "choose", "draw", "renew", "pay", "ways", "rob", "discard")
        for _ in range(MOST_PRESSES):
            if not await has_a_move(ana, offered):
                break
            await ana.click(offered.first)

        await expect(ana.board).to_contain_text(re.compile("wins!|share the win"))
        await expect(ana.board.locator("img.image")).to_have_js_property("naturalWidth", 600)
        await expect(hand).to_contain_text("ask for a rematch")
        game, _ = await downloaded_game(ana)
        assert (game.finished, sum(map(len, game.caught))) == (True, 15)


async def test_memorion_against_the_computer_on_a_phone_by_following_the_hints(demo):
    async with demo(viewport=PHONE) as tab:
        ana = Player(tab)
        await ana.command("/castillo nueva modo:memorion")
        await ana.press(ana.board, "Añadir ordenador")
        await ana.choose(ana.board, "difícil")
        await ana.press(ana.board, "Empezar")
        await ana.press(ana.board, "Mi mano")
        await expect(buttons(ana.panel, "hunt")).to_have_count(3)
        tops = await ana.board.locator("[data-custom-id]").evaluate_all("all => all.map(each => each.offsetTop)")
        assert (len(tops), len(set(tops))) == (21, 5), "no row wraps"

        for _ in range(MOST_PRESSES):
            if not await has_a_move(ana, buttons(ana.board, "hunt", "flip")):
                break
            advice = await ana.hint()
            verb = "flip" if "levantaría" in advice else "swap" if "cambiaría" in advice else "hunt"
            number = re.search(r"\d+", advice)[0]
            await ana.click(buttons(ana.board, verb).filter(has_text=re.compile(rf"\b{number}\b")))

        await expect(ana.board).to_contain_text(re.compile("¡Gana|¡Empate"))
        assert await tab.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        game, _ = await downloaded_game(ana)
        assert (game.finished, max(map(len, game.caught))) == (True, 4)


async def test_veloz_with_races_between_two_tabs_and_a_nickname_full_of_markup(demo):
    async with demo() as first, demo(player=2, viewport=PHONE) as second:
        ana, bruno = Player(first), Player(second)
        await bruno.rename(NICKNAME)
        await ana.command("/castillo nueva modo:veloz amistosa:true")
        await bruno.press(bruno.board, "Unirme")
        await ana.press(ana.board, "Empezar")
        await expect(buttons(bruno.board, "claim")).to_have_count(3)
        outrun = [player.notes.filter(has_text="¡Demasiado tarde") for player in (ana, bruno)]
        photo_finish = False
        for _ in range(MOST_PRESSES):
            if await ana.is_over():
                break
            if monster := re.search(r"pulsa (?:al|a la) (.+)!", await ana.hint()):
                await race(monster[1], [ana] if photo_finish else [ana, bruno])
                photo_finish = photo_finish or any([await notes.count() for notes in outrun])
            else:
                # The bot reveals for a slow player, which may have disabled the button by now.
                on_turn = ana if "▶️ Ana" in await ana.board.text_content() else bruno
                await on_turn.click(on_turn.board.get_by_role("button", name="Voltear"), force=True)

        assert photo_finish
        await expect(ana.board.locator("strong", has_text=NICKNAME).first).to_have_text(NICKNAME)
        await expect(first.locator(".embed :is(a, b, code, em, .mention), .pinged")).to_have_count(0)
        game, names = await downloaded_game(ana)
        assert (game.finished, sorted(names)) == (True, [NICKNAME, "Ana"])
        assert sum(isinstance(move, Claim) for move in game.moves) == 15, "a late press is not a claim"


async def race(monster, players):
    """The tabs press at one instant. One that a busy machine holds back finds the button gone, and presses nothing."""
    claims = [buttons(player.board, "claim").filter(has_text=monster) for player in players]
    ids = [await claim.get_attribute("data-custom-id") for claim in claims]
    when = time.time() * 1000 + 100 * (len(players) - 1)
    await asyncio.gather(*(player.tab.evaluate(PRESS_AT, [ids[0], when]) for player in players))
    for player, claim in zip(players, claims, strict=True):
        await claim.wait_for(state="detached")
        await player.answered()
