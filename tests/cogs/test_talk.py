"""The board follows the talk, and the bot posts nothing under a live game."""

import pytest

from castillo_bot.engine.moves import Claim, Reveal
from tests.cogs.club import ES, MODES, MODES_WITH_HANDS
from tests.cogs.private import PrivateParty

FOUR = ["Ana", "Beto", "Carmen", "Dani"]


def talk(party):
    return party.club.discord.say(party.users[-1], party.channel, "¿y si cenamos?")


def is_last(party):
    return party.channel.messages[-1] is party.board


def posts_in(channel, discord):
    posts = []
    discord.observe(lambda write: write.kind == "post" and write.message.channel is channel and posts.append(write))
    return posts


@pytest.mark.parametrize("presses_tell", [True, False])
@pytest.mark.parametrize("mode", MODES)
async def test_a_talkative_game_keeps_one_board_moves_it_only_at_rest_and_costs_few_calls(
    club, discord, mode, presses_tell
):
    party = await club.game(mode, FOUR)
    party.channel.hides_last_message = not presses_tell
    for user in party.users if mode in MODES_WITH_HANDS else ():
        await party.panel(user)
    discord.ledger.reset_counts()
    boards = {party.board}
    while not party.game.finished:
        board = party.board
        await party.move(where="panel")
        # A hunt that has been chosen has no finger on the board until its first flip.
        in_a_rush = party.game.in_a_rush and (mode == "veloz" or party.game.attempt.upturned)
        assert party.board is board or not in_a_rush
        assert is_last(party) or not (presses_tell and party.game.between_turns and not party.game.in_a_rush)
        boards.add(party.board)
        if len(party.game.moves) % 3 == 0 and not party.game.finished:
            talk(party)
    assert [board for board in boards if not board.deleted] == [party.board]
    assert len(boards) > (10 if presses_tell else 2)
    assert discord.ledger.limited_calls / len(party.game.moves) <= 0.5
    assert not any(message.pinged for message in boards)


@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
async def test_the_board_comes_down_as_a_turn_starts_though_the_last_was_played_from_a_dm(club, mode):
    party = await club.game(mode)
    talk(party)
    await party.move_until(lambda: party.game.turn == 1 and party.game.between_turns)
    assert is_last(party)
    await party.assert_board_is_true()


@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
async def test_the_hand_of_whoever_is_on_turn_follows_the_board_and_another_takes_one_press(club, mode):
    party = await club.game(mode, FOUR[:3], habilidades=False)
    ana, beto, carmen = party.users
    for user in party.users:
        await party.panel(user)
    talk(party)
    await party.move_until(lambda: party.game.turn == 1, where="panel")
    assert party.channel.seen_by(beto)[-2:] == [party.board, await party.panel(beto)]
    assert party.channel.seen_by(carmen)[-1] is party.board
    await party.press(carmen, "hand")
    assert party.channel.seen_by(carmen)[-2:] == [party.board, await party.panel(carmen)]
    assert [len(party.channel.private_to(user)) for user in (ana, beto, carmen)] == [1, 1, 1]


@pytest.mark.parametrize("presses_tell", [True, False])
async def test_one_press_on_a_buried_hand_brings_the_board_and_the_hand_under_it(club, presses_tell):
    party = await club.game("observador", habilidades=False)
    party.channel.hides_last_message = not presses_tell
    ana = party.users[0]
    hand = await party.panel(ana)
    line = talk(party)
    await party.press(ana, "hand", hand)
    assert party.channel.seen_by(ana) == [line, party.board, await party.panel(ana)]


async def test_in_mid_hunt_the_board_stays_and_mi_mano_holds_the_whole_game(club):
    party = await club.game("memorion")
    ana, beto = party.users
    await party.move_until(lambda: party.game.in_a_rush and party.game.attempt.upturned, where="panel")
    board, hunter = party.board, party.on_turn
    talk(party)
    for user in (ana, beto):
        await party.press(user, "hand")
    assert party.board is board
    for user in (ana, beto):
        assert sum(":flip:" in each.custom_id for each in (await party.panel(user)).controls) == 15
    while party.game.in_a_rush:
        cell = party.good_move(hunter).cell
        await club.press(hunter, await party.panel(hunter), str(cell + 1))
        await party.read()
    assert is_last(party)
    for user in (ana, beto):
        assert len((await party.panel(user)).controls) == 3


async def test_a_hunt_that_is_chosen_with_the_board_buried_brings_it_before_the_first_flip(club):
    party = await club.game("memorion")
    await party.panel(party.on_turn)
    talk(party)
    await party.move(where="panel")
    assert party.game.in_a_rush
    assert is_last(party)


async def test_in_mid_race_the_board_stays_and_whoever_asks_gets_a_copy_until_it_comes_down(club):
    party = await club.game("veloz")
    ana = party.users[0]
    await party.move_until(lambda: party.game.claimable())
    board = party.board
    talk(party)
    copy = (await party.press(ana, "hand")).private_reply
    assert party.board is board
    monster = party.game.deck.by_id[min(party.game.claimable())]
    await club.press(ana, copy, monster.name)
    assert monster in (await party.read()).game.caught[0]
    await party.move_until(lambda: not party.game.claimable())
    assert (is_last(party), copy.deleted) == (True, True)


async def test_a_wrong_claim_costs_nothing_just_after_the_board_has_moved(club):
    party = await club.game("veloz")
    await club.restart(pace=1)
    await club.skip(2)
    talk(party)
    await party.press(party.users[0], "hand")
    claim = Claim(1, party.game.table[0].id)
    assert party.told(await party.move(claim)) == ES("no-just-moved")
    await club.skip(1.5)
    await party.move(claim)
    assert party.game.moves == [claim]


@pytest.mark.parametrize("verb", ["rules", "options", "join"])
async def test_a_private_answer_under_the_lobby_is_above_the_game(club, verb):
    party = await club.lobby("memorion")
    ana, lobby = party.users[0], party.board
    answer = (await party.press(ana, verb)).private_reply
    assert party.board is lobby
    await party.press(party.users[1], "start")
    assert party.channel.seen_by(ana) == [answer, party.board]


async def test_the_rules_are_left_in_view_until_their_reader_presses_again(club):
    party = await club.game("veloz")
    ana = party.users[0]
    rules = (await party.press(ana, "rules")).private_reply
    assert party.channel.seen_by(ana)[-1] is rules
    await party.move(Reveal(0))
    assert party.channel.seen_by(ana)[-1] is party.board or party.game.claimable()


async def test_a_buried_lobby_comes_down_with_a_press_and_pings_nobody_again(club, discord):
    beto = discord.add_user("Beto")
    party = await club.lobby("veloz", ["Ana"], invitar=beto)
    assert party.board.pinged == {beto.id}
    talk(party)
    await party.press(party.users[0], "computer")
    assert (is_last(party), party.board.pinged) == (True, set())


@pytest.mark.parametrize("dms_open", [True, False])
async def test_a_reminder_in_a_race_posts_nothing_in_the_channel(club, discord, dms_open):
    await club.start(turn_seconds=45)
    party = await club.game("veloz", [discord.add_user("Ana", dms_open=dms_open), "Beto"])
    ana = party.users[0]
    posts = posts_in(party.channel, discord)
    await club.skip(16)
    assert "⏰" in party.board.text
    assert posts == []
    assert [set(message.pinged) for message in ana.dm.messages] == [{ana.id}] * dms_open
    await party.move(Reveal(0))
    assert ana.dm.messages == []


@pytest.mark.parametrize("dms_open", [True, False])
async def test_a_reminder_brings_a_buried_board_down_and_pings_once(club, discord, dms_open):
    party = await club.game("observador", [discord.add_user("Ana", dms_open=dms_open), "Beto"], habilidades=False)
    ana, pings = party.users[0], []
    await party.panel(ana)
    discord.observe(
        lambda write: write.kind == "post" and not write.message.only_for and pings.extend(write.message.pinged)
    )
    talk(party)
    await club.skip(31)
    await party.read()
    assert party.channel.seen_by(ana)[-2:] == [party.board, await party.panel(ana)]
    assert pings == [ana.id]


@pytest.mark.parametrize("buried", [False, True])
async def test_in_mid_hunt_with_dms_closed_a_reminder_is_a_message_only_under_talk(club, discord, buried):
    party = await club.game("memorion", [discord.add_user("Ana", dms_open=False), "Beto"])
    await party.move(where="panel")
    board = party.board
    if buried:
        talk(party)
    await club.skip(31)
    last = party.channel.messages[-1]
    assert (party.board is board, "⏰" in board.text) == (True, True)
    assert (last is not board, set(last.pinged)) == (buried, {party.users[0].id} if buried else set())
    await party.move()
    assert last.deleted or last is board


async def test_a_board_that_may_not_be_posted_again_goes_on_where_it_is(club, discord):
    party = await club.game("observador", habilidades=False)
    board = party.board
    for user in party.users:
        await party.panel(user)
    discord.trouble.fail_next(
        lambda call: call.route in ("POST webhooks/*/*", "POST channels/*/messages"),
        403,
        50013,
        times=None,
    )
    talk(party)
    await party.move_until(lambda: len(party.game.moves) > 3, where="panel")
    assert party.board is board
    assert party.session.watch.running
    assert f"**{party.on_turn.name}**" in board.text.splitlines()[-1]


async def test_the_castle_of_the_day_follows_the_talk_and_stays_private(club, discord):
    await club.start()
    ana, channel = discord.add_user("Ana"), discord.add_channel()
    party = PrivateParty(club, (await club.command(ana, channel, "diario")).id, channel, [ana])
    await party.read()
    line = talk(party)
    await party.move_until(lambda: party.channel.seen_by(ana)[0] is line)
    assert len(party.game.moves) < 15
    assert (channel.messages, channel.private_to(ana)) == ([line], [party.board])


@pytest.mark.parametrize("ritmo", ["rapida", "tranquila"])
async def test_someone_who_waits_in_their_dm_sees_every_flip_of_the_computers_and_their_own_clock(club, discord, ritmo):
    party = await club.game("memorion", ["Ana"], computers=3, ritmo=ritmo)
    (ana,) = party.users
    seen = []

    def note(write):
        if write.message.channel is ana.dm and write.kind != "delete":
            seen.append(sum(bool(each.emoji) for each in write.message.controls if ":flip:" in each.custom_id))

    discord.observe(note)
    while not party.game.finished:
        (hand,) = ana.dm.messages
        assert f"<t:{party.table.deadline}:R>" in hand.text
        move = party.good_move(ana)
        verb = type(move).__name__.lower()
        number = move.cell if verb == "flip" else [each and each.id for each in party.game.hands[0]].index(move.monster)
        await club.press(ana, hand, f"{party.id}:h:{verb}:{party.game.stamp}:{number}")
        await party.read()
    flips = sum(type(move).__name__ == "Flip" for move in party.game.moves)
    shown = sum(after > before for before, after in zip([0, *seen], seen, strict=False))
    assert shown == flips - 1, "all but the one that ends the game"


async def test_a_press_on_a_board_that_is_cleared_away_meanwhile_counts_and_is_answered(club, discord):
    party = await club.game("veloz")
    ana, old = party.users[0], party.board
    await club.command(ana, party.channel, "mesa")
    act = await club.press(ana, old, "Voltear", force=True)
    assert (old.deleted, act.answer is not None, party.channel.private_to(ana)) == (True, True, [])
    assert (await party.read()).game.moves == [Reveal(0)]
    await party.assert_board_is_true()


@pytest.mark.parametrize("mode", MODES)
async def test_in_a_silent_channel_no_press_moves_the_board_though_none_says_what_is_under_it(club, mode):
    party = await club.game(mode)
    party.channel.hides_last_message = True
    board = party.board
    for _ in range(12):
        await party.press(party.users[0], "hand")
    assert party.channel.messages == [board]


async def test_the_board_comes_down_between_the_computers_hunts_so_that_their_flips_are_seen(club, discord):
    party = await club.game("memorion", ["Ana"], computers=3)
    await party.move_until(lambda: party.game.in_a_rush, where="panel")
    await club.restart(pace=1)
    await party.move_until(lambda: party.game.turn == 1, where="panel")
    for turn in (2, 3, 0):
        talk(party)
        while (await party.read()).game.turn != turn:
            await club.skip(0.5)
        assert is_last(party)
