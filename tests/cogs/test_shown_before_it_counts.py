"""Nothing counts against a player until they could see it."""

import asyncio
import sqlite3
import time
from contextlib import closing

import pytest

from castillo_bot.engine.moves import Claim, Flip, Reveal
from castillo_bot.host.clock import Clock
from castillo_bot.host.table import Status
from castillo_bot.host.terms import Waits
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.refusals import Refusal
from tests.cogs.club import ES, MODES, MODES_WITH_HANDS, until

HOUR = 3600


def edits_fail(discord):
    return discord.trouble.fail_next("PATCH", 503, times=None)


async def moves_of(party):
    return (await party.read()).game.moves


async def is_reminded(party):
    return any(seat.nudged or seat.away for seat in (await party.read()).table.seats)


async def veloz_with(club, wanted):
    """At the real pace, once every monster has been on show for a while and `wanted(game)` gives something."""
    await club.start(turn_seconds=HOUR)
    while True:
        party = await club.game("veloz")
        while not party.game.claimable():
            await party.move(Reveal(party.game.turn))
        if found := wanted(party.game):
            await club.restart(pace=1)
            await club.skip(2)
            return party, found


def claim(party, user, monster, board=None, **how):
    control = f"{party.id}:b:claim:0:{party.game.deck.monsters.index(party.game.deck.by_id[monster])}"
    return party.club.discord.press(user, board or party.board, control, **how)


def after_taking(game, monster):
    after = game.copy()
    after.play(Claim(0, monster))
    return after


def taken_and_newcomer(game):
    taken = min(game.claimable())
    (newcomer,) = set(after_taking(game, taken).table) - set(game.table)
    return taken, newcomer.id


def taken_and_spoilt(game):
    pairs = (
        (each, game.claimable() - after_taking(game, each).claimable() - {each}) for each in sorted(game.claimable())
    )
    return next(((taken, min(spoilt)) for taken, spoilt in pairs if spoilt), None)


@pytest.mark.parametrize("tapper", [0, 1])
async def test_a_tap_that_meets_the_next_monster_neither_costs_nor_wins_but_a_later_one_counts(club, tapper):
    party, (taken, newcomer) = await veloz_with(club, taken_and_newcomer)
    await claim(party, party.users[0], taken)
    await club.skip(0.3)
    made, act = len(await moves_of(party)), await claim(party, party.users[tapper], newcomer)
    await club.idle()
    assert party.told(act).startswith("Ana llegó" if tapper else ES("brief-just-appeared"))
    assert len(await moves_of(party)) == made
    await club.skip(0.9)
    if newcomer not in party.game.claimable():
        await claim(party, party.users[tapper], newcomer)
        assert len(await moves_of(party)) == made
        await club.skip(0.4)
    await claim(party, party.users[tapper], newcomer)
    assert (await moves_of(party))[made:] == [Claim(tapper, newcomer)]


async def test_a_claim_that_the_board_still_shows_as_payable_is_not_punished_however_slow_the_answer(club, discord):
    party, (taken, spoilt) = await veloz_with(club, taken_and_spoilt)
    (ana, beto), slow = party.users, discord.trouble.hold_next("callback")
    catching = asyncio.create_task(claim(party, ana, taken))
    await until(lambda: slow.hits)
    club.clock.skip(2.4)
    refusals, race = [], club.bot.host.race

    async def noting_refusals(*press):
        try:
            await race(*press)
        except Refusal as refusal:
            refusals.append(refusal)
            raise

    club.bot.host.race = noting_refusals
    late = asyncio.create_task(claim(party, beto, spoilt))
    await until(lambda: refusals)
    slow.lift()
    await asyncio.gather(catching, late)
    await club.skip(1.2)
    await claim(party, beto, spoilt)
    assert (await moves_of(party))[-1] == Claim(0, taken)
    await club.skip(0.6)
    await claim(party, beto, spoilt)
    assert (await moves_of(party))[-1] == Claim(1, spoilt)


async def test_late_presses_at_another_table_do_not_turn_a_late_claim_into_a_wrong_one(club, discord):
    party, (taken, spoilt) = await veloz_with(club, taken_and_spoilt)
    other = await club.game("veloz", ["Carmen", "Dani"])
    for _ in range(20):
        await discord.press(discord.add_user("Eva"), other.board, "Voltear", at=club.clock.now() - 2)
    assert abs(club.bot.host.referee.now_ms() / 1000 - club.clock.now()) < 0.5
    await claim(party, party.users[0], taken)
    await club.skip(0.2)
    await claim(party, party.users[1], spoilt)
    assert (await moves_of(party))[-1] == Claim(0, taken)


@pytest.mark.parametrize("mode", ["memorion", "veloz"])
async def test_computers_wait_behind_a_frozen_board(club, discord, mode):
    await club.start(pace=1, reveal_seconds=4)
    party = await club.game(mode, ["Ana"], computers=3)
    await party.move_until(lambda: party.game.turn != 0)
    made, outage = len(party.game.moves), edits_fail(discord)
    await club.live(20)
    assert len(await moves_of(party)) == made + 1
    outage.lift()
    await club.live(10)
    assert len(await moves_of(party)) > made + 2


@pytest.mark.parametrize("hurried", [False, True])
async def test_every_flip_of_a_computer_is_shown_though_edits_meet_a_429(club, discord, hurried):
    await club.start(pace=1)
    party, seen = await club.game("memorion", ["Ana"], computers=3), []
    if hurried:
        await club.forge(party.users[0], party.board, f"{party.id}:b:hurry:0:")
    await party.move_until(lambda: party.game.turn != 0)
    made, calls = len(party.game.moves), iter(range(1000))
    discord.observe(lambda write: seen.append(write.message) if write.message.id == party.board.id else None)
    discord.trouble.fail_next(lambda call: call.route.startswith("PATCH") and next(calls) % 2 == 0, 429, times=None)
    while (await party.read()).game.turn != 0:
        await club.skip(0.5)
    await club.live(2, step=0.5)
    boards = iter([[control.emoji for control in board.controls[:15]] for board in seen])
    flips = [event for event in party.game.events if type(event).__name__ == "Flipped" and event.seat]
    assert (len(flips) >= 3, party.table.hurried) == (True, hurried)
    assert len(flips) == sum(isinstance(move, Flip) for move in party.game.moves[made:])
    assert all(any(board[flip.cell] == OBJECT_EMOJI[flip.object] for board in boards) for flip in flips)


@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
@pytest.mark.parametrize("restart", [False, True])
async def test_a_turn_that_was_never_shown_costs_no_seat_and_gets_its_whole_time(club, discord, mode, restart):
    party = await club.game(mode)
    await party.move_until(lambda: mode == "observador" or party.game.attempt)
    outage = edits_fail(discord)
    await party.move_until(lambda: party.game.turn == 1, where="dm")
    await club.live(100, step=10)
    if restart:
        await club.restart()
        await club.live(100, step=10)
    assert not await is_reminded(party)
    outage.lift()
    await club.live(26, step=2)
    assert not await is_reminded(party)
    await club.live(12, step=2)
    assert await is_reminded(party)


async def test_time_when_moves_cannot_be_saved_is_given_back_and_health_says_so(club, monkeypatch):
    party = await club.game("observador")
    monkeypatch.setattr("castillo_bot.store.sqlite_connection.BUSY_SECONDS", 0.001)
    await club.skip(20)
    with closing(sqlite3.connect(club.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await club.skip(1)
        await club.live(100, step=10)
        assert "database" in club.bot.trouble()
    await club.live(7)
    assert (await is_reminded(party), club.bot.trouble()) == (False, None)
    await club.live(7)
    assert await is_reminded(party)


async def test_a_gateway_that_keeps_resuming_does_not_restart_the_clocks(club, discord, monkeypatch):
    monkeypatch.setattr("discord.shard.ExponentialBackoff.delay", lambda self: 0)
    await club.start(turn_seconds=24 * HOUR)
    party = await club.game("observador")
    for hours in range(5, 26, 5):
        assert not (await party.read()).table.seats[0].away
        await club.live(5 * HOUR, step=HOUR)
        discord.gateway.drop()
        await until(lambda: discord.gateway.resumes == hours // 5 and len(club.bot.uptime))  # noqa: B023
    assert (await party.read()).table.seats[0].away


@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
async def test_downtime_is_given_back_and_no_more_than_that(club, mode):
    party = await club.game(mode)
    await club.skip(20)
    await club.restart(down_for=500)
    await club.live(6)
    assert not await is_reminded(party)
    await club.live(6)
    assert await is_reminded(party)


async def test_a_paused_game_keeps_its_day_through_a_day_of_downtime(club):
    party = await club.game("veloz")
    await club.skip(26 + HOUR)
    await club.live(120, step=20)
    assert (await party.read()).table.status is Status.PAUSED
    await club.skip(HOUR)
    await club.restart(down_for=Waits().pause)
    await club.skip(Waits().pause - 1.1 * HOUR)
    assert (await party.read()).table.status is Status.PAUSED
    await club.skip(0.2 * HOUR)
    assert (await party.read()).table.status is Status.EXPIRED


@pytest.mark.parametrize("mode", MODES)
async def test_a_game_that_can_never_be_drawn_again_expires_and_frees_its_channel(club, discord, mode):
    party, lobby = await club.game(mode), await club.lobby(mode)
    discord.interactions.answer_seconds = 0.1
    discord.trouble.fail_next(lambda call: call.about_messages, 403, 50013, times=None)
    await party.move()
    await lobby.press(lobby.users[0], "computer")
    await club.skip(Waits().lobby + 1)
    assert [bool(await club.bot.host.open_at(each.channel.id)) for each in (party, lobby)] == [True, False]
    await club.restart()
    await club.skip(Waits().pause)
    assert await club.bot.host.open_at(party.channel.id) is None


@pytest.mark.parametrize("step", [-HOUR, HOUR])
def test_mishap_17_the_hosts_clock_does_not_follow_a_step_of_the_systems(monkeypatch, step):
    clock, real = Clock(), time.time
    monkeypatch.setattr(time, "time", lambda: real() + step)
    assert abs(clock.now() - real()) < 5
    assert abs(clock.wall() - real() - step) < 5


@pytest.mark.parametrize("step", [-HOUR, HOUR])
async def test_mishap_17_after_a_restart_on_a_stepped_clock_a_turn_has_the_time_that_it_had(club, step):
    await club.start(pace=1)
    party = await club.game("observador")
    await club.skip(20)
    await club.restart(down_for=step)
    await club.live(6)
    assert not await is_reminded(party)
    await club.live(6)
    assert await is_reminded(party)
