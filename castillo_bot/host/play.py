"""Starting a game and making a move at a table. Each works on a draft."""

from dataclasses import dataclass, replace
from random import Random

from castillo_bot.engine.moves import IllegalMove, Move, Why
from castillo_bot.engine.records import move_to_json
from castillo_bot.engine.shuffles import Shuffler
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.players import replan

from . import lobby, presence
from .refusals import No, Refusal
from .session import Session
from .table import Race, Seat, Status
from .timing import Timing


def level_of(seat: Seat) -> Level:
    """The weakest level stands in for a person, so that being away gains nothing."""
    return seat.level or Level.FACIL


@dataclass(frozen=True, slots=True)
class Dealer:
    timing: Timing
    rng: Random
    shuffler: Shuffler

    def start(self, draft: Session, user: int, now: float) -> None:
        table = draft.table
        lobby.take_places(table, user, self.rng)
        draft.deal(self.shuffler)
        table.status, table.started, table.since = Status.PLAYING, True, now
        table.seats = tuple(replace(seat, pressed_at=now) for seat in table.seats)
        table.race = Race() if draft.game.is_race else None

    def move_or_queue(self, draft: Session, move: Move, now: float) -> None:
        """A move chosen while cards must still be on show is kept, and made when their time is up."""
        table = draft.table
        if table.queued:
            raise Refusal(No.TOO_LATE)
        if now >= table.hold_until:
            self.move(draft, move, now)
        elif move in draft.game.legal_moves(move.seat):
            table.queued = move_to_json(move)
        else:
            raise Refusal(No.NOT_NOW)

    def move(self, draft: Session, move: Move, now: float) -> None:
        table, turn_before = draft.table, draft.game.turn
        try:
            draft.play(move)
        except IllegalMove as illegal:
            raise Refusal(No.NOT_YOUR_TURN if illegal.why is Why.NOT_ON_TURN else No.NOT_NOW) from None
        game = draft.game
        table.since, table.queued = now, None
        table.hold_until = now + self.timing.show if game.showing and self.timing.pace else 0
        if game.finished:
            presence.close(table, Status.FINISHED, now)
        elif not game.is_race and turn_before is not None and table.seats[turn_before].nudged:
            table.edit_seat(turn_before, nudged=False)

    def react(self, draft: Session, now: float) -> None:
        """In a race, each computer looks at the table again."""
        table = draft.table
        if table.race is None or table.status is not Status.PLAYING:
            return
        for number, seat in enumerate(table.seats):
            if seat.automatic:
                plan = replan(draft.game.view(number), level_of(seat), self.rng, seat.plan, now, self.timing.pace)
                table.edit_seat(number, plan=plan)
