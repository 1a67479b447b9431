"""Every lesson, by someone who knows nothing of the game and presses what the screen names."""

import asyncio
import re

import pytest

from castillo_bot.coach.lessons.scripts import LESSONS
from castillo_bot.screens.catalogue import texts
from tests.browser.phone import TAP, newest_message, out_of_view
from tests.browser.player import Player, running_demo
from tests.browser.test_words import EMOJI, Listener
from tests.sandbox.browser import PHONE, chromium, needs_browser, open_tab

pytestmark = needs_browser
MOST_DECISIONS = 12
NAMED = re.compile(r"(?:Pulsa|Press) (.+)\.$")
ANY_WILL_DO = re.compile("vale cualquiera|Any will do")
WATCHING = re.compile("Mira lo que|Watch what")


class Reader(Player):
    """On a phone, without scrolling."""

    async def press_what_it_says(self, place):
        async with self.patience():
            while WATCHING.search((shown := await newest_message(self.tab))["lines"][-1]["text"]):
                pass
        teaching = [line for line in shown["lines"] if line["text"].startswith("🎓")]
        assert teaching
        assert out_of_view(shown, *teaching, *shown["pictures"]) == [], shown
        if named := NAMED.search(shown["lines"][-1]["text"]):
            (button,) = [each for each in shown["buttons"] if is_called(each["text"], named[1])]
        else:
            assert ANY_WILL_DO.search(teaching[-1]["text"])
            button = shown["buttons"][place]
        assert await self.tab.evaluate(TAP, button)
        await self.answered()
        return teaching[0]["text"]


class Hearer(Listener):
    async def press_what_it_says(self, place):
        heard = await self.hear(f"Pulsa|Press|{ANY_WILL_DO.pattern}")
        assert not EMOJI.search(heard), heard
        assert "- img" not in heard
        named = re.findall(r'(?:Pulsa|Press)"?\n\s*- strong: (.+)', heard)
        buttons = re.findall(r"""- '?button "(.+)"'?$""", heard, re.MULTILINE)
        await self.activate(named[-1].strip('"') if named else buttons[place])
        return heard


def is_called(text, name):
    """A button's emoji may stand before its label."""
    return re.fullmatch(rf"\W*{re.escape(name)}", text)


async def take_every_lesson(browser, url, number, language, in_words):
    t = texts(language)
    async with open_tab(browser, url, number, PHONE) as tab:
        learner = (Hearer if in_words else Reader)(tab, "channel")
        if language == "en":
            await learner.speak_english()
        if in_words:
            await learner.command(f"/castillo {t('command-preferencias')}")
            await learner.activate(t("prefer-words.do"))
        for name in LESSONS:
            menu = await learner.command(f"/castillo {t('command-aprender')}")
            await learner.press(menu, t(f"lesson-{name}"))
            decisions = 0
            # Each of the four learners picks a character with another tool.
            while t("lesson-done") not in await learner.press_what_it_says(2 * (number - 1)):
                decisions += 1
                assert decisions <= MOST_DECISIONS
            assert decisions >= 4
            real_game = tab.locator("#channel .message").last
            await real_game.locator("[data-custom-id*=':h:hint:']").wait_for()
            question = await learner.command(f"/castillo {t('command-terminar')}")
            await learner.click(question.locator("[data-custom-id]").first)


@pytest.mark.parametrize(
    "ways",
    [
        pytest.param({1: ("es", False), 4: ("en", True)}, id="es-phone-en-words"),
        pytest.param({2: ("es", True), 3: ("en", False)}, id="es-words-en-phone", marks=pytest.mark.long),
    ],
)
async def test_every_lesson_is_finished_in_both_languages_on_a_phone_and_in_words(ways):
    async with chromium() as browser, running_demo() as url:
        await asyncio.gather(*(take_every_lesson(browser, url, number, *way) for number, way in ways.items()))
