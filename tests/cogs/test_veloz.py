import asyncio

import pytest

from castillo_bot.engine.moves import Claim, Reveal
from castillo_bot.host.table import Status
from castillo_bot.screens import vocabulary
from tests.cogs.club import ES, until


@pytest.fixture
async def party(club):
    await club.start(race_window_ms=0)
    return await club.game("veloz")


async def ripe(party):
    """Reveals until a claim would be right, and returns that monster."""
    while not party.game.claimable():
        await party.move(Reveal(party.game.turn))
    return party.game.deck.by_id[min(party.game.claimable())]


async def race(club, party, *presses):
    """Each is a user, a label and the time at Discord; they reach the bot in this order, within one window."""
    await club.restart(race_window_ms=1000)
    board, acts = party.board.snapshot(), []
    for user, label, at in presses:
        acts.append(asyncio.create_task(club.discord.press(user, board, label, at=at)))
        await until(lambda: len(club.bot.host.referee) == len(acts))
    club.clock.skip(1)
    acts = await asyncio.gather(*acts)
    await club.idle()
    await party.read()
    return acts


async def test_the_press_that_discord_took_first_wins_though_it_arrives_second(club, party):
    (ana, beto), monster, now = party.users, await ripe(party), round(club.clock.now()) + 1.0005
    slow, quick = await race(club, party, (ana, monster.name, now + 0.04), (beto, monster.name, now))
    assert party.game.caught == [[], [monster]]
    assert party.game.moves.count(Claim(0, monster.id)) == 0
    assert (quick.private_reply, slow.private_reply) == (None, None)
    assert party.told(slow) == ES("brief-outrun", ms=40, who="Beto")
    assert "40 ms" in party.board.text
    await party.assert_board_is_true()


async def test_a_reveal_never_overtakes_a_claim_made_before_it(club, party):
    (ana, beto), now, monster = party.users, club.clock.now() + 1, party.game.table[0]
    await race(club, party, (ana, "Voltear", now + 0.05), (beto, monster.name, now))
    assert party.game.moves == [Claim(1, monster.id), Reveal(0)]


async def test_a_wrong_claim_costs_the_last_catch_says_what_was_missing_and_locks_for_three_seconds(club, party):
    ana, won = party.users[0], await ripe(party)
    await party.move(Claim(0, won.id))
    await club.restart(pace=1)
    wrong = next(each for each in party.game.table if each.id not in party.game.claimable())
    await club.skip(2)
    now = club.clock.now()
    await club.press(ana, party.board, wrong.name, at=now)
    await party.read()
    assert (party.game.caught[0], party.game.monster_pile[0]) == ([], won)
    assert vocabulary.icons(party.game.last_claim.missing, vocabulary.JOINER) in party.board.text.splitlines()[1]

    made = len(party.game.moves)
    locked = await club.press(ana, party.board, wrong.name, at=now + 2.5)
    assert party.told(locked) == ES("brief-locked", seconds=1)
    await club.press(ana, party.board, wrong.name, at=now + 3.1)
    assert len((await party.read()).game.moves) == made + 1


async def test_the_bot_reveals_for_a_slow_seat_and_pauses_a_table_where_nobody_presses(club):
    await club.start(reveal_seconds=4)
    party = await club.game("veloz")
    await club.skip(3)
    assert (await party.read()).game.moves == []
    for _ in range(2):
        await club.skip(4)
    assert (await party.read()).game.moves == [Reveal(0), Reveal(1)]
    for _ in range(5):
        await club.skip(4)
    assert (await party.read()).table.status is Status.PAUSED
    made = len(party.game.moves)
    await party.press(party.users[1], "resume")
    await club.skip(4)
    assert len((await party.read()).game.moves) == made + 1


async def test_a_quick_person_beats_the_computer_and_a_slow_one_does_not(club):
    await club.start(pace=10, turn_seconds=3600)
    party = await club.game("veloz", ["Ana"], computers=1)

    async def reveal_until_ripe():
        while not party.game.claimable():
            await club.bot.host.change(
                party.id, lambda draft, now: club.bot.host.dealer.move(draft, Reveal(draft.game.turn), now)
            )
            await club.skip(0.5)
            await party.read()

    await reveal_until_ripe()
    monster = party.game.deck.by_id[min(party.game.claimable())]
    await club.skip(7)
    await party.move(Claim(0, monster.id))
    assert party.game.caught == [[monster], []]
    await reveal_until_ripe()
    for _ in range(20):
        await club.skip(13)
    assert (await party.read()).game.caught[1]
