"""Hands that few deals bring, and so few of the whole games in the other files."""

from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import combinations

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.discord_api.payloads import payload_of
from castillo_bot.engine.moves import Steal
from castillo_bot.pictures.cache import PictureCache
from castillo_bot.sandbox import Sandbox
from castillo_bot.sandbox.page import Page
from castillo_bot.screens import tabletop
from castillo_bot.screens.framing import Framing
from tests.browser.phone import SCORE, SETTLED, out_of_view
from tests.sandbox.browser import PHONE, SMALL_PHONE, chromium, needs_browser
from tests.screens.scenes import NAMES, controls, dealt, played, table_of

pytestmark = needs_browser


def hand_in_channel(mode, view, seats):
    table = table_of(mode, NAMES[:seats])
    with_hints = replace(table, terms=replace(table.terms, rated=False))
    return tabletop.hand(with_hints, view, view.seat, Framing(in_channel=True))


@asynccontextmanager
async def phone(size):
    """Yields a way to put a hand on it and read what is in view."""
    discord, pictures = Sandbox(), PictureCache()
    reader, channel = discord.add_user("Ana"), discord.add_channel()
    Page(discord, channel, [reader])
    async with discord, chromium() as browser:
        # No bot is online, which `open_tab` would wait for, and without its commands the page has 13 px more room.
        tab = await browser.new_page(viewport=size | {"height": size["height"] - 13}, reduced_motion="reduce")
        await tab.goto(f"{discord.url}/?player=1")

        async def look(screen):
            png = await pictures.png(screen.art.picture)
            body = payload_of(screen, png).private().json
            message = discord.history.post(channel, body, {0: ("mano.png", png)}, "callback", asker=reader)
            await tab.wait_for_selector("[data-custom-id]")
            hand = (await tab.evaluate(SETTLED))["hand"]
            discord.history.delete(message, "token")
            await tab.wait_for_selector("[data-custom-id]", state="detached")
            return hand

        yield look


def busiest_turns_with_a_steal(seats, count):
    screens = []
    for seed in range(40):
        for game in played(dealt("observador", shipped_deck(), seats, seed), seed):
            if not game.finished and any(isinstance(move, Steal) for move in game.legal_moves(game.turn)):
                screens.append(hand_in_channel("observador", game.view(game.turn), seats))
    assert len(screens) > count
    return sorted(screens, key=lambda screen: -sum(len(each.label) for each in controls(screen)))[:count]


async def test_observadors_busiest_turns_keep_their_question_and_scores_in_view():
    screens = [*busiest_turns_with_a_steal(2, 6), *busiest_turns_with_a_steal(4, 6)]
    async with phone(PHONE) as look, phone(SMALL_PHONE) as look_at_smaller:
        for screen in screens:
            hand = await look(screen)
            (scores,) = [line for line in hand["lines"] if SCORE.search(line["text"])]
            assert out_of_view(hand, scores) == [], screen
            assert out_of_view(await look_at_smaller(screen)) == [], screen


async def test_memorions_longest_names_share_one_line_with_the_hint():
    view = dealt("memorion", shipped_deck()).view(0)
    longest = sorted(shipped_deck().monsters, key=lambda monster: -len(monster.name))[:6]
    hands = [*combinations(longest, 3), tuple(view.deck.by_id[each] for each in ("fantasma", "hombre_lobo", "momia"))]
    async with phone(PHONE) as look:
        for monsters in hands:
            buttons = (await look(hand_in_channel("memorion", replace(view, hand=monsters), 2)))["buttons"]
            assert [each["verb"] for each in buttons] == ["hunt", "hunt", "hunt", "hint"]
            assert len({each["y"] for each in buttons}) == 1, buttons
