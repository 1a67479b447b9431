import asyncio

import pytest

from castillo_bot.engine.cards import Obj
from castillo_bot.engine.moves import Flip, Hunt, Swap
from castillo_bot.pictures.specs import OBJECT_EMOJI
from castillo_bot.sandbox.wire import Answer
from castillo_bot.screens.presses import Press
from tests.cogs.club import ES


def cells(party):
    return party.board.controls[:15]


def face_up(party):
    return {cell: control.emoji for cell, control in enumerate(cells(party)) if control.emoji}


def useless(party):
    game = party.game
    return next(
        cell for cell, card in enumerate(game.grid) if card in list(Obj)[:5] and card not in game.attempt.missing
    )


@pytest.fixture
async def missed(club):
    """Ana has just missed, at the real pace."""
    await club.start(pace=1)
    party = await club.game("memorion")
    await club.skip(1)
    await party.move()
    party.hunting_board = party.board.snapshot()
    party.cell = useless(party)
    await party.move(Flip(0, party.cell))
    return party


async def test_the_board_is_three_rows_of_five_numbered_buttons(club):
    party = await club.game("memorion")
    rows = [[button["label"] for button in row["components"]] for row in party.board.components[:3]]
    assert rows == [[str(number) for number in range(first, first + 5)] for first in (1, 6, 11)]


@pytest.mark.parametrize("where", ["dm", "panel"])
async def test_a_hunt_is_chosen_in_the_dm_or_through_mi_mano(club, where):
    party = await club.game("memorion")
    ana, second = party.users[0], party.game.hands[0][1]
    message = await party.panel(ana) if where == "panel" else party.dm(ana)
    hunts = [control for control in message.pressable if Press.parse(control.custom_id).verb == "hunt"]
    await club.press(ana, message, hunts[1])
    assert (await party.read()).game.moves == [Hunt(0, second.id)]
    assert second.name in party.board.text


async def test_the_hunt_buttons_that_the_first_release_put_on_the_board_still_work(club, discord):
    party = await club.game("memorion")
    second = party.game.hands[0][1]
    await discord.forge(party.users[0], party.board, f"{party.id}:b:hunt:0:1")
    await club.idle()
    assert (await party.read()).game.moves == [Hunt(0, second.id)]


async def test_quick_flips_within_one_hunt_all_count_in_order(club, discord):
    party = await club.game("memorion")
    await party.move()
    ahead = party.game.copy()
    while not ahead.showing:
        party.game = ahead
        ahead.play(party.good_move(party.users[0]))
    wanted, board = [move.cell for move in ahead.moves[1:]], party.board.snapshot()
    assert len(wanted) > 1
    await asyncio.gather(*(discord.press(party.users[0], board, board.controls[cell]) for cell in wanted))
    await club.idle()
    assert (await party.read()).game.moves == ahead.moves
    await party.assert_board_is_true()


async def test_a_miss_stays_visible_until_the_next_hunt_and_then_leaves_no_trace(club, missed):
    card = OBJECT_EMOJI[missed.game.grid[missed.cell]]
    await club.skip(20)
    assert face_up(missed) == {missed.cell: card}
    await missed.move()
    assert face_up(missed) == {}
    assert len(missed.channel.messages) == 1


async def test_a_hunt_chosen_at_once_waits_until_the_miss_has_shown_for_two_and_a_half_seconds(club, missed):
    shown_at = missed.table.since
    act = await missed.move()
    assert act.answer is Answer.UPDATE
    await club.restart()
    await club.skip(3)
    assert face_up(missed) == {}
    assert isinstance((await missed.read()).game.moves[-1], Hunt)
    assert missed.table.since - shown_at == pytest.approx(2.5)


async def test_mishap_12_a_further_cell_pressed_while_a_miss_shows_turns_nothing_up(club, missed):
    ana, beto = missed.users
    other = (missed.cell + 1) % 15
    assert [cell for cell, control in enumerate(cells(missed)) if not control.disabled] == [missed.cell]
    assert missed.told(await club.press(beto, missed.board, cells(missed)[missed.cell])) == ES("brief-not-now")
    late = await club.press(ana, missed.hunting_board, missed.hunting_board.controls[other], force=True)
    assert missed.told(late) == ES("brief-too-late")
    early = await club.press(beto, missed.board, cells(missed)[other], force=True)
    assert missed.told(early) == ES("brief-not-now")
    await club.skip(5)
    assert list(face_up(missed)) == [missed.cell]


async def test_a_llave_offers_a_swap_that_names_no_monster_in_public(club):
    while True:
        party = await club.game("memorion")
        await party.move_until(lambda: party.game.finished or party.game.can_swap)  # noqa: B023
        if party.game.can_swap:
            break
    seat = party.game.turn
    spare = next(each for each in party.game.hands[seat] if each is not party.game.attempt.monster)
    taken = party.game.monster_pile[-1]
    await party.move(Swap(seat, spare.id))
    assert party.game.moves[-1] == Swap(seat, spare.id)
    assert party.dm(party.users[seat]).find(taken.name)
    assert spare.name not in party.board.text
    assert taken.name not in party.board.text
