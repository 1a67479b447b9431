import asyncio
from collections import Counter
from random import Random

import pytest

from castillo_bot.engine.moves import Claim, Reveal
from castillo_bot.opponents.levels import Level
from castillo_bot.refusals import Reason, Refusal
from castillo_bot.store import lost_time
from tests.cogs.club import until
from tests.host.tables import play_until, started

WINDOW_MS = 120


async def run(host, game, presses):
    """Each press is (seat's move, when Discord took it, delay) in ms from now. Returns each one's refusal, or None."""
    clock, base = host.clock, round(host.clock.now() * 1000)
    stamp, tasks = (await host.tables.get(game)).game.stamp, [None] * len(presses)

    async def press(move, at):
        try:
            host.referee.note_press(base + at)
            await host.race(game, move.seat + 1, stamp, lambda view, seat: move, base + at)
        except Refusal as refusal:
            return refusal.reason
        return None

    async def settle():
        await asyncio.sleep(0)
        while working := list(host.tasks):
            await asyncio.wait(working)

    def arrive(number, move, at):
        tasks[number] = asyncio.create_task(press(move, at))

    for number, (move, at, delay) in enumerate(presses):
        clock.call_at((base + at + delay) / 1000, lambda number=number, move=move, at=at: arrive(number, move, at))
    await clock.advance(max(at + delay for _, at, delay in presses) / 1000 + 0.2, settle)
    return await asyncio.gather(*tasks)


async def ripe(host, game=None):
    """A four-seat game, revealed until a claim would be right, and long enough ago for any lag to have passed."""
    game = game or (await started(host, "veloz", 4)).table.id
    session = await play_until(host, game, lambda game: game.claimable())
    host.clock.time += 5
    return session, min(session.game.claimable())


async def test_1000_races_of_shuffled_delayed_and_doubled_presses_go_to_the_earliest_with_no_penalty(
    new_host,
):
    host, rng, game = await new_host(race_window_ms=WINDOW_MS), Random(4), None
    overtaken = 0
    for _ in range(1000):
        before, monster = await ripe(host, game)
        seats = rng.sample(range(4), rng.randint(2, 4))
        times = sorted(rng.sample(range(rng.choice([10, 150, 1400])), len(seats)))
        clicks = [(Claim(seat, monster), at) for seat, at in zip(seats, times, strict=True)]
        clicks += [(move, at + rng.randrange(60)) for move, at in clicks if rng.random() < 0.5]
        presses = [(move, at, rng.randrange(WINDOW_MS)) for move, at in clicks]
        rng.shuffle(presses)
        overtaken += min(presses, key=lambda press: press[1] + press[2])[0].seat != seats[0]

        refusals = await run(host, before.table.id, presses)

        after = await host.tables.current(before.table.id)
        assert after.game.moves[len(before.game.moves) :] == [Claim(seats[0], monster)]
        assert refusals.count(None) == 1
        assert set(refusals) <= {None, Reason.OUTRUN, Reason.TOO_LATE}
        assert not any(seat.locked_until_ms for seat in after.table.seats)
        game = None if after.game.finished else after.table.id
    assert overtaken > 200
    assert len(host.referee) == 0


async def test_the_same_millisecond_goes_by_lot_and_a_double_click_buys_no_second_ticket(new_host):
    host, game, wins = await new_host(), None, Counter()
    for _ in range(200):
        before, monster = await ripe(host, game)
        await run(
            host, before.table.id, [*[(Claim(0, monster), 0, delay) for delay in range(4)], (Claim(1, monster), 0, 50)]
        )
        after = await host.tables.current(before.table.id)
        wins[after.game.moves[-1].seat] += 1
        assert after.table.race.photo.margin_ms == 0
        game = None if after.game.finished else after.table.id
    assert 75 < wins[0] < 125


async def two_monsters_on_the_same_objects(host):
    while True:
        session, _ = await ripe(host)
        for monster in sorted(session.game.claimable()):
            after = session.game.copy()
            after.play(Claim(0, monster))
            if spoilt := session.game.claimable() - after.claimable() - {monster}:
                return session.table.id, monster, min(spoilt)
        await host.close_unreachable(session.table.id)


@pytest.mark.parametrize(
    ("lag_ms", "refusal"), [(30, Reason.OUTRUN), (WINDOW_MS + 1490, Reason.OUTRUN), (WINDOW_MS + 1510, None)]
)
async def test_a_claim_whose_objects_have_just_gone_is_late_and_after_the_grace_it_is_wrong(new_host, lag_ms, refusal):
    host = await new_host()
    game, taken, spoilt = await two_monsters_on_the_same_objects(host)
    assert await run(host, game, [(Claim(0, taken), 0, 0), (Claim(1, spoilt), lag_ms, 0)]) == [None, refusal]
    assert (Claim(1, spoilt) in (await host.tables.current(game)).game.moves) == (refusal is None)


async def test_the_margin_is_the_closest_rivals_even_if_that_press_comes_after_the_verdict(new_host):
    host = await new_host()
    session, monster = await ripe(host)
    await run(
        host, session.table.id, [(Claim(2, monster), 0, 0), (Claim(0, monster), 300, 0), (Claim(1, monster), 400, 0)]
    )
    table = (await host.tables.current(session.table.id)).table
    assert (table.race.photo.winner, table.race.photo.runner_up, table.race.photo.margin_ms) == (2, 0, 300)
    assert [seat.closest_race_ms for seat in table.seats] == [None, None, 300, None]


async def test_a_claim_made_before_the_reveal_that_made_it_right_does_not_count_however_late_it_arrives(new_host):
    host = await new_host()

    def one_short(game):
        ahead = game.copy()
        ahead.play(Reveal(game.turn))
        return ahead.claimable()

    session = await play_until(host, (await started(host, "veloz")).table.id, one_short)
    claim = Claim(1, min(one_short(session.game)))
    host.clock.time += 1
    assert await run(host, session.table.id, [(Reveal(session.game.turn), 50, 0), (claim, 0, 400)]) == [
        None,
        Reason.TOO_SOON,
    ]


@pytest.mark.parametrize("pace", [0, 1])
async def test_a_double_click_on_a_wrong_claim_is_one_penalty(new_host, pace):
    host = await new_host(pace=pace)
    session = await started(host, "veloz")
    claim = Claim(0, session.game.table[0].id)
    host.clock.time += 1
    assert await run(host, session.table.id, [(claim, 0, 0), (claim, 90, 0)]) == [None, Reason.LOCKED]


async def test_neither_a_wrong_clock_here_nor_late_presses_at_any_table_move_the_bots_own_presses_against_peoples(
    new_host,
):
    host = await new_host()
    discord_ms = round(host.clock.now() * 1000) - 60_000
    for lateness in (20, 0, *[2000] * 50):
        host.referee.note_press(discord_ms - lateness)
    assert host.referee.now_ms() == discord_ms


@pytest.mark.parametrize(("people", "computers", "held"), [(1, [Level.NORMAL], False), (2, [], True)])
async def test_a_press_waits_out_the_window_only_if_another_person_could_have_pressed(
    new_host, people, computers, held
):
    host = await new_host(race_window_ms=WINDOW_MS)
    session = await started(host, "veloz", people, computers)
    now_ms = round(host.clock.now() * 1000)
    press = asyncio.create_task(host.race(session.table.id, 1, session.game.stamp, lambda *_: Reveal(0), now_ms))
    await until(lambda: press.done() or host.clock.timers)
    assert press.done() is not held
    await host.clock.advance(WINDOW_MS / 1000, lambda: asyncio.sleep(0))
    await press
    assert (await host.tables.get(session.table.id)).game.moves == [Reveal(0)]


async def test_a_rival_who_is_just_too_late_after_an_outage_is_not_punished(new_host):
    host = await new_host(race_window_ms=WINDOW_MS)
    spoilt = None
    while not spoilt:
        session, taken = await ripe(host)
        after = session.game.copy()
        after.play(Claim(0, taken))
        spoilt = min(session.game.claimable() - after.claimable() - {taken}, default=None)
    game, began = session.table.id, host.clock.now()
    # The store has the time back, and this process has yet to read that.
    await host.database.execute("UPDATE games SET watch_running = 1")
    host.clock.time += 60
    await lost_time.give_back(host.database, 0, 1, began, host.clock.now())
    assert await run(host, game, [(Claim(0, taken), 0, 0), (Claim(1, spoilt), 10, 0)]) == [None, Reason.OUTRUN]
