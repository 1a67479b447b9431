"""Each mode's own file has the most seats in the channel and the fewest in a DM. Here it is the other way round."""

import pytest

from castillo_bot.engine.cards import MAX_SEATS, MIN_SEATS
from tests.browser.games import check_flips, first_games, phones
from tests.browser.phone import PLAYERS
from tests.sandbox.browser import needs_browser

pytestmark = [needs_browser, pytest.mark.long]


@pytest.mark.parametrize("mode", PLAYERS)
async def test_a_first_game_needs_no_scrolling_and_hides_no_flip(mode):
    async with phones() as phone:
        flips = await first_games(phone, mode, in_channel=MIN_SEATS, in_dm=MAX_SEATS)
    if mode == "memorion":
        check_flips(flips)
