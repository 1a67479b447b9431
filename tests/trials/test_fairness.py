"""Games shown by script, at chosen times, to see that each check of fairness tells a fair bot from an unfair one."""

from dataclasses import replace
from random import Random

import pytest

from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.discord_api.payloads import payload_of
from castillo_bot.engine.moves import Claim, Reveal
from castillo_bot.engine.shuffles import RandomShuffler
from castillo_bot.host.session import Session
from castillo_bot.host.table import Seat, Setup, Status, Table
from castillo_bot.sandbox import Channel, Message, User
from castillo_bot.sandbox.files import Attachment
from castillo_bot.screens import tabletop
from castillo_bot.screens.presses import Ids, Surface
from castillo_bot.trials.chaos.conditions import Clocks
from castillo_bot.trials.chaos.evidence import GameEvidence, Outage, Pressed
from castillo_bot.trials.chaos.fairness import unfair_penalties, unfair_time_outs, unshown_flips
from castillo_bot.trials.chaos.presses import unpressed_moves
from castillo_bot.trials.chaos.timeline import Timeline

CLOCKS = Clocks(pace=1, turn_seconds=10, reveal_seconds=4)
PEOPLE = [User(1, "Ana"), User(2, "Bruno")]


class Script:
    def __init__(self, mode, by_dm=(), seed=0):
        seats = tuple(Seat(user.id, user.name, "es") for user in PEOPLE)
        table = Table(1, 1, "es", Setup(mode), 1, seats, 0, status=Status.PLAYING, started=True)
        self.session = Session(table, shipped_deck())
        self.session.deal(RandomShuffler(Random(seed)))
        self.game, self.evidence = self.session.game, GameEvidence(0, mode, 1, CLOCKS, set(by_dm))

    def board(self, at, *, away=None, paused=False):
        table = self.session.table.copy()
        table.status = Status.PAUSED if paused else Status.PLAYING
        if away is not None:
            table.edit_seat(away, away=True)
        self.evidence.boards.append(written(tabletop.board(table, self.game.view(None)), Channel(1, ""), at))

    def dm(self, seat, at, screen=None):
        screen = screen or tabletop.hand(self.session.table, self.game.view(seat), seat)
        self.evidence.hands.append(written(screen, Channel(2, "", recipient=PEOPLE[seat]), at))

    def play_any(self):
        self.game.play(self.game.legal_moves(self.game.turn)[0])

    def press(self, move, at):
        ids = Ids(1, Surface.BOARD, self.game.stamp)
        monsters = [monster.id for monster in self.game.deck.monsters]
        button = ids.lasting("claim", monsters.index(move.monster)) if isinstance(move, Claim) else ids("reveal")
        self.evidence.presses.append(Pressed(PEOPLE[move.seat].id, button, at))
        self.game.play(move)

    def problems(self, check):
        timeline = Timeline(self.evidence, self.session)
        assert not timeline.stray
        return "\n".join(check(timeline))


def written(screen, channel, at):
    pictures = [Attachment(1, screen.art.name, screen.art.alt, 0, "", b"")] if screen.art else []
    message = Message(1, channel, PEOPLE[0], content=screen.text, attachments=pictures, edited_at=at)
    return replace(message, components=payload_of(screen).json["components"])


@pytest.mark.parametrize(("shown_at", "problem"), [(2, ""), (4, "shown for 1.00 s of 2.5"), (None, "never shown")])
def test_the_cards_that_end_a_hunt_must_be_shown_for_their_time(shown_at, problem):
    script = Script("memorion")
    script.board(1)
    while not script.game.showing:
        script.play_any()
    if shown_at:
        script.board(shown_at)
    script.play_any()
    script.board(5)
    found = script.problems(unshown_flips)
    assert problem in found if problem else not found


@pytest.mark.parametrize("mode", ["observador", "veloz", "memorion"])
@pytest.mark.parametrize("how", [{"away": 0}, {"paused": True}])
@pytest.mark.parametrize(("shown_at", "fair"), [(10, True), (11, False), (None, False)])
def test_a_turn_must_be_on_show_for_its_whole_time(mode, how, shown_at, fair):
    script = Script(mode)
    while mode == "observador" and (len(script.game.moves) < 2 or script.game.turn):
        script.play_any()
    if shown_at:
        script.board(shown_at)
    script.board(20, **how)
    assert ("with the turn on show for" not in script.problems(unfair_time_outs)) is fair


@pytest.mark.parametrize(("in_dm", "parked", "fair"), [(5, False, True), (15, False, False), (15, True, True)])
def test_whoever_plays_observador_from_a_dm_must_be_shown_the_turn_there(in_dm, parked, fair):
    script = Script("observador", by_dm=[1, 2])
    script.play_any()
    script.play_any()
    seat = script.game.turn
    script.board(1)
    script.dm(seat, in_dm, tabletop.parked_hand(script.session.table, seat) if parked else None)
    script.board(20, away=seat)
    assert (not script.problems(unfair_time_outs)) is fair


@pytest.mark.parametrize(
    ("mode", "outage", "fair"),
    [
        ("memorion", Outage(2, 4, 0), True),
        ("memorion", Outage(2, 8, 0), False),
        ("memorion", Outage(2, 8, 0, only_rest=True), True),
        ("veloz", Outage(2, 8, 0, only_rest=True), False),
    ],
)
def test_time_in_which_nobody_could_play_must_be_given_back(mode, outage, fair):
    script = Script(mode)
    script.board(1)
    script.board(12, away=0)
    script.evidence.outages.append(outage)
    assert (not script.problems(unfair_time_outs)) is fair


@pytest.mark.parametrize(("revealed_at", "fair"), [(5, True), (4, False)])
def test_the_clock_reveals_only_for_someone_who_has_seen_their_turn(revealed_at, fair):
    script = Script("veloz")
    script.board(1)
    script.game.play(Reveal(0))
    script.board(revealed_at)
    assert ("was revealed for its player" not in script.problems(unfair_time_outs)) is fair


@pytest.mark.parametrize(("revealed_at", "fair"), [(4, False), (5, True)])
def test_a_press_that_the_clock_may_have_beaten_to_a_reveal_buys_no_time(revealed_at, fair):
    script = Script("veloz")
    script.board(1)
    script.press(Reveal(0), revealed_at)
    script.board(revealed_at)
    script.board(11, paused=True)
    assert ("was paused" not in script.problems(unfair_time_outs)) is fair


@pytest.mark.parametrize(("away", "fair"), [(0, True), (1, False), (None, False)])
def test_a_move_within_its_time_needs_no_press_only_if_its_seat_was_shown_as_away(away, fair):
    script = Script("memorion")
    script.board(1, away=away)
    script.play_any()
    script.board(2, away=away)
    assert ("has no press of its own" not in script.problems(unpressed_moves)) is fair


@pytest.mark.parametrize(
    ("shown_at", "outage", "fair"),
    [(2, None, True), (3, None, False), (None, None, False), (2, Outage(4, 9, 0), False)],
)
def test_the_computer_may_move_for_someone_who_is_back_only_once_their_turn_has_run_out(shown_at, outage, fair):
    script = Script("memorion")
    if shown_at:
        script.board(shown_at)
    if outage:
        script.evidence.outages.append(outage)
    script.play_any()
    script.board(12)
    assert ("has no press of its own" not in script.problems(unpressed_moves)) is fair


def with_rival_claims():
    """A race in which two monsters can be paid for, but not both, and the claims of them."""
    for seed in range(100):
        script = Script("veloz", seed=seed)
        while script.game.turn is not None and len(script.game.claimable()) < 2:
            script.press(Reveal(script.game.turn), 0)
        if len(right := sorted(script.game.claimable())) > 1:
            (after := script.game.copy()).play(Claim(0, right[0]))
            if right[1] not in after.claimable():
                return script, Claim(0, right[0]), Claim(1, right[1])
    raise AssertionError("no such deal")


@pytest.mark.parametrize(("claimed_at", "fair"), [(4, False), (6.4, False), (6.6, True)])
def test_a_claim_that_was_right_on_a_board_of_the_last_moments_must_not_be_punished(claimed_at, fair):
    script, catch, late = with_rival_claims()
    script.board(1)
    script.press(catch, 2)
    script.board(5)
    script.press(late, claimed_at)
    script.board(7)
    assert ("was punished" not in script.problems(unfair_penalties)) is fair


def test_a_penalty_that_leaves_the_board_looking_the_same_is_matched_with_its_own_press():
    script = Script("veloz")
    wrong = Claim(0, script.game.table[0].id)
    script.board(1)
    for at in (2, 4):
        script.press(wrong, at)
        script.board(at + 1)
    assert not script.problems(unfair_penalties)
    script.evidence.presses.pop()
    assert "was punished" in script.problems(unfair_penalties)


def test_one_press_cannot_account_for_two_moves():
    script = Script("veloz")
    wrong = Claim(0, script.game.table[0].id)
    script.board(1)
    script.press(wrong, 2)
    assert not script.problems(unpressed_moves) + script.problems(unfair_penalties)
    script.game.play(wrong)
    assert "move 2, " in script.problems(unpressed_moves)
    assert "move 2, " in script.problems(unfair_penalties)
