import pytest

from tests.browser.talk import table_of_four
from tests.sandbox.browser import chromium, needs_browser

pytestmark = needs_browser
# These have each rhythm, and DMs open and closed, and Memorión has its own test. `make phones` plays the rest.
USUAL = {("observador", "tranquila", False), ("veloz", "rapida", True)}
WAYS = [
    pytest.param(*way, marks=() if way in USUAL else pytest.mark.long)
    for mode in ("observador", "veloz", "memorion")
    for rhythm in (("rapida",) if mode == "veloz" else ("rapida", "tranquila"))
    for way in ((mode, rhythm, True), (mode, rhythm, False))
]


@pytest.mark.parametrize(("mode", "rhythm", "dms_open"), WAYS)
async def test_every_decision_is_in_view_or_one_press_away_while_people_talk(tmp_path, mode, rhythm, dms_open):
    async with chromium() as browser, table_of_four(browser, tmp_path, mode, dms_open=dms_open, rhythm=rhythm) as ana:
        await ana.play()
        assert ana.counts["decisions"] > 5
        print(f"{ana.counts['brought']} of {ana.counts['decisions']} decisions took a press")


@pytest.mark.parametrize("rhythm", ["rapida", pytest.param("tranquila", marks=pytest.mark.long)])
async def test_all_of_memorion_is_played_from_the_dm_where_every_flip_of_a_rival_is_seen(tmp_path, rhythm):
    async with (
        chromium() as browser,
        table_of_four(browser, tmp_path, "memorion", rhythm=rhythm, from_channel=False) as ana,
    ):

        async def watch(step):
            hand = (await ana.look())["hand"]
            if step.verb != "flip" or ana.party.finished:
                return
            number = int(step.control.custom_id.rpartition(":")[2])
            cell = [each for each in hand["buttons"] if each["verb"] == "flip"][number]
            assert cell["text"] == ana.party.board.controls[number].emoji
            assert cell["seen"]
            assert cell["live"], "a disabled button is dimmed"
            ana.counts["flips"] += 1

        await ana.play(watch)
        assert ana.counts["flips"] > 20
        assert ana.counts["decisions"] > 5
        assert ana.counts["brought"] == 0
