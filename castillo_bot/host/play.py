"""Starting a game and making a move at a table. Each works on a draft."""

from dataclasses import dataclass, replace
from random import Random

from castillo_bot.engine.game import Game
from castillo_bot.engine.history import MoveNote
from castillo_bot.engine.moves import Claim, IllegalMove, Move, Why
from castillo_bot.engine.records import move_to_json
from castillo_bot.engine.shuffles import Shuffler
from castillo_bot.opponents.levels import Level
from castillo_bot.opponents.players import choose_move, replan
from castillo_bot.opponents.renewal import Renewal, standing_move
from castillo_bot.refusals import Reason, Refusal

from . import lobby, presence, script
from .ending import is_turn
from .forfeits import all_have_forfeited
from .session import Session, shuffler_of
from .table import Race, Seat, Status, Table
from .thinking import randomness_for
from .timing import Timing


def level_of(seat: Seat) -> Level:
    """The weakest level stands in for a person, so that being away gains nothing."""
    return seat.level or Level.FACIL


def _with_newcomers(race: Race, game: Game, now: float) -> Race:
    monsters = [move.monster for move in game.legal_moves(0) if isinstance(move, Claim)]
    return replace(race, appeared={monster: race.appeared.get(monster, now) for monster in monsters})


def _note_of(table: Table, move: Move, now: float, pressed_at: float | None, *, by_computer: bool) -> MoveNote:
    stand_in = by_computer and table.seats[move.seat].level is None
    if table.moved_at is None:
        return MoveNote(stand_in=stand_in)
    held = 0 if pressed_at is None else now - pressed_at
    return MoveNote(round(1000 * max(0, now - table.moved_at)), round(1000 * held), stand_in)


def _play_with_secret_choice(draft: Session, move: Move, note: MoveNote) -> None:
    """Whether the seat has the choice must not show: so it is always asked for, or else made in the same write."""
    seat = draft.table.seats[move.seat]
    asked = seat.renewal is Renewal.ASK and not seat.automatic
    draft.play(move, note, bluff=asked)
    if asked or not draft.game.at_secret_choice:
        return
    view = draft.game.view(move.seat)
    # A computer needs no search for this, so it does not wait for the thinker.
    own = seat.level and choose_move(view, draft.game.events, seat.level, randomness_for(draft, move.seat))
    draft.play(own or standing_move(view, seat.renewal), MoveNote(0, stand_in=seat.level is None))


def _note_attendance(draft: Session, before: Game, move: Move, *, by_computer: bool) -> None:
    table = draft.table
    seat = table.seats[move.seat]
    if seat.level:
        return
    caught = [monster.id for monster in draft.game.caught[move.seat] if monster not in before.caught[move.seat]]
    attendance = seat.attendance
    if is_turn(move):
        # In a race the bot also reveals for people who are there, and only watching the monsters.
        is_watching = before.is_race and attendance.has_moved and not (seat.automatic or seat.nudged)
        turn = draft.steps if before.is_race else table.turns
        attendance = attendance.with_turn(turn, missed=by_computer and not is_watching)
    if by_computer:
        table.edit_seat(move.seat, attendance=attendance.after_computers_move(caught))
    else:
        table.edit_seat(move.seat, attendance=attendance.after_own_move(caught, len(draft.game.events)), timeouts=0)


@dataclass(frozen=True, slots=True)
class Dealer:
    timing: Timing
    rng: Random
    shuffler: Shuffler

    def start(self, draft: Session, now: float) -> None:
        """A lobby's game."""
        lobby.take_places(draft.table, self.rng)
        self.deal(draft, now)

    def deal(self, draft: Session, now: float) -> None:
        """The seats are in their order of play."""
        table = draft.table
        draft.deal(shuffler_of(table, self.shuffler))
        table.status = Status.PLAYING
        table.started = True
        table.since = now
        table.moved_at = now
        table.turns = 1
        table.removed = ()
        table.gathering = draft.game.is_race and table.terms.waits.gathers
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
            script.require(table, move)
            table.queued = move_to_json(move)
        else:
            raise Refusal(Reason.NOT_NOW)

    def move(
        self, draft: Session, move: Move, now: float, *, by_computer: bool = False, pressed_at: float | None = None
    ) -> None:
        table = draft.table
        before = draft.game
        script.follow(table, move)
        try:
            _play_with_secret_choice(draft, move, _note_of(table, move, now, pressed_at, by_computer=by_computer))
        except IllegalMove as illegal:
            raise Refusal(Reason.NOT_YOUR_TURN if illegal.why is Why.NOT_ON_TURN else Reason.NOT_NOW) from None
        game = draft.game
        presence.charge(table, move.seat, now)
        _note_attendance(draft, before, move, by_computer=by_computer)
        # Otherwise one wrong claim after another would hold a race still.
        if not isinstance(move, Claim) or move.monster in before.claimable():
            table.since = now
        table.moved_at = now
        table.queued = None
        table.overdue = False
        table.paused_at = None
        table.hold_until = now + self.timing.show(hurried=table.hurried) if game.showing and self.timing.pace else 0
        if table.race:
            table.race = _with_newcomers(table.race, game, now)
        if game.finished or script.has_run_out(table):
            presence.close(table, Status.FINISHED)
        elif table.terms.plays_on and presence.is_unattended(table) and all_have_forfeited(table):
            presence.close(table, Status.EXPIRED)
        elif not game.is_race and before.turn is not None:
            if table.seats[before.turn].nudged:
                table.edit_seat(before.turn, nudged=False)
            if game.turn != before.turn:
                presence.pass_turn(table, before.turn)

    def react(self, draft: Session, now: float) -> None:
        """In a race, each computer looks at the table again."""
        table = draft.table
        if table.race is None or table.status is not Status.PLAYING or table.gathering or table.terms.script:
            return
        for number, seat in enumerate(table.seats):
            if seat.automatic:
                plan = replan(draft.game.view(number), level_of(seat), self.rng, seat.plan, now, self.timing.pace)
                table.edit_seat(number, plan=plan)
