"""The real bot on the sandbox, in this process, with a clock that can skip and people who can play."""

import asyncio
from random import Random

from castillo_bot.cogs.client import Castillo
from castillo_bot.cogs.courier import IDLE_DM_SECONDS
from castillo_bot.cogs.payloads import controls_of
from castillo_bot.engine.cards import Obj
from castillo_bot.engine.moves import Flip
from castillo_bot.host.refusals import Refusal
from castillo_bot.host.table import BOARD, Place
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.players import choose_move
from castillo_bot.screens import tabletop
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.presses import Press
from castillo_bot.screens.screen import Button, Menu
from castillo_bot.settings import Settings
from castillo_bot.store.connect import open_database
from tests.clocks import SkippingClock

ES, EN = texts("es"), texts("en")
MODES = ["observador", "veloz", "memorion"]
MODES_WITH_HANDS = ["observador", "memorion"]


async def until(condition, seconds=20):
    async with asyncio.timeout(seconds):
        while not (value := condition()):  # noqa: ASYNC110 - the bot's own state has no event to wait on
            await asyncio.sleep(0.001)
    return value


class Club:
    def __init__(self, discord, folder):
        self.discord, self.path = discord, folder / "castillo.db"
        self.clock, self.rng, self.bot = SkippingClock(), Random(1), None
        self.settings = {"pace": 0, "race_window_ms": 0, "reveal_seconds": 3600}

    async def start(self, **settings):
        self.settings |= settings
        discord = self.discord
        urls = {"token": discord.token, "rest_url": discord.rest_url, "gateway_url": discord.gateway_url}
        self.database = await open_database(str(self.path))
        self.bot = Castillo(Settings(**urls, **self.settings), self.database, self.clock, self.rng)
        self._stop = asyncio.Event()
        self._serving = asyncio.create_task(self.bot.serve_until(self._stop))
        await until(lambda: self._serving.done() or self.bot.ailment() is None)
        assert not self._serving.done(), self._serving.exception()

    async def stop(self, *, abruptly=False):
        """Abruptly, whatever it had yet to send is lost, as in a crash."""
        if self.bot:
            if abruptly:
                await self.bot.host.tasks.stop()
            self._stop.set()
            await self._serving
            await self.database.close()
            self.discord.gateway.sessions.clear()
            self.bot = None

    async def restart(self, *, down_for=0, **settings):
        await self.stop(abruptly=True)
        self.clock.skip(down_for)
        await self.start(**settings)

    async def idle(self):
        """Until the bot has nothing left to do now."""
        calm = 0
        async with asyncio.timeout(20):
            while calm < 3:
                soon = min((timer.when - self.clock.now() for timer in self.clock.timers), default=1)
                if due := soon <= 4 * IDLE_DM_SECONDS:
                    self.clock.skip(max(0, soon))
                tasks = [*self.bot.host.tasks, self.bot._sweeping]
                calm = 0 if due or not all(map(self.clock.is_asleep, tasks)) else calm + 1
                await asyncio.sleep(0.001 if not calm else 0)

    async def skip(self, seconds):
        await self.idle()
        self.clock.skip(seconds)
        await self.idle()

    async def command(self, user, channel, name, **options):
        act = await self.discord.command(user, channel, f"castillo {name}", **options)
        await self.idle()
        return act

    async def press(self, user, message, control, values=(), **how):
        act = await self.discord.press(user, message, control, values, **how)
        await self.idle()
        return act

    async def lobby(self, mode, people=("Ana", "Beto"), channel=None, **options):
        if not self.bot:
            await self.start()
        users = [self.discord.add_user(each) if isinstance(each, str) else each for each in people]
        channel = channel or self.discord.add_channel()
        act = await self.command(users[0], channel, "nueva", modo=mode, **options)
        table = Party(self, act.id, channel, users)
        await table.read()
        for user in users[1:]:
            await table.press(user, "join")
        return table

    async def game(self, mode, people=("Ana", "Beto"), channel=None, computers=0, **options):
        """The first person starts."""
        table = await self.lobby(mode, people, channel, **options)
        for verb in [*["computer"] * computers, "ride", "start"]:
            await table.press(table.users[0], verb)
        assert table.session.table.started
        return table


class Party:
    """One table. `session` is what the store held when it was last read."""

    def __init__(self, club, game, channel, users):
        self.club, self.id, self.channel, self.users = club, game, channel, users

    async def read(self):
        self.session = await self.club.bot.host.tables.current(self.id)
        self.game, self.table = self.session.dealt, self.session.table
        return self.session

    @property
    def board(self):
        """The newest public message with an embed."""
        return next(message for message in reversed(self.channel.messages) if message.embeds and not _is_hand(message))

    @property
    def on_turn(self):
        """In a race with no card left to reveal, the first person."""
        seat = self.table.seats[self.game.turn or 0]
        return next((user for user in self.users if user.id == seat.user), self.users[0])

    def other_than(self, user):
        return next(each for each in self.users if each is not user)

    def dm(self, user):
        return user.dm.history[self.table.spot((Place.DM, user.id)).message]

    async def panel(self, user):
        if not self.table.spot((Place.PANEL, user.id)):
            await self.press(user, "hand")
        return self.channel.history[self.table.spot((Place.PANEL, user.id)).message]

    async def press(self, user, verb, message=None, **how):
        """The first button with that verb that can be pressed."""
        message = message or self.board
        control = next(each for each in message.pressable if Press.parse(each.custom_id).verb == verb)
        act = await self.club.press(user, message, control, **how)
        await self.read_if_kept()
        return act

    async def read_if_kept(self):
        try:
            await self.read()
        except Refusal:
            self.session = None

    def good_move(self, user):
        return good_move(self.game, self.table.seat_of(user.id))

    async def locate(self, user, move, where):
        """The message on which `move` is made, and the presses that lead to it."""
        if is_made_on_board(self.game, move):
            return self.board, path_to(move, self.session)
        return self.dm(user) if where == "dm" else await self.panel(user), path_to(move, self.session)

    async def move(self, move=None, where="dm", **how):
        """One move by a person, through the buttons that they are shown."""
        await self.read()
        user = (
            next(each for each in self.users if each.id == self.table.seats[move.seat].user) if move else self.on_turn
        )
        message, path = await self.locate(user, move or self.good_move(user), where)
        for custom_id, values in path:
            act = await self.club.press(user, message, custom_id, values, **how)
        await self.read()
        return act

    async def move_until(self, condition, where="dm"):
        await self.read()
        while not condition():
            assert not self.game.finished, "the game ended first"
            before = len(self.game.moves)
            await self.move(where=where)
            assert len(self.game.moves) > before

    async def finish(self, where="dm"):
        await self.move_until(lambda: self.game.finished, where)

    async def assert_board_is_true(self):
        await self.read()
        wanted = tabletop.board(self.table, self.game.view(None) if self.game else None)
        assert self.board.embeds[0]["description"] == wanted.body
        assert {control.custom_id for control in self.board.controls} == set(controls_of(wanted))
        assert self.table.settled or self.table.spot(BOARD).message == self.board.id


def _is_hand(message):
    return any(control.url for control in message.controls)


def good_move(game, seat):
    if game.mode == "memorion" and game.attempt and not game.showing:
        # Peeking keeps games short; the llave comes first so that swaps are offered.
        liking = [Obj.LLAVE, *game.attempt.missing, Obj.MOCHILA, *Obj]
        flips = [move for move in game.legal_moves(seat) if isinstance(move, Flip)]
        return min(flips, key=lambda flip: liking.index(game.grid[flip.cell]))
    return choose_move(game.view(seat), game.events, Level.NORMAL, Random(len(game.moves)))


def is_made_on_board(game, move):
    return not game.has_hands or isinstance(move, Flip)


def path_to(move, session):
    """The ids and values to press, found breadth first through a message's pages."""
    table, game = session.table, session.game
    view, screens = game.view(move.seat), SCREENS[game.mode]

    def draw(page):
        if is_made_on_board(game, move):
            return tabletop.board(table, game.view(None))
        return tabletop.hand(table, view, move.seat, page)

    queue, seen = [(None, [])], set()
    for page, path in queue:
        for control in (control for row in draw(page).rows for control in row):
            if isinstance(control, Menu):
                options = [(control.id, (choice.value,)) for choice in control.choices]
            else:
                options = [(control.id, ())] if isinstance(control, Button) and control.enabled else []
            for custom_id, values in options:
                press = Press.parse(custom_id, *values)
                if press.verb in screens.page_verbs and press not in seen:
                    seen.add(press)
                    queue.append((press, [*path, (custom_id, values)]))
                elif _means(screens, view, press) == move:
                    return [*path, (custom_id, values)]
    raise AssertionError(f"{move} is not offered")


def _means(screens, view, press):
    try:
        return screens.move(view, view.seat, press)
    except Refusal:
        return None
