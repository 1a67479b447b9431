"""The real bot on the sandbox, in this process, with a clock that can skip and people who can play."""

import asyncio
import re
from random import Random

from castillo_bot.app.client import Castillo
from castillo_bot.delivery.games import column
from castillo_bot.delivery.keys import Kind
from castillo_bot.delivery.places.registry import place_of
from castillo_bot.delivery.writing.address import Address
from castillo_bot.discord_api.payloads import payload_of
from castillo_bot.engine import modes
from castillo_bot.engine.cards import Obj
from castillo_bot.engine.moves import Flip
from castillo_bot.host.session import view_of
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.players import choose_move
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.screens import tabletop
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.framing import Framing, Refused
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.presses import Press
from castillo_bot.screens.screen import Button, Menu, discord_url
from castillo_bot.settings import Settings
from castillo_bot.store.connect import open_database
from castillo_bot.store.games import Stage

ES, EN = texts("es"), texts("en")
MODES = list(modes.MODES)
MODES_WITH_HANDS = [mode for mode, game in modes.MODES.items() if game.has_hands]


async def until(condition, seconds=20):
    async with asyncio.timeout(seconds):
        while not (value := condition()):  # noqa: ASYNC110 - the bot's own state has no event to wait on
            await asyncio.sleep(0.001)
    return value


class Club:
    def __init__(self, discord, folder, clock):
        self.discord, self.path = discord, folder / "castillo.db"
        self.clock, self.rng, self.bot = clock, Random(1), None
        self._pressed_at = {}
        self.settings = {"pace": 0, "race_window_ms": 0, "reveal_seconds": 3600}

    async def start(self, **settings):
        self.settings |= settings
        discord = self.discord
        urls = {"token": discord.token, "rest_url": discord.rest_url, "gateway_url": discord.gateway_url}
        self.database = await open_database(str(self.path))
        self.bot = Castillo(Settings(**urls, **self.settings), self.database, self.clock, self.rng)
        self._stop = asyncio.Event()
        self._serving = asyncio.create_task(self.bot.serve_until(self._stop))
        await until(lambda: self._serving.done() or len(self.bot.uptime))
        assert not self._serving.done(), self._serving.exception()

    async def stop(self, *, abruptly=False):
        """Abruptly, whatever it had yet to send is lost, as in a crash."""
        if self.bot:
            if abruptly:
                for chore in self.bot.chores:
                    chore.cancel()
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
                tasks = [*self.bot.host.tasks, *self.bot.chores]
                calm = calm + 1 if all(map(self.clock.is_asleep, tasks)) else 0
                if calm and (soon := min((t.when - self.clock.now() for t in self.clock.timers), default=1)) <= 0.06:
                    self.clock.skip(max(0, soon))
                    calm = 0
                await asyncio.sleep(0.001 if not calm else 0)

    async def live(self, seconds, step=1):
        """Like `skip`, but the bot does all that falls due on the way."""
        end = self.clock.now() + seconds
        while (left := end - self.clock.now()) > 0:
            await self.skip(min(step, left))

    async def skip(self, seconds):
        await self.idle()
        self.clock.skip(seconds)
        await self.idle()

    async def command(self, user, channel, name, **options):
        act = await self.discord.command(user, channel, f"castillo {name}", **options)
        await self.idle()
        return act

    async def press(self, user, message, control, values=(), **how):
        """Long enough after their last press not to be a second tap, unless its time is given."""
        if "at" not in how:
            await self._outwait_second_tap(user)
        act = await self.discord.press(user, message, control, values, **how)
        await self.idle()
        return act

    async def forge(self, user, message, custom_id, values=None):
        """Like `press`, of a control that the message need not have."""
        await self._outwait_second_tap(user)
        act = await self.discord.forge(user, message, custom_id, values)
        await self.idle()
        return act

    async def _outwait_second_tap(self, user):
        if (wait := self._pressed_at.get(user, 0) + 0.61 * self.settings["pace"] - self.clock.now()) > 0:
            await self.skip(wait)
        self._pressed_at[user] = self.clock.now()

    async def lobby(self, mode, people=("Ana", "Beto"), channel=None, **options):
        if not self.bot:
            await self.start()
        users = [self.discord.add_user(each) if isinstance(each, str) else each for each in people]
        channel = channel or self.discord.add_channel()
        act = await self.command(users[0], channel, "nueva", modo=mode, **options)
        table = Party(self, act.id, channel, users)
        await table.read()
        assert table.board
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
        self._board, self._dms = None, {}

    async def read(self):
        self.session = await self.club.bot.host.tables.current(self.id)
        self.game, self.table = self.session.dealt, self.session.table
        for user in self.users:
            if self.table.started and (dm := user.dm.history.get(self.address(Kind.DM, user).message)):
                self._dms[user] = dm
        return self.session

    @property
    def board(self):
        """The newest public message with a board's buttons, or else the one that was last known for the board."""
        boards = [m for m in self.channel.messages if any(f"{self.id}:b:" in c.custom_id for c in m.controls)]
        # A reminder has one of them too.
        boards = [board for board in boards if len(board.controls) > 1]
        self._board = boards[-1] if boards else self._board
        return self._board

    @property
    def ended(self):
        """Over, with its last messages drawn."""
        return self.session.stage is Stage.ENDED

    def address(self, kind, user=None):
        """As the store has it."""
        key = kind, self.table.seat_of(user.id) if user else 0
        return column.parse(self.id, self.session.delivery).get(key) or Address(*key)

    def told(self, act):
        """Why a press was refused: privately, or in a line of the message that was pressed."""
        if act.private_reply:
            return act.private_reply.text
        for line in act.source.text.splitlines():
            if "⚠️" in line:
                *who, why = line.partition("⚠️ ")[2].split(" · ")
                assert who in ([], [f"**{act.user.name}**"])
                return why
        return None

    @property
    def link(self):
        return discord_url(self.channel.guild.id if self.channel.guild else "@me", self.channel.id, self.board.id)

    def hand_of(self, user, *, in_channel=False):
        seat = self.table.seat_of(user.id)
        view = view_of(self.table, self.game, seat)
        return tabletop.hand(self.table, view, seat, Framing(self.link, in_channel=in_channel))

    @property
    def on_turn(self):
        """In a race with no card left to reveal, the first person."""
        seat = self.table.seats[self.game.turn or 0]
        return next((user for user in self.users if user.id == seat.user), self.users[0])

    def dm(self, user):
        """It is remembered, since the store forgets the messages of a game that has ended."""
        return self._dms[user]

    async def panel(self, user):
        if not self.address(Kind.PANEL, user).message:
            await self.press(user, "hand")
        return self.channel.history[self.address(Kind.PANEL, user).message]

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
        if where == "dm" and any(":follow:" in control.custom_id for control in self.dm(user).controls):
            await self.press(user, "follow", self.dm(user))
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
        """It may also hold a word about the last press on it."""
        await self.read()
        board = self.address(Kind.BOARD)
        said = _remark_in(self.board.content)
        called = [n for n, seat in enumerate(self.table.seats) if f"<@{seat.user}>" in self.board.content]
        silent_at = re.search(r"<t:(\d+):t>", self.board.content)
        framing = Framing(
            self.link,
            remark=Refused(0, Reason.TOO_LATE) if said else None,
            called=tuple(called),
            buttons_only=place_of(self.session).buttons_only,
            silent_at=silent_at and int(silent_at[1]),
        )
        screen = tabletop.board(self.table, self.game.view(None) if self.game else None, framing)
        if said:
            screen = screen._replace(text=screen.text.replace(_remark_in(screen.text), said))
        assert shows(self.board, screen)
        assert self.ended or board.message == self.board.id


def _remark_in(text):
    found = re.search(r"(?m)(⚠️|💡) \*\*.*$", text)
    return found and found[0]


def shows(message, screen):
    sent = payload_of(screen).json
    wanted = sent["content"], [], sent["components"], [screen.art.name] if screen.art else []
    return wanted == (message.content, message.embeds, message.components, [a.filename for a in message.attachments])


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
        return tabletop.hand(table, view, move.seat, Framing(page=page))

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
