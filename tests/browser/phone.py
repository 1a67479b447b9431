"""A person on a phone, who never scrolls and dismisses nothing, and so can press only what is in view."""

import re
from collections import Counter
from random import Random

from tests.browser.player import Player

# Far more than any game takes, so that one which never ends fails.
MOST_PRESSES = 600
# The newest board and hand of the pane on show, with whether each part is whole within it.
READ = """() => {
    const scroller = [...document.querySelectorAll(".scroller")].find((each) => each.offsetParent);
    const pane = scroller.getBoundingClientRect();
    const part = (node) => {
        const { top, bottom, left, right } = node.getBoundingClientRect();
        const seen = top >= pane.top - 1 && bottom <= pane.bottom + 1 && right <= pane.right + 1;
        return { seen, x: (left + right) / 2, y: (top + bottom) / 2 };
    };
    const lines = (content) => [...content.children].flatMap((block) =>
        block.textContent.trim().split("\\n").map((text) => ({ text, big: block.matches(".h2"), ...part(block) })));
    const read = (surface) => {
        const node = [...scroller.querySelectorAll(`.message:has([data-custom-id*='${surface}'])`)].at(-1);
        return node && {
            is_newest: node === [...scroller.querySelectorAll(".message:has([data-custom-id])")].at(-1),
            lines: lines(node.querySelector(".content")),
            pictures: [...node.querySelectorAll("img.image")].map((each) => ({ loaded: each.complete, ...part(each) })),
            buttons: [...node.querySelectorAll("[data-custom-id]")].map((each) => ({
                id: each.dataset.customId, verb: each.dataset.customId.split(":")[2], text: each.textContent,
                live: !each.ariaDisabled, ...part(each),
            })),
        };
    };
    const busy = Boolean(document.querySelector("[aria-busy]"));
    return { board: read(":b:"), hand: read(":h:"), newest: read(":"), busy };
}"""
# It waits for the page to differ from that of an earlier reading, if one is given, and then for the frame's layout.
SETTLED = f"""async (earlier) => {{
    if (!window.changes) {{
        const note = () => ((window.changes += 1), window.onChange?.());
        const all = {{ subtree: true, childList: true, attributes: true, characterData: true }};
        new MutationObserver(note).observe(document.body, all);
        for (const kind of ["load", "error"]) document.addEventListener(kind, note, true);
        window.changes = 1;
    }}
    if (window.changes === earlier) await new Promise((wake) => (window.onChange = wake));
    await new Promise((wake) => requestAnimationFrame(() => setTimeout(wake)));
    return {{ ...({READ})(), changes: window.changes }};
}}"""
# Notes, as each frame is drawn, whether the cards that are face up in Memorión are in view.
WATCH_FLIPS = """() => {
    window.flips = { seen: 0, hidden: 0 };
    const scroller = [...document.querySelectorAll(".scroller")].find((each) => each.offsetParent);
    const afterLayout = new ResizeObserver(() => {
        const pane = scroller.getBoundingClientRect();
        for (const cell of scroller.querySelectorAll("[data-custom-id*=':b:flip:']:has(.emoji)")) {
            const { top, bottom } = cell.getBoundingClientRect();
            const bright = getComputedStyle(cell).opacity === "1" || cell.ariaBusy;
            window.flips[top >= pane.top && bottom <= pane.bottom && bright ? "seen" : "hidden"] += 1;
        }
    });
    new MutationObserver(() => (afterLayout.disconnect(), afterLayout.observe(scroller)))
        .observe(scroller, { subtree: true, childList: true, attributes: true, characterData: true });
}"""
# At pace 0 a computer can end the game between a look and a tap, which must not then fall on the ending's buttons.
TAP = """({ x, y, verb }) => {
    const under = document.elementFromPoint(x, y)?.closest("[data-custom-id]");
    const same = under?.dataset.customId.split(":")[2] === verb;
    if (same) under.click();
    return same;
}"""
SCORE = re.compile(r"\xa0\d+(\xa0\(\d/4\))? · \S+\xa0\d")
OBJECTS = re.compile("[🧿📖🔦🔗🧪🎒🔒🗝]")


def offered(message, *verbs):
    return [each for each in message["buttons"] if each["live"] and each["verb"] in verbs] if message else []


class Observador:
    """Each mode's player gives the message that it plays on, the button, and what else the choice depends on."""

    def __init__(self, name):
        self.name, self.rng = name, Random(0)

    def choose(self, board, hand):
        if hand is None:
            mine = self.name in board["lines"][-1]["text"]
            return (board, faces[-1], board["pictures"]) if mine and (faces := offered(board, "choose")) else None
        for verbs in (("pay",), ("ways", "rob"), ("choose", "draw", "hook", "pass", "discard")):
            if buttons := offered(hand, *verbs):
                assert hand["pictures"]
                targets = [line for line in hand["lines"] if re.match("🗝️ (Para robar|To steal)", line["text"])]
                return hand, self.rng.choice(buttons), hand["pictures"] + targets
        return None


class Veloz:
    def __init__(self, name):
        self.name = name

    def choose(self, board, hand):
        lines = [line for line in board["lines"] if line["big"]]
        cards = Counter(OBJECTS.findall("".join(line["text"] for line in lines)))
        for claim in offered(board, "claim"):
            if Counter(OBJECTS.findall(claim["text"].split()[0])) <= cards:
                return board, claim, lines
        reveal = offered(board, "reveal")
        return (board, reveal[0], lines) if reveal and self.name in board["lines"][-1]["text"] else None


class Memorion:
    def __init__(self, name):
        self.name, self.rng, self.seen = name, Random(0), {}

    def choose(self, board, hand):
        cells = [each for each in board["buttons"] if each["verb"] == "flip"]
        self.seen |= {at: cell["text"] for at, cell in enumerate(cells) if not cell["text"].isdigit()}
        if not re.search(f"{self.name}|Te toca", board["lines"][-1]["text"]):
            return None
        if down := [(at, cell) for at, cell in enumerate(cells) if cell["live"] and cell["text"].isdigit()]:
            progress = next(line for line in board["lines"] if line["text"].startswith("🔎"))
            missing = progress["text"].partition("·")[0]
            known = [cell for at, cell in down if self.seen.get(at, "?") in missing]
            unknown = [cell for at, cell in down if at not in self.seen]
            return board, self.rng.choice(known or unknown or [cell for _, cell in down]), [progress]
        hunts = offered(hand, "hunt")
        return (hand, self.rng.choice(hunts), hand["pictures"] + cells) if hunts else None


PLAYERS = {"observador": Observador, "veloz": Veloz, "memorion": Memorion}


def out_of_view(message, *parts):
    """Of its prompt, its buttons and those other parts."""
    return [part for part in (message["lines"][-1], *message["buttons"], *parts) if not part["seen"]]


async def newest_message(tab):
    """Of those with controls, once its pictures have loaded."""
    while True:
        screen = await tab.evaluate(SETTLED)
        if not screen["busy"] and all(each["loaded"] for each in screen["newest"]["pictures"]):
            return screen["newest"]


class PhonePlayer(Player):
    """`smaller` is a second phone of theirs, which shows the same and is only looked at."""

    def __init__(self, tab, smaller, pane):
        super().__init__(tab, pane)
        self.smaller, self.decisions = smaller, 0

    async def go_to(self, pane):
        for tab in (self.tab, self.smaller):
            await tab.locator(f"[data-tab={pane}]").click()

    async def open_table(self, mode, seats, options=""):
        await self.go_to(self.pane)
        await self.command(f"/castillo nueva modo:{mode} {options}")
        verb = None
        while verb != "start":
            board = (await self.until(lambda board, _: offered(board, "start")))["board"]
            seated = sum(line["text"].startswith(("👤", "🤖")) for line in board["lines"])
            verb = "computer" if seated < seats else "start"
            assert out_of_view(board, *board["lines"]) == []
            await self.tap(offered(board, verb)[0])

    async def play(self, mode, *, asks_for_hand):
        player = PLAYERS[mode](await self.tab.locator("[data-player][aria-pressed=true] bdi").text_content())
        await self.tab.evaluate(WATCH_FLIPS)
        start = await self.until(lambda board, _: not offered(board, "start"))
        if asks_for_hand and mode != "veloz":
            async with self.patience():
                while not await self.tap(offered(start["board"], "hand")[0]):
                    start = await self.until(lambda board, _: offered(board, "hand"))
            await self.until(lambda _, hand: hand)
        for _ in range(MOST_PRESSES):
            choice = None

            def decided(board, hand):
                nonlocal choice
                over = offered(board, "rematch")
                choice = None if over else player.choose(board, hand)
                return choice or over

            await self.until(decided)
            if choice is None:
                return
            await self.decide(*choice)
        raise AssertionError("the game does not end")

    async def play_from_direct_messages(self, mode):
        """A game of the channel, whose board they never look at."""
        player = PLAYERS[mode]("")
        await self.go_to("dm")
        await self.until(lambda _, hand: hand, needs_board=False)
        for _ in range(MOST_PRESSES):
            screen = await self.until(
                lambda _, hand: offered(hand, "review") or player.choose(None, hand), needs_board=False
            )
            if offered(screen["hand"], "review"):
                return
            await self.decide(*player.choose(None, screen["hand"]))
        raise AssertionError("the game does not end")

    async def decide(self, message, button, depends_on):
        screen = await self.tab.evaluate(READ)
        table = screen["board"] if button["verb"] == "hunt" else message
        scores = [line for line in table["lines"] if SCORE.search(line["text"])]
        assert scores
        assert out_of_view(message, *scores, *depends_on) == [], message
        smaller = (await self.smaller.evaluate(SETTLED))["hand" if ":h:" in button["id"] else "board"]
        assert smaller is None or out_of_view(smaller) == [], smaller
        self.decisions += 1
        await self.tap(button)

    async def until(self, ready, *, needs_board=True):
        async with self.patience():
            screen = {}
            while True:
                screen = await self.tab.evaluate(SETTLED, screen.get("changes"))
                pictures = [each for key in ("board", "hand") if screen[key] for each in screen[key]["pictures"]]
                settled = not screen["busy"] and all(each["loaded"] for each in pictures)
                if settled and (screen["board"] or not needs_board) and ready(screen["board"], screen["hand"]):
                    return screen

    async def tap(self, button):
        """False if a computer's move has taken the button from there since it was seen."""
        assert button["seen"], button
        return await self.tab.evaluate(TAP, button)
