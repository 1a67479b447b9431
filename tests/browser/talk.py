"""One person on a phone, at a table of four in a channel where people talk.

The other three press through the sandbox, and everyone waits for the bot, so that each look is at a screen at rest.
"""

from collections import Counter
from contextlib import asynccontextmanager
from random import Random

from castillo_bot.sandbox import Sandbox
from castillo_bot.sandbox.page import Page
from castillo_bot.trials.party import NAMES, Party
from tests.browser.phone import MOST_PRESSES, PLAYERS, READ, SCORE, TAP, offered, out_of_view
from tests.clocks import SkippingClock
from tests.cogs.club import Club
from tests.sandbox.browser import PHONE, open_tab

# A reply comes after every event that was sent before it. The pictures then load, and the frame is laid out.
LOOK = f"""async () => {{
    await (await import("/static/connection.js")).ask("nothing");
    await Promise.allSettled([...document.images].filter((each) => !each.complete).map((each) => each.decode()));
    await new Promise((wake) => requestAnimationFrame(() => setTimeout(wake)));
    return ({READ})();
}}"""


@asynccontextmanager
async def table_of_four(browser, folder, mode, *, dms_open=True, rhythm="rapida", from_channel=True):
    """Yields the first person, whose game has started."""
    clock = SkippingClock()
    discord = Sandbox(now=clock.now)
    people = [discord.add_user(name, dms_open=dms_open) for name in NAMES]
    channel = discord.add_channel()
    Page(discord, channel, people)
    async with discord:
        club = Club(discord, folder, clock)
        await club.start(turn_seconds=3600)
        try:
            party = Party(discord, channel, mode, people, Random(0), from_channel=True, rhythm=rhythm, talks=True)
            await party.open()
            await club.idle()
            while party.board.find("Empezar"):
                await party.press(party.next_step())
                await club.idle()
            async with open_tab(browser, discord.url, 1, PHONE) as tab:
                await tab.locator(f"[data-tab={'channel' if from_channel else 'dm'}]").click()
                yield Talker(club, party, tab)
                # The page has then had all that was on its way to it.
                await tab.evaluate(LOOK)
        finally:
            await club.stop(abruptly=True)
        assert discord.faults == []


class Talker:
    def __init__(self, club, party, tab):
        self.club, self.party, self.tab = club, party, tab
        self.user = party.people[0]
        self.player = PLAYERS[party.mode](self.user.name)
        self.counts = Counter()

    async def play(self, after_rivals_move=None):
        party = self.party
        for _ in range(MOST_PRESSES * len(party.people)):
            await self.club.idle()
            if party.finished:
                return
            step = party.next_step()
            if step.user is self.user:
                await self.decide(step)
                continue
            await party.press(step)
            if after_rivals_move and step.is_move:
                await after_rivals_move(step)
        raise AssertionError("the game does not end")

    async def look(self):
        await self.club.idle()
        return await self.tab.evaluate(LOOK)

    async def decide(self, step):
        """All that it depends on is in view, or one press that is in view brings it."""
        screen = await self.look()
        button, hidden = self.choice(screen, step)
        if button is None or hidden:
            ways_back = [each for key in ("hand", "board") for each in offered(screen[key], "hand") if each["seen"]]
            assert ways_back, screen
            await self.tap(ways_back[0])
            self.counts["brought"] += 1
            button, hidden = self.choice(screen := await self.look(), step)
        assert button, screen
        assert hidden == [], screen
        await self.tap(button)
        self.counts["decisions"] += 1
        if button["verb"] not in ("ways", "rob"):
            self.party.note_move()

    def choice(self, screen, step):
        """The button to press, and what is out of view of the scores, the prompt, the cards and the buttons."""
        board, hand = screen["board"], screen["hand"]
        if hand and any(each["verb"] in ("flip", "claim") for each in hand["buttons"]) and hand["is_newest"]:
            board = hand
        if self.party.mode == "veloz":
            # They are as quick as the others only at the monsters that chance leaves to them.
            wanted = step.control.custom_id.split(":")[2:]
            button = next(each for each in board["buttons"] if each["id"].split(":")[2:] == wanted)
            chosen = board, button, [line for line in board["lines"] if line["big"]]
        elif not (chosen := self.player.choose(board, hand)):
            return None, []
        message, button, depends_on = chosen
        table = message if self.party.mode == "observador" else board
        scores = [line for line in table["lines"] if SCORE.search(line["text"])]
        assert scores, table
        return button, out_of_view(message, *depends_on, *scores, table["lines"][-1])

    async def tap(self, button):
        assert button["seen"], button
        assert await self.tab.evaluate(TAP, button)
        await self.tab.wait_for_function("() => !document.querySelector('[aria-busy]')")
