"""The kinds of message that a game has: what each shows, when it is posted, and what a refusal means for it."""

from dataclasses import replace
from functools import cached_property

from castillo_bot.discord_api import permissions
from castillo_bot.discord_api.failures import CallFailed, Failure
from castillo_bot.discord_api.payloads import payload_of
from castillo_bot.host.session import view_of
from castillo_bot.host.table import NO_GUILD, Seat, Status, Venue
from castillo_bot.screens import gathering, obstacles, tabletop
from castillo_bot.screens.catalogue import texts
from castillo_bot.screens.framing import Framing
from castillo_bot.screens.screen import Screen

from .addresses import TOKEN_SECONDS, Kind
from .worker import Worker

# Long enough for the computers to play their turns.
_RENEWAL_SECONDS = 120


class Board(Worker):
    """Its obstacles are the channel's."""

    @cached_property
    def private(self) -> bool:  # type: ignore[override]
        return self.game.table.venue is Venue.PRIVATE

    def is_stranded(self) -> bool:
        """On a visit: out of date, with no way to draw it until someone presses something."""
        return not self.may_write() and self.differs()

    def needs_renewal(self) -> bool:
        """On a visit: its last token is running out, and no press on it is bringing another."""
        if self.may_use_channel() or self.expected or self.answering:
            return False
        oldest = self.game.host.clock.now() - TOKEN_SECONDS + _RENEWAL_SECONDS
        return all(token.at < oldest for token in self.address.tokens) and (self.game.table.open or self.differs())

    def draw(self, framing: Framing) -> Screen | None:
        table, game = self.game.table, self.game.session.dealt
        if game and self.private:
            seat = next(number for number, each in enumerate(table.seats) if each.level is None)
            view = view_of(table, game, seat) if table.open else game.view(None)
            return tabletop.private_table(table, view, seat, framing)
        return tabletop.board(table, game.view(None) if game else None, framing)

    def is_due(self) -> bool:
        return not self.id

    def occasion(self) -> int:
        return int(not (self.id or self.address.previous))

    def is_hindered(self) -> bool:
        return not obstacles.ONLY_PICTURES.issuperset(self.address.obstacles)

    def reached_channel(self) -> None:
        if self.is_hindered():
            # That proves nothing about uploads, nor about a permission that the gateway says is still missing.
            still = {*obstacles.ONLY_PICTURES, *(self.missing_permissions() or ())}
            self.note(obstacles=tuple(each for each in self.address.obstacles if each in still))

    async def refused(self, failure: Failure) -> bool:
        pictures, known = self.game.has_pictures(self), self.missing_permissions()
        if failure is Failure.CHANNEL_GONE:
            await self.game.host.close_unreachable(self.game.id)
        elif failure is Failure.UNEDITABLE and self.game.table.status not in (Status.PAUSED, Status.EXPIRED):
            self.game.clear_away(self.address, Kind.LEFTOVER)
            self.forget()
            return False
        elif failure is Failure.HIDDEN:
            private = self.address.in_thread and "view_channel" not in (*(known or ()), *self.address.obstacles)
            self.note_obstacles(obstacles.PRIVATE_THREAD if private else "view_channel")
        elif failure is Failure.FORBIDDEN and (known or not self.is_hindered()):
            self.note_obstacles(*known or [obstacles.REFUSED])
        return pictures == self.game.has_pictures(self)

    def missing_permissions(self) -> tuple[str, ...] | None:
        return permissions.missing_in_channel(self.game.delivery.client, self.game.table.channel)

    def note_permissions(self, missing: tuple[str, ...]) -> None:
        found = self.address.obstacles
        if (now := (*missing, *(each for each in found if each in obstacles.CAUSES))) != found:
            self.note(obstacles=now)
            self.back_off.reset(None)

    def check(self) -> None:
        """Draws it again now, in case it has gone or may be drawn once more."""
        self.in_doubt = True
        self.back_off.reset(None)
        self.game.kick()


class OfSeat(Worker):
    @property
    def seat(self) -> Seat:
        return self.game.table.seats[self.address.owner]

    @property
    def slow_turn(self) -> int:
        """Its number, if the game waits for this person and they are not expected to be watching; else 0."""
        table = self.game.table
        theirs = (
            (not table.terms.waits.watched)
            and table.status is Status.PLAYING
            and self.game.session.game.turn == self.address.owner
        )
        return table.turns if theirs and not self.seat.automatic else 0


class Panel(OfSeat):
    private = True

    def draw(self, framing: Framing) -> Screen | None:
        table, number = self.game.table, self.address.owner
        if self.seat.user is None or not tabletop.has_hand(table, number):
            return None
        if framing.parked:
            return tabletop.parked_hand(table, number, framing)
        return tabletop.hand(table, view_of(table, self.game.session.game, number), number, framing)


class Dm(Panel):
    private = False
    # Its owner's newest token in the channel, for a private word that answers no press.
    owners_token = ""

    @property
    def follows(self) -> bool:
        return not self._is_parked() and obstacles.NO_DMS.isdisjoint(self.address.obstacles)

    def framing(self) -> Framing:
        return Framing(self.game.board.id, parked=True) if self._is_parked() else super().framing()

    def is_due(self) -> bool:
        wanted = self.game.table.open and self.seat.present and self.seat.by_dm
        return wanted and self.may_use_channel() and (not self.id or self.slow_turn not in (0, self.address.notified))

    def occasion(self) -> int:
        """An edit notifies no one, so a slow turn is announced by posting the hand again."""
        turn = self.slow_turn if (not self.game.table.terms.waits.watched) else 1
        return 0 if turn == self.address.notified else turn

    async def where(self) -> int | None:
        if not (channel := self.address.channel or self._rest.dm_channels.get(self.seat.user or 0)):
            self.note(channel=await self._rest.open_dm(self.seat.user or 0))
        return channel

    def may_use_channel(self) -> bool:
        return obstacles.DMS_CLOSED not in self.address.obstacles

    def posted(self, occasion: int) -> None:
        super().posted(occasion)
        self.note(obstacles=tuple(each for each in self.address.obstacles if each not in obstacles.NO_DMS))

    async def refused(self, failure: Failure) -> bool:
        if failure is Failure.UNEDITABLE:
            self.game.clear_away(self.address)
            return await super().refused(failure)
        self.note_obstacles(obstacles.DMS_TOO_FAST if failure is Failure.DMS_TOO_FAST else obstacles.DMS_CLOSED)
        self.tell_owner()
        return True

    def tell_owner(self) -> None:
        """Once, privately, if their hand cannot reach them there."""

        async def tell() -> None:
            text = obstacles.explain_dms(texts(self.seat.language, self.game.table.language), self.address.obstacles)
            try:
                await self._rest.follow_up(self.owners_token, payload_of(Screen(text)).private())
            except CallFailed:
                self.note(told=False)
            self.game.report()

        hindered = not obstacles.NO_DMS.isdisjoint(self.address.obstacles)
        if hindered and self.owners_token and self.game.table.open and not self.address.told:
            self.note(told=True)
            self.game.host.tasks.spawn(tell())

    def _is_parked(self) -> bool:
        """Without a token each edit is a rate-limited call, so a DM that is not being used stops following the game."""
        table = self.game.table
        between_turns = not (self.slow_turn or self.seat.away or table.status is Status.PAUSED)
        unused = not self.seat.by_dm or (between_turns if (not table.terms.waits.watched) else self.address.unused)
        elsewhere = self.address.channel != table.channel
        return unused and elsewhere and table.open and self.seat.present and not self.live_tokens()


class Notice(OfSeat):
    """Posted once for its occasion, never edited, and deleted when that has passed."""

    def differs(self) -> bool:
        # The board goes first: if its thread is archived, it is the board that reopens it.
        return self.is_due() or (bool(self.id) and self.screen()[0] is None and not self.game.board.is_behind())

    def is_due(self) -> bool:
        return bool(self.occasion())

    def may_write(self) -> bool:
        return super().may_write() or (self.is_due() and self.game.newest_token() is not None)

    async def post(self, screen: Screen, wanted: int) -> None:
        """On a visit it follows someone's last press."""
        if self.may_use_channel():
            await super().post(screen, wanted)
        elif token := self.game.newest_token():
            occasion, message = self.occasion(), await self._rest.follow_up(token.value, payload_of(screen))
            if self.adopt(int(message["id"]), self.game.table.channel):
                self.note(tokens=(replace(token, followup=True),), shows=wanted)
            self.posted(occasion)

    async def refused(self, failure: Failure) -> bool:
        self.posted(self.occasion())
        return await super().refused(failure)


class Call(Notice):
    def draw(self, framing: Framing) -> Screen | None:
        return gathering.call(self.game.table, self.address.owner, framing) if self.slow_turn else None

    def occasion(self) -> int:
        dm = self.game.dm(self.address.owner)
        by_dm = dm and ((dm.follows and self.seat.by_dm) or dm.address.notified == self.slow_turn)
        return 0 if by_dm or self.slow_turn == self.address.notified else self.slow_turn


class Reminder(Notice):
    """It goes where its player plays."""

    # The reminder for which it has looked whether talk has buried the board, and what it found.
    _looked_for, _buried = 0, False

    def draw(self, framing: Framing) -> Screen | None:
        return tabletop.nudge(self.game.table, self.address.owner, framing) if self.seat.nudged else None

    def screen(self) -> tuple[Screen | None, int]:
        # Under a live board it would push the buttons up. Its mention has notified them, and the board says the rest.
        under_board = self.address.channel == self.game.table.channel and not (
            self._buried or (not self.game.table.terms.waits.watched)
        )
        return (None, 0) if self.id and under_board else super().screen()

    def occasion(self) -> int:
        return self.seat.reminders if self.seat.nudged and self.seat.reminders != self.address.notified else 0

    async def where(self) -> int | None:
        table, dm = self.game.table, self.game.dm(self.address.owner)
        if dm and dm.follows and dm.address.channel and ((not table.terms.waits.watched) or not dm.address.unused):
            return dm.address.channel
        if (not table.terms.waits.watched) or table.guild == NO_GUILD or self._looked_for == self.seat.reminders:
            return table.channel
        ours = [each for worker in self.game.workers.values() for each in (worker.id, worker.address.previous)]
        self._looked_for, self._buried = self.seat.reminders, await self._rest.last_message(table.channel) not in ours
        return None


class Leftover(Worker):
    # Its buttons can be pressed until it is gone.
    gives_way = False

    def may_write(self) -> bool:
        # The new board goes first: posting it is what reopens an archived thread.
        return super().may_write() and bool(self.game.board.id or self.game.board.given_up)


class OldBoard(Leftover):
    def draw(self, framing: Framing) -> Screen | None:
        return tabletop.old_board(self.game.table)

    def differs(self) -> bool:
        return bool(self.id) and not self.address.shows


KINDS: dict[Kind, type[Worker]] = {
    Kind.BOARD: Board,
    Kind.PANEL: Panel,
    Kind.DM: Dm,
    Kind.REMINDER: Reminder,
    Kind.CALL: Call,
    Kind.LEFTOVER: Leftover,
    Kind.OLD_BOARD: OldBoard,
}
