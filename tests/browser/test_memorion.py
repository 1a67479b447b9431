from tests.browser.games import check_flips, first_games, phones
from tests.sandbox.browser import needs_browser

pytestmark = needs_browser


async def test_a_first_game_needs_no_scrolling_and_hides_no_flip():
    async with phones() as phone:
        check_flips(await first_games(phone, "memorion"))
