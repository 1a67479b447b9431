"""For one game: what each of its messages should show, and what it is known to show."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from castillo_bot.host.session import Session
from castillo_bot.host.table import BOARD, Dms, Place, Spot, SpotKey, Status
from castillo_bot.screens import tabletop
from castillo_bot.screens.modes import SCREENS
from castillo_bot.screens.presses import Press
from castillo_bot.screens.screen import Screen

# Discord's 15 minutes, less a margin.
_TOKEN_SECONDS = 14.5 * 60


@dataclass(slots=True)
class Slot:
    """One message. Whoever writes to it holds the lock, so that an older state never lands on a newer one."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    message: int | None = None
    shown: Screen | None = None
    # It may have been deleted, which only an edit will tell.
    in_doubt: bool = False
    page: Press | None = None
    # Posted, but the store has yet to take note of it.
    unsaved: Spot | None = None
    dead_token: str = ""
    working: bool = False
    among_idle_dms: bool = False
    hung: set[asyncio.Task[float]] = field(default_factory=set)
    failures: int = 0
    given_up: bool = False
    # Present while its worker waits for a turn or a retry.
    retry: asyncio.Event | None = None

    def stop_waiting(self) -> None:
        """For when a press has brought a token or a permission."""
        if self.retry:
            self.retry.set()

    def shows(self, message: int) -> Screen | None:
        return self.shown if message == self.message else None


class Outbox:
    def __init__(self, session: Session, now: float) -> None:
        self.session, self.used_at = session, now
        self.slots: dict[SpotKey, Slot] = {}
        # Written since the store last confirmed that no other process had moved on.
        self.unconfirmed: set[SpotKey] = set()
        # Each person's newest interaction token, for a private word that answers no press.
        self.tokens: dict[int, str] = {}
        self.wrapping_up = self.looking_later = False
        self._screens: dict[SpotKey, Screen | None] = {}
        self.jump_to(session)

    @property
    def busy(self) -> bool:
        return (
            self.wrapping_up
            or self.looking_later
            or any(slot.working or slot.hung or slot.lock.locked() for slot in self.slots.values())
        )

    def step_to(self, session: Session) -> None:
        """The next version, which this process wrote."""
        self.session = session
        self._screens.clear()
        for slot in self.slots.values():
            slot.given_up = slot.given_up and not session.table.open

    def catch_up(self, session: Session) -> None:
        if session.version > self.session.version:
            self.jump_to(session)

    def jump_to(self, session: Session) -> None:
        """A version that was written elsewhere: its messages are as the store says, unless we have been at them."""
        self.step_to(session)
        self.jumped_to = session.version
        for slot in self.slots.values():
            slot.shown = None
        for spot in session.table.spots if session.drawn else ():
            if spot.key not in self.unconfirmed:
                slot = self.slot(spot.key)
                with suppress(Exception):
                    slot.message, slot.shown = spot.message, self.screen(spot.key)

    def slot(self, key: SpotKey) -> Slot:
        return self.slots.get(key) or self.slots.setdefault(key, Slot())

    def turn_page(self, key: SpotKey, page: Press | None) -> None:
        self.slot(key).page = page
        self._screens.pop(key, None)

    def keys(self) -> list[SpotKey]:
        """Every message that exists or should, the board first."""
        table = self.session.table
        keys = {BOARD: None}
        for seat in table.seats if table.started and table.open else ():
            if seat.user is not None and not seat.left:
                if self.session.game.has_hands:
                    keys[Place.DM, seat.user] = None
                if seat.nudged:
                    keys[Place.NUDGE, seat.user] = None
        return list(keys | dict.fromkeys(spot.key for spot in table.spots))

    def screen(self, key: SpotKey) -> Screen | None:
        """None for a message that should not be there."""
        if key not in self._screens:
            self._screens[key] = self._draw(key)
        return self._screens[key]

    def has_token(self, spot: Spot, now: float) -> bool:
        return (
            bool(spot.token) and now - spot.token_time < _TOKEN_SECONDS and spot.token != self.slot(spot.key).dead_token
        )

    def is_idle_dm(self, key: SpotKey, now: float) -> bool:
        """Only a rate-limited call can edit it, and the game can go on without that."""
        spot = self.session.table.spot(key) if key[0] is Place.DM else None
        return spot is not None and not self.has_token(spot, now) and not self._holds_up_game(spot, now)

    def is_behind(self, key: SpotKey, now: float) -> bool:
        table, slot, (place, owner) = self.session.table, self.slot(key), key
        spot = table.spot(key)
        if slot.given_up or table.settled or (table.status is Status.UNREACHABLE and place is not Place.DM):
            return False
        if slot.unsaved:
            return True
        if spot and place in (Place.OLD_BOARD, Place.LITTER):
            # The new board goes first: posting it is what reopens an archived thread.
            return table.spot(BOARD) is not None or self.slot(BOARD).given_up
        if place is Place.PANEL and not (spot and self.has_token(spot, now)):
            return False
        if place is Place.DM and self._dms_closed(owner) and not (spot and self.has_token(spot, now)):
            return False
        if spot is None:
            return key in self.keys()
        try:
            screen, shown = self.screen(key), slot.shows(spot.message)
        except Exception:
            # A screen that cannot be made must not undo the move that was saved. Its writer reports it.
            return True
        if screen is None or place is Place.NUDGE:
            return screen is None
        if shown and place is Place.DM and table.open and self._plays_in_channel(spot, now):
            # Each edit of an idle DM is a rate-limited call, so other people's moves wait for its owner's turn.
            return screen.rows != shown.rows or screen.art != shown.art
        return screen != shown or slot.in_doubt

    def _holds_up_game(self, dm: Spot, now: float) -> bool:
        table, game = self.session.table, self.session.dealt
        if SCREENS[table.setup.mode].played_on_board or game is None or game.turn is None:
            return False
        seat = table.seats[game.turn]
        return seat.user == dm.owner and not seat.automatic and not self._plays_in_channel(dm, now)

    def _plays_in_channel(self, dm: Spot, now: float) -> bool:
        panel = self.session.table.spot((Place.PANEL, dm.owner))
        return panel is not None and self.has_token(panel, now) and not self.has_token(dm, now)

    def _dms_closed(self, user: int) -> bool:
        return any(seat.user == user and seat.dms is not Dms.OPEN for seat in self.session.table.seats)

    def _draw(self, key: SpotKey) -> Screen | None:
        table, game, (place, owner) = self.session.table, self.session.dealt, key
        if place is Place.BOARD:
            return tabletop.board(table, game.view(None) if game else None)
        if place is Place.OLD_BOARD:
            return tabletop.old_board(table)
        seat = table.seat_of(owner)
        if seat is None or game is None or place is Place.LITTER:
            return None
        if place is Place.NUDGE:
            return tabletop.nudge(table, seat) if table.seats[seat].nudged else None
        if not game.has_hands:
            return None
        return tabletop.hand(table, game.view(seat), seat, self.slot(key).page, in_channel=place is Place.PANEL)
