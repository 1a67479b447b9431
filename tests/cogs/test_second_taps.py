"""A button that a person's press has only just put under their finger does nothing."""

import pytest

from castillo_bot.engine.moves import Claim, Reveal
from castillo_bot.sandbox import Answer
from tests.cogs.club import ES, MODES_WITH_HANDS

gaps = pytest.mark.parametrize("gap", [0.1, 0.45])


async def at_real_pace(club):
    await club.restart(pace=1)
    await club.skip(2)
    return club.clock.now()


@gaps
async def test_a_second_tap_on_unirme_presses_nothing_that_it_brought(club, discord, gap):
    party, beto = await club.lobby("veloz", ["Ana"]), discord.add_user("Beto")
    now = await at_real_pace(club)
    await party.press(beto, "join", at=now)
    for verb in ("computer", "join"):
        act = await party.press(beto, verb, at=now + gap)
        assert (act.answer, len(party.table.seats)) == (Answer.DEFERRED_UPDATE, 2)
    assert (await party.press(beto, "computer", at=now + 0.7)).private_reply.text == ES("no-not-opener")


@gaps
async def test_whatever_a_press_on_a_hand_brings_up_takes_no_second_tap(club, gap):
    party = await club.game("observador", ["Ana", "Beto"])
    now, tried = await at_real_pace(club), 0
    while tried < 4 and not party.game.finished:
        user = party.on_turn
        message, path = await party.locate(user, party.good_move(user), "dm")
        for custom_id, values in path:
            now += 2
            await club.skip(2)
            before = {control.custom_id for control in message.pressable}
            await club.press(user, message, custom_id, values, at=now)
            version, text = (await party.read()).version, message.text
            for control in [each for each in message.pressable if each.custom_id not in before]:
                tried += 1
                assert (await club.press(user, message, control, at=now + gap)).answer is Answer.DEFERRED_UPDATE
                assert ((await party.read()).version, message.text) == (version, text)
    assert tried >= 4


@gaps
@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
async def test_a_second_tap_on_mi_mano_makes_no_move_in_the_hand_that_it_brought(club, mode, gap):
    party = await club.game(mode)
    ana, now = party.users[0], await at_real_pace(club)
    hand = (await party.press(ana, "hand", at=now)).private_reply
    await club.press(ana, hand, hand.pressable[0], at=now + gap)
    assert (await party.read()).game.moves == []
    await club.press(ana, hand, hand.pressable[0], at=now + 0.7)
    assert len((await party.read()).game.moves) == 1


@gaps
async def test_a_second_tap_confirms_no_erasure(club, discord, gap):
    await club.start(pace=1)
    ana = discord.add_user("Ana")
    page, now = (await club.command(ana, ana.dm, "privacidad")).private_reply, club.clock.now()
    await club.press(ana, page, ES("privacy-erase"), at=now)
    await club.press(ana, page, ES("privacy-yes"), at=now + gap)
    assert page.text.startswith(ES("privacy-question"))


async def test_quick_flips_of_different_cells_count(club):
    while True:
        party = await club.game("memorion", llave=False)
        await party.move()
        ahead = party.game.copy()
        ahead.play(party.good_move(party.users[0]))
        if not ahead.showing:
            break
    now = await at_real_pace(club)
    await party.move(at=now)
    await party.move(at=now + 0.1)
    assert len(party.game.moves) == 3


async def test_a_right_claim_just_after_ones_own_reveal_counts(club):
    party = await club.game("veloz")
    while not (ahead := _revealed(party.game)).claimable():
        await party.move(Reveal(party.game.turn))
    seat, now = party.game.turn, await at_real_pace(club)
    await party.move(Reveal(seat), at=now)
    await party.move(claim := Claim(seat, min(ahead.claimable())), at=now + 0.3)
    assert party.game.moves[-1] == claim


def _revealed(game):
    ahead = game.copy()
    ahead.play(Reveal(game.turn))
    return ahead
