"""Starting a game and making a move at a table. Each works on a draft."""

from dataclasses import dataclass, replace
from random import Random

from castillo_bot.engine.game import Game
from castillo_bot.engine.moves import Claim, IllegalMove, Move, Why
from castillo_bot.engine.records import move_to_json
from castillo_bot.engine.shuffles import Shuffler
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.players import choose_move, replan
from castillo_bot.opponents.renewal import Renewal, standing_move
from castillo_bot.refusals import Reason, Refusal

from . import presence
from .session import Session, shuffler_of
from .table import Race, Seat, Status
from .thinking import randomness_for
from .timing import Timing


def level_of(seat: Seat) -> Level:
    """The weakest level stands in for a person, so that being away gains nothing."""
    return seat.level or Level.FACIL


def _with_newcomers(race: Race, game: Game, now: float) -> Race:
    monsters = [move.monster for move in game.legal_moves(0) if isinstance(move, Claim)]
    return replace(race, appeared={monster: race.appeared.get(monster, now) for monster in monsters})


def _play_with_secret_choice(draft: Session, move: Move) -> None:
    """Whether the seat has the choice must not show: so it is always asked for, or else made in the same write."""
    seat = draft.table.seats[move.seat]
    asked = seat.renewal is Renewal.ASK and not seat.automatic
    draft.play(move, bluff=asked)
    if asked or not draft.game.at_secret_choice:
        return
    view = draft.game.view(move.seat)
    # A computer needs no search for this, so it does not wait for the thinker.
    own = seat.level and choose_move(view, draft.game.events, seat.level, randomness_for(draft, move.seat))
    draft.play(own or standing_move(view, seat.renewal))


@dataclass(frozen=True, slots=True)
class Dealer:
    timing: Timing
    rng: Random
    shuffler: Shuffler

    def deal(self, draft: Session, now: float) -> None:
        """The seats are in their order of play."""
        table = draft.table
        draft.deal(shuffler_of(table, self.shuffler))
        table.status = Status.PLAYING
        table.started = True
        table.since = now
        table.turns = 1
        table.seats = tuple(replace(seat, pressed_at=now) for seat in table.seats)
        table.race = _with_newcomers(Race(), draft.game, now) if draft.game.is_race else None

    def move_or_queue(self, draft: Session, move: Move, now: float) -> None:
        """A move chosen while cards must still be on show is kept, and made when their time is up."""
        table = draft.table
        if table.queued:
            raise Refusal(Reason.TOO_LATE)
        if now >= table.hold_until:
            self.move(draft, move, now)
        elif move in draft.game.legal_moves(move.seat):
            table.queued = move_to_json(move)
        else:
            raise Refusal(Reason.NOT_NOW)

    def move(self, draft: Session, move: Move, now: float) -> None:
        table, turn_before = draft.table, draft.game.turn
        try:
            _play_with_secret_choice(draft, move)
        except IllegalMove as illegal:
            raise Refusal(Reason.NOT_YOUR_TURN if illegal.why is Why.NOT_ON_TURN else Reason.NOT_NOW) from None
        game = draft.game
        table.since, table.queued = now, None
        table.hold_until = now + self.timing.show(hurried=table.hurried) if game.showing and self.timing.pace else 0
        if table.race:
            table.race = _with_newcomers(table.race, game, now)
        if game.finished:
            presence.close(table, Status.FINISHED)
        elif not game.is_race and turn_before is not None:
            if table.seats[turn_before].nudged:
                table.edit_seat(turn_before, nudged=False)
            if game.turn != turn_before:
                presence.pass_turn(table, turn_before)

    def react(self, draft: Session, now: float) -> None:
        """In a race, each computer looks at the table again."""
        table = draft.table
        if table.race is None or table.status is not Status.PLAYING:
            return
        for number, seat in enumerate(table.seats):
            if seat.automatic:
                plan = replan(draft.game.view(number), level_of(seat), self.rng, seat.plan, now, self.timing.pace)
                table.edit_seat(number, plan=plan)
