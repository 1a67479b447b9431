from tests.browser.games import check_ending, first_games, phones
from tests.sandbox.browser import needs_browser

pytestmark = needs_browser


async def test_a_first_game_needs_no_scrolling_wherever_it_is_played():
    async with phones() as phone:
        await first_games(phone, "observador")
        async with phone(3, "channel") as player:
            await player.speak_english()
            await player.open_table("observador", 4)
            await player.play_from_direct_messages("observador")
            await check_ending(player)
