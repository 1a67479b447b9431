from itertools import product

import pytest

from castillo_bot.engine.cards import MAX_SEATS, MIN_SEATS
from tests.browser.games import check_ending, first_game, phones
from tests.browser.phone import PLAYERS
from tests.sandbox.browser import needs_browser

pytestmark = needs_browser
# Between them, these have each place and both sizes of table, and Veloz has its race. `make long` plays the rest.
USUAL = {("observador", "dm", MIN_SEATS), ("memorion", "channel", MAX_SEATS)}
WAYS = [
    pytest.param(*way, marks=() if way in USUAL else pytest.mark.long)
    for way in product(PLAYERS, ("channel", "dm"), (MIN_SEATS, MAX_SEATS))
]


@pytest.mark.parametrize(("mode", "pane", "seats"), WAYS)
async def test_a_first_game_needs_no_scrolling_and_hides_no_flip(mode, pane, seats):
    async with phones() as phone, phone(3, pane) as player:
        await first_game(player, mode, seats)
        flips = await player.tab.evaluate("flips")
    if mode == "memorion":
        assert flips["seen"] > 0
        assert flips["hidden"] == 0


@pytest.mark.long
async def test_a_second_game_of_observador_in_english_needs_no_scrolling_in_the_dm():
    async with phones() as phone, phone(3, "channel") as player:
        await first_game(player, "observador", MIN_SEATS)
        await player.speak_english()
        await player.open_table("observador", MAX_SEATS)
        await player.play_from_direct_messages("observador")
        await check_ending(player)
